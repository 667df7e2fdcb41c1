"""Each numeric published value, moved just beyond its tolerance, fails its own test."""

import json
import re
from collections import Counter, defaultdict

import pytest

from steeraudit.ledger.loader import load_ledger
from steeraudit.ledger.quantity import UNKNOWN_NOISE
from tests.faults.beyond_tolerance import MOVES, is_numeric
from tests.project import ROOT, Project

CLAIMS = [claim for claims in load_ledger(ROOT / "claims").values() for claim in claims if is_numeric(claim)]
OPTIONS = ["-p", "tests.faults.moving_plugin", "--profile=full", "--device=cpu", "-q", "--tb=no", "-rN"]
MOVED, OWN_CELL, MADE_UP = "moved", "moved, against its own record", "moved, on made-up seeds"


@pytest.fixture(scope="module")
def runs(lab, tmp_path_factory):
    """The results as published, each with its ``edits``, and the run that makes those edits."""
    project = Project(tmp_path_factory.mktemp("moved"))
    project.forbid_torch()
    if lab.supplies.datasets.folder.is_dir():
        project.environment["STEERAUDIT_DATA"] = str(lab.supplies.datasets.folder)
    path = project.folder / "edits.json"
    results = project.run(*OPTIONS, f"--find-moves={path}", cwd=ROOT).document["results"]
    edits = json.loads(path.read_text())
    for result in results:
        result["edits"] = edits.get("-".join(filter(None, [result["id"], result["evidence"], result["recording"]])))
    return results, project.run(*OPTIONS, f"--make-moves={path}", cwd=ROOT)


def fate(claim, results):
    """How the claim was moved, or why it could not be. None if nothing explains that."""
    moved = [result for result in results if result["edits"]]
    judged = [result for result in results if result["edits"] is not None]
    sources = {result["recording"] for result in moved if "published" in result["edits"][0]}
    fates = {
        OWN_CELL: claim.stored and sources == {"steinberg"},
        MADE_UP: sources == {"made_up"},
        MOVED: sources,
        "its known discrepancy moved": moved,
        "not checkable": claim.not_checkable,
        "no evidence without a model or a dataset": all(result["verdict"] == "not-run" for result in results),
        "unknown noise": judged and all(UNKNOWN_NOISE in result["tolerance_parts"] for result in judged),
        "every possible value is within tolerance": judged and claim.kind in ("layer", "count", "median"),
    }
    return next((name for name, applies in fates.items() if applies), None)


def test_as_published_nothing_fails(runs):
    assert [result["id"] for result in runs[0] if result["verdict"] in ("differs", "error")] == []


def test_every_moved_value_fails_its_test(runs):
    published, moved = runs
    results = moved.document["results"]
    assert [(r["id"], r["published"], r["verdict"]) for r in results if r["verdict"] != "differs"] == []
    assert Counter(r["id"] for r in results) == Counter(r["id"] for r in published for _ in r["edits"] or ())
    assert re.search(rf"^{len(results)} failed\b", moved.output, re.MULTILINE)


def test_every_numeric_claim_is_moved_or_has_a_reason(runs):
    """``-rP`` shows the counts that docs/faults.md gives."""
    results = defaultdict(list)
    for result in runs[0]:
        results[result["id"]].append(result)
    fates = {claim.id: fate(claim, results[claim.id]) for claim in CLAIMS}
    counts = Counter((fates[claim.id], "stored" if claim.stored else "printed") for claim in CLAIMS)
    print(*(f"{number:5} {source}: {name}" for (name, source), number in counts.most_common()), sep="\n")
    assert [name for name, found in fates.items() if found is None] == []
    assert {claim.kind for claim in CLAIMS if fates[claim.id] in (MOVED, MADE_UP)} == set(MOVES)
    for stored in (False, True):
        among = [fates[claim.id] for claim in CLAIMS if claim.stored == stored]
        assert among.count(MOVED) + among.count(OWN_CELL) > len(among) / 2
