"""A pytest plugin that runs the ledger's numeric claims without a model, first as published and then moved.

With ``--find-moves FILE`` it notes, for each check, the edits that should make it fail. With ``--make-moves FILE``
each edit is a test. Only the claim under test is edited, so derived claims still read the others as printed.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import pytest
from msgspec import structs

from steeraudit.evidence.table import Table
from steeraudit.ledger.claim import Claim
from steeraudit.ledger.quantity import UNKNOWN_NOISE, Quantity, printed
from steeraudit.ledger.verdicts import judge
from steeraudit.plugin import reporting
from steeraudit.plugin.audit import Audit
from steeraudit.plugin.checking import ClaimUnderTest
from tests.faults.beyond_tolerance import MOVES, SIDES, beyond, is_numeric


@dataclass(frozen=True)
class MadeUp:
    """A recording for one count or median, in which every arm gives the printed value. It is its own cells."""

    claim: Claim
    name = "made_up"

    def table(self, job):
        return Table(job, self)

    def __contains__(self, cell):
        return True

    def get(self, cell):
        (*_, seed), column = cell
        if self.claim.kind == "median":
            number = printed(self.claim.published)
            return Quantity(number.value + 2 * number.tolerance * (seed % 15 - 7))
        successes, trials = self.claim.count()
        success = seed * successes % trials < successes  # evenly spread over the seeds
        return Quantity(not success if column == "rank" else success)


def pytest_addoption(parser):
    parser.addoption("--find-moves", type=Path)
    parser.addoption("--make-moves", type=Path)


def pytest_configure(config):
    patch, own_cases, own_check = pytest.MonkeyPatch(), Audit.cases, ClaimUnderTest.check
    config.add_cleanup(patch.undo)
    patch.setattr(reporting, "publish", lambda *arguments: None)  # nobody reads the page

    def cases(audit, claim):
        return [served for case in own_cases(audit, claim) if is_numeric(claim) for served in _served(audit, case)]

    if path := config.option.make_moves:
        edits = json.loads(path.read_text())
        patch.setattr(Audit, "cases", lambda *of: [_edited(c, e) for c in cases(*of) for e in edits.get(c.id, ())])
        return

    def check(self, observed):
        __tracebackhide__ = True
        observed = list(observed) if isinstance(observed, Iterator) else observed
        found[self._case.id] = _edits(self._case, observed)
        own_check(self, observed)

    found = {}
    patch.setattr(Audit, "cases", cases)
    patch.setattr(ClaimUnderTest, "check", check)
    config.add_cleanup(lambda: config.option.find_moves.write_text(json.dumps(found)))


def _served(audit, case):
    """The case, with committed or made-up tables in place of any that it would measure."""
    claim = case.claim
    if not case.jobs:
        return [case]
    if claim.kind in ("count", "median"):
        return [replace(case, recording=MadeUp(claim))]
    if "recorded" in claim.evidence:  # those cases read the same tables
        return []
    return [replace(case, recording=r) for r in audit.recordings if all(map(r.has, case.jobs))]


def _edits(case, observed):
    """A known discrepancy is held to the value that the ledger records for it, so that is what moves."""
    claim, outcome = case.claim, judge(case.claim, observed, case.kind)
    if UNKNOWN_NOISE in outcome.parts:
        return []
    if claim.discrepancy and case.kind in claim.discrepancy.evidence:
        own = Quantity(outcome.observed, {name: size for name, size in outcome.parts.items() if name != "rounding"})
        return [{"discrepancy": beyond(own, side, claim.discrepancy.observed)} for side in SIDES]
    return [{"published": text} for text in MOVES[claim.kind](claim, observed)]


def _edited(case, edit):
    if "discrepancy" in edit:
        edit = {"discrepancy": structs.replace(case.claim.discrepancy, observed=edit["discrepancy"])}
    return replace(case, claim=structs.replace(case.claim, **edit))
