"""How often ``probe`` and ``steer`` find something in meaningless labels. Run with -s to see the counts."""

import numpy as np
import pytest
from scipy.stats import binom

from steeraudit import probe_activations, steer
from steeraudit.data.files import read_pairs
from steeraudit.data.pairs import Pair
from steeraudit.diagnose.diagnosis import ERROR_RATE
from steeraudit.experiments.protocol import Settings
from steeraudit.lab.stored_model import StoredModel
from synthetic.grouped import GROUPINGS, group_noise, grouped_labels
from tests.commands import EXAMPLES


@pytest.fixture(scope="module")
def counterfact(lab, activations):
    sample = Settings().sample(lab.supplies.datasets.read("counterfact_true_false"))
    return activations("pythia-70m", sample.texts), sample.labels


def check(shuffled, trials):
    """``shuffled(rng)`` gives activations, labels and groups."""
    counts = np.zeros(3, int)
    for seed in range(trials):
        x, labels, groups = shuffled(np.random.default_rng(seed))
        findings = probe_activations(x, labels, groups=groups).findings.values()
        counts += np.any([(f.beats_random_directions, f.beats_shuffled_labels, f.real) for f in findings], axis=0)
    print(f"\nOf {trials}: {counts[0]} beat random directions, {counts[1]} shuffled labels, and {counts[2]} both")
    assert counts[1] <= binom.ppf(0.999, trials, ERROR_RATE)


def test_the_counterfact_sample(counterfact):
    x, labels = counterfact
    check(lambda rng: (x, rng.permutation(labels), None), 300)


@pytest.mark.parametrize(("n", "true"), [(40, 20), (200, 40)])
def test_a_few_rows_of_it(counterfact, n, true):
    x, labels = counterfact

    def shuffled(rng):
        return x[:, rng.choice(len(labels), n, replace=False)], rng.permutation(np.arange(n) < true), None

    check(shuffled, 400)


def test_cities_with_one_label_a_country(lab, activations):
    cities = lab.supplies.datasets.frame("cities")
    x = activations("pythia-70m", list(cities["statement"]))

    def shuffled(rng):
        rows = rng.choice(len(cities), 300, replace=False)
        groups = cities["country"].iloc[rows].factorize()[0]
        return x[:, rows], rng.permutation(np.arange(groups.max() + 1) % 2)[groups], groups

    check(shuffled, 400)


@pytest.mark.parametrize("kind", GROUPINGS)
def test_groups_that_differ_strongly(kind):
    def shuffled(rng):
        labels, groups = grouped_labels(kind, rng)
        return group_noise(groups, (3, 8), rng).transpose(0, 2, 1), labels, groups

    check(shuffled, 1000)


@pytest.mark.parametrize(("layers", "n", "width", "trials"), [(7, 200, 64, 400), (3, 40, 8, 3000)])
def test_gaussians(layers, n, width, trials):
    check(lambda rng: (rng.standard_normal((layers, n, width)), rng.permutation(np.arange(n) < n / 2), None), trials)


@pytest.mark.parametrize("layer", [1, 2, 4, 6])
@pytest.mark.parametrize("ending", ["", "."])
def test_steering_pairs_whose_true_ending_a_coin_chose(lab, monkeypatch, layer, ending):
    """The statements are the pairs themselves. To save hours, scores follow the real gradients in a straight line."""
    example, trials, counts = read_pairs(EXAMPLES / "pairs.csv"), 200, np.zeros(2, int)
    swapped = [Pair(pair.prompt, pair.false, pair.true) for pair in example]
    with lab.model("pythia-70m") as model:
        measured, folder = model.gradients(example, layer, 1024), model.checkpoint.folder
    slopes = dict(zip([*example, *swapped], [*measured, *-measured], strict=True))
    monkeypatch.setattr(StoredModel, "gradients", lambda _, pairs, *rest: np.array([slopes[pair] for pair in pairs]))
    monkeypatch.setattr(StoredModel, "scores", lambda self, pairs, _, pushes: pushes @ self.gradients(pairs).T)
    monkeypatch.setattr(StoredModel, "token_counts", lambda *_: [])
    texts = [pair.prompt + end + ending for pair in example for end in pair[1:]]
    for seed in range(trials):
        flips = np.random.default_rng(seed).random(len(example)) < 0.5
        pairs = [both[flip] for *both, flip in zip(example, swapped, flips.tolist(), strict=True)]
        labels, groups = np.stack([~flips, flips], axis=1).ravel(), np.arange(len(texts)) // 2
        effects = steer(folder, texts, labels, pairs, groups=groups, layer=layer, h=[1]).effects.values()
        counts += np.any([(effect.beats_null, effect.steers) for effect in effects], axis=0)
    print(f"\nOf {trials}: {counts[0]} beat random pushes, and {counts[1]} also held across pairs")
    assert counts[1] <= binom.ppf(0.999, trials, ERROR_RATE)
