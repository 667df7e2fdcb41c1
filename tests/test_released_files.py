"""Files that a released steeraudit wrote must open whole. Never regenerate those in ``released/``."""

import json

import msgspec

from steeraudit.gate.baseline import read_snapshot
from steeraudit.report.results import Document
from tests.project import ROOT

RESULTS = ROOT / "tests/released/results-format-1.json"


def test_results_of_format_1_keep_every_field():
    written, read = json.loads(RESULTS.read_text()), msgspec.json.decode(RESULTS.read_bytes(), type=Document)
    assert read.environment == written["environment"]
    for name in ("results", "stress_checks"):
        for old, new in zip(written[name], msgspec.to_builtins(getattr(read, name)), strict=True):
            assert old == {field: new[field] for field in old}


def test_they_serve_as_a_baseline():
    verdicts = [entry.verdict for entry in read_snapshot(RESULTS).entries]
    assert verdicts == ["agrees", "known-discrepancy", "inconclusive"]
