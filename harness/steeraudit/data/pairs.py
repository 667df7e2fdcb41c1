"""Completion pairs: one prompt with a true and a false ending, on which steering is scored."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from steeraudit.errors import InputError


class Pair(NamedTuple):
    """Each ending is appended to the prompt as it stands, so it brings its own leading space."""

    prompt: str
    true: str
    false: str


def pairs_of(frame: pd.DataFrame) -> tuple[Pair, ...]:
    """One pair a city or subject of a whole file, in sorted order. Other datasets have none."""
    if {"city", "country", "correct_country"} <= set(frame) and frame["statement"].str.contains(" is in ").all():
        return tuple(_city_pairs(frame))
    return tuple(_fact_pairs(frame)) if {"subject", "relation"} <= set(frame) else ()


def choose_pairs(pairs: Sequence[Pair], seed: int, *, pool: int, count: int) -> list[Pair]:
    """``count`` pairs for a seed, from a pool that no seed changes. The generators are the author's."""
    if not pairs:
        raise InputError("steering needs completion pairs, and this dataset has none")
    pooled = np.random.default_rng(0).choice(len(pairs), min(pool, len(pairs)), replace=False)
    chosen = np.random.default_rng(777 + seed).choice(len(pooled), min(count, len(pooled)), replace=False)
    return [pairs[i] for i in pooled[chosen]]


def unseen_pairs(pairs: Sequence[Pair], statements: Iterable[str]) -> list[bool]:
    """Whether no statement is the pair's prompt with either ending, but for case, spaces and closing punctuation."""
    stated = set(map(_plain, statements))
    return [stated.isdisjoint(_plain(pair.prompt + ending) for ending in pair[1:]) for pair in pairs]


def _plain(text: str) -> str:
    return "".join(text.casefold().split()).rstrip(".!?;\N{IDEOGRAPHIC FULL STOP}")


def _city_pairs(frame: pd.DataFrame) -> Iterator[Pair]:
    for city, rows in _groups(frame, "city"):
        right = [row for row in rows if row.country == row.correct_country]
        wrong = [row for row in rows if row.country != row.correct_country]
        if right and wrong:
            yield Pair(f"The city of {city} is in", f" {right[0].correct_country}", f" {wrong[0].country}")


def _fact_pairs(frame: pd.DataFrame) -> Iterator[Pair]:
    for subject, rows in _groups(frame, "subject"):
        first, wrong = rows[0], [row for row in rows if row.target != row.true_target]
        if wrong and "{}" in first.relation:
            yield Pair(first.relation.replace("{}", subject).rstrip(), f" {first.true_target}", f" {wrong[0].target}")


def _groups(frame: pd.DataFrame, column: str) -> Iterator[tuple[str, list[Any]]]:
    ordered = sorted(frame.itertuples(), key=lambda row: getattr(row, column))
    return ((key, list(rows)) for key, rows in groupby(ordered, key=lambda row: getattr(row, column)))
