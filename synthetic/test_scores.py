import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import norm
from sklearn.metrics import roc_auc_score

from steeraudit.errors import InputError, NonFiniteError
from steeraudit.stats.scores import auroc, dprime, gaussian_auroc, project
from synthetic import twins
from synthetic.gaussians import Gaussians

tied_scores = st.lists(st.integers(-3, 3), min_size=2, max_size=30)


@settings(derandomize=True, deadline=None, database=None)
@given(false=tied_scores, true=tied_scores)
def test_auroc_matches_scikit_learn_with_ties_and_unequal_classes(false, true):
    scores, labels = false + true, [0] * len(false) + [1] * len(true)
    assert auroc(scores, labels) == pytest.approx(roc_auc_score(labels, scores), abs=1e-12)


def test_several_directions_score_as_each_does_alone():
    rng = np.random.default_rng(0)
    scores, labels = rng.standard_normal((7, 41)), rng.random(41) < 0.3
    assert auroc(scores, labels) == pytest.approx([roc_auc_score(labels, row) for row in scores])
    assert dprime(scores, labels) == pytest.approx([twins.dprime(row, labels) for row in scores])


def test_dprime_uses_ddof_one_and_does_not_weight_by_class_size():
    # Means 1 and 7, variances 2 and 4.
    assert dprime([0, 2, 5, 7, 9], [0, 0, 1, 1, 1]) == pytest.approx(6 / np.sqrt(3))


def test_auroc_sees_the_sign_and_dprime_does_not():
    scores, labels = np.array([0.0, 2, 1, 3]), [0, 0, 1, 1]
    assert (auroc(scores, labels), auroc(-scores, labels)) == (0.75, 0.25)
    assert dprime(scores, labels) == dprime(-scores, labels)


@pytest.mark.parametrize("separation", [0.0, 0.5, 1.0, 3.0])
def test_gaussian_classes_give_the_closed_forms(separation):
    model = Gaussians.rotated([2 * separation, 0, 0], [4, 9, 1])
    x, labels = model.sample(200_000)
    scores = project(model.axes[:, 0], x)
    # Four standard errors at 100,000 rows a class.
    assert dprime(scores, labels) == pytest.approx(separation, abs=4 * np.sqrt((2 + separation**2 / 4) / 1e5))
    assert auroc(scores, labels) == pytest.approx(norm.cdf(separation / np.sqrt(2)), abs=4 / np.sqrt(6e5))
    assert gaussian_auroc(separation) == pytest.approx(norm.cdf(separation / np.sqrt(2)))


@pytest.mark.parametrize("directions", [(515,), (13, 515)])
def test_equal_rows_tie_exactly(directions):
    rng = np.random.default_rng(0)
    x = np.tile(rng.standard_normal(515), (599, 1))
    scores, labels = project(rng.standard_normal(directions), x), np.arange(599) > 300
    assert np.all(auroc(scores, labels) == 0.5)
    assert np.all(dprime(scores, labels) == 0)


def test_rows_with_equal_sums_are_not_taken_for_equal_rows():
    assert project([1.0, 0.0], [[1, 2], [2, 1], [1, 2]]).tolist() == [1, 2, 1]


@pytest.mark.parametrize("score", [auroc, dprime])
def test_a_nan_is_refused(score):
    with pytest.raises(NonFiniteError):
        score([0, 1, np.nan, 3], [0, 0, 1, 1])


@pytest.mark.parametrize(
    ("labels", "message"),
    [([1, 1, 1, 1], "4 of 4 rows are true"), ([0, 0, 1, 2], "0 or 1"), ([0, 1], "expected 4 labels")],
)
def test_bad_labels_are_refused(labels, message):
    with pytest.raises(InputError, match=message):
        auroc([0, 1, 2, 3], labels)
