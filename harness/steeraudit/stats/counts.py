"""Exact inference on successes out of seeds, and on the median of seeds' ranks.

scipy loads ``scipy.stats`` on first use, which takes half a second that most runs need not spend.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import scipy
from numpy.typing import ArrayLike

LEVEL = 0.05
"""Of the post's tests, and of ours that an effect exists."""


class Count(NamedTuple):
    successes: int
    trials: int

    @classmethod
    def of(cls, outcomes: ArrayLike) -> "Count":
        return cls(int(np.count_nonzero(outcomes)), int(np.size(outcomes)))

    @property
    def rate(self) -> float:
        return self.successes / self.trials

    def __str__(self) -> str:
        return f"{self.successes}/{self.trials}"


@cache
def fisher_p(a: Count, b: Count) -> float:
    """Two-sided: the probability of all tables that are no more probable than this one."""
    table = np.array([[count.successes, count.trials - count.successes] for count in (a, b)])
    return float(scipy.stats.fisher_exact(table, alternative="two-sided").pvalue)


def paired_p(a: ArrayLike, b: ArrayLike) -> float:
    """McNemar's exact two-sided test, for outcomes of the same seeds. Only seeds that differ carry evidence."""
    first, second = np.asarray(a, dtype=bool), np.asarray(b, dtype=bool)
    return sign_p(int((first & ~second).sum()), int((~first & second).sum()))


def sign_p(wins: int, losses: int) -> float:
    """The exact two-sided sign test."""
    return float(scipy.stats.binomtest(wins, wins + losses).pvalue) if wins + losses else 1.0


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjusted for the family, in the order given. It holds however the tests depend on each other."""
    from statsmodels.stats.multitest import multipletests

    return [float(p) for p in multipletests(p_values, method="holm")[1]]


def exact_interval(count: Count, level: float = 0.95) -> tuple[float, float]:
    """Clopper and Pearson's interval for the rate."""
    low, high = scipy.stats.binomtest(*count).proportion_ci(level, method="exact")
    return float(low), float(high)


def power(rate: float, baseline: float, seeds: int) -> float:
    """How often ``fisher_p`` is below ``LEVEL`` for independent arms of ``seeds`` each, with these true rates."""
    chances = np.outer(*(scipy.stats.binom.pmf(np.arange(seeds + 1), seeds, p) for p in (rate, baseline)))
    likely = np.argwhere(chances > 1e-8).tolist()
    return float(sum(chances[a, b] for a, b in likely if fisher_p(Count(a, seeds), Count(b, seeds)) < LEVEL))


def seeds_for_power(rate: float, wanted: float = 0.8, limit: int = 10_000) -> int | None:
    """The fewest seeds that give this power against a baseline of zero, or None beyond ``limit``."""
    needed = 4  # successes that are significant against none; it grows with the seeds, and never passes six
    for seeds in range(needed, limit + 1):
        while needed < 6 and fisher_p(Count(needed, seeds), Count(0, seeds)) >= LEVEL:
            needed += 1
        if scipy.special.bdtrc(needed - 1, seeds, rate) >= wanted:
            return seeds
    return None


def upper_median(values: ArrayLike) -> float:
    """The post's median: never an average of two."""
    ordered = np.sort(np.asarray(values, dtype=np.float64))
    return float(ordered[len(ordered) // 2])


def median_range(values: ArrayLike, seeds: int, level: float) -> tuple[float, float]:
    """Where the upper median of ``seeds`` further draws falls, but for a chance of at most ``level``.

    This is the Bayesian bootstrap in closed form, so it covers the error of ``values`` too: the number of
    further draws below the k-th smallest of n values is beta-binomial (k, n + 1 - k). An end is infinite if
    the values are too few to place it.
    """
    ordered = np.sort(np.asarray(values, dtype=np.float64))
    k = np.arange(1, len(ordered) + 1)
    below = scipy.stats.betabinom.sf(seeds // 2, seeds, k, len(ordered) + 1 - k)
    low, high = ordered[below <= level / 2], ordered[below >= 1 - level / 2]
    return float(low.max(initial=-np.inf)), float(high.min(initial=np.inf))
