"""The random-direction null: what a direction scores without having been fitted."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from steeraudit.stats.arrays import Floats, unit
from steeraudit.stats.scores import auroc, dprime, project


@dataclass(frozen=True)
class Null:
    """One value a draw. A random direction has no meaningful sign, so AUROC is max(a, 1 - a)."""

    auroc: Floats
    dprime: Floats


def random_directions(draws: int, d: int, seed: int) -> Floats:
    """Uniform unit vectors (draws, d): the stream of one ``standard_normal(d)`` call a direction."""
    return unit(np.random.default_rng(seed).standard_normal((draws, d)))


def decoding_null(x: ArrayLike, labels: ArrayLike, *, draws: int, seed: int) -> Null:
    """Score random directions on the rows that the fitted direction is scored on."""
    scores = project(random_directions(draws, np.shape(x)[1], seed), x)
    unfolded = auroc(scores, labels)
    return Null(np.maximum(unfolded, 1 - unfolded), dprime(scores, labels))


def selection_null(fitted: Floats, random: Floats) -> tuple[Floats, float]:
    """Each probe's best margin over layers, and the 95th percentile of the same for random directions.

    ``fitted`` is (layers, probes) and ``random`` is (layers, draws), both AUROC. Draws are independent
    between layers, where a probe's scores are not, so this bar errs on the strict side.
    """
    bars = np.percentile(random, 95, axis=1, keepdims=True)
    return (fitted - bars).max(axis=0), float(np.percentile((random - bars).max(axis=0), 95))
