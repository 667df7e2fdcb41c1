"""Whether a generated text reached the concept without falling apart."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

RUN_LIMIT = 6
VARIETY_FLOOR = 0.6
_TRIMMED = ".,!?;:()[]\"'"


class Degeneracy(NamedTuple):
    """Counted on whitespace-separated words, so a loop without spaces goes unseen."""

    longest_run: int
    variety: float

    @property
    def is_degenerate(self) -> bool:
        return self.longest_run >= RUN_LIMIT or self.variety <= VARIETY_FLOOR


def has_hit(text: str, words: Iterable[str]) -> bool:
    """Whether one of ``words``, as written, begins a word of the lowercased text. Any ending may follow."""
    lowered = text.lower()
    return any(word in lowered and re.search(rf"\b{re.escape(word)}", lowered) for word in words)


def degeneracy(text: str) -> Degeneracy:
    """An empty text has no variety."""
    pieces = [piece.strip(_TRIMMED) for piece in text.lower().split()]
    longest = max((len(list(run)) for _, run in groupby(pieces)), default=0)
    return Degeneracy(longest, len(set(pieces)) / max(1, len(pieces)))
