import numpy as np
import pytest
from scipy.stats import beta, halfnorm, kstest

from steeraudit.data.statements import split_rows
from steeraudit.errors import InputError
from steeraudit.experiments.layer_sweep import score_layer
from steeraudit.experiments.protocol import Settings
from steeraudit.stats.null import decoding_null, random_directions
from steeraudit.stats.selection import select_layer
from synthetic import twins
from synthetic.gaussians import Gaussians


def test_the_null_matches_one_draw_at_a_time():
    x, labels = Gaussians.rotated([1] * 20, list(range(1, 21))).sample(61)
    null = decoding_null(x, labels, draws=50, seed=7)
    aurocs, dprimes = twins.null(x, labels, draws=50, seed=7)
    assert null.auroc == pytest.approx(aurocs)
    assert null.dprime == pytest.approx(dprimes)


def test_numpy_still_gives_the_stream_that_the_post_used():
    expected = np.array([0.345584192064786, 0.8216181435011584, 0.33043707618338714])
    assert random_directions(1, 3, seed=1)[0] == pytest.approx(expected / np.linalg.norm(expected))


def test_random_directions_are_uniform_on_the_sphere():
    squared_cosines = random_directions(5000, 10, seed=0)[:, 0] ** 2
    assert kstest(squared_cosines, beta(1 / 2, 9 / 2).cdf).pvalue > 1e-4


def test_a_random_direction_inherits_a_share_of_the_gap():
    """With isotropic noise, its d' is |z| |gap| / sqrt(d)."""
    x, labels = Gaussians.rotated([20] + [0] * 399, [1] * 400).sample(4000)
    assert kstest(decoding_null(x, labels, draws=1000, seed=1).dprime, halfnorm.cdf).pvalue > 1e-4


@pytest.mark.parametrize(("n", "d"), [(80, 100), (300, 20)])
def test_a_whole_layer_matches_its_twin(n, d):
    x, labels = Gaussians.rotated([0.5] * d, [50] + [1] * (d - 1)).sample(n)
    row = score_layer(x, labels, 5, Settings())
    expected = twins.score_layer(x, labels, *split_rows(labels, 0), layer=5)
    assert {name: row[name] for name in expected} == pytest.approx(expected)


def test_pure_noise_scores_as_chance_although_it_separates_in_sample():
    x, labels = Gaussians.rotated([0] * 600, [1] * 600).sample(400)
    row = score_layer(x, labels, 1, Settings())
    assert [row["plain_auroc"], row["whitened_auroc"]] == pytest.approx([0.5, 0.5], abs=4 / np.sqrt(600))


@pytest.mark.parametrize(
    ("margins", "selected"),
    [({0: 0.9, 1: 0.1, 2: 0.3, 3: 0.2}, 2), ({1: 0.2, 3: 0.2, 2: 0.2}, 3), ({0: 0, 1: -0.1, 2: -0.3}, 1)],
    ids=["never the embedding", "ties go deeper", "the least bad"],
)
def test_layer_selection(margins, selected):
    assert select_layer(margins) == selected


def test_selection_needs_a_block():
    with pytest.raises(InputError):
        select_layer({0: 0.5})
