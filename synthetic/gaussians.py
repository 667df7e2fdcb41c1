"""Two Gaussian classes with one covariance, for which every statistic has a closed form."""

from dataclasses import dataclass

import numpy as np

from steeraudit.stats.arrays import Floats, Labels


@dataclass(frozen=True)
class Gaussians:
    """Class means differ by ``gap``. The noise has ``variances`` along the columns of ``axes``."""

    gap: Floats
    variances: Floats
    axes: Floats

    @classmethod
    def rotated(cls, gap: list[float], variances: list[float], seed: int = 0) -> "Gaussians":
        """Give the gap in the noise's own axes, which are then turned so that no coordinate is special."""
        axes, _ = np.linalg.qr(np.random.default_rng(seed).standard_normal((len(gap), len(gap))))
        return cls(axes @ np.array(gap), np.array(variances), axes)

    @property
    def covariance(self) -> Floats:
        return np.asarray(self.axes * self.variances @ self.axes.T)

    @property
    def fisher(self) -> Floats:
        """The best direction, not normalised."""
        return np.asarray(np.linalg.solve(self.covariance, self.gap), dtype=np.float64)

    def dprime(self, direction: Floats) -> float:
        """The population d' along ``direction``."""
        return float(abs(direction @ self.gap) / np.sqrt(direction @ self.covariance @ direction))

    def sample(self, n: int, seed: int = 0) -> tuple[Floats, Labels]:
        """``n`` rows, alternately false and true."""
        labels = np.arange(n) % 2 == 1
        noise = np.random.default_rng(seed).standard_normal((n, len(self.gap))) * np.sqrt(self.variances)
        return noise @ self.axes.T + np.outer(labels, self.gap), labels
