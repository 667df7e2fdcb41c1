"""Merge token sequences into trees of shared prefixes, and lay the trees out as batches.

A causal model's state at a token depends only on the tokens up to it, so sequences that start alike can
share those states. Each node of a tree attends to its ancestors alone, and has its depth as position.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

import numpy as np
from numpy.typing import NDArray

Tokens = Sequence[int]
Indices = NDArray[np.int64]

_ATTENTION_COST = 0.6  # as a share of the linear layers' time, in a tree with as many nodes as the model is wide


@dataclass(frozen=True)
class Batch:
    """One forward pass. Sequence ``members[i]`` ends at ``tokens[rows[i], columns[i]]``."""

    tokens: Indices  # (batch, width)
    members: Indices
    rows: Indices
    columns: Indices
    positions: Indices | None = None  # (batch, width); None for ordinary sequences
    visible: NDArray[np.bool_] | None = None  # (batch, width, width): may the query see the key?

    def paths(self) -> Iterator[tuple[int, int, Indices]]:
        """Each sequence's number, its row, and the columns of its tokens in order."""
        for member, row, end in zip(self.members, self.rows, self.columns, strict=True):
            yield member, row, np.arange(end + 1) if self.visible is None else np.flatnonzero(self.visible[row, end])


@dataclass
class _Tree:
    """Nodes in depth-first order, so that the descendants of a node are the run that follows it."""

    tokens: list[int] = field(default_factory=list)
    depths: list[int] = field(default_factory=list)
    last_descendant: list[int] = field(default_factory=list)
    ends: dict[int, int] = field(default_factory=dict)  # sequence -> its last node


def tree_batches(
    sequences: Sequence[Tokens], *, width: int, budget: int, groups: Sequence[int] | None = None
) -> Iterator[Batch]:
    """Trees of at most ``width`` nodes, in batches of about ``budget`` nodes.

    Attention costs the square of a tree's size, hence the limit. A longer sequence gets its own tree.
    Sequences of different ``groups`` share no node.
    """
    trees = sorted(_grow(sequences, width, groups or [0] * len(sequences)), key=lambda tree: -len(tree.tokens))
    while trees:
        count = max(1, budget // len(trees[0].tokens))
        yield _stack(trees[:count])
        del trees[:count]


def cheapest_width(sequences: Sequence[Tokens], model_width: int) -> int:
    """The size of tree at which two overheads balance, or the longest sequence if that is more.

    Each new tree repeats the s tokens that neighbours share, which costs s / size. Attention costs size / d.
    """
    ordered = sorted(map(tuple, sequences))
    shared = sum(_shared_length(*neighbours) for neighbours in pairwise(ordered)) / len(ordered)
    return max(round(math.sqrt(shared * model_width / _ATTENTION_COST)), *map(len, ordered))


def plain_batches(sequences: Sequence[Tokens], *, budget: int) -> Iterator[Batch]:
    """Whole sequences, batched by length so that no mask or padding is involved."""
    order = sorted(range(len(sequences)), key=lambda i: len(sequences[i]))
    for length, group in groupby(order, key=lambda i: len(sequences[i])):
        alike = list(group)
        count = max(1, budget // length)
        for start in range(0, len(alike), count):
            members = alike[start : start + count]
            yield Batch(
                tokens=np.array([sequences[i] for i in members], dtype=np.int64),
                members=np.array(members, dtype=np.int64),
                rows=np.arange(len(members), dtype=np.int64),
                columns=np.full(len(members), length - 1, dtype=np.int64),
            )


def _grow(sequences: Sequence[Tokens], width: int, groups: Sequence[int]) -> Iterator[_Tree]:
    tree = _Tree()
    path: list[int] = []  # the nodes of the previous sequence
    group = None
    for member in sorted(range(len(sequences)), key=lambda i: (groups[i], *sequences[i])):
        if groups[member] != group:
            group, path = groups[member], []
        sequence = sequences[member]
        shared = _shared_length([tree.tokens[node] for node in path], sequence)
        if tree.tokens and shared < len(sequence) and len(tree.tokens) + len(sequence) - shared > width:
            yield tree
            tree, shared = _Tree(), 0
        added = range(len(tree.tokens), len(tree.tokens) + len(sequence) - shared)
        path = [*path[:shared], *added]
        tree.tokens += sequence[shared:]
        tree.depths += range(shared, len(sequence))
        tree.last_descendant += added
        for node in path:
            tree.last_descendant[node] = len(tree.tokens) - 1
        tree.ends[member] = path[-1]
    if tree.tokens:
        yield tree


def _shared_length(a: Tokens, b: Tokens) -> int:
    return next((i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))


def _stack(trees: list[_Tree]) -> Batch:
    """Fill the shorter trees with lone nodes, which see only themselves and which nothing else sees."""
    nodes = np.arange(len(trees[0].tokens))
    tokens = np.zeros((len(trees), len(nodes)), dtype=np.int64)
    positions = np.zeros_like(tokens)
    last_descendant = np.tile(nodes, (len(trees), 1))
    for row, tree in enumerate(trees):
        size = len(tree.tokens)
        tokens[row, :size] = tree.tokens
        positions[row, :size] = tree.depths
        last_descendant[row, :size] = tree.last_descendant
    ends = [(member, row, node) for row, tree in enumerate(trees) for member, node in tree.ends.items()]
    members, rows, columns = np.array(ends, dtype=np.int64).T
    queries = nodes[:, None]
    visible = (nodes <= queries) & (queries <= last_descendant[:, None, :])
    return Batch(tokens, members, rows, columns, positions, visible)
