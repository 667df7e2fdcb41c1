"""The statistics behind a user's verdict: the permutation test, the interval, the grouped split, the rogue rows."""

from itertools import combinations, product

import numpy as np
import pytest
from scipy.stats import binom
from sklearn.metrics import roc_auc_score

from steeraudit.data.statements import related_rows, split_groups, split_rows
from steeraudit.stats.intervals import auroc_interval
from steeraudit.stats.permutation import best_of_p, permuted, relabelings
from steeraudit.stats.rogue import culprits
from steeraudit.stats.scores import auroc, gaussian_auroc
from steeraudit.stats.steering import bootstrap_cosines, sign_flip_p
from synthetic.grouped import GROUPINGS, group_noise, grouped_labels


def test_the_sign_flip_p_is_that_of_trying_every_sign():
    terms = np.random.default_rng(0).standard_normal(9) + 0.5
    exact = np.mean([abs((terms * signs).sum()) >= abs(terms.sum()) for signs in product([-1, 1], repeat=9)])
    assert sign_flip_p(terms, flips=20_000) == pytest.approx(exact, abs=0.01)


def test_the_permutation_p_is_that_of_trying_every_labeling():
    rng, labels = np.random.default_rng(0), np.arange(9) < 3
    scores = (rng.standard_normal((3, 9)) + labels).round()  # with ties
    every = [np.isin(np.arange(9), chosen) for chosen in combinations(range(9), 3)]
    best = np.array([max(roc_auc_score(labeling, row) for row in scores) for labeling in every])
    exact = [np.mean(best >= roc_auc_score(labels, row) - 1e-12) for row in scores]
    assert best_of_p(scores, labels, np.arange(9), permutations=40_000, seed=0) == pytest.approx(exact, abs=0.01)


def test_the_permutation_p_is_never_zero_and_is_one_for_constant_scores():
    labels = np.arange(100) < 50
    p = best_of_p(np.stack([labels * 1.0]), labels, np.arange(100), permutations=99, seed=0)
    assert (p, best_of_p(np.zeros((1, 100)), labels, np.arange(100), permutations=99, seed=0)) == (0.01, 1)


def test_groups_trade_their_shares_and_shuffle_their_own_rows():
    groups, labels = np.array([7, 7, 7, 5, 9, 5, 5, 9]), np.array([1, 1, 1, 1, 0, 0, 0, 1], bool)
    drawn = permuted(labels, groups, 600, np.random.default_rng(0))
    assert {tuple(row[groups == group].sum() for group in (7, 5, 9)) for row in drawn} == {(3, 1, 1), (1, 3, 1)}
    assert len(np.unique(drawn, axis=0)) == relabelings(labels, groups) == 2 * 3 * 2


@pytest.mark.parametrize("kind", GROUPINGS)
def test_groups_that_differ_strongly_pass_no_more_often_than_stated(kind):
    rng, trials, passed = np.random.default_rng(0), 300, 0
    for seed in range(trials):
        labels, groups = grouped_labels(kind, rng, 30)
        passed += best_of_p(group_noise(groups, (12,), rng), labels, groups, permutations=39, seed=seed).min() <= 0.05
    assert 0 < passed <= binom.ppf(0.999, trials, 0.05)


@pytest.mark.parametrize("kind", ["pairs", "rare", "lopsided"])
def test_a_signal_within_groups_that_differ_strongly_is_found(kind):
    rng = np.random.default_rng(0)
    labels, groups = grouped_labels(kind, rng, 30)
    scores = group_noise(groups, (1,), rng) + 3 * labels
    assert best_of_p(scores, labels, groups, permutations=199, seed=0) <= 0.05


@pytest.mark.parametrize(("true", "false", "copies", "dprime"), [(5, 5, 1, 2), (20, 200, 1, 1), (15, 15, 8, 1)])
def test_the_interval_covers_the_true_auroc(true, false, copies, dprime):
    rng, groups, trials, missed = np.random.default_rng(0), np.arange(true + false).repeat(copies), 400, 0
    labels = groups < true
    for _ in range(trials):
        scores = rng.standard_normal(true + false)[groups] + dprime * labels
        low, high = auroc_interval(float(auroc(scores, labels)), labels, groups)
        missed += not low <= gaussian_auroc(dprime) <= high
    assert 0 < missed <= binom.ppf(0.999, trials, 0.05)


def test_a_perfect_score_on_ten_rows_still_has_an_interval():
    low, high = auroc_interval(1.0, np.arange(10) < 5, np.arange(10))
    assert (0.5 < low < 0.8, high) == (True, 1)


def test_rows_are_related_through_any_key():
    assert related_rows("abcade", "uvvwxy").tolist() == [0, 1, 1, 0, 2, 3]
    assert related_rows("abcbc", "uuvwv").tolist() == [0, 0, 1, 0, 1]
    assert related_rows("abba", "uuvw").tolist() == [0, 0, 0, 0]


@pytest.mark.parametrize("size", [2, 7, 60])
def test_a_grouped_split_divides_no_group_and_halves_a_rare_class(size):
    groups, labels = np.arange(600) // size, np.random.default_rng(0).random(600) < 0.15
    train, test = split_groups(labels, groups, seed=1)
    assert sorted([*train, *test]) == list(range(600))
    assert set(groups[train]).isdisjoint(groups[test])
    assert (labels[train].sum() / labels.sum(), len(train) / 600) == pytest.approx((0.5, 0.5), abs=0.11)


def test_a_repeated_row_moves_only_itself_from_the_posts_split():
    labels = np.arange(100) % 2 == 0
    train, test = split_rows(labels, 0)
    groups = np.arange(100)
    assert split_groups(labels, groups, 0)[0].tolist() == train.tolist()
    groups[test[0]] = train[0]
    assert set(split_groups(labels, groups, 0)[0]) ^ set(train) in ({train[0]}, {test[0]})


def test_culprits_are_droppers_or_far_rows_and_otherwise_nobody():
    x, axis = np.random.default_rng(0).standard_normal((200, 8)), np.eye(8)[0]
    few = np.isin(np.arange(200), [3, 50, 51])
    assert culprits(x + np.outer(~few, 500 * axis), axis).tolist() == few.tolist()
    assert culprits(x + np.outer(few, 40 * axis), axis).tolist() == few.tolist()
    assert not culprits(x * (1 + 99 * axis), axis).any()


def test_the_gradient_bootstrap_is_the_same_on_either_side_of_the_width():
    gradients = np.random.default_rng(0).standard_normal((30, 4))
    narrow, wide = (
        bootstrap_cosines(np.pad(gradients, [(0, 0), (0, extra)]), np.eye(4 + extra)[0], 50, np.random.default_rng(1))
        for extra in (0, 60)
    )
    assert narrow == pytest.approx(wide)
