import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.covariance import ledoit_wolf_shrinkage

from steeraudit.stats.arrays import unit
from steeraudit.stats.directions import fisher, mass_mean, oriented, projected
from steeraudit.stats.scatter import ClassScatter
from steeraudit.stats.scores import auroc, project
from synthetic import twins
from synthetic.gaussians import Gaussians


def anisotropic(n, d, seed=0):
    rng = np.random.default_rng(seed)
    labels = rng.permutation(n) < max(2, n // 3)
    return rng.standard_normal((n, d)) * rng.lognormal(size=d) + np.outer(labels, rng.random(d)) + 50, labels


def with_constant_columns(x):
    x[:, ::3] = 1076.3
    return x


def with_a_huge_outlier(x):
    x[0, 0] = 1e5
    return x


def with_repeated_rows(x):
    x[1::2] = x[0]
    return x


@pytest.mark.parametrize("spoil", [np.array, with_constant_columns, with_a_huge_outlier, with_repeated_rows])
@pytest.mark.parametrize(("n", "d"), [(30, 80), (40, 40), (200, 15)])
def test_each_direction_matches_its_twin(n, d, spoil):
    x, labels = anisotropic(n, d)
    scatter = ClassScatter(x := spoil(x), labels)
    reference = ledoit_wolf_shrinkage(twins.centred(x, labels), assume_centered=True)
    assert scatter.shrinkage == pytest.approx(reference, rel=1e-9)
    assert scatter.shrinkage == pytest.approx(twins.shrinkage(x, labels), rel=1e-9)
    assert mass_mean(scatter) == pytest.approx(unit(twins.gap(x, labels)), abs=1e-9)
    assert fisher(scatter) == pytest.approx(twins.fisher(x, labels), abs=1e-8)
    assert projected(scatter) == pytest.approx(twins.projected(x, labels), abs=1e-8)


@settings(derandomize=True, deadline=None, database=None, max_examples=50)
@given(n=st.integers(5, 40), d=st.integers(1, 40), seed=st.integers(0, 1000))
def test_fisher_matches_scikit_learn_at_any_shape(n, d, seed):
    x, labels = anisotropic(n, d, seed)
    assert fisher(ClassScatter(x, labels)) == pytest.approx(twins.fisher(x, labels), abs=1e-7)


def test_a_singular_covariance_without_shrinkage_takes_the_pseudo_inverse():
    axis, labels = np.array([1.0, 2, 0, 0, 0]), np.array([False, False, True, True])
    x = np.outer([1, -1, 1, -1], axis) + np.outer(labels, np.ones(5))
    scatter = ClassScatter(x, labels)
    assert scatter.shrinkage == pytest.approx(0, abs=1e-12)
    assert fisher(scatter) == pytest.approx(unit(axis))


def test_large_samples_recover_the_population_directions():
    model = Gaussians.rotated([3, 1, 1, 0], [100, 4, 1, 1])
    scatter = ClassScatter(*model.sample(400_000))
    assert mass_mean(scatter) @ unit(model.gap) > 0.999
    assert fisher(scatter) @ unit(model.fisher) > 0.999
    assert scatter.leading_axis() @ model.axes[:, 0] > 0.999
    assert projected(scatter) @ unit(model.axes[:, 1] + model.axes[:, 2]) > 0.999
    assert model.dprime(fisher(scatter)) == pytest.approx(np.sqrt(9 / 100 + 1 / 4 + 1), rel=1e-3)


def test_the_leading_axis_is_of_the_noise_and_not_of_the_gap():
    model = Gaussians.rotated([0, 100, 0], [9, 1, 1])
    assert abs(ClassScatter(*model.sample(5000)).leading_axis() @ model.axes[:, 0]) > 0.99


@pytest.mark.parametrize("estimate", [mass_mean, fisher, projected])
@pytest.mark.parametrize("d", [3, 30])
def test_identical_rows_give_no_direction(estimate, d):
    assert not estimate(ClassScatter(np.full((11, d), 0.1), np.arange(11) < 4)).any()


def test_the_input_is_left_unchanged():
    x, labels = anisotropic(10, 4)
    before = x.copy()
    fisher(ClassScatter(x, labels))
    assert np.array_equal(x, before)


def test_orientation_reverses_a_gap_that_one_outlier_sets():
    x, labels = np.array([[0.0], [0], [0], [-100], [-1], [-1], [-1], [-1]]), np.arange(8) >= 4
    direction = mass_mean(ClassScatter(x, labels))
    assert direction.tolist() == [1]
    assert oriented(direction, x, labels).tolist() == [-1]
    assert auroc(project(oriented(np.array([[1.0], [-1]]), x, labels), x), labels).tolist() == [0.75, 0.75]
