"""``summary.md``: the report's first screen, its discrepancies and what was not run, in GitHub's Markdown."""

from collections.abc import Iterable, Iterator, Sequence

from steeraudit.ledger.claim import EVIDENCE_KINDS
from steeraudit.ledger.verdicts import Verdict
from steeraudit.report.findings import Findings, source
from steeraudit.report.page import shown
from steeraudit.report.printable import without_markup
from steeraudit.report.standing import Standing, Tally

_LONGEST_CELL = 600


def format_summary(findings: Findings) -> str:
    """Fit for a GitHub job summary."""
    return "\n".join(_lines(findings)) + "\n"


def _lines(findings: Findings) -> Iterator[str]:
    yield from ("# steeraudit report", "", _text(findings.setting), "")
    yield from (f"- **{total}** ({detail})" for total, detail in findings.headline)
    for notice in findings.notices:
        yield from ("", f"> {_text(notice)}")
    yield ""
    yield (
        "Each cell gives the claims that agree, of those that the evidence applies to. Only measured evidence is a "
        "reproduction: *consistent* means that it fits tables recorded elsewhere. Stress checks ask more than a post "
        "claims, or try it on other models."
    )
    header = ["Conclusion", "Standing", *map(str.capitalize, EVIDENCE_KINDS), "Other models", "Not measured"]
    for heading, standings in findings.headings.items():
        yield from ("", f"## {_text(heading)}", "")
        yield from _table(header, map(_conclusion, standings))
    yield from ("", "## Discrepancies", "")
    yield from _discrepancies(findings)
    if not_run := findings.not_run:
        yield from ("", "## Not run", "")
        yield from _table(["Checks", "Cause", "Remedy"], not_run)
    yield from ("", "`report.html`, beside this file, has the stress checks, the figures and every check.")


def _conclusion(standing: Standing) -> list[str]:
    return [
        standing.conclusion.says,
        "; ".join([standing.label.text, *standing.caveats]),
        *(_agreeing(standing.tallies[kind]) for kind in EVIDENCE_KINDS),
        "; ".join(standing.elsewhere),
        "; ".join(standing.left_out),
    ]


def _agreeing(tally: Tally) -> str:
    if tally.total() == tally[Verdict.NOT_RUN]:
        return "not run" if tally else ""
    return f"{tally[Verdict.AGREES]:,} of {tally.total():,}"


def _discrepancies(findings: Findings) -> Iterator[str]:
    if not findings.discrepancies:
        yield "None among the checks that ran."
        return
    yield from _table(
        ["Claim", "Verdict", "Evidence", "Published", "Observed", "Tolerance", "Why"],
        (
            [f"{r.id}: {r.says}", r.verdict, source(r), r.published, r.observed, r.tolerance, r.reason]
            for r in findings.listed
        ),
    )
    if more := len(findings.discrepancies) - len(findings.listed):
        yield from ("", f"And {more:,} more.")


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    yield f"| {' | '.join(header)} |"
    yield "|---" * len(header) + "|"
    for row in rows:
        yield f"| {' | '.join(_text(shown(cell)) for cell in row)} |"


def _text(text: str) -> str:
    return without_markup(text if len(text) <= _LONGEST_CELL else text[:_LONGEST_CELL] + "…")
