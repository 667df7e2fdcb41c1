"""The shuffled-label control: the separation that the mass-mean rule makes out of nothing, in sample."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from steeraudit.stats.arrays import Labels
from steeraudit.stats.probes import Rows
from steeraudit.stats.scores import auroc, dprime, project


class Trial(NamedTuple):
    """Scores on the rows that were fitted. All but ``true_auroc`` are under shuffled labels."""

    true_auroc: float
    auroc: float
    dprime: float
    excess_kurtosis: float  # of the class-centred projections, pooled and uncorrected


def shuffled_trial(x: ArrayLike, labels: Labels, n: int, rng: np.random.Generator) -> Trial:
    """Choose n rows, then permute their labels: the author's order of draws. No sign is fixed."""
    rows = Rows.of(x, labels, rng.choice(len(labels), n, replace=False))
    labelings = np.stack([rows.labels, rng.permutation(rows.labels)])
    counts = labelings.sum(axis=1, keepdims=True).clip(1, n - 1)  # one class alone is refused by auroc
    true_scores, scores = project(np.where(labelings, 1 / counts, -1 / (n - counts)) @ rows.x, rows.x)
    shuffled = labelings[1]
    separation = float(auroc(scores, shuffled)), float(dprime(scores, shuffled))
    residuals = scores - np.where(shuffled, scores[shuffled].mean(), scores[~shuffled].mean())
    kurtosis = np.mean(residuals**4) / np.mean(residuals**2) ** 2 - 3
    return Trial(float(auroc(true_scores, rows.labels)), *separation, float(kurtosis))
