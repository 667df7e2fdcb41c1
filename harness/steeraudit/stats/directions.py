"""The three estimators of a truth direction, as unit vectors, and the rule that signs them."""

import numpy as np
from numpy.typing import ArrayLike

from steeraudit.stats.arrays import Floats, unit
from steeraudit.stats.scatter import ClassScatter
from steeraudit.stats.scores import auroc, project


def mass_mean(scatter: ClassScatter) -> Floats:
    """From the false centroid to the true one. Tables call this direction "plain"."""
    return unit(scatter.gap)


def fisher(scatter: ClassScatter) -> Floats:
    """The gap times the inverse Ledoit-Wolf covariance. Tables call this direction "whitened"."""
    return unit(scatter.whitened_gap())


def projected(scatter: ClassScatter) -> Floats:
    """The gap without its component along the leading within-class axis."""
    axis = scatter.leading_axis()
    return unit(scatter.gap - (scatter.gap @ axis) * axis)


def oriented(directions: Floats, x: ArrayLike, labels: ArrayLike) -> Floats:
    """Negate each direction, (d,) or (k, d), whose AUROC on the training rows is below one half.

    This can reverse even the mass-mean direction, when a few extreme rows set the means.
    """
    backwards = auroc(project(directions, x), labels) < 0.5
    return np.where(backwards[..., None], -directions, directions)
