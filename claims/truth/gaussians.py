"""Two-class data with a known gap and known noise, for the claims that need no model."""

import numpy as np

from steeraudit.stats.probes import Rows


def sampled(rng, n, gap, variances=1.0):
    """``n`` Gaussian rows, alternately false and true, with independent coordinates."""
    labels = np.arange(n) % 2 == 1
    return Rows(rng.standard_normal((n, len(gap))) * np.sqrt(variances) + np.outer(labels, gap), labels)


def exact(gap, variances):
    """Rows that have this very gap and diagonal within-class covariance, with no sampling error."""
    spokes = np.diag(np.sqrt(len(gap) * np.asarray(variances, float)))
    noise = np.concatenate([spokes, -spokes])
    return Rows(np.concatenate([noise, noise + gap]), np.repeat([False, True], len(noise)))


def seed(rng):
    """For the functions that take a seed and not a generator."""
    return int(rng.integers(2**32))
