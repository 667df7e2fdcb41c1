"""What both the page and the Markdown summary say about a run."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from steeraudit.ledger.claim import Claim
from steeraudit.ledger.verdicts import Verdict
from steeraudit.report.conclusions import Conclusion
from steeraudit.report.results import Document, Result
from steeraudit.report.standing import AGAINST, Standing, Tally, one_each, reached, standings

MOST_LISTED = 100
"""Discrepancies that are listed in full. A broken model can give thousands, and GitHub drops a summary over 1 MiB."""


@dataclass
class Findings:
    """``notices`` are about the report itself, as when a figure could not be drawn."""

    document: Document
    conclusions: Sequence[Conclusion]
    notices: Sequence[str]

    @cached_property
    def standings(self) -> list[Standing]:
        return standings(self.conclusions, self.document)

    @property
    def headings(self) -> dict[str, list[Standing]]:
        """The standings under their posts."""
        groups = defaultdict(list)
        for standing in self.standings:
            groups[standing.conclusion.heading].append(standing)
        return groups

    @property
    def setting(self) -> str:
        """How the audit was run, and whether that was all of it."""
        facts = self.document.environment
        done, total = len(self.document.results) + len(self.document.stress_checks), facts["checks_in_ledger"]
        text = f"The {facts['profile']} profile, {facts['dtype']} on {facts['device']}."
        if done < total:
            text += f" A partial run: it reached {done:,} of the ledger's {total:,} checks."
        return text + (f" pytest's exit status was {facts['exit_status']}." if facts["exit_status"] else "")

    @cached_property
    def claims(self) -> dict[str, Claim]:
        """By id in lower case, as ``beside`` may be spelt in any. Stress checks are not among them."""
        return {claim.id.lower(): claim for conclusion in self.conclusions for claim in conclusion.claims}

    @cached_property
    def headline(self) -> list[tuple[str, str]]:
        """Totals, each with its detail. A claim counts once, and the author's stored values have their own row."""
        printed = [claim for claim in self.claims.values() if not claim.stored]
        measurable = {claim.id for claim in printed if "measured" in claim.evidence and not claim.not_checkable}
        results = [result for result in self.document.results if result.id in measurable and reached(result)]
        measured = Tally(result.verdict for result in results if result.evidence == "measured")
        checked = len({result.id for result in results})
        against = Tally(result.verdict for result in one_each(self.discrepancies))
        totals = [
            (
                f"{measured[Verdict.AGREES]:,} of {len(measurable):,} measurable claims reproduced",
                f"{measured.total():,} measured, {checked - measured.total():,} checked only on other evidence, "
                f"{len(measurable) - checked:,} on none",
            ),
            (
                f"{against[Verdict.DIFFERS]:,} new and {against[Verdict.KNOWN_DISCREPANCY]:,} known discrepancies",
                f"checks that broke: {against[Verdict.ERROR]:,}" if against[Verdict.ERROR] else "on any evidence",
            ),
        ]
        return totals if measurable else totals[1:]

    @cached_property
    def discrepancies(self) -> list[Result]:
        """Errors, new differences, then known ones; and of each, the furthest outside its tolerance first."""
        results = [result for result in self.document.results if result.verdict in AGAINST]
        results += [check for check in self.document.stress_checks if check.verdict is Verdict.ERROR]
        return sorted(results, key=lambda result: (AGAINST.index(result.verdict), -self._miss(result)))

    @property
    def listed(self) -> list[Result]:
        return self.discrepancies[:MOST_LISTED]

    def stress_checks(self, *, replications: bool) -> list[Result]:
        """Those that ran, on other models than their claim's or on the same, with failures first."""
        elsewhere = {check.id for standing in self.standings for check in standing.replications}
        checks = [c for c in self.document.stress_checks if reached(c) and (c.id in elsewhere) == replications]
        return sorted(checks, key=lambda check: check.verdict not in AGAINST)

    @property
    def not_run(self) -> list[tuple[int, str, str]]:
        return not_run((*self.document.results, *self.document.stress_checks))

    def beside(self, check: Result) -> Claim | None:
        """The claim that a stress check is beside."""
        return self.claims.get((check.beside or "").lower())

    def _miss(self, result: Result) -> float:
        """In tolerances, where that has a meaning."""
        claim = self.claims.get(result.id.lower())
        if not (claim and result.tolerance and isinstance(result.observed, float)):
            return 0
        if claim.kind in ("ordering", "equality"):
            return abs(result.observed) / result.tolerance
        return abs(result.observed - claim.numbers()[0].value) / result.tolerance if claim.kind == "value" else 0


def not_run(results: Iterable[Result]) -> list[tuple[int, str, str]]:
    """How many checks, for what cause, and the remedy; in the order of the remedies."""
    causes = Counter((result.remedy, result.cause) for result in results if result.verdict is Verdict.NOT_RUN)
    return [(count, cause, remedy) for (remedy, cause), count in sorted(causes.items())]


def source(result: Result) -> str:
    """The kind of evidence, and whose recording it is."""
    return result.evidence + (f" ({result.recording})" if result.recording else "")
