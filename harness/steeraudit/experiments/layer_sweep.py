"""Held-out separation of the plain and whitened probes at every layer, beside the null."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from steeraudit.data.statements import Statements, sample_rows, split_rows
from steeraudit.experiments.experiment import Column, Experiment, Model
from steeraudit.stats.arrays import Labels, as_floats
from steeraudit.stats.directions import fisher, mass_mean, oriented
from steeraudit.stats.null import decoding_null
from steeraudit.stats.scatter import ClassScatter
from steeraudit.stats.scores import auroc, dprime, project


@dataclass(frozen=True)
class SweepSettings:
    """The defaults are those of "Truth Directions"."""

    cap: int = 1199
    split_seed: int = 0
    null_draws: int = 200


def layer_sweep(model: Model, statements: Statements, settings: SweepSettings) -> pd.DataFrame:
    """One row a layer, from the embedding to the top."""
    sample = statements.take(sample_rows(statements.labels, settings.cap))
    activations = model.activations(sample.texts)
    return pd.DataFrame(
        [score_layer(x, sample.labels, layer, settings) for layer, x in enumerate(activations)]
    )


def score_layer(x: ArrayLike, labels: Labels, layer: int, settings: SweepSettings) -> dict[str, float]:
    """Fit and sign both probes on the training half, and score them and the null on the other half.

    The layer's number seeds its null, so datasets share their random directions at a layer.
    """
    train, test = split_rows(labels, settings.split_seed)
    x_train, x_test = (as_floats(np.asarray(x)[rows]) for rows in (train, test))
    scatter = ClassScatter(x_train, labels[train])
    probes = oriented(np.stack([mass_mean(scatter), fisher(scatter)]), x_train, labels[train])
    scores = project(probes, x_test)
    aurocs, dprimes = auroc(scores, labels[test]), dprime(scores, labels[test])
    null = decoding_null(x_test, labels[test], draws=settings.null_draws, seed=layer)
    return {
        "layer": layer,
        "plain_auroc": aurocs[0],
        "plain_dprime": dprimes[0],
        "whitened_auroc": aurocs[1],
        "whitened_dprime": dprimes[1],
        "null_auroc_p50": np.percentile(null.auroc, 50),
        "null_auroc_p95": np.percentile(null.auroc, 95),
        "null_dprime_p50": np.percentile(null.dprime, 50),
        "null_dprime_p95": np.percentile(null.dprime, 95),
        "shrinkage": scatter.shrinkage,
    }


_AUROC = Column("auroc", no_effect=0.5)
_DPRIME = Column("dprime", no_effect=0.0)

LAYER_SWEEP = Experiment(
    "layer_sweep",
    layer_sweep,
    SweepSettings(),
    index="layer",
    columns={
        "plain_auroc": _AUROC,
        "plain_dprime": _DPRIME,
        "whitened_auroc": _AUROC,
        "whitened_dprime": Column("whitened_dprime", no_effect=0.0),
        "null_auroc_p50": _AUROC,
        "null_auroc_p95": _AUROC,
        "null_dprime_p50": _DPRIME,
        "null_dprime_p95": _DPRIME,
        "shrinkage": Column("shrinkage"),
    },
)
