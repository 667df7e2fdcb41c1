"""A permutation test of held-out AUROC that allows for picking the best of many probes (Westfall and Young, 1993)."""

import math

import numpy as np
import scipy
from numpy.typing import NDArray

from steeraudit.stats.arrays import Floats, Labels

Groups = NDArray[np.intp]

_CELLS_A_BLOCK = 2**21
_LEAST_VARIANCE = 1e-9  # rounding can leave a relabeling with one class, which then scores as chance
_MOST_ALIKE = 0.99  # at 1, labels that are balanced within every group would have no spread


def best_of_p(scores: Floats, labels: Labels, groups: Groups, *, permutations: int, seed: int) -> Floats:
    """For each row of ``scores`` (k, n): how often the best of all k reaches its AUROC under permuted labels.

    The probes were fitted on other rows, so nothing is refitted. Each permutation serves all of them, which keeps
    the correlation between layers. The observed labels count as one permutation.
    """
    ordered = np.sort(scores, axis=1)
    # Centred ranks, doubled so that ties are whole numbers and every sum below is exact.
    ranks = np.array(
        [
            np.searchsorted(ascending, row, "left") + np.searchsorted(ascending, row, "right") - len(labels)
            for ascending, row in zip(ordered, scores, strict=True)
        ],
        dtype=np.float64,
    )
    order = np.argsort(groups, kind="stable")
    ranks, labels, groups = ranks[:, order], labels[order], groups[order]
    sizes = np.unique(groups, return_counts=True)[1]
    alike = _correlation_within(ranks, sizes)
    observed, reached = _standardised(ranks, labels[None], sizes, alike)[0], np.zeros(len(scores))
    rng, step = np.random.default_rng(seed), max(1, _CELLS_A_BLOCK // len(labels))
    for start in range(0, permutations, step):
        labelings = permuted(labels, groups, min(step, permutations - start), rng)
        best = _standardised(ranks, labelings, sizes, alike).max(axis=1)
        reached += (best[:, None] >= observed).sum(axis=0)
    return (1 + reached) / (1 + permutations)


def permuted(labels: Labels, groups: Groups, count: int, rng: np.random.Generator) -> Labels:
    """``count`` relabelings (count, n) that keep the dependence within groups.

    Groups trade their shares of true rows, to the nearest row, and shuffle their own. Evenly divided groups, such as
    pairs, are taken to be so by design and do not trade. This is exact for exchangeable groups and rows, if the
    groups that trade have one size, or one label each.
    """
    owners, sizes, shares = _shares(labels, groups)
    traded, leaning = np.tile(shares, (count, 1)), shares != 0.5
    traded[:, leaning] = rng.permuted(traded[:, leaning], axis=1)
    true = np.rint(traded * sizes).astype(np.intp)
    relabeled = (true > 0)[:, owners]
    mixed = np.flatnonzero((true % sizes).max(axis=0)[owners])
    mixed = mixed[np.argsort(owners[mixed], kind="stable")]
    own = owners[mixed]
    places = np.argsort(own + rng.random((count, len(mixed))), axis=1) - np.searchsorted(own, own)
    relabeled[:, mixed] = places < true[:, own]
    return relabeled


def relabelings(labels: Labels, groups: Groups) -> float:
    """How many ``permuted`` can draw, which is exact where it is. Even a perfect probe has a p of one over that."""
    _, sizes, shares = _shares(labels, groups)
    equal = np.unique(shares[shares != 0.5], return_counts=True)[1]
    trades, shuffles = scipy.special.comb(equal.cumsum(), equal), scipy.special.comb(sizes, np.rint(shares * sizes))
    return float(np.round(math.prod([*trades.tolist(), *shuffles.tolist()])))


def _shares(labels: Labels, groups: Groups) -> tuple[Groups, Groups, Floats]:
    """Each row's group, numbered from 0, and each group's size and share of true rows."""
    _, owners, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    return owners, sizes, np.bincount(owners, labels) / sizes


def _correlation_within(ranks: Floats, sizes: Groups) -> float:
    """Between the ranks of two rows of one group, whatever their labels. The highest probe's sets the null's tail."""
    squares = (ranks**2).sum(axis=1)
    products = (_by_group(ranks, sizes) ** 2).sum(axis=1) - squares
    scale = squares / sizes.sum() * (sizes @ (sizes - 1))
    return float(np.clip((products / np.maximum(scale, 1)).max(), 0, _MOST_ALIKE))


def _standardised(ranks: Floats, labelings: Labels, sizes: Groups, alike: float) -> Floats:
    """(labelings, k): AUROC - 1/2 up to a constant, over its null spread if a group's ranks correlate by ``alike``.

    Trading shares changes the class sizes and how much the groups differ. Allowing for both keeps the test near
    its level where ``permuted`` is not exact.
    """
    n, true = labelings.shape[1], labelings.sum(axis=1, keepdims=True, dtype=np.float64)
    of_rows = true * (n - true)
    of_groups = ((n * _by_group(labelings, sizes) - true * sizes) ** 2).sum(axis=1, keepdims=True) / n
    variance = (1 - alike) * of_rows + alike * of_groups
    return np.asarray(labelings @ ranks.T / np.sqrt(np.maximum(variance, _LEAST_VARIANCE)))


def _by_group(values: Floats | Labels, sizes: Groups) -> Floats:
    """Sums over columns that are in order of group."""
    return np.add.reduceat(values, sizes.cumsum() - sizes, axis=1, dtype=np.float64)
