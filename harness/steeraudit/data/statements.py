"""Labelled statements, and the sample and split that "Truth Directions" draws from them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from steeraudit.data.pairs import Pair

Indices = NDArray[np.intp]

_LARGE_GROUP = 0.05  # of a class


@dataclass(frozen=True, eq=False)
class Statements:
    """Texts, exactly as written, whether each is true, and the entity that each is about, if known."""

    texts: tuple[str, ...]
    labels: NDArray[np.bool_]
    entities: tuple[str, ...] = ()
    pairs: tuple[Pair, ...] = ()  # of the whole file, whatever is sampled from it

    def take(self, rows: Indices) -> "Statements":
        """The statements at ``rows``, in that order."""
        entities = tuple(self.entities[row] for row in rows) if self.entities else ()
        return Statements(tuple(self.texts[row] for row in rows), self.labels[rows], entities, self.pairs)


def sample_rows(labels: NDArray[np.bool_], cap: int) -> Indices:
    """Every row in order if there are at most ``cap``; else equally many of each class, up to ``cap // 2``, shuffled.

    The two generators and their order are the author's. No seed of an experiment redraws this sample.
    """
    if len(labels) <= cap:
        return np.arange(len(labels))
    rng, each = np.random.default_rng(0), min(cap // 2, *map(len, _classes(labels)))
    rows = np.concatenate([rng.choice(members, each, replace=False) for members in _classes(labels)])
    return rows[np.random.RandomState(0).permutation(len(rows))]


def split_rows(labels: NDArray[np.bool_], seed: int) -> tuple[Indices, Indices]:
    """Training and held-out halves of each class, false rows first. Halves round to even."""
    rng = np.random.default_rng(seed)
    halves = [np.split(rng.permutation(members), [round(len(members) / 2)]) for members in _classes(labels)]
    train, test = zip(*halves, strict=True)
    return np.concatenate(train), np.concatenate(test)


def split_by_entity(entities: Sequence[str], seed: int) -> tuple[Indices, Indices]:
    """Halves that share no entity."""
    names, owners = np.unique(entities, return_inverse=True)
    training = (np.random.default_rng(seed).permutation(len(names)) < len(names) / 2)[owners]
    return np.flatnonzero(training), np.flatnonzero(~training)


def related_rows(*keys: Sequence[Hashable]) -> Indices:
    """Number the groups from 0. Rows that agree in any key, directly or through other rows, share one."""
    first = list(range(len(keys[0])))

    def root(row: int) -> int:
        while first[row] != row:
            first[row] = first[first[row]]
            row = first[row]
        return row

    for key in keys:
        seen: dict[Hashable, int] = {}
        for row, value in enumerate(key):
            earlier, later = sorted((root(seen.setdefault(value, row)), root(row)))
            first[later] = earlier
    return np.unique([root(row) for row in range(len(first))], return_inverse=True)[1]


def split_groups(labels: NDArray[np.bool_], groups: Indices, seed: int) -> tuple[Indices, Indices]:
    """The post's split, mended so that no group is in both halves. Every other row keeps its place.

    Divided groups are dealt out whole, each to the half that lacks its classes: in random order, but the large first.
    """
    halves = split_rows(labels, seed)
    sizes = np.bincount(groups)
    trained = np.bincount(groups[halves[0]], minlength=len(sizes))
    shares = np.stack([np.bincount(groups[rows], minlength=len(sizes)) / len(rows) for rows in _classes(labels)], 1)
    training = trained == sizes
    lead = shares[training].sum(axis=0) - shares[trained == 0].sum(axis=0)
    divided = np.random.default_rng([seed, 1]).permutation(np.flatnonzero((trained > 0) & ~training))
    for group in divided[np.argsort(shares[divided].max(axis=1) < _LARGE_GROUP, kind="stable")]:
        training[group] = lead @ shares[group] <= 0
        lead += shares[group] if training[group] else -shares[group]
    rows = np.concatenate(halves)
    return rows[training[groups[rows]]], rows[~training[groups[rows]]]


def _classes(labels: NDArray[np.bool_]) -> list[Indices]:
    return [np.flatnonzero(labels == label) for label in (0, 1)]
