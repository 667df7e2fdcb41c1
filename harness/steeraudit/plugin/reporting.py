"""Hooks for the process that the user sees: gather results, write them, and sum them up."""

from collections import Counter
from pathlib import Path
from typing import Any

import msgspec
import pytest

from steeraudit.errors import InputError
from steeraudit.evidence.recorded import PROVENANCE
from steeraudit.lab.keys import library_versions, platform_facts
from steeraudit.lab.plan import make_plan
from steeraudit.lab.profiles import includes
from steeraudit.ledger.noise import format_noise
from steeraudit.ledger.verdicts import Outcome, Verdict
from steeraudit.plugin import share
from steeraudit.plugin.audit import Audit
from steeraudit.plugin.checking import RESULT_ATTRIBUTE
from steeraudit.plugin.collection import case_of
from steeraudit.plugin.gating import Gate, annotated, measured_tables
from steeraudit.plugin.options import configured_path
from steeraudit.plugin.publishing import PAGE, publish
from steeraudit.report import terminal
from steeraudit.report.printable import printable
from steeraudit.report.results import Document, Result, format_results, write_whole


class Reporting:
    """Collects one result a test, from this process or from xdist's workers."""

    def __init__(self, audit: Audit) -> None:
        self._audit = audit
        self._results: dict[str, Result] = {}
        config = audit.config
        named = config.option.report_dir
        self._folder: Path = config.invocation_params.dir / named if named else config.rootpath / "reports/latest"
        try:  # now, and not after hours of work
            self._folder.mkdir(parents=True, exist_ok=True)
            _refuse_foreign_noise(config, self._folder)
        except OSError as error:
            raise InputError(f"cannot use the report folder ({error}); choose one with --report-dir") from None
        self._gate = Gate(config, self._folder)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if fields := getattr(report, RESULT_ATTRIBUTE, None):
            self._results[report.nodeid] = msgspec.convert(fields, Result)
        elif report.failed:  # xdist's own report of a worker that died, as when memory runs out
            for claim in self._audit.claims:
                for case in self._audit.cases(claim):
                    if report.nodeid.endswith(f"[{case.id}]"):
                        outcome = Outcome(Verdict.ERROR, report.longreprtext)
                        self._results[report.nodeid] = self._audit.result(case, outcome)

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, str] | None:
        broke = getattr(report, RESULT_ATTRIBUTE, {}).get("verdict") == Verdict.ERROR
        return ("error", "E", "ERROR") if broke else None

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if not self._results:
            return
        if self._broken_promises() and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
        results = annotated(self._audit, self._results.values())
        document = Document.of(self._environment(int(session.exitstatus)), results, measured_tables(self._audit))
        document = self._gate.judge(document)
        session.exitstatus = document.environment["exit_status"]
        write_whole(self._folder / "results.json", format_results(document))
        publish(self._audit, document, self._folder, [*self._gate.notices, *self._audit.left_out])
        if noise := self._audit.measured.noise_measured_here(self._audit.jobs):
            write_whole(self._folder / "noise.csv", format_noise(noise))
        else:  # an earlier run's file would seem to belong to these results
            (self._folder / "noise.csv").unlink(missing_ok=True)

    @pytest.hookimpl(trylast=True)
    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if not self._results:
            return
        audit, lab = self._audit, self._audit.lab
        measurable = Counter(
            c.stored for c in audit.claims if "measured" in c.evidence and not (c.not_checkable or c.beside)
        )
        terminalreporter.section(f"steeraudit: {audit.profile} profile, {lab.dtype} on {lab.device}")
        for line in terminal.summary(list(self._results.values()), measurable, self._case_count()):
            terminalreporter.line(line)
        for line in audit.left_out:
            terminalreporter.line(printable(line), yellow=True)
        terminalreporter.line(f"\nReport: {self._folder / PAGE}, beside results.json and summary.md")
        if broken := self._broken_promises():
            message = f"FAILED: {len(broken):,} checks that --profile or --model asked for could not run"
            terminalreporter.line(message, red=True, bold=True)
        self._gate.show(terminalreporter)

    def _case_count(self) -> int:
        return sum(1 for claim in self._audit.claims for _ in self._audit.cases(claim))

    def _broken_promises(self) -> list[Result]:
        """Measurements that were asked for by name and did not happen."""
        audit = self._audit
        return [
            result
            for result in self._results.values()
            if (result.evidence, result.verdict) == ("measured", Verdict.NOT_RUN)
            and not result.replication
            and result.remedy != share.REMEDY
            and includes(audit.profile, result.profile)
            and (audit.config.option.profile or set(result.models) & set(audit.lab.supplies.overrides))
        ]

    def _environment(self, exit_status: int) -> dict[str, Any]:
        audit, lab = self._audit, self._audit.lab
        return {
            **platform_facts(),
            "libraries": library_versions(),
            "profile": audit.profile,
            "device": lab.device,
            "dtype": lab.dtype,
            "tf32": False,  # models.torch_state turns it off
            "exit_status": exit_status,
            "checks_in_ledger": self._case_count(),
            **lab.supplies.provenance(),
            "recordings": {r.name: r.provenance.credit for r in audit.recordings},
            "left_out": audit.left_out,
        }


def _refuse_foreign_noise(config: pytest.Config, folder: Path) -> None:
    """A run replaces or removes its folder's ``noise.csv``, so that must be an earlier run's."""
    path, committed = folder / "noise.csv", configured_path(config, "steeraudit_noise")
    if path.exists() and (
        (committed and committed.exists() and path.samefile(committed))
        or (folder / PROVENANCE).exists()
        or not path.read_bytes().startswith(format_noise({}).strip().encode())
    ):
        raise InputError(f"the report would replace {path}, which no audit wrote there; choose another --report-dir")


class Planning:
    """``--plan``: collect, print what the selected claims would cost, and run none of them."""

    def __init__(self, audit: Audit) -> None:
        self._audit = audit
        self._files: list[str] = []

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        cases = filter(self._audit.in_profile, filter(None, map(case_of, session.items)))
        self._files = [name for case in cases for name in case.files]
        return True

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        lab = self._audit.lab
        terminalreporter.section(f"steeraudit plan: {self._audit.profile} profile, {lab.dtype} on {lab.device}")
        for line in terminal.plan(make_plan(lab, lab.agenda, self._files)):
            terminalreporter.line(line)
