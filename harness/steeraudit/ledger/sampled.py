"""Verdicts on counts and medians of generated texts, whose draws cannot be replayed."""

import math
from dataclasses import dataclass

import numpy as np

from steeraudit.errors import NonFiniteError
from steeraudit.ledger.claim import Claim
from steeraudit.ledger.comparisons import STRICT_LEVEL, leads
from steeraudit.ledger.outcome import Outcome, Verdict
from steeraudit.ledger.quantity import SAMPLING_ERROR, Quantity
from steeraudit.stats.arrays import Floats
from steeraudit.stats.counts import LEVEL, Count, fisher_p, median_range, upper_median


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

    def moved(self, direction: float) -> bool:
        """Whether the paired test separates the arm from no effect, to the side of this sign."""
        higher, lower = (self.values, self.no_effect) if direction > 0 else (self.no_effect, self.values)
        return direction != 0 and leads(higher, lower)

    def count(self) -> Quantity:
        """Successes in ``post_seeds``, for a range or a bound. The error is that of the wider side."""
        value, ends = _scaled_count(self.values, self.post_seeds)
        return self._give_or_take(value, ends, Count.of(self.no_effect).rate * self.post_seeds)

    def median(self) -> Quantity:
        """The upper median, likewise."""
        ends = _within(self.values, median_range(self.values, self.post_seeds, STRICT_LEVEL))
        return self._give_or_take(upper_median(self.values), ends, upper_median(self.no_effect))

    def _give_or_take(self, value: float, ends: tuple[float, float], idle: float) -> Quantity:
        """An arm that has not moved is its own "no effect", so that whatever it fits is inconclusive."""
        error = max(abs(end - value) for end in ends)
        return Quantity(value, {SAMPLING_ERROR: error}, idle if self.moved(value - idle) else value)


def judge_count(claim: Claim, observed: Sampled) -> Outcome:
    """Fisher's test of the printed count against ours. ``observed`` is scaled to the printed number of seeds."""
    published, ours, idle = claim.count(), Count.of(observed.values), Count.of(observed.no_effect)
    value, (low, high) = _scaled_count(observed.values, published.trials)
    p = fisher_p(published, ours)
    doubt = _doubt(fisher_p(published, idle) >= LEVEL, observed.moved(published.rate - idle.rate), str(idle))
    verdict, reason = _verdict(p >= STRICT_LEVEL, doubt)
    error = high - value if published.successes > value else value - low
    details = {"successes": float(ours.successes), "seeds": float(ours.trials)}
    return Outcome(verdict, f"{ours} here, p = {p:.2g}{reason}", value, {SAMPLING_ERROR: max(error, 0.0)}, details)


def judge_median(claim: Claim, observed: Sampled) -> Outcome:
    """The printed median must be where that of ``post_seeds`` further seeds could fall."""
    (published,), value = claim.numbers(), upper_median(observed.values)
    ours, idle = median_range(observed.values, observed.post_seeds, STRICT_LEVEL), upper_median(observed.no_effect)
    idle_fits = _holds(median_range(observed.no_effect, observed.post_seeds, LEVEL), published)
    doubt = _doubt(idle_fits, observed.moved(published.value - idle), f"{idle:g}")
    if not np.isfinite(ours).all():
        doubt = f"our {len(observed.values)} seeds are too few to rule out a median of so few"
    verdict, reason = _verdict(_holds(ours, published), doubt)
    low, high = _within(np.append(observed.values, published.value), ours)
    parts = {**published.parts, SAMPLING_ERROR: high - value if published.value > value else value - low}
    return Outcome(verdict, f"{observed.post_seeds} seeds could give {ours[0]:g} to {ours[1]:g}{reason}", value, parts)


def _holds(ends: tuple[float, float], published: Quantity) -> bool:
    return ends[0] - published.tolerance <= published.value <= ends[1] + published.tolerance


def _doubt(no_effect_fits: bool, moved: bool, no_effect: str) -> str:
    """Why a fit to the printed value shows nothing, if so."""
    if no_effect_fits:
        return f"no effect ({no_effect}) would pass too"
    return "" if moved else f"the paired test shows no move towards it from no effect ({no_effect})"


def _verdict(fits: bool, doubt: str) -> tuple[Verdict, str]:
    if fits and doubt:
        return Verdict.INCONCLUSIVE, f", but {doubt}"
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
