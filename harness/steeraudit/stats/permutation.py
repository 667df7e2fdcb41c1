"""A permutation test of held-out AUROC that allows for picking the best of many probes (Westfall and Young, 1993)."""

import numpy as np
from numpy.typing import NDArray

from steeraudit.stats.arrays import Floats, Labels

Groups = NDArray[np.intp]

_CELLS_A_BLOCK = 2**21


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
    observed, reached = _standardised(ranks, labels[None])[0], np.zeros(len(scores))
    rng, step = np.random.default_rng(seed), max(1, _CELLS_A_BLOCK // len(labels))
    for start in range(0, permutations, step):
        best = _standardised(ranks, permuted(labels, groups, min(step, permutations - start), rng)).max(axis=1)
        reached += (best[:, None] >= observed).sum(axis=0)
    return (1 + reached) / (1 + permutations)


def permuted(labels: Labels, groups: Groups, count: int, rng: np.random.Generator) -> Labels:
    """``count`` relabelings (count, n) that keep the dependence within groups.

    Groups with one label swap it among themselves, whole. A group with both labels shuffles its own.
    """
    owners = np.unique(groups, return_inverse=True)[1]
    true_share = np.bincount(owners, labels) / np.bincount(owners)
    pure = true_share % 1 == 0
    by_group = np.zeros((count, len(pure)), bool)
    by_group[:, pure] = rng.permuted(np.tile(true_share[pure] == 1, (count, 1)), axis=1)
    relabeled = by_group[:, owners]
    mixed = np.flatnonzero(~pure[owners])
    mixed = mixed[np.argsort(owners[mixed], kind="stable")]
    relabeled[:, mixed] = labels[mixed][np.argsort(owners[mixed] + rng.random((count, len(mixed))), axis=1)]
    return relabeled


def _standardised(ranks: Floats, labelings: Labels) -> Floats:
    """(labelings, k): AUROC - 1/2 up to a constant, over its null spread, as swapping groups changes class sizes."""
    true = labelings.sum(axis=1, keepdims=True)
    return np.asarray(labelings @ ranks.T / np.sqrt(true * (labelings.shape[1] - true)))
