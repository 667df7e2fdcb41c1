"""Massive coordinates, and the "droppers": the few statements that lack them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from steeraudit.stats.arrays import Labels, as_floats


@dataclass(frozen=True)
class MassiveRule:
    """A coordinate is massive if its median exceeds ``absolute``, and ``relative`` times the median
    magnitude of the whole matrix. A row drops it by lying more than ``drop`` of that median away.
    """

    absolute: float = 100
    relative: float = 100
    drop: float = 0.5


class Medians:
    """The medians that the rule needs. Neither the labels nor the covariance enter."""

    def __init__(self, x: ArrayLike) -> None:
        self._x = as_floats(x)
        self.by_coordinate = np.median(self._x, axis=0)
        self.magnitude = float(np.median(np.abs(self._x)))

    def massive(self, rule: MassiveRule) -> NDArray[np.intp]:
        """The massive coordinates, ascending."""
        return np.flatnonzero(np.abs(self.by_coordinate) > max(rule.absolute, rule.relative * self.magnitude))

    def droppers(self, rule: MassiveRule) -> Labels:
        """Whether each row drops any massive coordinate."""
        columns = self.massive(rule)
        medians = self.by_coordinate[columns]
        return np.asarray((np.abs(self._x[:, columns] - medians) > rule.drop * np.abs(medians)).any(axis=1))
