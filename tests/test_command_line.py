"""The ``steeraudit`` command, run from a folder that is not the checkout."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.project import Project

CELL = "author.layers.pythia-70m.larger_than.L1.plain_auroc"
RECORDED = """
    evidence: [recorded]
    experiment: layer_sweep
    model: pythia-70m
    dataset: larger_than
    claims: [{id: t.cell, layer: 1, column: plain_auroc, published: "0.7769"}]
"""


def steeraudit(project, *arguments):
    command = [Path(sys.executable).with_name("steeraudit"), *arguments]
    return subprocess.run(command, cwd=project.folder, env=project.environment, capture_output=True, text=True)


@pytest.fixture(scope="module")
def audited(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("audited"))
    assert steeraudit(project, "audit", "--profile=small", "--remeasure-noise", "-k", CELL).returncode == 0
    (result,) = json.loads((project.folder / "reports/latest/results.json").read_text())["results"]
    return project, result


def test_an_export_gives_the_measured_value_and_its_noise_as_recorded_evidence(audited):
    project, measured = audited
    assert steeraudit(project, "export", "mine", "--credit=A test").returncode == 0
    project.section(RECORDED)
    recorded = project.run("--profile=offline", "--evidence=mine").results["t.cell", "recorded"]
    assert (measured["verdict"], recorded["verdict"], recorded["recording"]) == ("agrees", "agrees", "mine")
    assert recorded["observed"] == pytest.approx(measured["observed"], rel=1e-5)
    assert recorded["tolerance"] == pytest.approx(measured["tolerance"], rel=1e-2)
    assert str(Path.home()) not in (project.folder / "mine/provenance.yaml").read_text()


@pytest.mark.parametrize(("folder", "message"), [("reports", "not an empty folder"), ("my tables", "use letters")])
def test_an_export_overwrites_nothing_and_refuses_a_bad_name(audited, folder, message):
    project, _ = audited
    before = sorted(project.folder.rglob("*.json")), sorted(project.folder.iterdir())
    refused = steeraudit(project, "export", folder)
    assert (refused.returncode, message in refused.stderr) == (2, True)
    assert (sorted(project.folder.rglob("*.json")), sorted(project.folder.iterdir())) == before


def test_a_replication_is_never_exported(project, stand_in):
    options = [f"--model={name}={stand_in()}" for name in ("pythia-70m", "pythia-2.8b")]  # pinned, and not
    assert steeraudit(project, "audit", *options, "-k", CELL).returncode == 0
    for given in ([], options):
        assert "run an audit first" in steeraudit(project, "export", "mine", *given).stderr


def test_a_copy_of_the_pinned_weights_is_exported_without_its_path(audited, lab, tmp_path):
    project = Project(tmp_path)
    project.environment |= {"STEERAUDIT_CACHE": str(audited[0].cache), "HF_HUB_CACHE": str(tmp_path / "empty")}
    copy = shutil.copytree(lab.supplies.checkpoint("pythia-70m").folder, tmp_path / "copy")
    assert "--model" in steeraudit(project, "export", "mine").stderr
    assert "1 table of pythia-70m" in steeraudit(project, "export", "mine", f"--model=pythia-70m={copy}").stdout
    assert str(copy) not in (tmp_path / "mine/provenance.yaml").read_text()
