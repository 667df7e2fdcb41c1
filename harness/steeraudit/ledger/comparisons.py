"""Margins between two arms, for orderings and equalities.

A margin's sampling error is the largest margin that an exact test would not call significant. So it clears its
tolerance just when the test rejects.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from steeraudit.ledger.quantity import NEAR_TIES, SAMPLING_ERROR, Quantity
from steeraudit.stats.arrays import Floats
from steeraudit.stats.counts import LEVEL, Count, fisher_p, sign_p

STRICT_LEVEL = 0.0005
"""Of a test against a printed value. A hundred right claims then give a `differs` less than once in twenty runs."""


def lead(a: Floats, b: Floats, level: float = LEVEL) -> Quantity:
    """The share of seeds in which ``a`` is higher, less that in which it is lower, by the exact paired test.

    For successes, that is the difference of the rates.
    """
    wins, losses = int((a > b).sum()), int((a < b).sum())
    return Quantity((wins - losses) / len(a), {SAMPLING_ERROR: _chance_lead(wins + losses, level) / len(a)})


def leads(a: Floats, b: Floats) -> bool:
    """Whether the exact paired test puts ``a`` above ``b``."""
    margin = lead(a, b)
    return margin.value > margin.tolerance


def clearest_lead(pairs: Sequence[tuple[Any, Any]], test: Callable[[Any, Any, float], Quantity] = lead) -> Quantity:
    """For a claim that some pair is in order. The level is divided among the pairs."""
    margins = [test(a, b, LEVEL / len(pairs)) for a, b in pairs]
    return max(margins, key=lambda margin: (margin.value > margin.tolerance, margin.value + margin.tolerance))


def no_lead(a: Floats, b: Floats) -> Quantity:
    """A margin that is positive if ``a`` has no lead, negative if it leads at the strict level, and in doubt between.

    Steering that does nothing has no lead anywhere, so use it only beside a ``lead`` that shows an effect.
    """
    margin, doubt = _lead_and_doubt(a, b)
    middle = margin.tolerance + doubt / 2 + 1 / len(a)  # a lead moves in steps of two seeds
    return Quantity(middle - margin.value, {SAMPLING_ERROR: doubt / 2})


def alike(a: Floats, b: Floats, unsteered: Floats) -> Quantity:
    """The difference of two arms, for an equality. It agrees only if each leads the unsteered arm.

    A difference that shows, but not at the strict level, is a near-tie.
    """
    margin, doubt = _lead_and_doubt(a, b)
    no_effect = None if leads(a, unsteered) and leads(b, unsteered) else 0.0
    return Quantity(margin.value, {**margin.parts, NEAR_TIES: doubt}, no_effect)


def unpaired_lead(a: Count, b: Count, level: float = LEVEL) -> Quantity:
    """The difference of two rates by Fisher's test, for counts whose seeds are not known one by one."""
    total = a.successes + b.successes
    shares = range(max(0, total - b.trials), min(total, a.trials) + 1)
    tables = [(Count(k, a.trials), Count(total - k, b.trials)) for k in shares]
    chance = [x.rate - y.rate for x, y in tables if fisher_p(x, y) >= level]
    return Quantity(a.rate - b.rate, {SAMPLING_ERROR: abs(max(chance) if a.rate >= b.rate else min(chance))})


def _lead_and_doubt(a: Floats, b: Floats) -> tuple[Quantity, float]:
    """The lead, and how much wider its tolerance is at the strict level."""
    margin = lead(a, b)
    return margin, lead(a, b, STRICT_LEVEL).tolerance - margin.tolerance


@cache
def _chance_lead(differing: int, level: float) -> int:
    """The most by which wins can exceed losses without being significant."""
    losses = bisect_left(range(differing // 2), True, key=lambda k: sign_p(differing - k, k) >= level)
    return differing - 2 * losses
