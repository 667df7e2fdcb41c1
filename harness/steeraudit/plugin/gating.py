"""``--baseline``, and what every run records so that it can be gated."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import pytest

from steeraudit.experiments import EXPERIMENTS
from steeraudit.gate import wording
from steeraudit.gate.allowance import measured_table
from steeraudit.gate.baseline import read_baseline
from steeraudit.gate.drift import Comparison, compare
from steeraudit.gate.snapshot import snapshot
from steeraudit.plugin.audit import Audit
from steeraudit.report.results import Document, MeasuredTable, Result, write_whole


def annotated(audit: Audit, results: Iterable[Result]) -> Iterator[Result]:
    """The results, with what the gate must know of their claims."""
    claims = {claim.id: claim for claim in audit.claims}
    for result in results:
        claim = claims[result.id]
        if result.evidence != "measured" or claim.not_checkable:
            yield result
            continue
        sampled = any(EXPERIMENTS[name].sampled for name in claim.experiments)
        yield replace(result, experiments=list(claim.experiments), sampled=sampled)


def measured_tables(audit: Audit) -> Iterator[MeasuredTable]:
    """The tables that the run read, but for generated text. Other weights borrow the named model's twin."""
    twins = audit.noise | audit.measured.noise_measured_here(audit.jobs)
    for job, records in audit.measured.tables_read(audit.jobs).items():
        if not EXPERIMENTS[job.experiment].sampled:
            yield measured_table(job, records, twins.get(job))


class Gate:
    """Reads the baseline before any work is done, and compares the run with it at the end."""

    def __init__(self, config: pytest.Config, folder: Path) -> None:
        self._name: str | None = config.option.baseline
        self._report = folder / "drift.md"
        self._comparison: Comparison | None = None
        self._baseline = None
        if self._name is not None:
            self._report.unlink(missing_ok=True)  # if this run stops early, an earlier pass must not speak for it
            self._baseline = read_baseline(config.invocation_params.dir / self._name)

    def judge(self, document: Document) -> Document:
        """Write ``drift.md``, and return the document with the exit status that drift gives it."""
        if self._baseline is None:
            self._report.unlink(missing_ok=True)
            return document
        self._comparison = compare(self._baseline, snapshot(document))
        write_whole(self._report, wording.as_markdown(self._comparison))
        before = document.environment["exit_status"]
        statuses = {"exit_status": before or int(not self._comparison.passed), "exit_status_before_gate": before}
        return replace(document, environment=document.environment | statuses)

    @property
    def notices(self) -> list[str]:
        """The outcome in a line, for the reports."""
        return [f"{wording.headline(self._comparison)} See drift.md."] if self._comparison else []

    def show(self, terminal: pytest.TerminalReporter) -> None:
        """Print the comparison, if there was one."""
        if self._comparison is None:
            return
        passed = self._comparison.passed
        terminal.section(f"drift from {self._name}", green=passed, red=not passed)
        terminal.line(wording.as_text(self._comparison))
        if not passed:  # pytest's own last line counts tests, and will look like a pass
            advice = "If the change is intended, `steeraudit accept` makes a whole run the baseline."
            terminal.line(f"\nFAILED: the run does not match {self._name}. {advice}", red=True, bold=True)
