"""What a finite sample does to the mass-mean probe, against the closed forms."""

import numpy as np
import pytest
from scipy.stats import binom, kurtosis, linregress
from sklearn.metrics import roc_auc_score

from steeraudit.experiments.planted import PlantedSettings, planted
from steeraudit.stats import formulas
from steeraudit.stats.null import decoding_null, random_directions, selection_null
from steeraudit.stats.probes import Rows
from steeraudit.stats.shuffled import shuffled_trial
from synthetic import twins
from synthetic.gaussians import Gaussians


@pytest.mark.parametrize(("dprime", "d"), [(1.0, 50), (1.0, 400), (2.0, 400)])
def test_in_sample_inflation_and_held_out_attenuation(dprime, d):
    (row,) = planted(PlantedSettings(dprime, cells=((d, 1000),), repetitions=50)).to_dict("records")
    overlap = formulas.fitted_overlap(dprime, d, 500)
    # Four standard errors of a mean of fifty.
    assert row["insample_mean"] == pytest.approx(
        formulas.in_sample_dprime(dprime, d, 500), abs=4 * row["insample_sd"] / 50**0.5
    )
    assert row["heldout_mean"] == pytest.approx(dprime * overlap, abs=4 * row["heldout_sd"] / 50**0.5)
    assert row["cos_mean"] == pytest.approx(overlap, abs=4 / np.sqrt(d * 50))
    assert row["heldout_mean"] < dprime < row["insample_mean"]


def excess(x, labels, n, repetitions, rng):
    """The mean excess AUROC under shuffled labels, and its standard error."""
    values = [shuffled_trial(x, labels, n, rng).auroc - 0.5 for _ in range(repetitions)]
    return np.mean(values), np.std(values, ddof=1) / np.sqrt(repetitions)


@pytest.mark.parametrize("variances", [[1] * 100, [1] * 100 + [1e-6] * 60], ids=["flat", "PR below d"])
def test_the_shuffled_excess_falls_as_the_root_of_n_with_constant_one_over_root_pi(variances):
    x, labels = Gaussians.rotated([0] * len(variances), variances).sample(8000)
    sizes, rng = np.array([2000, 4000, 8000]), np.random.default_rng(0)
    means, errors = np.transpose([excess(x, labels, n, 60, rng) for n in sizes])
    relative = 4 * (errors / means).max()
    # The law is first order: at N = 20 PR, the curvature of Phi takes 1.7% from it.
    assert means * np.sqrt(sizes / 100) == pytest.approx(formulas.COLLAPSE_CONSTANT, rel=relative + 0.017)
    assert formulas.power_law(sizes, means).b == pytest.approx(-0.5, abs=(relative * 2**0.5 + 0.017) / np.log(4))


def test_a_shuffled_trial_matches_its_twin():
    x, labels = Gaussians.rotated([1] * 6, [1, 2, 3, 4, 5, 60]).sample(90)
    rng = np.random.default_rng(3)
    rows = rng.choice(90, 41, replace=False)
    shuffled = labels[rows][rng.permutation(41)]
    scores = x[rows] @ twins.gap(x[rows], shuffled)
    assert shuffled_trial(x, labels, 41, np.random.default_rng(3)) == pytest.approx(
        (
            roc_auc_score(labels[rows], x[rows] @ twins.gap(x[rows], labels[rows])),
            roc_auc_score(shuffled, scores),
            twins.dprime(scores, shuffled),
            kurtosis(twins.centred(scores[:, None], shuffled))[0],
        )
    )


def test_a_random_direction_clears_the_null_one_time_in_twenty():
    rows, cleared = Rows(*Gaussians.rotated([1] * 20, list(range(1, 21))).sample(100)), []
    for seed in range(300):
        bar = np.percentile(decoding_null(*rows, draws=200, seed=seed).auroc, 95)
        unfolded = rows.score(random_directions(20, 20, seed=10_000 + seed)).auroc
        cleared.append(np.mean(np.maximum(unfolded, 1 - unfolded) > bar))
    # A fresh draw exceeds the order statistic 190.05 of 200 with probability (201 - 190.05) / 201.
    assert np.mean(cleared) == pytest.approx(10.95 / 201, abs=4 * np.std(cleared) / np.sqrt(300))


def test_selecting_a_layer_inflates_that_rate_and_the_selection_null_restores_it():
    rng = np.random.default_rng(0)
    best, bar = selection_null(rng.random((24, 4000)), rng.random((24, 4000)))
    error = 4 * np.sqrt(2 / 4000)
    assert np.mean(best > 0) == pytest.approx(1 - 0.95**24, abs=error * np.sqrt(0.71 * 0.29))
    assert np.mean(best > bar) == pytest.approx(0.05, abs=error * np.sqrt(0.05 * 0.95))


def test_the_power_law_fit_matches_scipy():
    x, y = np.geomspace(1, 30, 7), np.random.default_rng(0).lognormal(size=7)
    line = linregress(np.log(x), np.log(y))
    fit = formulas.power_law(x, y)
    assert fit == pytest.approx((np.exp(line.intercept), line.slope, line.stderr, line.rvalue**2))
    assert 0.05 * (formulas.rows_needed(0.05, -0.4, 512, 0.01) / 1024) ** -0.4 == pytest.approx(0.01)


@pytest.mark.parametrize(("n", "d"), [(4, 3), (3, 5), (40, 20), (1198, 512), (1198, 2560)])
def test_covers_count_is_a_binomial_tail(n, d):
    assert formulas.separable_share(n, d) == pytest.approx(binom.cdf(d - 1, n - 1, 0.5), rel=1e-9)
