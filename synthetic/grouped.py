"""Grouped rows whose labels mean nothing."""

import numpy as np

GROUPINGS = {  # from the number of groups: each one's size, and how many of its rows are true
    "pure": lambda rng, n: (sizes := rng.integers(2, 20, n), sizes * (rng.random(n) < 0.5)),
    "noisy": lambda rng, n: (sizes := rng.integers(2, 20, n), rng.binomial(sizes, rng.choice([0.1, 0.9], n))),
    "rare": lambda rng, n: (sizes := rng.integers(2, 20, n), rng.binomial(sizes, rng.beta(1, 4, n))),
    "lopsided": lambda rng, n: (
        sizes := rng.choice([5, 10, 15], n),
        sizes // 5 * rng.choice([2, 5], n, p=[0.85, 0.15]),
    ),
    "pairs": lambda rng, n: (np.full(n, 2), np.ones(n)),
    "pairs and pure": lambda rng, n: (
        np.where(large := np.arange(n) < n / 4, 20, 2),
        np.where(large, 20 * rng.integers(2, size=n), 1),
    ),
}


def grouped_labels(kind, rng, count=60):
    sizes, true = GROUPINGS[kind](rng, count)
    return np.concatenate([np.arange(n) < k for n, k in zip(sizes, true, strict=True)]), np.arange(count).repeat(sizes)


def group_noise(groups, shape, rng):
    """(*shape, rows), in which nine tenths of the variance is between groups."""
    return 3 * rng.standard_normal((*shape, groups.max() + 1))[..., groups] + rng.standard_normal((*shape, len(groups)))
