"""Closed forms that "Truth Directions" uses, on plain numbers."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

COLLAPSE_CONSTANT = 1 / math.sqrt(math.pi)
"""The limit of (in-sample AUROC - 1/2) sqrt(N / PR) under shuffled labels."""


class PowerLaw(NamedTuple):
    """y = a x^b, with the standard error of b, and R^2 in log space."""

    a: float
    b: float
    b_error: float
    r2: float


def power_law(x: Sequence[float], y: Sequence[float]) -> PowerLaw:
    """Unweighted least squares of log y on log x. It needs three positive points."""
    log_x, log_y = np.log(x), np.log(y)
    (b, log_a), covariance = np.polyfit(log_x, log_y, 1, cov=True)
    r2 = np.corrcoef(log_x, log_y)[0, 1] ** 2
    return PowerLaw(math.exp(log_a), float(b), math.sqrt(covariance[0, 0]), float(r2))


def rows_needed(a: float, b: float, d: int, excess: float) -> float:
    """The N at which the law a (N / 2d)^b of the in-sample excess AUROC falls to ``excess``."""
    return float(2 * d * (a / excess) ** (-1 / b))


def separable_share(n: int, d: int) -> float:
    """Cover (1965): the share of labelings of n general points that a plane through the origin separates."""
    total, binomial = 0, 1
    for k in range(min(d, n)):
        total += binomial
        binomial = binomial * (n - 1 - k) // (k + 1)
    return total / (1 << (n - 1))


def in_sample_dprime(dprime: float, d: int, n: int) -> float:
    """What a mass-mean direction scores on its own n rows, under isotropic noise."""
    return math.sqrt(dprime**2 + 4 * d / n)


def fitted_overlap(dprime: float, d: int, n: int) -> float:
    """That direction's cosine with the true one, which is also the factor by which held-out d' shrinks."""
    return dprime / in_sample_dprime(dprime, d, n)


def shuffled_dprime(participation_ratio: float, n: float) -> float:
    """The in-sample d' of a mass-mean direction that is fitted to n shuffled labels."""
    return 2 * math.sqrt(participation_ratio / n)


def two_point_variance(p: float, a: float, b: float) -> float:
    """The variance of a coordinate that is b on a share p of the rows and a on the rest."""
    return p * (1 - p) * (a - b) ** 2


def fisher_angle(kappa: float, angle: float) -> float:
    """Where whitening turns a direction that is ``angle`` radians off an axis with kappa times the variance."""
    return math.atan(kappa * math.tan(angle))


def whitening_gain(kappa: float, r: float) -> float:
    """Fisher d' over mass-mean d' in that plane, with r the tangent of the angle."""
    return math.sqrt((1 / kappa + r**2) * (kappa + r**2)) / (1 + r**2)
