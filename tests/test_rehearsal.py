"""The full profile, twins included, on stand-ins: what nobody here has weights for must still run.

The stand-ins' numbers mean nothing. They go to a temporary folder, as replications.
"""

import math

import pytest
import torch

from fixtures.rehearsal import MASSIVE_COORDINATE, save_rehearsal_models
from steeraudit.data.catalog import DATASETS
from steeraudit.errors import Unavailable
from steeraudit.experiments import EXPERIMENTS
from steeraudit.ledger.noise import has_noise
from tests.project import ROOT, Project

CUDA = pytest.param("cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="needs CUDA"))


@pytest.fixture(scope="module", params=["cpu", CUDA])
def rehearsal(request, lab, tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("rehearsal"))
    try:
        for name in DATASETS:
            lab.supplies.dataset_digest(name)
    except Unavailable as cause:
        pytest.skip(str(cause))
    project.environment["STEERAUDIT_DATA"] = str(lab.supplies.datasets.folder)
    models = save_rehearsal_models(project.folder / "models", lab.supplies.checkpoint("pythia-70m").folder)
    options = [f"--model={name}={folder}" for name, folder in models.items()]
    options += ["--profile=full", f"--device={request.param}", "--remeasure-noise", "-p", "fixtures.few_pairs"]
    run = project.run(*options, "-q", "-k", "measured", cwd=ROOT)
    return run, [
        r
        for r in run.document["results"] + run.document["stress_checks"]
        if r["models"] and r["evidence"] == "measured"
    ]


def observed(result):
    return (result["replication"] or {}).get("observed")


def test_every_claim_of_the_posts_gets_a_finite_value(rehearsal):
    checked = [r for r in rehearsal[1] if not r["stored"] and r["verdict"] != "not-checkable"]
    lacking = {r["id"]: r["reason"] for r in checked if observed(r) is None}
    assert len(checked) > 100
    assert lacking == {}
    assert all(isinstance(observed(r), str) or math.isfinite(observed(r)) for r in checked)


def test_so_does_every_stored_value(rehearsal):
    """But for the grid without droppers, whose sizes follow from how many there are."""
    lacking = [r["id"] for r in rehearsal[1] if r["stored"] and observed(r) is None]
    assert [name for name in lacking if not ("shuffled_by_dataset" in name and "no_droppers" in name)] == []


def test_nothing_breaks_and_nothing_counts_as_reproduced(rehearsal):
    assert {r["verdict"] for r in rehearsal[1]} <= {"not-run", "not-checkable"}


def test_every_experiment_runs_in_both_precisions(rehearsal):
    started = [line.split()[1:] for line in rehearsal[0].output.splitlines() if line.startswith("[steeraudit]")]
    expected = {name for name, experiment in EXPERIMENTS.items() if experiment.run and has_noise(experiment)}
    assert expected <= {words[0] for words in started if "float16" in words}
    assert expected <= {words[0] for words in started if "float16" not in words}


def test_the_planted_rogue_dimension_is_found(rehearsal):
    found = {result["id"]: observed(result) for result in rehearsal[1]}
    assert found["truth.massive.coordinate"] == MASSIVE_COORDINATE
    assert found["truth.massive.cities.no_droppers"] == 0
    assert 5 < found["author.massive.pythia-2.8b.counterfact_true_false.L28.n_droppers"] < 30
    assert found["author.geometry.pythia-2.8b.counterfact_true_false.L28.participation_ratio"] < 1.05
    assert found["truth.rogue.alignment.counterfact.L28"] > 0.9
