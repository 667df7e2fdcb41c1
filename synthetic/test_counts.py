"""The exact tests keep their promises on simulated seeds. Bounds allow four standard errors of the simulation."""

from functools import cache

import numpy as np
import pytest

from steeraudit.ledger.comparisons import STRICT_LEVEL
from steeraudit.ledger.quantity import STANDARD_ERRORS
from steeraudit.stats.counts import (
    LEVEL,
    Count,
    exact_interval,
    fisher_p,
    holm,
    median_range,
    paired_p,
    power,
    seeds_for_power,
    upper_median,
)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def error(rate, runs):
    return STANDARD_ERRORS * np.sqrt(rate * (1 - rate) / runs)


def fisher_p_values(rng, rates, seeds, runs):
    counts = rng.binomial(seeds, rates, (runs, 2)).tolist()
    return np.array([fisher_p(Count(a, seeds[0]), Count(b, seeds[1])) for a, b in counts])


@pytest.mark.parametrize("rate", [0.1, 0.5])
def test_fishers_test_keeps_its_size(rng, rate):
    assert 0 < np.mean(fisher_p_values(rng, rate, (30, 30), 20_000) < LEVEL) <= LEVEL


def test_a_hundred_right_counts_differ_less_than_once_in_twenty_runs(rng):
    p_values = fisher_p_values(rng, 1 / 6, (30, 120), 100 * 1000).reshape(1000, 100)
    assert np.mean((p_values < STRICT_LEVEL).any(axis=1)) < 1 / 20


def test_on_shared_seeds_the_paired_test_keeps_its_size_and_sees_what_fishers_misses(rng):
    runs, shared = 300, rng.random((300, 60))
    a, b = (shared + rng.normal(0, 0.2, shared.shape) < 0.4 for _ in range(2))
    assert np.mean([paired_p(x, y) < LEVEL for x, y in zip(a, b, strict=True)]) <= LEVEL + error(LEVEL, runs)
    shifted = [(row < 0.55, row < 0.4) for row in shared[:100]]
    assert np.mean([paired_p(*pair) < LEVEL for pair in shifted]) > 0.8
    assert np.mean([fisher_p(*map(Count.of, pair)) < LEVEL for pair in shifted]) < 0.4


def test_holm_steps_down_where_bonferroni_would_not():
    assert holm([0.04, 0.01, 0.3, 0.015]) == pytest.approx([0.08, 0.04, 0.3, 0.045])


def test_holm_keeps_the_family_wise_error_of_arms_that_share_a_baseline(rng, monkeypatch):
    monkeypatch.setattr("gc.collect", lambda: 0)  # statsmodels collects garbage in every call
    counts = rng.binomial(30, 0.4, (3000, 5)).tolist()
    families = [[fisher_p(Count(arm, 30), Count(baseline, 30)) for arm in arms] for baseline, *arms in counts]
    assert np.mean([min(holm(family)) < LEVEL for family in families]) <= LEVEL
    assert np.mean([min(family) < LEVEL for family in families]) > LEVEL


def test_the_exact_interval_covers_every_rate(rng):
    interval = cache(lambda successes: exact_interval(Count(successes, 30)))
    for rate in (0.02, 0.17, 0.5, 0.9):
        covered = [low <= rate <= high for low, high in map(interval, rng.binomial(30, rate, 5000).tolist())]
        assert 0.95 - error(0.95, 5000) <= np.mean(covered) < 1


def test_the_upper_median_is_never_an_average():
    assert [upper_median([9, 0, 2, 1]), upper_median([5, 1, 3])] == [2, 3]


@pytest.mark.parametrize("ties", [False, True])
def test_a_further_median_falls_in_the_range_as_often_as_promised(rng, ties):
    """The range picks the same order statistics of any sample, so those of 0..119 name them."""
    runs, level = 20_000, 0.05
    low, high = map(int, median_range(rng.permutation(120), 30, level))
    ranks = rng.exponential(8, (runs, 150))
    ours, further = (np.sort(np.floor(part) if ties else part, axis=1) for part in np.split(ranks, [120], axis=1))
    assert median_range(ours[0], 30, level) == (ours[0, low], ours[0, high])
    missed = np.mean((further[:, 15] < ours[:, low]) | (further[:, 15] > ours[:, high]))
    assert (0 if ties else level / 2) < missed <= level + error(level, runs)


def test_too_few_values_leave_the_range_open():
    assert median_range([1, 2, 3], 3, STRICT_LEVEL) == (-np.inf, np.inf)


@pytest.mark.parametrize("rates", [(1 / 6, 0), (0.5, 0.1)])
def test_power_is_how_often_the_test_rejects(rng, rates):
    expected = power(*rates, 30)
    rejected = np.mean(fisher_p_values(rng, rates, (30, 30), 20_000) < LEVEL)
    assert rejected == pytest.approx(expected, abs=error(expected, 20_000))


@pytest.mark.parametrize("rate", [2 / 30, 1 / 3, 2 / 3, 1])
def test_the_seeds_for_power_are_the_fewest_that_give_it(rate):
    seeds = seeds_for_power(rate)
    assert power(rate, 0, seeds) >= 0.8 > max(power(rate, 0, fewer) for fewer in range(max(1, seeds - 5), seeds))


def test_no_number_of_seeds_shows_a_rate_of_zero():
    assert seeds_for_power(0, limit=50) is None
