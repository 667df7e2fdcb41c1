"""How well projections separate the classes. ``scores`` is (n,), or (k, n) for k directions."""

import math

import numpy as np
from numpy.typing import ArrayLike

from steeraudit.stats.arrays import Floats, as_floats, as_labels


def project(directions: ArrayLike, x: ArrayLike) -> Floats:
    """Project the rows of ``x`` on one direction (d,) or several (k, d). Equal rows tie exactly."""
    rows = as_floats(x)
    scores = as_floats(directions) @ rows.T
    if len(np.unique(rows.sum(axis=1))) == len(rows):
        return scores
    # BLAS rounds a row according to its place in the matrix, and a rank would read that as signal.
    first: dict[bytes, int] = {}
    return scores[..., [first.setdefault(row.tobytes(), i) for i, row in enumerate(rows)]]


def auroc(scores: ArrayLike, labels: ArrayLike) -> Floats:
    """The chance that a true row outscores a false one, with ties counting half."""
    false, true = (np.sort(part) for part in _by_class(scores, labels))
    twice_wins = [
        below.searchsorted(above, "left").sum() + below.searchsorted(above, "right").sum()
        for below, above in zip(np.atleast_2d(false), np.atleast_2d(true), strict=True)
    ]
    return np.asarray(np.reshape(twice_wins, true.shape[:-1]) / (2.0 * false.shape[-1] * true.shape[-1]))


def dprime(scores: ArrayLike, labels: ArrayLike) -> Floats:
    """|m1 - m0| / sqrt((s1^2 + s0^2) / 2) with ddof 1, or 0 where neither class has any spread."""
    false, true = _by_class(scores, labels)
    gap = np.abs(true.mean(axis=-1) - false.mean(axis=-1))
    # Shifting by a member makes the variance of equal scores exactly zero.
    spread = np.sqrt(sum((part - part[..., :1]).var(axis=-1, ddof=1) for part in (false, true)) / 2)
    return np.asarray(gap / np.where(spread > 0, spread, np.inf))


def gaussian_auroc(dprime: float) -> float:
    """The AUROC of Gaussian classes with this d': Phi(d' / sqrt 2)."""
    return (1 + math.erf(dprime / 2)) / 2


def _by_class(scores: ArrayLike, labels: ArrayLike) -> tuple[Floats, Floats]:
    values = as_floats(scores)
    true = as_labels(labels, values.shape[-1])
    return values.compress(~true, axis=-1), values.compress(true, axis=-1)
