"""Plain text for the terminal: a failure, the closing summary, and the plan."""

import io
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from steeraudit.lab.plan import Plan
from steeraudit.ledger.claim import EVIDENCE_KINDS
from steeraudit.ledger.verdicts import Verdict
from steeraudit.report.findings import not_run
from steeraudit.report.results import Result
from steeraudit.report.standing import one_each

_MOST_LISTED = 5  # stress checks that do not hold; the report lists any number


def describe(result: Result) -> str:
    """All that is needed to understand a failure and see it again."""
    lines = [
        f"{result.id}: {result.verdict} on {result.evidence} evidence: {result.reason}",
        f"  claim      {result.says} ({result.section})",
        f"  published  {result.published}",
    ]
    if result.observed is not None:
        parts = " + ".join(f"{size:.3g} {name}" for name, size in result.tolerance_parts.items())
        lines.append(f"  observed   {_shown(result.observed)}")
        lines.append(f"  tolerance  {result.tolerance:.3g}" + (f" = {parts}" if parts else ""))
    return "\n".join([*lines, f"  rerun      {result.rerun}"])


def summary(results: Sequence[Result], measurable: Mapping[bool, int], checks: int) -> Iterator[str]:
    """Verdicts by evidence, how much of the ledger that reproduces, and what was not run.

    ``measurable`` counts the ledger's measurable claims by ``stored``, and ``checks`` all of its tests.
    Both ignore ``-k``, so that a narrow run does not read as a whole one.
    """
    # Several recordings may check a claim, and it counts once.
    once = [result for kind in EVIDENCE_KINDS for result in one_each(r for r in results if r.evidence == kind)]
    counts = Counter((result.stored, result.evidence, result.verdict) for result in once if not result.beside)
    verdicts = [v for v in Verdict if v in (Verdict.AGREES, Verdict.DIFFERS) or any(k[2] is v for k in counts)]
    rows = [
        ["author's tables" if stored else "posts", kind, *(f"{n:,}" if n else "-" for n in row)]
        for stored in (False, True)
        for kind in EVIDENCE_KINDS
        if any(row := [counts[stored, kind, verdict] for verdict in verdicts])
    ]
    yield from _table(["claims of", "evidence", *verdicts], rows, text_columns=2)
    yield ""
    if len(results) < checks:
        yield f"A partial run: it reached {len(results):,} of the ledger's {checks:,} checks."
    posts, tables = (counts[stored, "measured", Verdict.AGREES] for stored in (False, True))
    yield f"Reproduced: {posts:,} of the {measurable[False]:,} measurable claims of the posts in the ledger."
    if measurable[True]:
        yield f"Counted apart: {tables:,} of the {measurable[True]:,} values in the author's tables."
    yield "Only measured evidence counts as a reproduction."
    yield from _stress_checks(one_each(result for result in results if result.beside and result.observed is not None))
    yield from _not_run(results)


def _stress_checks(results: Sequence[Result]) -> Iterator[str]:
    failing = [result for result in results if result.verdict in (Verdict.DIFFERS, Verdict.KNOWN_DISCREPANCY)]
    if results:
        counts = Counter(result.verdict for result in results)
        yield (
            f"\nStress checks ask more than the posts claim, or try them on other models, and change no verdict:\n"
            f"{counts[Verdict.AGREES]} hold, {counts[Verdict.INCONCLUSIVE]} are inconclusive and {len(failing)} fail. "
            "The report has each."
        )
    for result in sorted(failing, key=lambda result: result.id) if len(failing) <= _MOST_LISTED else ():
        yield f"  {result.id} ({result.evidence}), beside {result.beside}"


def _shown(observed: float | str | None) -> str:
    return f"{observed:.6g}" if isinstance(observed, float) else str(observed)


def _not_run(results: Sequence[Result]) -> Iterator[str]:
    if causes := not_run(results):
        yield "\nChecks that were not run, and why:"
    for remedy, alike in groupby(causes, key=lambda cause: cause[2]):
        yield from (f"{count:>7,}  {cause}" for count, cause, _ in alike)
        yield f"{'':>7}  -> {remedy}"


def plan(plan: Plan) -> Iterator[str]:
    """Downloads, then one row a job, then the totals."""
    yield f"Downloads: {', '.join(plan.downloads) or 'none'}"
    if not plan.steps:
        yield "Experiments: none"
        return
    rows = [
        [
            str(step.job),
            step.state,
            *([_time(step.seconds), _memory(step.bytes)] if step.seconds else ["", ""]),
        ]
        for step in plan.steps
    ]
    yield from _table(["experiment", "state", "time", "memory"], rows, text_columns=2)
    if pending := [step for step in plan.steps if step.seconds]:
        seconds, memory = sum(step.seconds for step in pending), max(step.bytes for step in pending)
        yield f"\nEstimate: {_time(seconds)} without downloads, and {_memory(memory)} at the most."
    yield from dict.fromkeys(step.obstacle for step in plan.steps if step.obstacle)


def _time(seconds: float) -> str:
    if seconds >= 7200:
        return f"{seconds / 3600:.1f} h"
    return f"{max(seconds, 1):.0f} s" if seconds < 120 else f"{seconds / 60:.0f} min"


def _memory(size: float) -> str:
    return f"{size / 2**30:.1f} GiB"


def _table(header: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int) -> list[str]:
    from rich.console import Console  # only the controller prints tables
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    for i, name in enumerate(header):
        table.add_column(name, justify="left" if i < text_columns else "right")
    for row in rows:
        table.add_row(*row)
    text = io.StringIO()
    Console(file=text, width=200, markup=False, color_system=None).print(table)
    return [line.rstrip() for line in text.getvalue().splitlines()]
