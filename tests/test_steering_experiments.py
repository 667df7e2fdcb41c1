"""The steering experiments on a made-up model whose score is a known function of the push."""

from dataclasses import replace

import numpy as np
import pytest

from steeraudit.data.pairs import Pair, choose_pairs
from steeraudit.data.statements import split_rows
from steeraudit.errors import Unavailable
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.steering_null import MAIN_CELLS, null_directions
from steeraudit.stats.arrays import unit
from steeraudit.stats.null import random_directions
from steeraudit.stats.steering import bootstrap_cosines, rank_p, susceptibility, two_sided_p
from synthetic import twins
from tests.test_experiments import LABELS, STATEMENTS, D, MadeUp, authors

LAYER = 3
PAIRS = tuple(Pair(str(row), "", "x") for row in range(400))  # the true ending makes statement `row`
SLOPES = np.random.default_rng(1).standard_normal((400, D)) + np.eye(D)[1]


class Quadratic(MadeUp):
    """Pair i scores i + SLOPES[i] . push - |push|^2."""

    def scores(self, pairs, layer, pushes):
        rows = [int(pair.prompt) for pair in pairs]
        return rows + pushes @ SLOPES[rows].T - (pushes**2).sum(axis=1, keepdims=True)

    def gradients(self, pairs, layer, loss_scale):
        return SLOPES[[int(pair.prompt) for pair in pairs]]


MODEL = Quadratic()
X = MODEL.x[LAYER]
FULL_GAP = np.linalg.norm(twins.gap(X, LABELS))


def run(name, **changes):
    experiment = EXPERIMENTS[name]
    settings = replace(experiment.settings("any", "any", f"L{LAYER}"), **changes)
    return (
        experiment.run(MODEL, replace(STATEMENTS, pairs=PAIRS), settings).set_index(list(experiment.index)).sort_index()
    )


def seed_facts(seed):
    """The rows of the seed's pairs, their mean gradient, the training rows and their class gap."""
    rows = np.array([int(pair.prompt) for pair in choose_pairs(PAIRS, seed, pool=400, count=250)])
    train = split_rows(LABELS, seed)[0]
    return rows, SLOPES[rows].mean(axis=0), train, twins.gap(X[train], LABELS[train])


@pytest.mark.parametrize(("seed", "h"), [(0, 1), (7, 4)])
def test_a_is_the_odd_part_and_s_the_even_part_of_a_push_of_h_training_gaps(seed, h):
    rows, g, train, gap = seed_facts(seed)
    table, c = run("steering"), np.linalg.norm(gap)
    plain, whitened = (table.loc[(LAYER, name, h, seed)] for name in ("plain", "whitened"))
    assert (plain["antisym"], plain["sym"], plain["baseline"]) == pytest.approx(
        (h * gap @ g, -((h * c) ** 2), rows.mean())
    )
    assert plain["antisym"] > 0
    assert whitened["antisym"] == pytest.approx(h * c * twins.fisher(X[train], LABELS[train]) @ g)
    assert plain["antisym_unseen"] == pytest.approx(h * gap @ SLOPES[np.setdiff1d(rows, train)].mean(axis=0))


def test_the_arms_are_pushed_by_the_full_samples_gap():
    table, (_, g, train, _) = run("steering_arms"), seed_facts(2)
    assert table.groupby("direction").size().to_dict() == {"perp": 10, "plain": 3, "v1": 3}
    expected = FULL_GAP * twins.projected(X[train], LABELS[train]) @ g
    assert table.loc[(LAYER, "perp", 1, 2), "antisym"] == pytest.approx(expected)


def test_the_gradient_predicts_a_linear_response_exactly():
    table, steered = run("gradient").loc[LAYER], run("steering").loc[LAYER]
    for name in ("plain", "whitened"):
        responses = steered.loc[name].xs(0, level="seed")["antisym"]
        assert susceptibility(responses.index, responses) == pytest.approx(table.loc[name, "predicted_chi"])
    assert ((table["ci_low"] < table["cosine"]) & (table["cosine"] < table["ci_high"])).all()
    assert table.loc["plain", "cosine"] <= table.loc["plain", "plane_share"] <= 1


def test_the_bootstrap_matches_one_resample_at_a_time():
    direction = unit(np.ones(D))
    expected = [
        unit(SLOPES[rows].mean(axis=0)) @ direction for rows in np.random.default_rng(5).integers(0, 400, (50, 400))
    ]
    assert bootstrap_cosines(SLOPES, direction, 50, np.random.default_rng(5)) == pytest.approx(expected)


def test_null_directions_follow_the_authors_generators():
    direct, restarted = (null_directions(28, 2.0, 400, D, restarted=flag) for flag in (False, True))
    assert np.array_equal(direct[:30], random_directions(90, D, 9000 + 17 * 28)[60:])
    assert np.array_equal(direct[30:], random_directions(370, D, 12030 + 17 * 28))
    assert np.array_equal(restarted[:100], direct[:100])
    assert np.array_equal(restarted[100:], random_directions(300, D, 19100 + 17 * 28))


@pytest.mark.parametrize("author", ["ran on", "restarted", "did something else"])
def test_stored_draws_tell_the_two_streams_apart(author):
    def responses(restarted):
        return FULL_GAP * null_directions(LAYER, 1.0, 120, D, restarted=restarted) @ seed_facts(0)[1]

    expected = responses(author == "restarted")
    landmarks = expected[:10] if author == "did something else" else 1.1 * expected[100:110]
    table = run("steering_null", draws=120, landmarks=tuple(landmarks))
    assert table["antisym"].tolist() == pytest.approx(expected)
    assert table["replayed"].tolist() == [1] * 100 + [author != "did something else"] * 20


def test_the_landmarks_are_the_authors_draws():
    rows = [row for row in authors("steering_null") if row["h"] == "1" and 100 <= int(row["draw"]) < 110]
    for (dataset, layer), landmarks in MAIN_CELLS.items():
        assert list(landmarks) == [
            float(r["antisym"]) for r in rows if (r["dataset"], int(r["layer"])) == (dataset, layer)
        ]


def test_the_matched_null_uses_each_seeds_own_gap_and_pairs():
    _, g, _, gap = seed_facts(4)
    expected = np.linalg.norm(gap) * null_directions(LAYER, 1.0, 40, D, restarted=False) @ g
    assert run("matched_null").loc[(LAYER, 4), "antisym"].tolist() == pytest.approx(expected)


def test_the_posts_p_clears_twice_as_often_as_the_two_sided_one():
    draws = np.random.default_rng(0).standard_normal((4000, 101))
    assert np.mean([rank_p(row[0], row[1:]) < 0.05 for row in draws]) == pytest.approx(10 / 101, abs=0.02)
    assert np.mean([two_sided_p(row[0], row[1:]) < 0.05 for row in draws]) == pytest.approx(5 / 101, abs=0.014)


@pytest.mark.parametrize(
    ("name", "count", "first"), [("cities", 748, "Mbuji-Mayi"), ("counterfact_true_false", 14_959, "Sukarno")]
)
def test_real_pairs_are_the_authors(lab, name, count, first):
    try:
        lab.supplies.dataset_digest(name)
    except Unavailable as cause:
        pytest.skip(str(cause))
    pairs = lab.supplies.datasets.read(name).pairs
    assert len(pairs) == count
    assert first in choose_pairs(pairs, 0, pool=400, count=250)[0].prompt
