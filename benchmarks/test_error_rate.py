"""How often ``steeraudit probe`` finds a direction in meaningless labels. Run with -s to see the counts."""

import numpy as np
import pytest
from scipy.stats import binom

from steeraudit import probe_activations
from steeraudit.diagnose.diagnosis import ERROR_RATE
from steeraudit.experiments.protocol import Settings
from synthetic.grouped import GROUPINGS, group_noise, grouped_labels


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
