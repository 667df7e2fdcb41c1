"""Held-out separation of the plain and whitened probes at every layer, beside the null."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from steeraudit.data.statements import Statements
from steeraudit.errors import NoSuchLayer
from steeraudit.experiments.experiment import AUROC, DPRIME, WHITENED_DPRIME, Column, Experiment, Model
from steeraudit.experiments.protocol import Settings
from steeraudit.stats.arrays import Floats, Labels
from steeraudit.stats.directions import fisher, mass_mean
from steeraudit.stats.null import Null, decoding_null
from steeraudit.stats.probes import Rows, Scores
from steeraudit.stats.scatter import ClassScatter
from steeraudit.stats.selection import select_layer


def layer_sweep(model: Model, statements: Statements, settings: Settings) -> pd.DataFrame:
    """One row a layer, from the embedding to the top."""
    sample = settings.sample(statements)
    activations = model.activations(sample.texts)
    return pd.DataFrame([score_layer(x, sample.labels, layer, settings) for layer, x in enumerate(activations)])


def score_layer(x: ArrayLike, labels: Labels, layer: int, settings: Settings) -> dict[str, float]:
    """One row of the sweep."""
    return {"layer": layer, **score_split(*settings.halves(x, labels), settings.null_draws, seed=layer)}


def score_split(train: Rows, test: Rows, null_draws: int, seed: int) -> dict[str, float]:
    """The sweep's columns for one split."""
    return SplitFit.of(train, test, null_draws, seed).columns()


class SplitFit(NamedTuple):
    """The plain and whitened ``directions``, with their held-out ``scores`` and those of the ``null``."""

    scatter: ClassScatter
    directions: Floats
    scores: Scores
    null: Null

    @classmethod
    def of(cls, train: Rows, test: Rows, null_draws: int, seed: int) -> "SplitFit":
        """Fit and sign both probes on ``train``, and score them and the null on ``test``.

        The sweep seeds the null with the layer's number, so datasets share their random directions.
        """
        scatter = ClassScatter(*train)
        directions = train.fit(mass_mean, fisher, scatter=scatter)
        return cls(scatter, directions, test.score(directions), decoding_null(*test, draws=null_draws, seed=seed))

    def columns(self) -> dict[str, float]:
        return {
            "plain_auroc": self.scores.auroc[0],
            "plain_dprime": self.scores.dprime[0],
            "whitened_auroc": self.scores.auroc[1],
            "whitened_dprime": self.scores.dprime[1],
            "null_auroc_p50": np.percentile(self.null.auroc, 50),
            "null_auroc_p95": np.percentile(self.null.auroc, 95),
            "null_dprime_p50": np.percentile(self.null.dprime, 50),
            "null_dprime_p95": np.percentile(self.null.dprime, 95),
            "shrinkage": self.scatter.shrinkage,
        }


def selected_layer(model: Model, statements: Statements, layer: int | None) -> int:
    """``layer`` if it is given, or else the one that the post's sweep and rule select."""
    if layer is not None:
        return layer
    sweep = layer_sweep(model, statements, Settings())
    return select_layer(dict(enumerate(sweep["plain_auroc"] - sweep["null_auroc_p95"])))


def at_layer(activations: Sequence[NDArray[np.float32]], layer: int) -> NDArray[np.float32]:
    """One layer of the activations of every layer."""
    if not 0 <= layer < len(activations):
        raise NoSuchLayer(f"the model has layers 0 to {len(activations) - 1}, but {layer} was asked for")
    return np.asarray(activations[layer])


SCORE_COLUMNS = {
    "plain_auroc": AUROC,
    "plain_dprime": DPRIME,
    "whitened_auroc": AUROC,
    "whitened_dprime": WHITENED_DPRIME,
    "null_auroc_p50": AUROC,
    "null_auroc_p95": AUROC,
    "null_dprime_p50": DPRIME,
    "null_dprime_p95": DPRIME,
    "shrinkage": Column("shrinkage"),
}

LAYER_SWEEP = Experiment("layer_sweep", layer_sweep, lambda *names: Settings(), ("layer",), SCORE_COLUMNS)
