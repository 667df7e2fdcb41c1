"""Everything that a probe's diagnosis needs from one layer, so that each layer is read once and then let go."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from steeraudit.experiments.geometry import layer_geometry, spectrum
from steeraudit.experiments.layer_sweep import SplitFit
from steeraudit.experiments.protocol import Settings
from steeraudit.stats.arrays import Floats, Labels
from steeraudit.stats.directions import mass_mean, projected
from steeraudit.stats.probes import Rows
from steeraudit.stats.rogue import culprits, is_rogue
from steeraudit.stats.scatter import ClassScatter
from steeraudit.stats.scores import project

PROBES = ("plain", "whitened")


@dataclass(frozen=True)
class Rogue:
    """A layer whose plain direction sits on a rogue dimension, and the ``rows`` that make it, if a few do.

    AUROC is held out. The last three are after deleting those rows, and NaN if there are none or a class runs out.
    """

    layer: int
    rows: NDArray[np.intp]
    projected_auroc: float
    cleaned_auroc: float = np.nan
    cleaned_variance_share: float = np.nan
    cleaned_cosine: float = np.nan


@dataclass(frozen=True)
class Layer:
    """``sweep`` and ``geometry`` are rows of those tables. The arrays have a row for each of ``PROBES``."""

    sweep: dict[str, float]
    geometry: dict[str, float]
    directions: Floats
    held_out_scores: Floats
    training_auroc: Floats
    null_auroc: Floats  # one a draw
    rogue: Rogue | None


def measure_layer(number: int, x: ArrayLike, labels: Labels, settings: Settings) -> Layer:
    """As in the audit, the embedding has no geometry: statements that end alike have no spread there."""
    train, test = settings.halves(x, labels)
    fit = SplitFit.of(train, test, settings.null_draws, seed=number)
    geometry, rogue = {}, None
    if number > 0:
        rows = Rows.of(x, labels)
        scatter = ClassScatter(*rows)
        with np.errstate(divide="ignore", invalid="ignore"):  # a layer with no spread has an undefined spectrum
            geometry = layer_geometry(rows, scatter)
            share, cosine = geometry["lambda1_over_trace"], geometry["cos_theta_v1"]
            if is_rogue(share, cosine, geometry["dprime_mass_mean"], len(labels), rows.x.shape[1]):
                flagged = culprits(rows.x, scatter.leading_axis())
                recovered = float(test.score(train.fit(projected, scatter=fit.scatter)[0]).auroc)
                rogue = Rogue(number, np.flatnonzero(flagged), recovered, *_without(flagged, rows, settings))
    scores, training = project(fit.directions, test.x), train.score(fit.directions).auroc
    return Layer(fit.columns(), geometry, fit.directions, scores, training, fit.null.auroc, rogue)


def _without(flagged: Labels, rows: Rows, settings: Settings) -> tuple[float, ...]:
    """Split first and then delete, as the audit's outlier check does."""
    train, test = (Rows.of(*rows, half[~flagged[half]]) for half in settings.split(rows.labels))
    if not flagged.any() or min(np.bincount(half.labels, minlength=2).min() for half in (train, test)) < 2:
        return ()
    left = spectrum(ClassScatter(*Rows.of(*rows, ~flagged)))
    return float(test.score(train.fit(mass_mean)[0]).auroc), left["lambda1_over_trace"], left["cos_theta_v1"]
