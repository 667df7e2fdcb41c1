"""The fitted probes on a second file, which is scored whole."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from steeraudit.diagnose.labelled import Labelled
from steeraudit.diagnose.layers import PROBES, Layer
from steeraudit.experiments.protocol import Settings
from steeraudit.stats.null import decoding_null
from steeraudit.stats.probes import Rows


@dataclass(frozen=True)
class Transfer:
    """``table`` has a row a layer. ``shared`` counts the rows of ``target`` that the training half has too."""

    target: Labelled
    shared: int
    table: pd.DataFrame


def score_transfer(
    layers: Mapping[int, Layer],
    source: Labelled,
    settings: Settings,
    target: Labelled,
    activations: Iterable[ArrayLike],
) -> Transfer:
    """The ``_unseen`` columns leave out the shared rows, and are empty if a class then runs out."""
    training = {source.statements.texts[row] for row in settings.split(source.statements.labels)[0]}
    unseen, labels = np.array([text not in training for text in target.statements.texts]), target.statements.labels
    scorable, table = np.bincount(labels[unseen], minlength=2).min() >= 2, []
    for (number, layer), x in zip(layers.items(), activations, strict=True):
        rows = Rows.of(x, labels)
        whole = rows.score(layer.directions).auroc
        fresh = Rows.of(*rows, unseen).score(layer.directions).auroc if scorable else [np.nan] * len(PROBES)
        null = decoding_null(*rows, draws=settings.null_draws, seed=number).auroc
        table.append((source.name, target.name, number, *whole, np.percentile(null, 95), *fresh))
    columns = [*(f"{probe}_auroc" for probe in PROBES), "null_auroc_p95", *(f"{p}_auroc_unseen" for p in PROBES)]
    return Transfer(target, int((~unseen).sum()), pd.DataFrame(table, columns=["source", "target", "layer", *columns]))
