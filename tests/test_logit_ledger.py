"""The real logit claims and stress checks, run on made-up recordings whose truth is known."""

from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from claims.logit.controls import words_unboosted
from steeraudit.evidence.table import Table, cells_of
from steeraudit.evidence.writing import write_recording
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job
from steeraudit.experiments.logit.groups import PROBES, PROMPTS
from steeraudit.experiments.logit.protocol import OffsetSettings
from steeraudit.ledger.loader import load_claims
from steeraudit.ledger.verdicts import judge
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


def spread(arm, seed):
    """A median rank of 480 in every arm. Thirty seeds could not give 141 or 271, but three could."""
    return {"transport": 0, "rank": 8 * seed}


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
    recordings = {quiet: jobs, lucky: jobs, **dict.fromkeys((faithful, spread), (Job("ablation", MODEL, "fantasy"),))}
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
    assert (found["top50.n30"], found["minus_largest.n30"]) == ("inconclusive", "agrees")


def test_the_ranks_under_few_coordinates_are_judged_as_medians_of_three_seeds(verdicts):
    assert verdicts["spread"]["logit.ablation.small_k.rank"] == "inconclusive"
    assert verdicts["spread"]["logit.ablation.none.rank"] == "differs"


def test_the_printed_counts_are_too_small_for_fishers_test_to_order(tmp_path):
    run = Project(tmp_path).run(
        "claims/logit", "claims/stress/test_logit_power.py", "--profile=offline", "-q", "-k", "derived", cwd=ROOT
    )
    found = {result["id"]: result["verdict"] for result in run.document["results"]}
    orderings = ("lambda.some_transport", "lambda.nonmonotone", "dynamic.no_help")
    assert {found[f"logit.{name}.derived"] for name in orderings} == {"inconclusive"}
    ours = {result["id"]: result["verdict"] for result in run.document["stress_checks"]}
    assert ours["logit.stats.holm.p"] == ours["stress.logit.printed.our_seeds"] == "agrees"


@pytest.mark.parametrize(
    ("places", "flips", "verdict"),
    [
        ([3000, 20000], 0, "agrees"),
        ([184, 20000], 0, "differs"),
        ([184, 20000], 1, "inconclusive"),
        ([4, 291], 1, "differs"),
    ],
)
def test_the_noise_of_other_words_does_not_hide_whether_a_word_is_boosted(places, flips, verdict):
    job = Job("held_out_words", MODEL, "fantasy")
    rows = [{"word": f"w{place}", "place": place, "boosted": int(place <= 200)} for place in places]
    words = Table(job, cells_of(job, rows), {"place": 0.3, "count": flips})
    evidence = SimpleNamespace(held_out_words=lambda: words, settings=lambda name: OffsetSettings())
    claim = CLAIMS[f"stress.logit.{MODEL}.fantasy.words_unboosted"]
    assert judge(claim, words_unboosted(evidence), "measured").verdict == verdict


def test_the_larger_pythia_is_asked_about_every_experiment():
    asked = {job.experiment for claim in CLAIMS.values() for job in claim.jobs if job.model == "pythia-410m"}
    assert asked == {name for name, experiment in EXPERIMENTS.items() if experiment.concept}
