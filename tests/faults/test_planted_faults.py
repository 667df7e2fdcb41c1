"""The audit catches each fault, planted alone in a copy of the package.

The runs share one temporary cache. Keys cover the source files, so no entry passes between a faulty copy and another
unless the fault leaves it alone. The fault in the keys themselves gets a cache of its own.
"""

import shutil
from functools import cache
from pathlib import Path

import pytest
from safetensors.numpy import load_file, save_file

import steeraudit
from steeraudit.errors import Unavailable
from tests.faults.catalog import FAULTS
from tests.faults.forking import run_forked
from tests.project import ROOT, Project

PACKAGE = Path(steeraudit.__file__).parent


def planted(fault, folder):
    package = shutil.copytree(PACKAGE, folder / "steeraudit")
    source = (package / fault.file).read_text()
    assert source.count(fault.old) == 1, f"{fault.file} has changed, so this fault must be planted anew"
    (package / fault.file).write_text(source.replace(fault.old, fault.new))
    return package


@pytest.fixture(scope="module")
def other_weights(lab, tmp_path_factory):
    """pythia-70m without the attention of block 3."""
    folder = shutil.copytree(lab.supplies.checkpoint("pythia-70m").folder, tmp_path_factory.mktemp("other") / "model")
    weights = load_file(folder / "model.safetensors")
    weights["gpt_neox.layers.3.attention.dense.weight"] *= 0
    (folder / "model.safetensors").unlink()
    save_file(weights, folder / "model.safetensors", {"format": "pt"})
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def audit(lab, other_weights, tmp_path_factory):
    """``audit(package, selection, *options)``"""
    shared = Project(tmp_path_factory.mktemp("shared"))

    def run(package, selection, *options):
        project = Project(tmp_path_factory.mktemp("own")) if selection.after_other_weights else shared
        arguments = [selection.path, "-k", selection.keywords, f"--profile={selection.profile}", "--device=cpu"]
        if selection.dataset:
            try:
                lab.supplies.dataset_digest(selection.dataset)
            except Unavailable as cause:
                pytest.skip(str(cause))
            project.environment["STEERAUDIT_DATA"] = str(lab.supplies.datasets.folder)
        if selection.after_other_weights:
            assert run_forked(project, package, *arguments, f"--model=pythia-70m={other_weights}").code == 0
        return run_forked(project, package, *arguments, *options), project.folder / "out"

    return run


@pytest.fixture(scope="module")
def without_fault(audit, tmp_path_factory):
    """``without_fault(selection)``: its run, and the option that gates on it."""

    @cache
    def run(selection):
        finished, reports = audit(PACKAGE, selection)
        return finished, f"--baseline={shutil.copy(reports / 'results.json', tmp_path_factory.mktemp('clean'))}"

    return run


def verdicts(run):
    return {result["id"]: result["verdict"] for result in run.document["results"] + run.document["stress_checks"]}


def each(gated):
    faults = [fault for fault in FAULTS if fault.selection.gated == gated]
    return pytest.mark.parametrize("fault", faults, ids=[fault.name for fault in faults])


@each(gated=False)
def test_a_claim_differs_under_the_fault_and_only_then(fault, audit, without_fault, tmp_path):
    clean, _ = without_fault(fault.selection)
    assert clean.code == 0
    assert verdicts(clean)[fault.catcher] in ("agrees", "inconclusive")

    faulty, _ = audit(planted(fault, tmp_path), fault.selection)
    assert faulty.code == 1
    assert "error" not in verdicts(faulty).values()
    assert verdicts(faulty)[fault.catcher] == "differs"


@each(gated=True)
def test_the_gate_fails_under_the_fault_and_only_then(fault, audit, without_fault, tmp_path):
    _, baseline = without_fault(fault.selection)
    clean, _ = audit(PACKAGE, fault.selection, baseline)
    assert clean.code == 0
    assert "The gate passed" in clean.output

    faulty, _ = audit(planted(fault, tmp_path), fault.selection, baseline)
    assert faulty.code == 1
    assert verdicts(faulty)[fault.catcher] not in ("error", "not-run")
    assert "The gate FAILED: 1 table moved, 1 check moved" in faulty.output
    assert f"  {fault.catcher}-measured: " in faulty.output


def test_the_documented_table_has_each_fault_with_its_file_and_catcher():
    section = (ROOT / "docs/faults.md").read_text().partition("## Planted faults")[2].partition("\n#")[0]
    _, _, *rows = [line.strip("| ").split(" | ") for line in section.splitlines() if line.startswith("|")]
    assert [row[:3] for row in rows] == [
        [f.name, f"`{f.file}`", f"{'The gate, on ' * f.selection.gated}`{f.catcher}`"] for f in FAULTS
    ]
