"""The gate through the pytest command, on the real pythia-70m and a copy with one perturbed block."""

import json
import shutil
from xml.etree import ElementTree

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from steeraudit.cli import main
from steeraudit.models.catalog import MODELS
from steeraudit.models.checkpoints import Location, find_folder
from tests.project import ROOT, Project

CLAIMS = """
    evidence: [measured]
    experiment: layer_sweep
    model: pythia-70m
    dataset: larger_than
    column: plain_auroc
    layer: 1
    published: "0.7769"
    claims:
      - {id: t.early}
      - {id: t.stress, beside: t.early, layer: 6, column: null_auroc_p95, kind: at_least, published: "0.5"}
      - {id: t.without_its_dataset, model: pythia-410m, dataset: cities}
"""
BASELINE = "--baseline=reports/baseline.json"


@pytest.fixture(scope="module")
def accepted(tmp_path_factory):
    """An audit of one sweep, on a machine that lacks the datasets, with its baseline."""
    project = Project(tmp_path_factory.mktemp("gated"))
    project.write("reports/noise.csv", (ROOT / "reports/noise.csv").read_text())
    project.section(CLAIMS)
    assert project.run().code == 0
    assert (
        main(["accept", *(str(project.folder / name) for name in ("out/results.json", "reports/baseline.json"))]) == 0
    )
    return project


@pytest.fixture(scope="module")
def perturbed(accepted):
    """Each weight of block 3 is multiplied by a normal draw with mean 1 and standard deviation 0.01."""
    named = MODELS["pythia-70m"]
    folder = shutil.copytree(find_folder(Location(named.repository, named.revision)), accepted.folder / "perturbed")
    weights = load_file(folder / "model.safetensors")
    rng = np.random.default_rng(0)
    for name in sorted(weights):
        if name.startswith("gpt_neox.layers.3.") and name.endswith(".weight"):
            weights[name] *= rng.normal(1, 0.01, weights[name].shape)
    (folder / "model.safetensors").unlink()
    save_file(weights, folder / "model.safetensors", {"format": "pt"})
    run = accepted.run(BASELINE, f"--model=pythia-70m={folder}")
    yield run, shutil.copytree(accepted.folder / "out", accepted.folder / "perturbed-out")
    shutil.rmtree(folder)


def test_a_perturbed_block_fails_the_gate_which_names_the_weights_and_the_layer(perturbed):
    run, reports = perturbed
    weights = [MODELS["pythia-70m"].weights, run.document["environment"]["models"]["pythia-70m"]["weights"]]
    assert run.code == run.document["environment"]["exit_status"] == 1
    for text in (run.output, (reports / "drift.md").read_text().replace("\\", "")):
        assert f"pythia-70m weights: {weights[0][:12]} -> {weights[1][:12]}" in text
        assert "pythia-70m: first at layer 4, the output of block 3" in text
        assert "t.stress-measured: " in text
        assert "t.early-measured: " not in text


def test_a_run_that_failed_only_by_drift_is_accepted_without_its_paths(accepted, perturbed, tmp_path):
    results = perturbed[1] / "results.json"
    assert main(["accept", str(results), str(tmp_path / "new.json")]) == 0
    assert str(accepted.folder) not in (tmp_path / "new.json").read_text()
    assert main(["compare", str(tmp_path / "new.json"), str(results)]) == 0


def test_an_unchanged_run_passes_on_workers_without_torch_and_a_later_one_removes_its_report(accepted, project):
    for name in ("cache", "claims", "reports"):
        shutil.copytree(accepted.folder / name, project.folder / name)
    project.forbid_torch()
    run = project.run(BASELINE, "-n", 2, "--junitxml=junit.xml")
    assert run.code == 0
    assert "no drift in 2 checks and 63 table cells" in (project.folder / "out/drift.md").read_text()
    assert len(ElementTree.parse(project.folder / "junit.xml").findall(".//testcase")) == 3
    assert project.run().code == 0
    assert not (project.folder / "out/drift.md").exists()


def test_a_narrowed_run_fails_and_says_why(accepted):
    run = accepted.run(BASELINE, "-k", "t.early")
    assert run.code == 1
    assert "1 check (t.stress-measured) not reached; the gate needs a whole run, with no -k" in run.output


def test_an_unreadable_baseline_is_refused_before_any_work(project):
    project.section(CLAIMS)
    project.write("reports/baseline.json", '{"baseline": 1, "entr')
    project.write("out/drift.md", "The gate passed")
    run = project.run(BASELINE)
    assert (run.code, run.document) == (pytest.ExitCode.USAGE_ERROR, None)
    assert "cannot read" in run.output
    assert "Traceback" not in run.output
    assert not (project.cache / "tables").exists()
    assert not (project.folder / "out/drift.md").exists()


def test_generated_text_is_left_out_of_the_tables_and_its_claims_are_marked(accepted, project):
    for name in ("cache", "claims", "reports"):
        shutil.copytree(accepted.folder / name, project.folder / name)
    sampled = """
        from dataclasses import replace
        from steeraudit.experiments import EXPERIMENTS
        EXPERIMENTS["layer_sweep"] = replace(EXPERIMENTS["layer_sweep"], sampled=True)
    """
    project.write("conftest.py", sampled)
    project.section(CLAIMS.replace("0.7769", "0.78"))
    (project.folder / "reports/noise.csv").unlink()
    document = project.run().document
    assert document["tables"] == []
    assert main(["accept", str(project.folder / "out/results.json"), str(project.folder / "new.json")]) == 0
    entries = json.loads((project.folder / "new.json").read_text())["entries"]
    assert [(entry["sampled"], entry["value"], entry["allowance"]) for entry in entries] == [(True, None, None)] * 2
