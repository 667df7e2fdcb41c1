"""The fitted probes on a second file, scored whole and on the rows that the first file lacks."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from steeraudit.diagnose.labelled import Labelled
from steeraudit.diagnose.layers import PROBES, Layer
from steeraudit.experiments.protocol import Settings
from steeraudit.stats.arrays import Floats, Labels
from steeraudit.stats.null import decoding_null
from steeraudit.stats.probes import Rows


@dataclass(frozen=True)
class Transfer:
    """``table`` has a row a layer. ``unseen`` marks the rows of ``target`` that the first file lacks, and whose groups
    fitted no probe. They are ``related`` if some may be of its held-out groups, which chose the layers.
    """

    target: Labelled
    unseen: Labels
    related: bool
    table: pd.DataFrame


def score_transfer(
    layers: Mapping[int, Layer],
    source: Labelled,
    settings: Settings,
    target: Labelled,
    activations: Iterable[ArrayLike],
) -> Transfer:
    """The ``_unseen`` columns are empty if those rows have under two of a class."""
    labels, (unseen, related) = target.statements.labels, _overlap(source, settings, target)
    scorable, table = np.bincount(labels[unseen], minlength=2).min() >= 2, []
    columns = [*(f"{probe}_auroc" for probe in PROBES), "null_auroc_p95"]
    for (number, layer), x in zip(layers.items(), activations, strict=True):
        rows = Rows.of(x, labels)
        whole = _scores(rows, layer.directions, settings.null_draws, number)
        fresh = whole if scorable else [np.nan] * len(columns)
        if scorable and not unseen.all():
            fresh = _scores(Rows.of(*rows, unseen), layer.directions, settings.null_draws, number)
        table.append((source.name, target.name, number, *whole, *fresh))
    columns += [f"{column}_unseen" for column in columns]
    return Transfer(target, unseen, related, pd.DataFrame(table, columns=["source", "target", "layer", *columns]))


def _overlap(source: Labelled, settings: Settings, target: Labelled) -> tuple[Labels, bool]:
    seen = set(source.statements.texts)
    unseen = np.array([text not in seen for text in target.statements.texts])
    if not (source.given_groups and target.given_groups):
        return unseen, bool(source.given_groups)
    halves = ({source.given_groups[row] for row in half} for half in settings.split(source.statements.labels))
    trained, held_out = (np.array([group in half for group in target.given_groups]) for half in halves)
    return unseen & ~trained, bool((unseen & held_out).any())


def _scores(rows: Rows, directions: Floats, draws: int, seed: int) -> list[float]:
    """Each direction's AUROC, and then the 95th percentile of random ones'."""
    null = decoding_null(*rows, draws=draws, seed=seed).auroc
    return [*rows.score(directions).auroc, float(np.percentile(null, 95))]
