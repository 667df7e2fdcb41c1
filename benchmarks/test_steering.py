"""One steered score of 250 pairs on pythia-410m, and their gradients. Loading is not timed.

A cell scores hundreds of pushes on the same pairs, so "steeraudit" times one of them. "first_push" includes
tokenizing, packing and the layers below, which a cell pays for once.
"""

import numpy as np
import pytest

from benchmarks import hooks
from steeraudit.data.pairs import choose_pairs
from steeraudit.errors import Unavailable
from steeraudit.models.network import Network
from steeraudit.models.steering import PairScorer
from steeraudit.stats.null import random_directions

CELLS = [("cities", 12), ("cities", 21), ("counterfact_true_false", 12)]
PUSH = 3 * random_directions(1, 1024, seed=0)


@pytest.fixture
def cell(request, lab, device):
    dataset, layer = request.param
    try:
        pairs = choose_pairs(lab.supplies.datasets.read(dataset).pairs, 0, pool=400, count=250)
        network = Network.load(lab.supplies.checkpoint("pythia-410m").folder, device)
    except Unavailable as cause:
        pytest.skip(str(cause))
    return (network, pairs, layer), f"pythia-410m, {dataset}, layer {layer}, {device}"


@pytest.mark.parametrize("method", ["steeraudit", "first_push", "hook"])
@pytest.mark.parametrize("cell", CELLS, indirect=True, ids=lambda cell: f"{cell[0]}-L{cell[1]}")
def test_steered_score(benchmark, cell, method):
    subject, name = cell
    scorer = PairScorer(*subject)
    expected = scorer.scores(PUSH)[0]
    run = {
        "steeraudit": lambda: scorer.scores(PUSH)[0],
        "first_push": lambda: PairScorer(*subject).scores(PUSH)[0],
        "hook": lambda: hooks.scores(*subject, PUSH[0]),
    }[method]
    benchmark.group = f"steered score: {name}"
    assert benchmark.pedantic(run, rounds=3 if method == "steeraudit" else 1) == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize("method", ["steeraudit", "hook"])
@pytest.mark.parametrize("cell", CELLS[1:2], indirect=True, ids=lambda cell: f"{cell[0]}-L{cell[1]}")
def test_gradients(benchmark, cell, method):
    (network, pairs, layer), name = cell
    expected = PairScorer(network, pairs[:8], layer).gradients(1)
    run = {
        "steeraudit": lambda: PairScorer(network, pairs, layer).gradients(1024),
        "hook": lambda: hooks.gradients(network, pairs, layer),
    }[method]
    benchmark.group = f"gradients: {name}"
    found = benchmark.pedantic(run, rounds=1)[:8]
    assert np.linalg.norm(found - expected) < 0.01 * np.linalg.norm(expected)
