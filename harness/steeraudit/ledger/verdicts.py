"""From what was observed to a verdict. No tolerance is chosen here or per claim: parts are summed."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from steeraudit.errors import NonFiniteError
from steeraudit.ledger.claim import Claim, Discrepancy
from steeraudit.ledger.outcome import Outcome, Verdict
from steeraudit.ledger.quantity import NEAR_TIES, UNKNOWN_NOISE, Quantity, as_quantity, largest, printed, smallest
from steeraudit.ledger.sampled import judge_count, judge_median
from steeraudit.stats.selection import select_layer

__all__ = ["Outcome", "Verdict", "judge"]

_FLOAT_SLACK = 1e-9  # so that 0.9745 is within 0.0005 of 0.974 in binary too, and an identity holds

Number = Quantity | float


def judge(claim: Claim, observed: Any, evidence: str) -> Outcome:
    """The verdict on a claim. ``docs/claims.md`` says what is ``observed`` for each kind."""
    outcome = _JUDGES[claim.kind](claim, observed)
    if outcome.verdict is Verdict.DIFFERS and UNKNOWN_NOISE in outcome.parts:
        reason = f"{outcome.reason}, but without a precision twin the noise is unknown"
        return replace(outcome, verdict=Verdict.INCONCLUSIVE, reason=reason)
    if claim.discrepancy and evidence in claim.discrepancy.evidence:
        return _reconcile(outcome, claim.discrepancy)
    if claim.by_construction and outcome.verdict is Verdict.AGREES:
        return replace(outcome, verdict=Verdict.INCONCLUSIVE, reason="it holds, but by construction")
    return outcome


def _value(claim: Claim, observed: Number) -> Outcome:
    return _against(claim.numbers()[0], _finite(observed))


def _range(claim: Claim, observed: Iterable[Number]) -> Outcome:
    """The least and the greatest must each be the published one."""
    values = [_finite(number) for number in observed]
    low, high = claim.numbers()
    ends = {"the low end": (low, smallest(values)), "the high end": (high, largest(values))}
    return _worst({name: (_against(*pair), -abs((pair[0] - pair[1]).value)) for name, pair in ends.items()})


def _bound(claim: Claim, observed: Number | Iterable[Number]) -> Outcome:
    """Every value must be on the right side of the bound, which is itself good only to its rounding."""
    values = [_finite(number) for number in (observed if isinstance(observed, Iterable) else [observed])]
    (bound,) = claim.numbers()
    extreme, sign = (largest(values), 1) if claim.kind == "at_most" else (smallest(values), -1)
    room = sign * (bound.value - extreme.value) + bound.tolerance + _FLOAT_SLACK
    if room >= extreme.tolerance:
        verdict, reason = Verdict.AGREES, ""
    elif room >= -extreme.tolerance:
        verdict, reason = Verdict.INCONCLUSIVE, "noise could carry it across the bound"
    else:
        verdict, reason = Verdict.DIFFERS, f"beyond the bound by {abs(extreme.value - bound.value):.3g}"
    return Outcome(verdict, reason, extreme.value, (bound - extreme).parts)


def _ordering(claim: Claim, margins: Mapping[str, Number]) -> Outcome:
    """Every margin must be positive by more than its tolerance."""
    outcomes = {}
    for name, number in margins.items():
        margin = _finite(number)
        if _spans_zero(margin):
            verdict, reason = Verdict.INCONCLUSIVE, "noise could flip this margin"
        elif margin.value > 0:
            verdict, reason = Verdict.AGREES, "the narrowest margin"
        else:
            verdict, reason = Verdict.DIFFERS, "this margin is negative"
        outcomes[name] = Outcome(verdict, reason, margin.value, margin.parts), margin.value
    return _worst(outcomes)


def _equality(claim: Claim, differences: Mapping[str, Number]) -> Outcome:
    """Every difference must be zero within its tolerance."""
    outcomes = {}
    for name, number in differences.items():
        difference = _finite(number)
        if _only_by_near_ties(difference):
            verdict, reason = Verdict.INCONCLUSIVE, "not zero, but noise could make it so"
        elif _spans_zero(difference) and _covers_no_effect(difference, centre=0):
            verdict, reason = Verdict.INCONCLUSIVE, "within tolerance, but so is no effect"
        elif _spans_zero(difference):
            verdict, reason = Verdict.AGREES, "the largest difference"
        else:
            verdict, reason = Verdict.DIFFERS, "this difference is not zero"
        outcomes[name] = Outcome(verdict, reason, difference.value, difference.parts), -abs(difference.value)
    return _worst(outcomes)


def _layer(claim: Claim, by_layer: Mapping[int, Number]) -> Outcome:
    """The published layer must have the greatest value. Noise may settle a near-tie either way."""
    values = {layer: _finite(number) for layer, number in by_layer.items()}
    chosen = select_layer({layer: quantity.value for layer, quantity in values.items()})
    rivals = [layer for layer in values if layer not in (0, chosen)]
    ties = [layer for layer in rivals if _spans_zero(values[chosen] - values[layer])]
    published = int(claim.published)
    if published != chosen and published not in ties:
        return Outcome(Verdict.DIFFERS, f"layer {chosen} is ahead, beyond noise", chosen)
    if ties == rivals:
        return Outcome(Verdict.INCONCLUSIVE, "noise could select any layer", chosen)
    verdict = Verdict.AGREES if published == chosen else Verdict.INCONCLUSIVE
    return Outcome(verdict, f"within noise of layer {', '.join(map(str, ties))}" if ties else "", chosen)


def _text(claim: Claim, observed: str) -> Outcome:
    if not isinstance(observed, str):
        raise TypeError(f"a text claim cannot be checked against {observed!r}")
    same = observed == claim.published
    return Outcome(Verdict.AGREES, "", observed) if same else Outcome(Verdict.DIFFERS, "not the same", observed)


_JUDGES: dict[str, Callable[[Claim, Any], Outcome]] = {
    "value": _value,
    "range": _range,
    "at_most": _bound,
    "at_least": _bound,
    "ordering": _ordering,
    "equality": _equality,
    "layer": _layer,
    "text": _text,
    "count": judge_count,
    "median": judge_median,
}


def _against(published: Quantity, observed: Quantity) -> Outcome:
    miss, no_effect = published - observed, observed.no_effect
    if no_effect is None and abs(published.value) > published.tolerance and NEAR_TIES not in miss.parts:
        no_effect = 0  # a tolerance as large as the value itself checks nothing
    if not _spans_zero(miss):
        verdict, reason = Verdict.DIFFERS, f"off by {abs(miss.value):.3g}"
    elif _only_by_near_ties(miss):
        verdict, reason = Verdict.INCONCLUSIVE, f"off by {abs(miss.value):.3g}, which noise could account for"
    elif _covers_no_effect(replace(miss, no_effect=no_effect), centre=published.value):
        verdict, reason = Verdict.INCONCLUSIVE, f"within tolerance, but so is no effect ({no_effect:g})"
    else:
        verdict, reason = Verdict.AGREES, ""
    return Outcome(verdict, reason, observed.value, miss.parts)


def _worst(outcomes: Mapping[str, tuple[Outcome, float]]) -> Outcome:
    """Of named outcomes with their scores, the one with the worst verdict, and then the lowest score."""
    if not outcomes:
        raise ValueError("there is nothing to check")
    order = [Verdict.DIFFERS, Verdict.INCONCLUSIVE, Verdict.AGREES]
    name = min(outcomes, key=lambda name: (order.index(outcomes[name][0].verdict), outcomes[name][1]))
    worst = outcomes[name][0]
    details = {str(name): float(outcome.observed or 0) for name, (outcome, _) in outcomes.items()}
    return replace(worst, reason=f"{name}: {worst.reason}" if worst.reason else "", details=details)


def _reconcile(outcome: Outcome, known: Discrepancy) -> Outcome:
    """Hold an outcome to the ledger's known discrepancy. An entry that no longer applies is a failure."""
    if isinstance(outcome.observed, str | None):
        as_recorded = outcome.observed == known.observed
    else:
        own = {name: size for name, size in outcome.parts.items() if name != "rounding"}
        as_recorded = _spans_zero(printed(known.observed) - Quantity(outcome.observed, own))
    if not as_recorded:
        stale = "it agrees, so its known discrepancy is stale"
        moved = f"the ledger records a known discrepancy, but with the value {known.observed}"
        return replace(outcome, verdict=Verdict.DIFFERS, reason=stale if outcome.verdict is Verdict.AGREES else moved)
    if outcome.verdict is Verdict.DIFFERS:
        return replace(outcome, verdict=Verdict.KNOWN_DISCREPANCY, reason=known.cause)
    reason = f"the tolerance covers both the claim and its known discrepancy, {known.observed}"
    return replace(outcome, verdict=Verdict.INCONCLUSIVE, reason=reason)


def _spans_zero(quantity: Quantity) -> bool:
    return abs(quantity.value) <= quantity.tolerance + _FLOAT_SLACK


def _covers_no_effect(quantity: Quantity, centre: float) -> bool:
    return quantity.no_effect is not None and _spans_zero(replace(quantity, value=centre - quantity.no_effect))


def _only_by_near_ties(quantity: Quantity) -> bool:
    return _spans_zero(quantity) and not _spans_zero(replace(quantity, parts={**quantity.parts, NEAR_TIES: 0}))


def _finite(number: Number) -> Quantity:
    quantity = as_quantity(number)
    if not (math.isfinite(quantity.value) and math.isfinite(quantity.tolerance)):
        raise NonFiniteError(f"observed {quantity.value}, give or take {quantity.tolerance}")
    return quantity
