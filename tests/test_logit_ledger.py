"""The real logit claims and stress checks, run on made-up recordings whose truth is known."""

import numpy as np
import pandas as pd
import pytest

from steeraudit.evidence.writing import write_recording
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job
from steeraudit.experiments.logit.groups import PROBES, PROMPTS
from steeraudit.ledger.loader import load_claims
from tests.project import ROOT, Project

MODEL = "qwen2-1.5b"
CLAIMS = {claim.id: claim for path in (ROOT / "claims").glob("logit/*.yaml") for claim in load_claims(path)}
CLAIMS |= {claim.id: claim for path in (ROOT / "claims").glob("stress/logit*.yaml") for claim in load_claims(path)}
SAMPLED = {
    name: claim
    for name, claim in CLAIMS.items()
    if "recorded" in claim.evidence and claim.models == (MODEL,) and not claim.not_checkable
    if all(EXPERIMENTS[experiment].sampled for experiment in claim.experiments)
}


def quiet(arm, seed):
    """As the post's unsteered arm."""
    return {"transport": 0, "rank": 100 + seed}


def lucky(arm, seed):
    """As the post's steered arm in Test D."""
    return {"transport": int(seed % 6 == 0), "rank": max(0, seed % 15 - 3)}


def faithful(arm, seed):
    """As Test D, where the ranks under few coordinates go up to 271."""
    if arm == "top50":
        return {"transport": 0, "rank": 211 + seed}
    return (lucky if arm in ("top200", "minus_largest", "minus_random") else quiet)(arm, seed)


def table(job, outcome):
    experiment = EXPERIMENTS[job.experiment]
    settings = experiment.settings(job.model, job.dataset)
    labels = {"probe": PROBES, "prompt": PROMPTS, "arm": settings.arms, "seed": range(settings.seeds)}
    index = pd.MultiIndex.from_product([list(labels[name]) for name in experiment.index], names=experiment.index)
    rows = index.to_frame(index=False).to_dict("records")
    found = pd.DataFrame([row | outcome(row["arm"], row["seed"]) for row in rows])
    same = {"hit": found["transport"], "steered_rank": found["rank"], "degenerate": found["seed"] % 2}
    return found.assign(**same, cosine=np.zeros(len(found))).to_dict("records")


@pytest.fixture(scope="module")
def verdicts(tmp_path_factory):
    """By recording, and then by id."""
    project, jobs = Project(tmp_path_factory.mktemp("made_up")), {job for c in SAMPLED.values() for job in c.jobs}
    recordings = {quiet: jobs, lucky: jobs, faithful: [Job("ablation", MODEL, "fantasy")]}
    folders = [project.folder / f"made_up_{outcome.__name__}" for outcome in recordings]
    for folder, (outcome, held) in zip(folders, recordings.items(), strict=True):
        write_recording(folder, {job: table(job, outcome) for job in held}, {}, credit="A test", method="Made up")
    run = project.run("--profile=offline", "-q", "-k", "made_up", *(f"--evidence={f}" for f in folders), cwd=ROOT)
    results = run.document["results"] + run.document["stress_checks"]
    return {
        folder.name.removeprefix("made_up_"): {r["id"]: r["verdict"] for r in results if r["recording"] == folder.name}
        for folder in folders
    }


@pytest.mark.parametrize("recording", ["quiet", "lucky"])
def test_if_every_arm_repeats_the_unsteered_one_nothing_about_steering_agrees(verdicts, recording):
    steered = [name for name, claim in SAMPLED.items() if claim.at.get("arm") != "none"]
    assert len(steered) > 90
    assert {verdicts[recording][name] for name in steered} == {"differs", "inconclusive"}


def test_a_test_d_like_the_posts_agrees_where_it_can_and_differs_nowhere(verdicts):
    found = {
        name.removeprefix("logit.ablation."): v for name, v in verdicts["faithful"].items() if "stress" not in name
    }
    cells = ["full200.n30", "full200.rank", "full200.rank0_seeds", "none.rank"]
    assert {found[name] for name in (*cells, "effect", "no_single_coordinate", "largest_not_driving")} == {"agrees"}
    assert set(found.values()) == {"agrees", "inconclusive"}
    assert found["top50.n30"] == found["minus_largest.n30"] == "inconclusive"


def test_the_larger_pythia_is_asked_about_every_experiment():
    asked = {job.experiment for claim in CLAIMS.values() for job in claim.jobs if job.model == "pythia-410m"}
    assert asked == {name for name, experiment in EXPERIMENTS.items() if experiment.concept}
