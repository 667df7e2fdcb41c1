"""Margins between two arms, for orderings and equalities.

A margin's sampling error is the largest margin that an exact test would not call significant. So it clears its
tolerance just when the test rejects.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from steeraudit.ledger.quantity import SAMPLING_ERROR, Quantity
from steeraudit.ledger.sampled import STRICT_LEVEL
from steeraudit.stats.arrays import Floats
from steeraudit.stats.counts import LEVEL, Count, fisher_p, sign_p


def lead(a: Floats, b: Floats, level: float = LEVEL) -> Quantity:
    """The share of seeds in which ``a`` is higher, less that in which it is lower, by the exact paired test.

    For successes, that is the difference of the rates.
    """
    wins, losses = int((a > b).sum()), int((a < b).sum())
    return Quantity((wins - losses) / len(a), {SAMPLING_ERROR: _chance_lead(wins + losses, level) / len(a)})


def clearest_lead(pairs: Sequence[tuple[Floats, Floats]]) -> Quantity:
    """For a claim that some pair is in order. The level is divided among the pairs."""
    leads = [lead(a, b, LEVEL / len(pairs)) for a, b in pairs]
    return max(leads, key=lambda margin: (margin.value > margin.tolerance, margin.value + margin.tolerance))


def no_lead(a: Floats, b: Floats) -> float:
    """A margin that is positive unless ``a`` leads at the strict level.

    Steering that does nothing has no lead anywhere, so use it only beside a ``lead`` that shows an effect.
    """
    margin = lead(a, b, STRICT_LEVEL)
    return margin.tolerance - margin.value + 1 / len(a)  # a lead moves in steps of two seeds


def alike(a: Floats, b: Floats, unsteered: Floats) -> Quantity:
    """The difference of two arms, for an equality. It is inconclusive if the unsteered arm is like ``b`` too."""
    idle = lead(unsteered, b, STRICT_LEVEL)
    return replace(lead(a, b, STRICT_LEVEL), no_effect=idle.value if abs(idle.value) > idle.tolerance else 0.0)


def unpaired_lead(a: Count, b: Count) -> Quantity:
    """The difference of two rates by Fisher's test, for counts whose seeds are not known one by one."""
    total = a.successes + b.successes
    shares = range(max(0, total - b.trials), min(total, a.trials) + 1)
    tables = [(Count(k, a.trials), Count(total - k, b.trials)) for k in shares]
    chance = [x.rate - y.rate for x, y in tables if fisher_p(x, y) >= LEVEL]
    return Quantity(a.rate - b.rate, {SAMPLING_ERROR: abs(max(chance) if a.rate >= b.rate else min(chance))})


@cache
def _chance_lead(differing: int, level: float) -> int:
    """The most by which wins can exceed losses without being significant."""
    losses = bisect_left(range(differing // 2), True, key=lambda k: sign_p(differing - k, k) >= level)
    return differing - 2 * losses
