"""The full profile, twins included, on stand-ins: what nobody here has weights for must still run.

The stand-ins' numbers mean nothing. They go to a temporary folder, as replications.
"""

import math

import pytest

from fixtures.rehearsal import MASSIVE_COORDINATE, save_rehearsal_models
from steeraudit.data.catalog import DATASETS
from steeraudit.errors import Unavailable
from steeraudit.experiments import EXPERIMENTS
from steeraudit.ledger.noise import has_noise
from steeraudit.models.catalog import MODELS
from tests.devices import NEEDS_CUDA
from tests.project import ROOT, Project

DEVICES = ["cpu", pytest.param("cuda", marks=NEEDS_CUDA)]


def rehearse(project, lab, device, names, selection):
    """The run, and its results on models."""
    models = save_rehearsal_models(project.folder / "models", lab.supplies.checkpoint("pythia-70m").folder, names)
    options = [f"--model={name}={folder}" for name, folder in models.items()]
    options += ["--profile=full", f"--device={device}", "--remeasure-noise", "-p", "fixtures.few_pairs"]
    run = project.run(*options, "-q", "-k", f"measured and {selection}", cwd=ROOT)
    results = run.document["results"] + run.document["stress_checks"]
    return run, [r for r in results if r["models"] and r["evidence"] == "measured"]


@pytest.fixture(scope="module", params=DEVICES)
def rehearsal(request, lab, tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("rehearsal"))
    try:
        for name in DATASETS:
            lab.supplies.dataset_digest(name)
    except Unavailable as cause:
        pytest.skip(str(cause))
    project.environment["STEERAUDIT_DATA"] = str(lab.supplies.datasets.folder)
    return rehearse(project, lab, request.param, [name for name in MODELS if name != "qwen2-1.5b"], "not logit")


@pytest.fixture(scope="module", params=DEVICES)
def logit_rehearsal(request, lab, tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("logit"))
    return rehearse(project, lab, request.param, ["pythia-70m", "pythia-410m", "qwen2-1.5b"], "logit")


def observed(result):
    return (result["replication"] or {}).get("observed")


def assert_finite_values(results):
    checked = [r for r in results if not r["stored"] and r["verdict"] != "not-checkable"]
    lacking = {r["id"]: r["reason"] for r in checked if observed(r) is None}
    assert len(checked) > 100
    assert lacking == {}
    assert all(isinstance(observed(r), str) or math.isfinite(observed(r)) for r in checked)


def started(run):
    """The words of each line of progress, such as: geometry of pythia-70m on cities in float16."""
    return [line.split()[1:] for line in run.output.splitlines() if line.startswith("[steeraudit]")]


def test_every_claim_of_the_truth_post_gets_a_finite_value(rehearsal):
    assert_finite_values(rehearsal[1])


def test_so_does_every_stored_value(rehearsal):
    """But for the grid without droppers, whose sizes follow from how many there are."""
    lacking = [r["id"] for r in rehearsal[1] if r["stored"] and observed(r) is None]
    assert [name for name in lacking if not ("shuffled_by_dataset" in name and "no_droppers" in name)] == []


def test_nothing_breaks_and_nothing_counts_as_reproduced(rehearsal):
    assert {r["verdict"] for r in rehearsal[1]} <= {"not-run", "not-checkable"}


def test_every_experiment_runs_in_both_precisions(rehearsal):
    expected = {name for name, e in EXPERIMENTS.items() if e.run and has_noise(e) and not e.concept}
    assert expected <= {words[0] for words in started(rehearsal[0]) if "float16" in words}
    assert expected <= {words[0] for words in started(rehearsal[0]) if "float16" not in words}


def test_the_planted_rogue_dimension_is_found(rehearsal):
    found = {result["id"]: observed(result) for result in rehearsal[1]}
    assert found["truth.massive.coordinate"] == MASSIVE_COORDINATE
    assert found["truth.massive.cities.no_droppers"] == 0
    assert 5 < found["author.massive.pythia-2.8b.counterfact_true_false.L28.n_droppers"] < 30
    assert found["author.geometry.pythia-2.8b.counterfact_true_false.L28.participation_ratio"] < 1.05
    assert found["truth.rogue.alignment.counterfact.L28"] > 0.9


def test_every_logit_claim_gets_a_finite_value_and_no_verdict(logit_rehearsal):
    assert_finite_values(logit_rehearsal[1])
    assert {r["verdict"] for r in logit_rehearsal[1]} == {"not-run", "not-checkable"}


def test_every_logit_experiment_runs_on_qwen_and_the_unsampled_have_a_bfloat16_twin(logit_rehearsal):
    on_qwen = [words for words in started(logit_rehearsal[0]) if words[1:3] == ["of", "qwen2-1.5b"]]
    expected = {name: experiment for name, experiment in EXPERIMENTS.items() if experiment.concept}
    assert {words[0] for words in on_qwen if "bfloat16" not in words} == set(expected)
    assert {words[0] for words in on_qwen if "bfloat16" in words} == {n for n, e in expected.items() if not e.sampled}
