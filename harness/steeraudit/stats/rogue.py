"""When the mass-mean direction sits on a rogue dimension, and which rows make that dimension."""

import numpy as np

from steeraudit.stats.arrays import Floats, Labels
from steeraudit.stats.massive import MassiveRule, Medians

_FAR = 10  # median absolute deviations, or 6.7 standard deviations of a Gaussian


def is_rogue(variance_share: float, cosine: float, dprime: float) -> bool:
    """One axis holds most of the within-class variance and most of the direction, yet the classes overlap on it."""
    return bool(variance_share > 0.5 and cosine**2 > 0.5 and dprime < 1)


def culprits(x: Floats, axis: Floats) -> Labels:
    """Under a quarter of the rows that make most of the variance along ``axis``, or none if no such rows stand out.

    They are the post's droppers if those will do, and otherwise the rows that lie far out on the axis.
    """
    along = x @ axis
    distances = np.abs(along - np.median(along))
    for flagged in (Medians(x).droppers(MassiveRule()), distances > _FAR * np.median(distances)):
        if flagged.mean() < 1 / 4 and along[~flagged].var() < along.var() / 2:
            return flagged
    return np.zeros(len(x), bool)
