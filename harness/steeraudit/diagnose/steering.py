"""``steeraudit.steer``."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import compress
from os import PathLike, fspath
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from steeraudit.data.pairs import Pair, unseen_pairs
from steeraudit.data.statements import Statements
from steeraudit.diagnose.labelled import Labelled
from steeraudit.diagnose.layers import PROBES
from steeraudit.diagnose.steer_defaults import MAGNITUDES, MAX_DRAWS, NULL_DRAWS, SEEDS
from steeraudit.diagnose.steer_result import SteerResult
from steeraudit.diagnose.subject import model_facts, naming, tidy
from steeraudit.diagnose.vectors import Vector
from steeraudit.errors import InputError, NoSuchLayer
from steeraudit.experiments.experiment import Model
from steeraudit.experiments.gradient import GradientSettings, gradient
from steeraudit.experiments.steering import SteeringSettings, pushed_arms, steering
from steeraudit.experiments.steering_cell import VECTOR, Cell
from steeraudit.experiments.steering_null import MatchedSettings, matched_pushes
from steeraudit.lab.opening import open_model
from steeraudit.progress import Progress
from steeraudit.stats.steering import antisymmetric, symmetric

_RESAMPLES = 1000


def steer(
    model: str | PathLike[str],
    statements: Sequence[str],
    labels: ArrayLike,
    pairs: Sequence[tuple[str, str, str]],
    *,
    layer: int | None = None,
    vector: str | PathLike[str] | ArrayLike | None = None,
    groups: Sequence[Hashable] | None = None,
    seeds: Sequence[int] = SEEDS,
    h: Sequence[float] = MAGNITUDES,
    null_draws: int = NULL_DRAWS,
    name: str = "statements",
    device: str | None = None,
    dtype: str = "float32",
    progress: Progress | None = None,
) -> SteerResult:
    """Whether pushing ``layer`` along the probes moves ``model`` toward the true endings more than random pushes do.

    A pair is (prompt, true ending, false ending), and an ending brings its own leading space. Each seed splits the
    statements, and its training half gives the probes and the unit of ``h``: the distance between the class means.
    A ``vector``, as an array or a file, is pushed in place of the probes, and may name its own layer. Pairs that are
    among the statements which fitted a direction are not scored.
    """
    data, progress = Labelled.of(name, statements, labels, groups), progress or Progress()
    _check(pairs, seeds, h, null_draws)
    for seed in seeds:
        data.settings(seed)
    given = None if vector is None else _vector(vector)
    if (layer := given.layer(layer) if given else layer) is None:
        raise InputError("give a layer with --layer: only a vector that `steeraudit probe` saved names its own")
    offered = tuple(Pair(*pair) for pair in pairs)
    scored = {seed: _scored_pairs(data, offered, seed, given) for seed in seeds}
    fit_unknown = given is not None and given.training_rows(data.statements.texts) is None
    suspect = unseen_pairs(offered, data.statements.texts).count(False) if fit_unknown else 0
    shared = data.whole() | {"layer": layer, "magnitudes": tuple(sorted(map(float, h))), "seeds": 1, "all_pairs": True}
    shared["vector"] = tuple(given.direction) if given else ()
    with open_model(fspath(model), device, dtype, progress) as opened:
        shape, facts, parts = opened.shape(), model_facts(opened), []
        if not 0 <= layer <= shape["blocks"]:
            raise NoSuchLayer(f"{opened.name} has layers 0 to {shape['blocks']}, but {layer} was asked for")
        if given:
            given.check_model(opened.name, opened.checkpoint.weights, shape["width"])
            facts["vector"] = given.name
        _try_pairs(opened, offered, layer)
        with naming(name, "statement"):
            for number, seed in enumerate(seeds, start=1):
                progress.say(f"seed {seed} ({number} of {len(seeds)})")
                material = replace(data.statements, pairs=scored[seed])
                parts.append(_one_seed(opened, material, shared | {"first_seed": seed}, null_draws))
    tables = (tidy(pd.concat(part, ignore_index=True), facts, name) for part in zip(*parts, strict=True))
    return SteerResult(facts, name, layer, len(pairs), suspect, *tables)


def _scored_pairs(data: Labelled, pairs: Sequence[Pair], seed: int, given: Vector | None) -> tuple[Pair, ...]:
    """A direction steers the very statements that fitted it, even if their labels are coin flips."""
    rows = given.training_rows(data.statements.texts) if given else data.settings(seed).split(data.statements.labels)[0]
    unseen = unseen_pairs(pairs, () if rows is None else data.statements.take(rows).texts)
    if not any(unseen):
        raise InputError(
            f"every pair is among the statements that fit the direction{'' if given else f' with seed {seed}'}, and "
            "would flatter it. Add other pairs, or keep each pair's two statements in one half with --group"
        )
    return tuple(compress(pairs, unseen))


def _try_pairs(model: Model, pairs: Sequence[Pair], layer: int) -> None:
    """Score them unsteered, so that a bad pair is named before the long work."""
    with naming("pairs", "pair"):
        model.token_counts([pair.prompt + pair.true for pair in pairs])
        model.token_counts([pair.prompt + pair.false for pair in pairs])
    model.scores(pairs, layer, np.zeros((1, model.shape()["width"])))


def _one_seed(model: Model, statements: Statements, shared: dict[str, Any], draws: int) -> list[pd.DataFrame]:
    """The seed's rows of the steering, null, gradient and by-pair tables."""
    settings, directions = MatchedSettings(**shared, draws=draws), (VECTOR,) if shared["vector"] else PROBES
    cell, seed, null = Cell(model, statements, settings), settings.first_seed, []
    pushes = matched_pushes(cell, settings, seed)
    if np.linalg.norm(pushes[0]) == 0:
        raise InputError(f"the class means coincide at layer {settings.layer}, so a push has no length. Go deeper")
    steered = SteeringSettings(**shared, directions=directions)
    pushed = steering(model, statements, steered).assign(n_pairs=len(statements.pairs))
    pairs = pd.DataFrame(statements.pairs).assign(seed=seed)
    by_pair = [
        pairs.assign(direction=name, h=h, antisym=antisymmetric(plus[:, None], minus[:, None]))
        for name, h, _, plus, minus in pushed_arms(cell, steered, seed)
    ]
    for h in settings.magnitudes:
        plus, minus = cell.both_ways(seed, h * pushes)
        found = {"antisym": antisymmetric(plus, minus), "sym": symmetric(plus, minus, cell.baseline(seed))}
        null.append(pd.DataFrame({"layer": settings.layer, "h": h, "seed": seed, "draw": range(draws), **found}))
    predicted = gradient(model, statements, GradientSettings(**shared, resamples=_RESAMPLES))
    predicted.insert(2, "seed", seed)
    return [pushed, pd.concat(null), predicted[predicted["direction"].isin(directions)], pd.concat(by_pair)]


def _vector(vector: str | PathLike[str] | ArrayLike) -> Vector:
    return Vector.read(Path(vector)) if isinstance(vector, str | PathLike) else Vector.of("the vector", vector)


def _check(pairs: Sequence[tuple[str, str, str]], seeds: Sequence[int], h: Sequence[float], draws: int) -> None:
    if not pairs or any(isinstance(pair, str) or len(pair) != 3 for pair in pairs):
        raise InputError("steering needs pairs, each a prompt, a true ending and a false ending")
    for name, values in (("seeds", seeds), ("h", h)):
        if not 0 < len(set(values)) == len(values):
            raise InputError(f"{name} needs one value or more, and none twice")
    if not all(0 < magnitude < math.inf for magnitude in h):
        raise InputError("each h must be a number above 0. Both signs are always pushed")
    if not 1 <= draws <= MAX_DRAWS:
        raise InputError(f"the null takes 1 to {MAX_DRAWS:,} draws, not {draws:,}")
