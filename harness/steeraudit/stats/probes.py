"""Fit directions on some rows and score them on others."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from steeraudit.stats.arrays import Floats, Labels, as_floats
from steeraudit.stats.directions import oriented
from steeraudit.stats.scatter import ClassScatter
from steeraudit.stats.scores import auroc, dprime, project

Estimator = Callable[[ClassScatter], Floats]


class Scores(NamedTuple):
    """One value a direction."""

    auroc: Floats
    dprime: Floats


class Rows(NamedTuple):
    """Labelled activations."""

    x: Floats
    labels: Labels

    @classmethod
    def of(cls, x: ArrayLike, labels: Labels, rows: ArrayLike | slice = slice(None)) -> "Rows":
        """Some ``rows`` of ``x`` and ``labels``, in float64."""
        index = rows if isinstance(rows, slice) else np.asarray(rows)
        return cls(as_floats(np.asarray(x)[index]), labels[index])

    def fit(self, *estimators: Estimator, scatter: ClassScatter | None = None) -> Floats:
        """A direction for each estimator, signed so that it scores at least one half on these rows."""
        scatter = scatter or ClassScatter(*self)
        return oriented(np.stack([estimate(scatter) for estimate in estimators]), *self)

    def score(self, directions: Floats) -> Scores:
        """How well one direction or several separate these rows."""
        scores = project(directions, self.x)
        return Scores(auroc(scores, self.labels), dprime(scores, self.labels))
