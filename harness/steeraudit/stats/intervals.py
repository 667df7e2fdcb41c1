"""An interval for AUROC that still has width at 1, and with ten rows."""

from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from steeraudit.stats.arrays import Labels


def auroc_interval(auroc: float, labels: Labels, groups: NDArray[np.intp], level: float = 0.95) -> tuple[float, float]:
    """The score interval of Newcombe (2006, method 5): every AUROC within z of its own standard errors.

    The rows of one class in one group count as if they were copies (Kish's effective size), which errs wide.
    """
    m, n = (sizes.sum() ** 2 / (sizes @ sizes) for sizes in (np.bincount(groups[labels == side]) for side in (0, 1)))
    theta = np.union1d(np.linspace(0, 1, 10_001), [auroc])
    shape = 1 + ((m + n) / 2 - 1) * ((1 - theta) / (2 - theta) + theta / (1 + theta))
    z = NormalDist().inv_cdf((1 + level) / 2)
    inside = theta[(theta - auroc) ** 2 <= z**2 * theta * (1 - theta) * shape / (m * n)]
    return float(inside[0]), float(inside[-1])
