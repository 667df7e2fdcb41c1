"""What counts as drift, and what is accepted, through ``steeraudit compare`` and ``steeraudit accept``."""

import json
from pathlib import Path

import msgspec
import pytest

from steeraudit.cli import main
from steeraudit.experiments.experiment import Job
from steeraudit.gate.allowance import measured_table
from steeraudit.gate.baseline import read_snapshot
from steeraudit.gate.drift import compare
from steeraudit.gate.wording import as_markdown
from steeraudit.ledger.claim import Claim
from steeraudit.ledger.quantity import Quantity
from steeraudit.ledger.verdicts import judge

RESULT = {
    **{"id": "t.a", "evidence": "measured", "verdict": "agrees", "published": "0.70", "observed": 0.7, "reason": ""},
    **{"tolerance": 0.037, "tolerance_parts": {"rounding": 0.005, "numerical noise": 0.032}, "details": {}},
    **{"says": "", "section": "", "stored": False, "beside": None, "models": ["pythia-70m"], "recording": None},
    **{"profile": "small", "rerun": ""},
}
MODEL = {"source": "/home/me/70m", "revision": None, "weights": "a" * 64, "config": "b" * 64, "tokenizer": "c" * 64}
ENVIRONMENT = {
    **{"steeraudit": "0.1.0", "python": "3.11.7", "system": "Linux x86_64", "libraries": {"transformers": "5.0"}},
    **{"profile": "small", "device": "cpu", "dtype": "float32", "exit_status": 0},
    **{"models": {"pythia-70m": MODEL}, "datasets": {"cities": "d" * 64}},
}
JOB = Job("massive", "pythia-70m", "cities")
UNRUN = {"verdict": "not-run", "observed": None, "reason": "the hub is down"}
MASSIVE = {"layer": 3, "n_rows": 1198, "n_droppers": 11, "lambda1": 1000.5, "v1_flag_r2": 0.5, "droppers": "1 2"}
TWIN = dict.fromkeys(["count", "stricter_count", "route_count"], 0.0)
TWIN |= dict.fromkeys(["ratio", "size", "spread", "share", "rank"], 0.008)


def run(*results, tables=None, **environment):
    """A results.json. Without ``tables`` it has just the fields of the release before the gate."""
    entries = [RESULT | result for result in results or [{}]]
    environment = ENVIRONMENT | {"checks_in_ledger": len(entries)} | environment
    document = {"format": 1, "environment": environment, "results": entries, "stress_checks": []}
    return document if tables is None else document | {"tables": msgspec.to_builtins(tables)}


def massive(twin=TWIN, **cells):
    return run(tables=[measured_table(JOB, [MASSIVE | cells], twin)])


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs ``steeraudit`` with documents written to files first, and returns its status and output."""
    monkeypatch.chdir(tmp_path)

    def call(*arguments, **files):
        for name, document in files.items():
            Path(name).write_text(document if isinstance(document, str) else json.dumps(document))
        try:
            status = main(arguments)
        except SystemExit as stop:
            status = stop.code
        return status, "".join(capsys.readouterr())

    return call


def several(observed, **details):
    return {"observed": observed, "details": details}


def selection(*margins):
    claim = Claim(id="t.a", says="", section="", published="2", evidence=("derived",), kind="layer")
    outcome = judge(claim, {i: Quantity(margin, {"noise": 0.01}) for i, margin in enumerate(margins, 1)}, "measured")
    return {"verdict": outcome.verdict, "observed": outcome.observed, "reason": outcome.reason, "tolerance_parts": {}}


def other_weights(observed):
    return UNRUN | {"tolerance_parts": {}, "replication": {"observed": observed, "weights": {}}}


CLAIM_CASES = {
    "a move within a quarter of the twin's difference": ({}, {"observed": 0.7019}, 0),
    "a move that the posts' tolerance would allow": ({}, {"observed": 0.7021}, 1),
    "a move under the new run's wider noise": ({}, {"observed": 0.71, "tolerance_parts": {"numerical noise": 9}}, 1),
    "a move where no model ran": ({"evidence": "recorded"}, {"evidence": "recorded", "observed": 0.7001}, 1),
    "a move by a swapped token": ({"experiments": ["offset_geometry"]}, {"observed": 0.707}, 0),
    "a large count off by one": ({"observed": 405334016}, {"observed": 405334017}, 1),
    "a count among near-ties": ({"observed": 5, "tolerance_parts": {"near-ties": 1}}, {"observed": 6}, 0),
    "a layer among near-ties": (selection(0.1, 0.5, 0.499), selection(0.1, 0.499, 0.5), 0),
    "a layer among nothing but ties": (selection(0.5, 0.499), selection(0.499, 0.5), 0),
    "a layer that was clearly ahead": (selection(0.1, 0.5), selection(0.5, 0.1) | {"verdict": "agrees"}, 1),
    "other text": ({"observed": "yes"}, {"observed": "no"}, 1),
    "agreement lost with no move": ({}, {"verdict": "inconclusive"}, 1),
    "agreement lost on an edge": ({}, {"verdict": "inconclusive", "observed": 0.7001}, 0),
    "agreement lost to an edit": ({}, {"verdict": "inconclusive", "observed": 0.7001, "published": "0.5"}, 1),
    "agreement turned to difference": ({}, {"verdict": "differs", "observed": 0.7001}, 1),
    "agreement gained": ({"verdict": "inconclusive"}, {}, 0),
    "a new error": ({"verdict": "inconclusive"}, {"verdict": "error", "observed": None}, 1),
    "no longer run": ({}, UNRUN, 1),
    "gone from the ledger": ({}, {"id": "t.b"}, 1),
    "another of two close margins is the worst": (several(0.7, a=0.7, b=-0.699), several(-0.7, a=0.699, b=-0.7), 0),
    "another margin fell to be the worst": (several(0.7, a=0.7, b=0.9), several(0.1, a=0.7, b=0.1), 1),
    "a margin that fell under a wider noise": (
        several(0.7, a=0.7, b=0.9),
        several(0.1, a=0.7, b=0.1) | {"tolerance_parts": {"numerical noise": 99}},
        1,
    ),
    "a derived number that is not the worst": (
        several(0.7, a=0.7, b=0.9) | {"evidence": "derived"},
        several(0.7, a=0.7, b=42) | {"evidence": "derived"},
        1,
    ),
    "other weights with the same value": ({}, other_weights(0.7), 0),
    "other weights with another value": ({}, other_weights(0.71), 1),
    "a replication that moved": (other_weights(0.7), other_weights(0.71), 1),
    "other samples": ({"sampled": True}, {"sampled": True, "observed": 9, "verdict": "inconclusive"}, 0),
    "samples that newly differ": ({"sampled": True}, {"sampled": True, "verdict": "differs"}, 1),
    "samples that were not drawn": ({"sampled": True}, UNRUN, 1),
}
CASES = {name: (run(old), run(new), status) for name, (old, new, status) in CLAIM_CASES.items()} | {
    "a cell within its allowance": (massive(), massive(v1_flag_r2=0.5019), 0),
    "a cell that no claim reads": (massive(), massive(v1_flag_r2=0.5021), 1),
    "a cell with the other sign": (massive(), massive(v1_flag_r2=-0.5), 1),
    "a relative cell within its share": (massive(), massive(lambda1=1002.4), 0),
    "a relative cell beyond its share": (massive(), massive(lambda1=1002.6), 1),
    "a cell that is no longer defined": (massive(), massive(lambda1=None), 1),
    "a row that is gone": (massive(), massive(layer=4), 1),
    "a row that is new": (massive(), run(tables=[measured_table(JOB, [MASSIVE, MASSIVE | {"layer": 4}], TWIN)]), 1),
    "a setting": (massive(), massive(n_rows=1197), 1),
    "a count that the twin kept": (massive(), massive(n_droppers=12), 1),
    "a list that the twin kept": (massive(), massive(droppers="1 3"), 1),
    "a count that the twin moved": (massive(TWIN | {"count": 1}), massive(n_droppers=12, droppers="1 2 3"), 0),
    "a cell with no twin": (massive(None), massive(None, v1_flag_r2=0.51), 1),
    "a table that is gone": (massive(), run(tables=[]), 1),
    "tables against a file from before the gate": (massive(), run(), 0),
    "a file from before the gate against tables": (run(), massive(), 0),
}


@pytest.mark.parametrize(("old", "new", "status"), CASES.values(), ids=CASES)
def test_results_and_their_baseline_judge_alike(command, old, new, status):
    assert command("accept", "old", "baseline", old=old, new=new)[0] == 0
    assert [command("compare", name, "new")[0] for name in ("old", "baseline")] == [status, status]
    assert command("compare", "baseline", "old")[0] == 0


def test_accept_overwrites_no_other_file_and_no_fuller_baseline(command):
    whole, offline = run({}, {"id": "t.b"}), run(UNRUN, {"id": "t.b"}, profile="offline")
    assert [command("accept", "whole", "baseline", whole=whole, offline=offline)[0] for _ in range(2)] == [0, 0]
    assert "did not run 1 checks that" in command("accept", "offline", "baseline")[1]
    assert "exists and is not a baseline" in command("accept", "whole", "offline")[1]
    assert command("compare", "baseline", "offline")[0] == 1


def test_agreement_that_other_samples_lose_is_listed(command):
    old, new = run({"sampled": True}), run({"sampled": True, "verdict": "inconclusive"})
    status, output = command("compare", "old", "new", old=old, new=new)
    assert (status, "agrees -> inconclusive" in output) == (0, True)


def test_changed_versions_are_listed_and_pass(command):
    status, output = command("compare", "old", "new", old=run(), new=run(libraries={"transformers": "4.57.6"}))
    assert (status, "transformers: 5.0 -> 4.57.6" in output) == (0, True)


def test_hundreds_of_moves_take_a_few_lines_with_the_largest_first_and_their_own_inputs_beside(command):
    old = run(*({"id": f"t.n{i}", "experiments": ["layer_sweep"]} for i in range(500)))
    old["environment"]["models"] = {"pythia-70m": MODEL, "other": MODEL}
    models = {"pythia-70m": MODEL | {"tokenizer": "e" * 64}, "other": MODEL | {"weights": "f" * 64}}
    new = run(*({"id": f"t.n{i}", "observed": 1 + i} for i in range(500)), models=models)
    lines = command("compare", "old", "new", old=old, new=new)[1].splitlines()
    title = lines.index("layer_sweep of pythia-70m (changed: pythia-70m tokenizer)")
    assert lines[title + 1] == "  t.n499-measured: 0.7 -> 500 (allowed 0.002)"
    assert (lines[title + 6], len(lines) < 20) == ("  and 495 more checks", True)


@pytest.mark.parametrize(
    ("aurocs", "words"),
    [
        ([0.5, 0.5, 0.6, 0.7], "first at layer 2, the output of block 1\n"),
        ([0.5, 0.5, 0.5001, 0.7], "first at layer 2, the output of block 1; beyond the allowance from layer 3\n"),
        ([0.6, 0.5, 0.5, 0.5], "first at layer 0, the embedding\n"),
    ],
)
def test_the_layer_is_the_first_that_changed_in_a_table_that_spans_layers(command, aurocs, words):
    def tables(aurocs, response):
        sweep = [{"layer": layer, "plain_auroc": auroc} for layer, auroc in enumerate(aurocs)]
        pushes = [{"layer": 1, "direction": "plain", "h": 1.0, "seed": 0, "antisym": response}]
        records = {"layer_sweep": sweep, "steering": pushes}
        return run(tables=[measured_table(Job(name, "pythia-70m"), rows, None) for name, rows in records.items()])

    assert words in command("compare", "old", "new", old=tables([0.5] * 4, 0.1), new=tables(aurocs, 0.2))[1]


def test_text_stays_text_in_markdown(command):
    command("compare", "old", "new", old=run({"observed": "a"}), new=run({"observed": "<b>[x](y)\n# z"}))
    markdown = as_markdown(compare(read_snapshot(Path("old")), read_snapshot(Path("new"))))
    assert r"a -\> \<b\>\[x\](y) \# z" in markdown


def test_a_moved_cell_changes_one_line_of_the_baseline(command):
    command("accept", "old", "a", old=massive(lambda1=1000.5000001))
    command("accept", "new", "b", new=massive(v1_flag_r2=0.6))
    before, after = (Path(name).read_text().splitlines() for name in "ab")
    (changed,) = set(after) - set(before)
    assert (json.loads(changed)[0], len(after)) == (3, len(before))


@pytest.mark.parametrize(
    ("results", "cause"),
    [
        (run(checks_in_ledger=2), "partial, reaching 1 of 2"),
        (run({}, {"id": "t.b"} | UNRUN), "partial, as the hub is down"),
        (run({"verdict": "differs"}), "failed, first at t.a"),
        (run(exit_status=2), "exit status 2"),
        (run(exit_status=1, exit_status_before_gate=1), "exit status 1"),
        (run(UNRUN | {"profile": "full"}), "no check ran"),
        ({"baseline": 1, "inputs": {}, "entries": [], "tables": []}, "a baseline already"),
    ],
)
def test_a_partial_or_failed_run_is_refused_and_the_baseline_kept(command, results, cause):
    status, output = command("accept", "results", "baseline", results=results, baseline="before")
    assert (status, cause in output, Path("baseline").read_text()) == (2, True, "before")


def test_accepting_has_defaults_and_never_replaces_the_results(command):
    Path("reports/latest").mkdir(parents=True)
    assert command("accept", **{"reports/latest/results.json": run()})[0] == 0
    assert command("compare", "reports/baseline.json", "reports/latest/results.json")[0] == 0
    assert command("accept", *["reports/latest/results.json"] * 2)[0] == 2


@pytest.mark.parametrize(
    "old",
    [
        "",
        "[]",
        run() | {"format": 2},
        run() | {"environment": {}},
        run(UNRUN),
        {"baseline": 2, "inputs": {}, "entries": [], "tables": []},
        massive() | {"tables": [massive()["tables"][0] | {"rows": [[3]]}]},
    ],
)
def test_a_file_that_cannot_be_a_baseline_is_refused_by_name(command, old):
    status, output = command("compare", "damaged", "new", damaged=old, new=run())
    assert (status, "damaged" in output, output.count("\n")) == (2, True, 1)
