"""The class gap and the within-class covariance, worked in whichever of n and d is smaller."""

from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from steeraudit.stats.arrays import Floats, as_floats, as_labels, unit

_NEGLIGIBLE_SHRINKAGE = 1e-12


class ClassScatter:
    """Labelled rows as their gap, true mean minus false mean, and their class-centred residuals R.

    The within-class covariance is C = R'R / n. With n < d it is never formed: R R' has the same
    non-zero eigenvalues, and the Woodbury identity gives the inverse.
    """

    def __init__(self, x: ArrayLike, labels: ArrayLike) -> None:
        rows = as_floats(x)
        true = as_labels(labels, len(rows))
        self.n, self.d = rows.shape
        self._residuals = rows[np.argsort(true, kind="stable")]
        means = []
        for members in np.split(self._residuals, [self.n - true.sum()]):
            # Shifting by a member first leaves a constant column exactly zero.
            origin = members[0].copy()
            members -= origin
            offset = members.mean(axis=0)
            members -= offset
            means.append(origin + offset)
        self.gap: Floats = means[1] - means[0]

    @cached_property
    def _gram(self) -> Floats:
        r = self._residuals
        return np.asarray((r @ r.T if self.n < self.d else r.T @ r) / self.n)

    @cached_property
    def shrinkage(self) -> float:
        """The intensity rho of Ledoit and Wolf (2004), towards mu I with mu = tr C / d.

        rho = min(B, D) / D, where D = |C - mu I|^2 and B = (sum |r_i|^4 - n |C|^2) / n^2.
        """
        squared_norm = np.vdot(self._gram, self._gram)
        distance = squared_norm - np.trace(self._gram) ** 2 / self.d
        lengths = np.einsum("ij,ij->i", self._residuals, self._residuals)
        error = (lengths @ lengths - self.n * squared_norm) / self.n**2
        return float(np.clip(error / distance, 0, 1)) if distance > 0 else 0.0

    def whitened_gap(self, rho: float | None = None) -> Floats:
        """A positive multiple of ((1 - rho) C + rho mu I)^-1 times the gap, at ``shrinkage`` by default."""
        r, rho = self._residuals, self.shrinkage if rho is None else rho
        mu = np.trace(self._gram) / self.d
        if mu == 0 or rho == 1:
            return self.gap
        if rho < _NEGLIGIBLE_SHRINKAGE:  # C may be singular: C^+ = n R^+ R^+'
            inverse = np.linalg.pinv(r)
            return np.asarray(inverse @ (self.gap @ inverse))
        ridged = self._gram.copy()
        ridged[np.diag_indices_from(ridged)] += rho * mu / (1 - rho)
        if self.n < self.d:
            return np.asarray(self.gap - np.linalg.solve(ridged, r @ self.gap) @ r / self.n)
        return np.asarray(np.linalg.solve(ridged, self.gap), dtype=np.float64)

    @property
    def participation_ratio(self) -> float:
        """(sum lambda)^2 / sum lambda^2: how many directions the noise occupies, from 1 to d."""
        return float(np.trace(self._gram) ** 2 / np.vdot(self._gram, self._gram))

    @property
    def eigenvalues(self) -> Floats:
        """The min(n, d) largest eigenvalues of C, descending."""
        return self._eigen[0][::-1]

    @cached_property
    def _eigen(self) -> tuple[Floats, Floats]:
        return np.linalg.eigh(self._gram)

    def leading_axis(self) -> Floats:
        """The top eigenvector v1 of C, signed so that v1 . gap >= 0. Zero if C is zero."""
        values, vectors = self._eigen
        if values[-1] <= 0:
            return np.zeros(self.d)
        axis = unit(vectors[:, -1] @ self._residuals if self.n < self.d else vectors[:, -1])
        return axis if axis @ self.gap >= 0 else -axis
