"""When the mass-mean direction sits on a rogue dimension, and which rows make that dimension."""

import numpy as np

from steeraudit.stats.arrays import Floats, Labels
from steeraudit.stats.massive import MassiveRule, Medians

_FAR = 10  # median absolute deviations, or 6.7 standard deviations of a Gaussian
_DOMINANT = 10  # times the mean variance of the other axes, which half of the total implies from a width of 11


def is_rogue(variance_share: float, cosine: float, dprime: float, rows: int, width: int) -> bool:
    """One axis holds most of the within-class variance and most of the direction, yet the classes overlap on it.

    With few axes or rows, the top one holds half in any noise. So it must also dwarf the others, and pass the edge
    of the spectrum of isotropic noise (Marchenko and Pastur).
    """
    edge = min((width**-0.5 + (rows - 2) ** -0.5) ** 2, 0.99)  # the limit's formula passes 1 in the smallest samples
    needed = max(0.5, _DOMINANT / (_DOMINANT + width - 1), edge)
    return bool(variance_share > needed and cosine**2 > 0.5 and dprime < 1)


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
