"""From an observed quantity to a verdict. No tolerance is chosen here or per claim: parts are summed."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from steeraudit.errors import NonFiniteError
from steeraudit.ledger.claim import Claim, Discrepancy
from steeraudit.ledger.quantity import Quantity, printed
from steeraudit.stats.selection import select_layer

_FLOAT_SLACK = 1e-12  # so that 0.9745 is within 0.0005 of 0.974 in binary too


class Verdict(StrEnum):
    AGREES = "agrees"
    DIFFERS = "differs"
    KNOWN_DISCREPANCY = "known-discrepancy"
    INCONCLUSIVE = "inconclusive"
    NOT_RUN = "not-run"
    NOT_CHECKABLE = "not-checkable"
    ERROR = "error"


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    reason: str = ""
    observed: float | None = None
    parts: Mapping[str, float] = field(default_factory=dict)

    @property
    def tolerance(self) -> float | None:
        return None if self.observed is None else sum(self.parts.values(), 0.0)


def judge_value(claim: Claim, observed: Quantity) -> Outcome:
    """Compare with the published number."""
    _require_finite([observed])
    published = printed(claim.published, hedged=claim.hedged)
    miss = published - observed
    if not _spans_zero(miss):
        verdict, reason = Verdict.DIFFERS, f"off by {abs(miss.value):.3g}"
    elif observed.no_effect is not None and _spans_zero(
        replace(miss, value=published.value - observed.no_effect)
    ):
        verdict, reason = (
            Verdict.INCONCLUSIVE,
            f"within tolerance, but so is no effect ({observed.no_effect:g})",
        )
    else:
        verdict, reason = Verdict.AGREES, ""
    return Outcome(verdict, reason, observed.value, miss.parts)


def judge_ordering(margins: Mapping[str, Quantity]) -> Outcome:
    """Every named margin must be positive by more than its tolerance. The weakest is reported."""
    _require_finite(margins.values())
    ranked = []
    for name, margin in margins.items():
        rank = 1 if _spans_zero(margin) else 2 if margin.value > 0 else 0
        ranked.append((rank, margin.value, name))
    rank, value, name = min(ranked)
    verdict, reason = [
        (Verdict.DIFFERS, f"the margin of {name} is negative"),
        (Verdict.INCONCLUSIVE, f"noise could flip the margin of {name}"),
        (Verdict.AGREES, f"the narrowest margin is that of {name}"),
    ][rank]
    return Outcome(verdict, reason, value, margins[name].parts)


def judge_layer(claim: Claim, margins: Mapping[int, Quantity]) -> Outcome:
    """Compare the selected layer with the published one. Noise may settle a near-tie either way."""
    _require_finite(margins.values())
    chosen = select_layer({layer: margin.value for layer, margin in margins.items()})
    rivals = [layer for layer in margins if layer not in (0, chosen)]
    ties = [layer for layer in rivals if _spans_zero(margins[chosen] - margins[layer])]
    published = int(claim.published)
    if published != chosen and published not in ties:
        return Outcome(Verdict.DIFFERS, f"layer {chosen} has the widest margin, beyond noise", chosen)
    if ties == rivals:
        return Outcome(Verdict.INCONCLUSIVE, "noise could select any layer", chosen)
    verdict = Verdict.AGREES if published == chosen else Verdict.INCONCLUSIVE
    return Outcome(verdict, f"within noise of layer {', '.join(map(str, ties))}" if ties else "", chosen)


def reconcile(outcome: Outcome, known: Discrepancy) -> Outcome:
    """Hold an outcome to the ledger's known discrepancy. An entry that no longer applies is a failure."""
    assert outcome.observed is not None
    if outcome.verdict is Verdict.AGREES:
        return replace(
            outcome, verdict=Verdict.DIFFERS, reason="it agrees, so its known discrepancy is stale"
        )
    own = {name: size for name, size in outcome.parts.items() if name != "rounding"}
    if not _spans_zero(printed(known.observed) - Quantity(outcome.observed, own)):
        reason = f"the ledger records a known discrepancy, but with the value {known.observed}"
        return replace(outcome, verdict=Verdict.DIFFERS, reason=reason)
    if outcome.verdict is Verdict.INCONCLUSIVE:
        return outcome
    return replace(outcome, verdict=Verdict.KNOWN_DISCREPANCY, reason=known.cause)


def _spans_zero(quantity: Quantity) -> bool:
    return abs(quantity.value) <= quantity.tolerance + _FLOAT_SLACK


def _require_finite(quantities: Iterable[Quantity]) -> None:
    for quantity in quantities:
        if not (math.isfinite(quantity.value) and math.isfinite(quantity.tolerance)):
            raise NonFiniteError(f"observed {quantity.value}, give or take {quantity.tolerance}")
