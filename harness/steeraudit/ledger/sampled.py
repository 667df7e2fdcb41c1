"""Verdicts on counts and medians of generated texts, whose draws cannot be replayed."""

import math
from dataclasses import dataclass

import numpy as np

from steeraudit.errors import NonFiniteError
from steeraudit.ledger.claim import Claim
from steeraudit.ledger.outcome import Outcome, Verdict
from steeraudit.ledger.quantity import SAMPLING_ERROR, Quantity
from steeraudit.stats.arrays import Floats
from steeraudit.stats.counts import Count, fisher_p, median_range, upper_median

STRICT_LEVEL = 0.0005
"""Of a test against a printed value. A hundred right claims then give a `differs` less than once in twenty runs."""


@dataclass(frozen=True)
class Sampled:
    """One value a fresh seed: the arm's, and the unsteered arm's unless this is it. The post used ``post_seeds``."""

    values: Floats
    unsteered: Floats | None
    post_seeds: int

    def __post_init__(self) -> None:
        if not all(len(values) and np.isfinite(values).all() for values in (self.values, self.no_effect)):
            raise NonFiniteError("an arm has no seeds, or a value that is not finite")

    @property
    def no_effect(self) -> Floats:
        """What steering that does nothing would give. For the unsteered arm itself, zeros."""
        return np.zeros(len(self.values)) if self.unsteered is None else self.unsteered

    def count(self) -> Quantity:
        """Successes in ``post_seeds``, for a range or a bound. The error is that of the wider side."""
        value, ends = _scaled_count(self.values, self.post_seeds)
        return _give_or_take(value, ends, Count.of(self.no_effect).rate * self.post_seeds)

    def median(self) -> Quantity:
        """The upper median, likewise."""
        ends = _within(self.values, median_range(self.values, self.post_seeds, STRICT_LEVEL))
        return _give_or_take(upper_median(self.values), ends, upper_median(self.no_effect))


def judge_count(claim: Claim, observed: Sampled) -> Outcome:
    """Fisher's test of the printed count against ours. ``observed`` is scaled to the printed number of seeds."""
    published, ours, idle = claim.count(), Count.of(observed.values), Count.of(observed.no_effect)
    value, (low, high) = _scaled_count(observed.values, published.trials)
    p = fisher_p(published, ours)
    verdict, reason = _verdict(p >= STRICT_LEVEL, fisher_p(published, idle) >= STRICT_LEVEL, str(idle))
    error = high - value if published.successes > value else value - low
    details = {"successes": float(ours.successes), "seeds": float(ours.trials)}
    return Outcome(verdict, f"{ours} here, p = {p:.2g}{reason}", value, {SAMPLING_ERROR: max(error, 0.0)}, details)


def judge_median(claim: Claim, observed: Sampled) -> Outcome:
    """The printed median must be where that of ``post_seeds`` further seeds could fall."""
    (published,), value = claim.numbers(), upper_median(observed.values)
    ours, idle = (median_range(v, observed.post_seeds, STRICT_LEVEL) for v in (observed.values, observed.no_effect))
    fits = [low - published.tolerance <= published.value <= high + published.tolerance for low, high in (ours, idle)]
    verdict, reason = _verdict(fits[0], fits[1], f"{upper_median(observed.no_effect):g}")
    low, high = _within(np.append(observed.values, published.value), ours)
    parts = {**published.parts, SAMPLING_ERROR: high - value if published.value > value else value - low}
    return Outcome(verdict, f"{observed.post_seeds} seeds could give {ours[0]:g} to {ours[1]:g}{reason}", value, parts)


def _verdict(fits: bool, no_effect_fits: bool, no_effect: str) -> tuple[Verdict, str]:
    if fits and no_effect_fits:
        return Verdict.INCONCLUSIVE, f", but no effect ({no_effect}) would pass too"
    return Verdict.AGREES if fits else Verdict.DIFFERS, ""


def _scaled_count(outcomes: Floats, seeds: int) -> tuple[float, tuple[float, float]]:
    """Our successes in ``seeds``, and the least and the most that a printed count could be."""
    ours = Count.of(outcomes)
    passing = [k for k in range(seeds + 1) if fisher_p(Count(k, seeds), ours) >= STRICT_LEVEL]
    return ours.successes * seeds / ours.trials, (passing[0], passing[-1])


def _within(values: Floats, ends: tuple[float, float]) -> tuple[float, float]:
    """An end that the seeds are too few to place is reported as the furthest value."""
    low, high = ends
    return float(values.min()) if math.isinf(low) else low, float(values.max()) if math.isinf(high) else high


def _give_or_take(value: float, ends: tuple[float, float], no_effect: float) -> Quantity:
    return Quantity(value, {SAMPLING_ERROR: max(abs(end - value) for end in ends)}, no_effect)
