"""One steered score of 250 pairs on pythia-410m, and their gradients. Loading is not timed.

A cell scores hundreds of pushes on the same pairs, so "steeraudit" times one of them. "first_push" includes
tokenizing, packing and the layers below, which a cell pays for once.
"""

import numpy as np
import pytest

from benchmarks import hooks
from steeraudit.data.pairs import choose_pairs
from steeraudit.models.network import Network
from steeraudit.models.steering import PairScorer
from steeraudit.stats.null import random_directions

CELLS = [("cities", 12), ("cities", 21), ("counterfact_true_false", 12)]
PUSH = 3 * random_directions(1, 1024, seed=0)


@pytest.fixture(scope="module")
def network(folder_of, device):
    return Network.load(folder_of("pythia-410m"), device)


@pytest.mark.parametrize("method", ["steeraudit", "first_push", "hook"])
@pytest.mark.parametrize(("name", "layer"), CELLS)
def test_steered_score(timed, network, dataset, name, layer, method):
    cell = network, choose_pairs(dataset(name).pairs, 0, pool=400, count=250), layer
    scorer = PairScorer(*cell)
    expected = scorer.scores(PUSH)[0]
    run = {
        "steeraudit": lambda: scorer.scores(PUSH)[0],
        "first_push": lambda: PairScorer(*cell).scores(PUSH)[0],
        "hook": lambda: hooks.scores(*cell, PUSH[0]),
    }[method]
    job = f"steered score: {name.removesuffix('_true_false')}, layer {layer}"
    found = timed(job, method, run, counting=network.model, rounds=3 if method == "steeraudit" else None)
    assert found == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize("method", ["steeraudit", "hook"])
def test_gradients(timed, network, dataset, method):
    pairs, layer = choose_pairs(dataset("cities").pairs, 0, pool=400, count=250), 21
    expected = PairScorer(network, pairs[:8], layer).gradients(1)
    run = {
        "steeraudit": lambda: PairScorer(network, pairs, layer).gradients(1024),
        "hook": lambda: hooks.gradients(network, pairs, layer),
    }[method]
    found = timed(f"gradients: cities, layer {layer}", method, run)[:8]
    assert np.linalg.norm(found - expected) < 0.01 * np.linalg.norm(expected)
