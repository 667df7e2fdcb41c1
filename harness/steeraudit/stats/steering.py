"""From steered scores to the post's summaries, and the overlap of a direction with the score gradient."""

from collections.abc import Sequence

import numpy as np

from steeraudit.stats.arrays import Floats


def antisymmetric(plus: Floats, minus: Floats) -> Floats:
    """A: the part of the mean shift in score that changes sign with the push. Pairs are the last axis."""
    return np.asarray(np.mean(plus - minus, axis=-1) / 2)


def symmetric(plus: Floats, minus: Floats, baseline: Floats) -> Floats:
    """S: the part that does not, as when any push degrades the computation."""
    return np.asarray(np.mean((plus + minus) / 2 - baseline, axis=-1))


def susceptibility(magnitudes: Sequence[float], responses: Sequence[float]) -> float:
    """chi: the least-squares slope of A against h, through the origin."""
    return float(np.dot(magnitudes, responses) / np.dot(magnitudes, magnitudes))


def rank_p(value: float, null: Sequence[float]) -> float:
    """The post's p: the share of draws at least as far out on the value's own side, with no correction.

    As the side follows the sign, about 10% of random directions get p < 0.05.
    """
    draws = np.asarray(null)
    return float(np.mean(draws >= value if value >= 0 else draws <= value))


def two_sided_p(value: float, null: Sequence[float]) -> float:
    """A p that holds its level: by absolute value, and counting the value itself among the draws."""
    return (1 + int(np.sum(np.abs(null) >= abs(value)))) / (1 + len(null))


def bootstrap_cosines(gradients: Floats, direction: Floats, resamples: int, rng: np.random.Generator) -> Floats:
    """The cosine of a unit ``direction`` with the mean of each resample of the rows of ``gradients``.

    A resample is a vector of counts, so its norm comes from the n x n Gram matrix, if n is below the width.
    """
    n = len(gradients)
    chosen = rng.integers(0, n, (resamples, n)) + n * np.arange(resamples)[:, None]
    counts = np.bincount(chosen.ravel(), minlength=resamples * n).reshape(resamples, n).astype(np.float64)
    if n < gradients.shape[1]:
        norms = np.sqrt(np.einsum("ij,ij->i", counts @ (gradients @ gradients.T), counts))
    else:
        norms = np.linalg.norm(counts @ gradients, axis=1)
    return np.asarray(counts @ (gradients @ direction) / norms)


def sign_flip_p(terms: Floats, flips: int = 1999) -> float:
    """How often the terms sum to as much in size when a coin sets each one's sign, counting the sum as it is."""
    rng = np.random.default_rng(0)
    return two_sided_p(terms.sum(), [(terms * rng.choice([-1, 1], len(terms))).sum() for _ in range(flips)])
