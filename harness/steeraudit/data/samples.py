"""What is asked of a generator, and what it gives back."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float32]


@dataclass(frozen=True)
class Sampling:
    """Nucleus sampling of at most ``tokens`` tokens, steered from step ``start`` on, counting from zero."""

    prompt: str
    tokens: int
    start: int
    top_p: float
    watched: tuple[tuple[int, ...], ...] = ()  # classes of tokens, whose best ranks are recorded
    forced: str = ""  # every text begins with this, whose tokens take the place of the drawn ones


class Draw(NamedTuple):
    """One text to sample, with ``offset`` added to the logits.

    With ``neutral`` logits the offset adapts: at each step it is rebuilt from the current logits minus those,
    with the length and the number of coordinates that ``offset`` has.
    """

    seed: int
    offset: Vector
    neutral: Vector | None = None


class Sample(NamedTuple):
    """Ranks are by watched class. The best token has rank 0, and what was never ranked has the vocabulary's size."""

    text: str
    ranks: list[int]
    steered_ranks: list[int]
    steered_steps: int
    kl: float  # of the steered distribution from the unsteered one: the mean over steered steps
    cosine: float  # of the offset that was added with ``Draw.offset``: likewise
