"""A planted rogue dimension: a massive coordinate that a few rows, mostly of one class, lack."""

import numpy as np
import pytest

from steeraudit.experiments.geometry import spectrum
from steeraudit.experiments.superposition import without_components
from steeraudit.stats import formulas
from steeraudit.stats.arrays import unit
from steeraudit.stats.directions import fisher, mass_mean, projected
from steeraudit.stats.massive import MassiveRule, Medians
from steeraudit.stats.null import decoding_null
from steeraudit.stats.probes import Rows
from steeraudit.stats.scatter import ClassScatter
from synthetic import twins
from synthetic.gaussians import Gaussians

N, D, DROPPERS, MASSIVE, DPRIME = 20_000, 20, 400, 10_000, 1.0


def sample(seed):
    """Truth lies along coordinate 1. The first false rows drop coordinate 0."""
    x, labels = Gaussians(DPRIME * np.eye(D)[1], np.ones(D), np.eye(D)).sample(N, seed)
    x[:, 0] += MASSIVE
    x[: 2 * DROPPERS : 2, 0] -= MASSIVE
    return Rows(x, labels)


@pytest.fixture(scope="module")
def halves():
    return sample(0), sample(1)


AXIS_DPRIME = (2 * DROPPERS / N) / np.sqrt(formulas.two_point_variance(2 * DROPPERS / N, 1, 0) / 2)


def test_the_rule_finds_the_coordinate_and_its_droppers(halves):
    medians = Medians(halves[0].x)
    assert medians.massive(MassiveRule()).tolist() == [0]
    assert np.flatnonzero(medians.droppers(MassiveRule())).tolist() == list(range(0, 2 * DROPPERS, 2))
    assert not medians.droppers(MassiveRule(relative=1e5)).any()
    assert not Medians(halves[0].x / 200).massive(MassiveRule()).size  # large for its matrix, but under 100


def test_it_makes_the_top_eigenvalue_and_captures_the_mass_mean_direction(halves):
    scatter = ClassScatter(*halves[0])
    two_levels = formulas.two_point_variance(2 * DROPPERS / N, MASSIVE, 0) / 2  # of one class in two
    assert scatter.eigenvalues[0] == pytest.approx(two_levels, rel=1e-3)
    assert spectrum(scatter)["participation_ratio"] == pytest.approx(1, abs=1e-3)
    assert spectrum(scatter)["cos_theta_v1"] == pytest.approx(1, abs=1e-3)
    assert halves[1].score(mass_mean(scatter)).dprime == pytest.approx(AXIS_DPRIME, rel=0.01)


def test_the_null_collapses_onto_it(halves):
    null = decoding_null(*halves[1], draws=200, seed=0)
    assert np.percentile(null.dprime, [25, 50, 75]) == pytest.approx(AXIS_DPRIME, rel=0.01)


def test_projection_cures_it(halves):
    assert halves[1].score(halves[0].fit(projected)).dprime == pytest.approx(DPRIME, abs=4 * np.sqrt(4.5 / N))


def test_whitening_cures_it_unless_shrinkage_hides_the_rest_of_the_spectrum(halves):
    """Ledoit-Wolf adds rho mu to every eigenvalue, and here mu is almost all the rogue axis's."""
    scatter, error = ClassScatter(*halves[0]), 4 * np.sqrt(4.5 / N)
    assert halves[1].score(scatter.whitened_gap(1e-9)).dprime == pytest.approx(np.hypot(DPRIME, AXIS_DPRIME), abs=error)
    floor = 1 + scatter.shrinkage / (1 - scatter.shrinkage) * scatter.eigenvalues.sum() / D
    expected = (AXIS_DPRIME**2 + DPRIME**2 / floor) / np.hypot(AXIS_DPRIME, DPRIME / floor)
    assert halves[1].score(fisher(scatter)).dprime == pytest.approx(expected, abs=error)


def test_ledoit_wolf_whitening_cures_a_gaussian_rogue_axis():
    model = Gaussians.rotated([8, 1] + [0] * 18, [2500] + [1] * 19)
    train = Rows(*model.sample(N))
    plain, whitened = map(model.dprime, train.fit(mass_mean, fisher))
    assert plain < 0.2
    assert whitened == pytest.approx(np.hypot(8 / 50, 1), rel=0.01)


@pytest.mark.parametrize(("kappa", "r"), [(535, 0.11), (1.42, 6.2), (1, 1)])
def test_the_plane_formulas_match_the_rayleigh_quotient(kappa, r):
    model = Gaussians(np.array([1.0, r]), np.array([kappa, 1.0]), np.eye(2))
    assert formulas.fisher_angle(kappa, np.arctan(r)) == pytest.approx(np.arccos(unit(model.fisher)[0]))
    assert formulas.whitening_gain(kappa, r) == pytest.approx(model.dprime(model.fisher) / model.dprime(model.gap))


@pytest.mark.parametrize(("n", "d"), [(30, 50), (100, 10)])
def test_the_spectrum_matches_the_full_covariance(n, d):
    x, labels = Gaussians.rotated([1] * d, list(range(1, d + 1))).sample(n)
    values = np.linalg.eigvalsh(np.cov(twins.centred(x, labels).T, bias=True))[::-1]
    scatter = ClassScatter(x, labels)
    assert scatter.eigenvalues == pytest.approx(values[: min(n, d)], abs=1e-9)
    assert scatter.participation_ratio == pytest.approx(values.sum() ** 2 / (values**2).sum())


def test_removing_components_matches_removing_them_from_every_row():
    model = Gaussians.rotated([1] * 12, list(range(1, 13)))
    train, test = Rows(*model.sample(60, seed=0)), Rows(*model.sample(60, seed=1))
    axes = np.linalg.eigh(np.cov(train.x.T))[1][:, ::-1]
    expected = []
    for k in (0, 1, 5):
        keep = np.eye(12) - axes[:, :k] @ axes[:, :k].T
        expected.append(twins.dprime(test.x @ keep @ twins.gap(train.x @ keep, train.labels), test.labels))
    assert without_components(train, test, (0, 1, 5)).dprime == pytest.approx(expected)
