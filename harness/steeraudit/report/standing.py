"""How a conclusion stands, from the verdicts of its claims. Kinds of evidence are never added together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from steeraudit.ledger.claim import EVIDENCE_KINDS
from steeraudit.ledger.verdicts import Verdict
from steeraudit.report.conclusions import Conclusion
from steeraudit.report.results import Document, Result

Tally = Counter[Verdict]

TONES = {
    Verdict.ERROR: "bad",
    Verdict.DIFFERS: "bad",
    Verdict.KNOWN_DISCREPANCY: "bad",
    Verdict.AGREES: "good",
    Verdict.INCONCLUSIVE: "warn",
    Verdict.NOT_RUN: "quiet",
    Verdict.NOT_CHECKABLE: "quiet",
}
"""In order of precedence: a claim that several recordings check gets the first of their verdicts."""

_PRECEDENCE = list(TONES).index
AGAINST = (Verdict.ERROR, Verdict.DIFFERS, Verdict.KNOWN_DISCREPANCY)


class Label(NamedTuple):
    """A few words, and the colour of their badge."""

    text: str
    tone: str


@dataclass(frozen=True)
class Standing:
    """``tallies`` counts claims by evidence, with those that ``-k`` left out as not run."""

    conclusion: Conclusion
    tallies: dict[str, Tally]
    against: Tally  # claims by their worst verdict on any evidence
    unmeasured: Counter[str]  # claims by the largest model that they need
    stress: list[Result]
    replications: list[Result]  # stress checks on other models than their claim is about
    stand_ins: int  # values from other weights, which get no verdict

    @property
    def label(self) -> Label:
        """It is reproduced only if every measurable claim was measured, and agrees."""
        measured = self.tallies["measured"]
        agreeing = measured[Verdict.AGREES]
        verdicts = sum(self.tallies.values(), Tally())
        if self.against[Verdict.DIFFERS]:
            return Label("Differs", "bad")
        if self.against[Verdict.ERROR]:
            return Label("A check broke", "bad")
        if agreeing and agreeing == measured.total():
            return Label("Reproduced", "good")
        if agreeing:
            return Label(f"{agreeing:,} of {measured.total():,} reproduced", "warn")
        if self.against and verdicts[Verdict.KNOWN_DISCREPANCY] >= verdicts[Verdict.AGREES]:
            return Label("Does not hold as printed", "bad")
        if verdicts[Verdict.AGREES] and measured and not self.tallies["recorded"][Verdict.AGREES]:
            return Label("Simulation only" if self.tallies["simulated"][Verdict.AGREES] else "Arithmetic only", "quiet")
        if verdicts[Verdict.AGREES]:
            basis = self.tallies["recorded"] or verdicts - measured
            if 2 * basis[Verdict.AGREES] < basis.total():
                return Label("Mostly unconfirmed", "quiet")
            return Label("Mostly consistent" if self.against else "Consistent", "info")
        if verdicts[Verdict.INCONCLUSIVE]:
            return Label("Inconclusive", "warn")
        return Label("Not run" if verdicts else "Not checkable", "quiet")

    @property
    def caveats(self) -> list[str]:
        """What a reader should know beside the label."""
        return _counted(
            (self.against[Verdict.DIFFERS], "claim differs", "claims differ"),
            (self.against[Verdict.ERROR], "error", "errors"),
            (self.against[Verdict.KNOWN_DISCREPANCY], "discrepancy", "discrepancies"),
            (_failing(self.stress), "stress check fails", "stress checks fail"),
        )

    @property
    def elsewhere(self) -> list[str]:
        """What other models gave."""
        by_model = defaultdict(list)
        for check in self.replications:
            by_model[", ".join(check.models)].append(check)
        lines = [f"{models}: {describe(checks)}" for models, checks in by_model.items()]
        return [*lines, f"other weights: {self.stand_ins:,} without a verdict"] if self.stand_ins else lines

    @property
    def left_out(self) -> list[str]:
        """What was not measured: the model that most of it needs, and the rest."""
        counts = self.unmeasured.most_common()
        if len(counts) > 2:
            counts[1:] = [("others", sum(count for _, count in counts[1:]))]
        return [f"{count:,} on {model}" for model, count in counts]


def standings(conclusions: Sequence[Conclusion], document: Document) -> list[Standing]:
    """One for each conclusion."""
    results, beside = defaultdict(list), defaultdict(list)
    for result in document.results:
        results[result.id].append(result)
    for check in one_each(check for check in document.stress_checks if reached(check)):
        beside[(check.beside or "").lower()].append(check)
    return [_standing(conclusion, results, beside) for conclusion in conclusions]


def reached(result: Result) -> bool:
    """Whether the check ran to a verdict."""
    return result.verdict not in (Verdict.NOT_RUN, Verdict.NOT_CHECKABLE)


def one_each(results: Iterable[Result]) -> list[Result]:
    """For each id, the result whose verdict takes precedence."""
    first: dict[str, Result] = {}
    for result in sorted(results, key=lambda result: _PRECEDENCE(result.verdict)):
        first.setdefault(result.id, result)
    return list(first.values())


def describe(checks: Iterable[Result]) -> str:
    """Stress checks by outcome, as in "3 hold, 1 fails"."""
    each = one_each(checks)
    tally = Tally(check.verdict for check in each)
    phrases = _counted(
        (tally[Verdict.AGREES], "holds", "hold"),
        (_failing(each), "fails", "fail"),
        (tally[Verdict.INCONCLUSIVE], "inconclusive", "inconclusive"),
    )
    return ", ".join(phrases)


def _failing(checks: Iterable[Result]) -> int:
    return sum(check.verdict in AGAINST for check in checks)


def _counted(*things: tuple[int, str, str]) -> list[str]:
    return [f"{count:,} {one if count == 1 else many}" for count, one, many in things if count]


def _standing(
    conclusion: Conclusion, results: Mapping[str, list[Result]], beside: Mapping[str, list[Result]]
) -> Standing:
    tallies: dict[str, Tally] = {kind: Tally() for kind in EVIDENCE_KINDS}
    against, stand_ins = Tally(), 0
    unmeasured: Counter[str] = Counter()
    stress: list[Result] = []
    replications: list[Result] = []
    models = {model for claim in conclusion.claims for model in claim.models}
    for claim in conclusion.claims:
        own = results.get(claim.id, [])
        for kind in () if claim.not_checkable else claim.evidence:
            verdict = min((r.verdict for r in own if r.evidence == kind), key=_PRECEDENCE, default=Verdict.NOT_RUN)
            tallies[kind][verdict] += 1
            if (kind, verdict) == ("measured", Verdict.NOT_RUN):
                unmeasured[claim.largest_model] += 1
        if bad := [result.verdict for result in own if result.verdict in AGAINST]:
            against[min(bad, key=_PRECEDENCE)] += 1
        stand_ins += any(result.replication for result in own)
        for check in beside.get(claim.id.lower(), []):
            about = set(claim.models) or models  # arithmetic on a post's numbers names no model of its own
            (replications if about and check.models and about.isdisjoint(check.models) else stress).append(check)
    return Standing(conclusion, tallies, against, unmeasured, stress, replications, stand_ins)
