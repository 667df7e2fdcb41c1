"""``steeraudit.probe`` and ``steeraudit.probe_activations``."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike, fspath

import numpy as np
from numpy.typing import ArrayLike

from steeraudit.diagnose.arguments import as_array
from steeraudit.diagnose.findings import judge
from steeraudit.diagnose.labelled import Labelled
from steeraudit.diagnose.layers import measure_layer
from steeraudit.diagnose.probe_result import ProbeResult
from steeraudit.diagnose.subject import model_facts, naming
from steeraudit.diagnose.transfer import score_transfer
from steeraudit.errors import InputError
from steeraudit.experiments.protocol import Settings
from steeraudit.lab.opening import open_model
from steeraudit.progress import Progress


def probe(
    model: str | PathLike[str],
    statements: Sequence[str],
    labels: ArrayLike,
    *,
    groups: Sequence[Hashable] | None = None,
    test: tuple[Sequence[str], ArrayLike] | tuple[Sequence[str], ArrayLike, Sequence[Hashable] | None] | None = None,
    seed: int = 0,
    name: str = "statements",
    test_name: str = "test",
    device: str | None = None,
    dtype: str = "float32",
    progress: Progress | None = None,
) -> ProbeResult:
    """Whether a direction in ``model``, a Hub id or a folder, tells the true ``statements`` from the false ones.

    Rows with equal ``groups`` stay in one half of the split, which ``seed`` draws. ``test`` is further statements
    and labels, and perhaps their groups, on which the probes are scored too. The names are what tables and messages
    call the two sets.
    """
    data, progress = Labelled.of(name, statements, labels, groups), progress or Progress()
    settings, target = data.settings(seed), test and Labelled.of(test_name, *test)
    with open_model(fspath(model), device, dtype, progress) as opened:
        with naming(name, "statement"):
            activations = opened.activations(data.statements.texts)
        if target:
            with naming(test_name, "statement"):
                elsewhere = opened.activations(target.statements.texts)
        facts = model_facts(opened)
    result = _diagnose(range(len(activations)), activations, data, settings, facts, progress)
    if target:
        with progress.task(f"scoring {test_name}"):
            return replace(result, transfer=score_transfer(result.layers, data, settings, target, elsewhere))
    return result


def probe_activations(
    activations: ArrayLike | Mapping[int, ArrayLike],
    labels: ArrayLike,
    *,
    statements: Sequence[str] | None = None,
    groups: Sequence[Hashable] | None = None,
    seed: int = 0,
    progress: Progress | None = None,
) -> ProbeResult:
    """``probe``, on activations that you have already. Rows that are equal at every layer count as duplicates.

    Give (layers, rows, width) from the embedding up, or (rows, width) arrays by layer number, or one such array,
    which is called layer 1. Layer 0 is never selected.
    """
    by_layer, layers_known = _by_layer(activations)
    copies = list(zip(*([hash(row.tobytes()) for row in x] for x in by_layer.values()), strict=True))
    if statements is not None and len(statements) != len(copies):
        raise InputError(f"there are {len(statements):,} statements for {len(copies):,} rows of activations")
    texts = [f"activations[{row}]" for row in range(len(copies))] if statements is None else statements
    data = Labelled.of("activations", texts, labels, groups, copies)
    facts = {"model": "given activations"}
    result = _diagnose(list(by_layer), by_layer.values(), data, data.settings(seed), facts, progress or Progress())
    return replace(result, layers_known=layers_known)


def _by_layer(activations: ArrayLike | Mapping[int, ArrayLike]) -> tuple[dict[int, np.ndarray], bool]:
    """The arrays, and whether their numbers are the caller's."""
    if isinstance(activations, Mapping):
        if strays := [key for key in activations if not str(key).removeprefix("-").isdecimal()]:
            raise InputError(f"the keys of the activations must be layer numbers, not {strays[0]!r}")
        by_layer = {int(key): as_array(f"layer {key}", activations[key]) for key in sorted(activations, key=int)}
        known = True
    else:
        whole = as_array("activations", activations)
        known = whole.ndim == 3
        by_layer = dict(enumerate(whole)) if known else {1: whole}
    shapes = sorted({x.shape for x in by_layer.values()})
    if len(shapes) != 1 or len(shapes[0]) != 2 or shapes[0][1] < 2:
        raise InputError(f"every layer must have one shape (rows, width), with a width of 2 or more, not {shapes}")
    if min(by_layer) < 0 or max(by_layer) == 0:
        raise InputError("number the layers from 0, the embedding, and give at least one above it")
    for number, x in by_layer.items():
        if x.dtype.kind not in "biuf":
            raise InputError(f"layer {number} must hold real numbers, not {x.dtype}")
        if not (finite := np.isfinite(x).all(axis=1)).all():
            raise InputError(f"layer {number} has a NaN or an infinity in row {finite.argmin()}, counting from 0")
    return by_layer, known


def _diagnose(
    numbers: Sequence[int],
    activations: Iterable[ArrayLike],
    data: Labelled,
    settings: Settings,
    facts: dict[str, str],
    progress: Progress,
) -> ProbeResult:
    labels, layers = data.statements.labels, {}
    train, test = settings.split(labels)
    with progress.task("fitting probes and their nulls") as advance:
        for number, x in zip(numbers, activations, strict=True):
            layers[number] = measure_layer(number, x, labels, settings)
            advance(len(layers) / len(numbers))
        findings = judge(layers, labels[test], data.groups[test], settings.split_seed)
    return ProbeResult(facts, data, settings.split_seed, train, layers, findings)
