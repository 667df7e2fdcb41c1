"""``report.html`` of an audit."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from steeraudit.ledger.claim import EVIDENCE_KINDS
from steeraudit.ledger.verdicts import Verdict
from steeraudit.report.figures.gallery import Group
from steeraudit.report.findings import Findings, source
from steeraudit.report.page import render_page, shown
from steeraudit.report.results import Result
from steeraudit.report.standing import AGAINST, TONES, describe, reached

_ID = "\0"  # stands for a check's own id in its command, so that thousands of commands are a few strings


def format_page(findings: Findings, groups: Sequence[Group]) -> str:
    """One file, which needs no network."""
    return render_page(
        "audit.html",
        findings=findings,
        groups=groups,
        checks=_checks(findings),
        kinds=EVIDENCE_KINDS,
        tones=TONES,
        against=AGAINST,
        Verdict=Verdict,
        source=source,
        tolerance=_tolerance,
        describe=describe,
    )


def _checks(findings: Findings) -> dict[str, Any]:
    """Every check for ``audit.js``, which names the fields. A row holds places in one list of distinct strings."""
    homes = defaultdict(list)
    for i, conclusion in enumerate(findings.conclusions):
        for claim in conclusion.claims:
            homes[claim.id.lower()].append(str(i))
    results = [*findings.document.results, *findings.document.stress_checks]
    results.sort(key=lambda r: (not reached(r), r.stored, bool(r.beside), r.verdict not in AGAINST))
    strings: dict[str, int] = {}
    rows = [
        [strings.setdefault(text, len(strings)) for text in (*_fields(r), " ".join(homes[(r.beside or r.id).lower()]))]
        for r in results
    ]
    return {"strings": list(strings), "rows": rows, "tones": TONES}


def _fields(result: Result) -> list[str]:
    stand_in = result.replication
    return [
        result.id,
        result.says,
        result.section,
        result.verdict,
        source(result),
        result.published,
        f"{shown(stand_in.observed)} (other weights)" if stand_in else shown(result.observed),
        _tolerance(result),
        result.reason,
        ", ".join(f"{name}: {shown(value)}" for name, value in result.details.items()),
        result.rerun.replace(result.id, _ID),
        result.beside or "",
        " ".join(result.models),
    ]


def _tolerance(result: Result) -> str:
    """Its size, and what it is made of."""
    if result.tolerance is None:
        return ""
    if len(parts := {name: size for name, size in result.tolerance_parts.items() if size}) > 1:
        return f"{result.tolerance:.3g} = " + " + ".join(f"{size:.2g} {name}" for name, size in parts.items())
    return " ".join([f"{result.tolerance:.3g}", *parts])
