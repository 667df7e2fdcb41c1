"""The example audit of another paper, copied out of the checkout and run as its author would."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from steeraudit.cli import main
from steeraudit.errors import InputError
from steeraudit.lab.catalog_file import add_catalog
from tests.project import ROOT, Project


@pytest.fixture(scope="module")
def paper(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("elsewhere"))
    (project.folder / "pytest.ini").unlink()
    folder = shutil.copytree(ROOT / "examples", project.folder / "examples") / "other-paper"
    return project, folder, project.run("--profile=small", cwd=folder)


def test_its_own_model_and_data_get_verdicts_and_reports(paper):
    project, _, run = paper
    assert (run.code, list(run.verdicts.values())) == (0, ["agrees"] * 4)
    assert "Whitening at layer 8 | Reproduced" in (project.folder / "out/summary.md").read_text()
    assert "<figure" in (project.folder / "out/report.html").read_text()


def test_its_tables_export_and_merge_as_recorded_evidence(paper):
    project, folder, _ = paper
    for words in ("export first", "export second", "merge first second --out merged"):
        command = [Path(sys.executable).with_name("steeraudit"), *words.split(), "--catalog=catalog.yaml"]
        subprocess.run(command, cwd=folder, env=project.environment, check=True)
    run = project.run("--profile=offline", "--evidence=merged", cwd=folder)
    recorded = [result["verdict"] for (_, kind), result in run.results.items() if kind == "recorded"]
    assert (run.code, recorded) == (0, ["agrees"] * 4)


def test_its_gate_names_an_edited_dataset(paper):
    project, folder, run = paper
    (project.folder / "first.json").write_text(json.dumps(run.document))
    assert main(["accept", str(project.folder / "first.json"), str(folder / "baseline.json")]) == 0
    statements = folder.parent / "statements.csv"
    statements.write_text(statements.read_text().replace("Paris.,1", "Paris.,0"))
    project.forbid_torch()  # the texts are the same, so their activations are stored
    run = project.run("--baseline=baseline.json", cwd=folder)
    assert run.code == 1
    assert "layer_sweep of gpt2 (changed: facts dataset)" in run.output


@pytest.mark.parametrize(
    ("catalog", "message"),
    [
        ("models: {mine: {repository: a/b}}", "missing required field `blocks`"),
        (
            "models: {mine: {repository: /a/b, blocks: 1, width: 1, parameters: 1, author_dtype: float16}}",
            "is a Hub id",
        ),
        ("datasets: {cities: {statements: a.csv}}", "already has a cities"),
        ("datasets: {mine: {statements: a.csv}}", "there is no file"),
    ],
)
def test_a_mistake_in_the_catalog_is_named(tmp_path, catalog, message):
    (tmp_path / "catalog.yaml").write_text(catalog)
    with pytest.raises(InputError, match=message):
        add_catalog(tmp_path / "catalog.yaml")
