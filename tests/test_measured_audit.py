"""The audit through the pytest command, with models: the real pythia-70m, and stand-ins."""

import shutil
import subprocess
import sys

import pytest

from steeraudit.ledger.noise import read_noise
from steeraudit.models.catalog import MODELS
from tests.project import ROOT, Project

SMALLEST = ["--profile=small", "-k", "pythia-70m.larger_than"]
CELL = "author.layers.pythia-70m.larger_than.L1.plain_auroc", "measured"
TWO_DATASETS = """
    evidence: [measured]
    experiment: layer_sweep
    model: pythia-70m
    layer: 1
    column: plain_auroc
    published: "0.7769"
    claims:
      - {id: t.larger, dataset: larger_than}
      - {id: t.smaller, dataset: smaller_than}
"""


@pytest.fixture(scope="module")
def cold(tmp_path_factory):
    """The repository's claims on pythia-70m, from an empty cache, with four workers and no dataset."""
    project = Project(tmp_path_factory.mktemp("cold"))
    return project, project.run(*SMALLEST, "-n", 4, cwd=ROOT)


def test_pythia_70m_reproduces_the_authors_values(cold):
    _, run = cold
    assert run.code == 0
    assert len(run.results) == 7 * 6 + 1
    for (claim, _), result in run.results.items():
        assert result["verdict"] == ("inconclusive" if ".L0." in claim else "agrees")
    assert run.results[CELL]["observed"] != float(run.results[CELL]["published"])
    assert set(run.results[CELL]["tolerance_parts"]) == {"rounding", "numerical noise"}


def test_four_workers_compute_only_what_is_selected_once_and_show_it(cold):
    project, run = cold
    assert run.output.count("pythia-70m: activations of 1,198 statements ") == 1
    assert [len(list((project.cache / kind).iterdir())) for kind in ("activations", "tables")] == [7, 1]


def test_the_results_name_the_weights(cold):
    model = cold[1].document["environment"]["models"]["pythia-70m"]
    named = MODELS["pythia-70m"]
    assert (model["revision"], model["weights"]) == (named.revision, named.weights)
    assert (model["weight_files"], model["replication"]) == (["model.safetensors"], False)


def test_a_serial_run_from_an_empty_cache_gives_the_same_results(cold, project):
    assert project.run(*SMALLEST, "-n", 0, cwd=ROOT).document == cold[1].document


def test_a_warm_run_imports_no_torch_and_uses_no_network(cold, project, server):
    shutil.copytree(cold[0].cache, project.cache)
    project.forbid_torch()
    project.environment["HF_ENDPOINT"] = server.url
    assert project.run(*SMALLEST, "-n", 2, cwd=ROOT).document == cold[1].document
    assert "cached" in project.run(*SMALLEST, "--plan", cwd=ROOT).output
    assert server.requests == []


def test_a_wrong_published_value_fails_and_editing_it_recomputes_nothing(cold, project):
    shutil.copytree(cold[0].cache, project.cache)
    project.forbid_torch()
    project.write("reports/noise.csv", (ROOT / "reports/noise.csv").read_text())
    project.section(TWO_DATASETS.replace("0.7769", "0.8769"))
    run = project.run("-k", "t.larger")
    assert (run.code, run.verdicts) == (1, {"t.larger": "differs"})


def test_without_committed_noise_the_twin_is_run_and_is_near_the_committed_one(project):
    project.section(TWO_DATASETS)
    run = project.run("-k", "t.larger")
    ((job, measured),) = read_noise(project.folder / "out/noise.csv").items()
    noise = run.results["t.larger", "measured"]["tolerance_parts"]["numerical noise"]
    assert noise == pytest.approx(4 * measured["auroc"], rel=0.01)
    # Rounding errors differ between processors; their size should not, by the allowance's own factor.
    assert 1 / 4 < measured["auroc"] / read_noise(ROOT / "reports/noise.csv")[job]["auroc"] < 4


def test_other_weights_are_a_replication_and_never_a_verdict(project, stand_in):
    run = project.run(*SMALLEST, f"--model=pythia-70m={stand_in(num_hidden_layers=6)}", cwd=ROOT)
    assert (run.code, set(run.verdicts.values())) == (0, {"not-run"})
    assert run.results[CELL]["observed"] is None
    assert 0 < run.results[CELL]["replication"]["observed"] < 1
    assert run.document["environment"]["models"]["pythia-70m"]["replication"]
    assert "Counted apart: 0 of" in run.output


def test_a_checkpoint_that_was_asked_for_and_cannot_load_fails_the_run(project):
    project.section(TWO_DATASETS)
    run = project.run("--model=pythia-70m=data")
    assert run.code == 1
    assert "has no config.json" in run.output


def test_a_plan_runs_and_downloads_nothing(project, server):
    project.section(TWO_DATASETS.replace("smaller_than", "cities"))
    project.environment |= {"STEERAUDIT_DATA": "", "STEERAUDIT_DATA_URL": server.url}
    project.environment |= {"HF_ENDPOINT": server.url, "HF_HOME": str(project.folder / "hub")}
    run = project.run("--plan", "-n", 4)
    assert (run.code, run.document, server.requests) == (0, None, [])
    for text in ["cities.csv", "EleutherAI/pythia-70m", "pythia-70m on larger_than in float16", "GiB"]:
        assert text in run.output
    assert not (project.cache / "activations").exists()


@pytest.mark.parametrize(
    ("edited", "changed"),
    [
        ("models/packing.py", {"activations", "table"}),
        ("stats/scores.py", {"table"}),
        ("experiments/layer_sweep.py", {"table"}),
        ("report/terminal.py", set()),
        ("ledger/verdicts.py", set()),
    ],
)
def test_only_code_that_computes_is_in_the_keys(tmp_path, edited, changed):
    package = shutil.copytree(ROOT / "harness/steeraudit", tmp_path / "steeraudit")
    script = """if True:
        from steeraudit.experiments.protocol import Settings
        from steeraudit.lab.keys import *
        model = model_key(Checkpoint("", "", "", [], "", "", ""), "cpu", "float32")
        print(digest(activations_key(model, [])), digest(table_key(model, "", Settings(), [])))"""

    def keys():
        digests = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True).split()
        return set(zip(["activations", "table"], digests, strict=True))

    before = keys()
    with (package / edited).open("a") as file:
        file.write("edited = True\n")
    assert {name for name, _ in keys() - before} == changed
