"""The ``claim`` and ``evidence`` fixtures, and the path from a verdict to a pytest outcome."""

from collections.abc import Generator
from dataclasses import replace
from typing import Any, NoReturn

import msgspec
import pytest

from steeraudit.errors import Absent, NonFiniteError, Unavailable
from steeraudit.evidence.view import Evidence
from steeraudit.lab.lab import ExperimentFailed
from steeraudit.ledger.verdicts import Outcome, Verdict, judge
from steeraudit.plugin.audit import Audit, Case
from steeraudit.plugin.collection import case_of
from steeraudit.report.results import Replication, Result
from steeraudit.report.terminal import describe

RESULT_ATTRIBUTE = "steeraudit_result"
"""Set on a test's report, to plain Python values, which is all that xdist can send."""


class ClaimUnderTest:
    """The ``claim`` fixture: the fields of the ledger entry, and ``check``."""

    def __init__(self, case: Case, audit: Audit) -> None:
        self._case = case
        self._audit = audit
        self.result: Result | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._case.claim, name)

    def check(self, observed: Any) -> None:
        """Reach the verdict, once a test. ``docs/claims.md`` says what is ``observed`` for each kind of claim."""
        __tracebackhide__ = True
        if self.result:
            raise RuntimeError("a test checks one claim, once")
        outcome = judge(self._case.claim, observed, self._case.kind)
        if stand_ins := self._stand_ins():
            self._replicated(stand_ins, outcome)
        self._conclude(self._audit.result(self._case, outcome))

    def not_run(self, cause: Unavailable) -> NoReturn:
        """End the test because something is unavailable."""
        __tracebackhide__ = True
        self._record(Verdict.NOT_RUN, str(cause), remedy=cause.remedy)
        pytest.skip(str(cause))

    def end(self, verdict: Verdict, reason: str) -> None:
        """End the test without an observed value."""
        __tracebackhide__ = True
        self._conclude(self._audit.result(self._case, Outcome(verdict, reason)))

    def _record(self, verdict: Verdict, reason: str, **fields: Any) -> None:
        self.result = replace(self._audit.result(self._case, Outcome(verdict, reason)), **fields)

    def _stand_ins(self) -> list[str]:
        models = dict.fromkeys(job.model for job in self._case.jobs)
        return list(filter(self._audit.lab.supplies.is_replication, models))

    def _replicated(self, stand_ins: list[str], outcome: Outcome) -> NoReturn:
        """Other weights say nothing about the claim, so their value stands beside it and gets no verdict."""
        __tracebackhide__ = True
        supplies = self._audit.lab.supplies
        remedy = "Its values are in results.json as replications; leave out --model to measure the claims"
        reason = f"other weights stood in for {' and '.join(stand_ins)}. {remedy}"
        weights = {name: supplies.checkpoint(name).weights for name in stand_ins}
        replication = Replication(outcome.observed, weights, dict(outcome.details))
        self._record(Verdict.NOT_RUN, reason, remedy=remedy, replication=replication)
        pytest.skip(reason)

    def _conclude(self, result: Result) -> None:
        __tracebackhide__ = True
        self.result = result
        if result.beside and result.verdict is not Verdict.ERROR:  # a stress check informs, and fails no audit
            pytest.skip(f"stress check, {result.verdict}: {result.reason}")
        if result.verdict in (Verdict.DIFFERS, Verdict.ERROR):
            pytest.fail(describe(result), pytrace=False)
        if result.verdict is Verdict.KNOWN_DISCREPANCY:
            pytest.xfail(f"known discrepancy: {result.reason}")
        if result.verdict is not Verdict.AGREES:
            pytest.skip(f"{result.verdict}: {result.reason}")


_CLAIM = pytest.StashKey[ClaimUnderTest]()
_EVIDENCE = pytest.StashKey[Evidence]()


class Checking:
    """Hooks for the process that runs the tests."""

    def __init__(self, audit: Audit) -> None:
        self._audit = audit

    @pytest.fixture
    def claim(self, request: pytest.FixtureRequest) -> ClaimUnderTest:
        """The ledger entry under test. ``claim.check(observed)`` reaches its verdict."""
        claim: ClaimUnderTest = request.node.stash[_CLAIM]
        return claim

    @pytest.fixture
    def evidence(self, claim: ClaimUnderTest, request: pytest.FixtureRequest) -> Evidence:
        """Where this test's observed values come from: measured, recorded, derived or simulated."""
        evidence: Evidence = request.node.stash[_EVIDENCE]
        return evidence

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        __tracebackhide__ = True
        if case := case_of(item):
            claim = item.stash[_CLAIM] = ClaimUnderTest(case, self._audit)
            if case.claim.not_checkable:
                claim.end(Verdict.NOT_CHECKABLE, case.claim.not_checkable)
            try:
                item.stash[_EVIDENCE] = self._audit.evidence(case)
            except Unavailable as cause:
                claim.not_run(cause)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, None, None]:
        __tracebackhide__ = True
        if (claim := item.stash.get(_CLAIM, None)) is None:
            return (yield)
        verdict, failure = Verdict.ERROR, "the test never called claim.check"
        try:
            yield
            if claim.result:
                return None
        except Unavailable as cause:
            claim.not_run(cause)
        except Absent as error:
            verdict, failure = Verdict.DIFFERS, str(error)
        except (ExperimentFailed, NonFiniteError) as error:
            failure = str(error)
        return claim.end(verdict, failure)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if (case := case_of(item)) and (report.when == "call" or not report.passed):
            result = item.stash[_CLAIM].result if _CLAIM in item.stash else None
            if result is None or (report.failed and result.verdict not in (Verdict.DIFFERS, Verdict.ERROR)):
                verdict = Verdict.NOT_RUN if report.skipped else Verdict.ERROR
                reason = call.excinfo.exconly() if call.excinfo else "the test reached no verdict"
                result = self._audit.result(case, Outcome(verdict, reason))
            setattr(report, RESULT_ATTRIBUTE, msgspec.to_builtins(result))
        return report
