"""Random weights at pythia-2.8b's true shape: time and peak memory (shown with -s). Needs 14 GiB."""

import resource
import sys

import psutil
import pytest
import torch
from transformers import AutoTokenizer

from benchmarks.true_shapes import random_model
from steeraudit.data.pairs import choose_pairs
from steeraudit.experiments.protocol import Settings
from steeraudit.models.activations import extract
from steeraudit.models.catalog import MODELS
from steeraudit.models.network import Network
from steeraudit.models.steering import PairScorer
from steeraudit.stats.null import random_directions

PUSH = random_directions(1, MODELS["pythia-2.8b"].width, seed=0)


@pytest.fixture(scope="module")
def network(folder_of, device):
    if device == "cpu" and psutil.virtual_memory().available < 14 * 2**30:
        pytest.skip("needs 14 GiB of free memory")
    model = random_model("pythia-2.8b", device, torch.float32)
    return Network(model, AutoTokenizer.from_pretrained(folder_of("pythia-70m")))


@pytest.fixture(scope="module")
def scorer(network, dataset):
    return PairScorer(network, choose_pairs(dataset("counterfact_true_false").pairs, 0, pool=400, count=250), 28)


@pytest.mark.parametrize("work", ["first_push", "next_push", "gradients_of_16_pairs", "activations_of_100"])
def test_true_shape(timed, network, dataset, scorer, device, work):
    counterfact = dataset("counterfact_true_false")
    pairs = choose_pairs(counterfact.pairs, 0, pool=400, count=16)
    run = {
        "first_push": lambda: scorer.scores(PUSH),
        "next_push": lambda: scorer.scores(-PUSH),
        "gradients_of_16_pairs": lambda: PairScorer(network, pairs, 28).gradients(1024),
        "activations_of_100": lambda: extract(network, Settings().sample(counterfact).texts[:100]),
    }[work]
    counting = None if work.startswith("gradients") else network.model
    assert timed("pythia-2.8b's shape: counterfact, layer 28", work, run, counting=counting, rounds=1).std() > 0
    on_host = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"peak memory {(torch.cuda.max_memory_allocated() if device == 'cuda' else on_host) / 2**30:.1f} GiB")
