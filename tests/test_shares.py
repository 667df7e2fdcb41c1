"""One audit split over two machines with ``--only``, whose exports join into one report."""

import pytest

from steeraudit.cli import main
from steeraudit.errors import InputError
from steeraudit.plugin.share import Share
from tests.project import ROOT, Project

LEDGER = """
    evidence: [measured, recorded]
    model: pythia-70m
    dataset: larger_than
    layer: 1
    claims:
      - {id: t.sweep, experiment: layer_sweep, column: plain_auroc, published: "0.7769"}
      - {id: t.both, evidence: [measured], experiment: [layer_sweep, model_shape], kind: ordering, published: a}
"""
TESTS = """
    @claims("t.sweep")
    def test_cell(claim, evidence):
        claim.check(evidence.cell())

    @claims("t.both")
    def test_both(claim, evidence):
        blocks = evidence.model_shape().loc["blocks", "count"]
        claim.check({"margin": blocks - evidence.layer_sweep().loc[1, "plain_dprime"]})
"""


def machine(folder):
    folder.mkdir()
    project = Project(folder)
    project.section(LEDGER, TESTS)
    project.write("reports/noise.csv", (ROOT / "reports/noise.csv").read_text())
    return project


def test_a_claim_that_spans_two_shares_is_judged_once_they_are_merged(tmp_path, monkeypatch):
    verdicts = {}
    for share in ("layer_sweep", "model_shape"):
        project = machine(tmp_path / share)
        run = project.run("--profile=small", "--only", f"pythia-70m,{share}")
        assert (run.code, run.output.count(" of pythia-70m on ")) == (0, 1)
        verdicts[share] = run.verdicts
        monkeypatch.setenv("STEERAUDIT_CACHE", str(project.cache))
        assert main(["export", str(project.folder / "export")]) == 0
    assert verdicts == {"layer_sweep": {"t.sweep": "agrees", "t.both": "not-run"}, "model_shape": {"t.both": "not-run"}}

    exports = [str(path) for path in tmp_path.glob("*/export")]
    assert main(["merge", *exports, "--out", str(tmp_path / "merged")]) == 0
    evidence = [f"--evidence={tmp_path / folder}" for folder in ("merged", "layer_sweep/export")]
    run = machine(tmp_path / "report").run("--profile=offline", *evidence)
    assert [r["verdict"] for r in run.document["results"] if r["evidence"] == "recorded"] == ["agrees"] * 3
    assert ["posts", "recorded", "2", "-", "-"] in [line.split() for line in run.output.splitlines()]


def test_the_report_names_what_a_merge_left_out(tmp_path):
    project = machine(tmp_path / "report")
    project.write("merged/layer_sweep.csv", "model,dataset,layer,plain_auroc\npythia-70m,cities,1,0.5")
    provenance = "{format: 1, name: merged, credit: a, method: b, environment: {left_out: [a disputed table]}}"
    project.write("merged/provenance.yaml", provenance)
    run = project.run("--profile=offline", "--evidence=merged")
    for text in (run.output, *((project.folder / "out" / name).read_text() for name in ("summary.md", "report.html"))):
        assert "merged leaves out a disputed table" in text


def test_a_mistyped_share_is_refused():
    with pytest.raises(InputError, match="did you mean 'pythia-70m'"):
        Share(["pythia-70"])
