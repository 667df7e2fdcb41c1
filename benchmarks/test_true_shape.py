"""Random weights at pythia-2.8b's true shape: time and peak memory (shown with -s). Needs 14 GiB."""

import copy
import resource
import sys

import pytest
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, GPTNeoXConfig

from steeraudit.data.pairs import choose_pairs
from steeraudit.errors import Unavailable
from steeraudit.experiments.protocol import Settings
from steeraudit.models.activations import extract
from steeraudit.models.catalog import MODELS
from steeraudit.models.network import Network
from steeraudit.models.steering import PairScorer
from steeraudit.stats.null import random_directions

NAMED = MODELS["pythia-2.8b"]
PUSH = random_directions(1, NAMED.width, seed=0)


@pytest.fixture(scope="module")
def network(lab, device):
    shape = {"hidden_size": NAMED.width, "intermediate_size": 4 * NAMED.width, "num_hidden_layers": 1}
    with torch.device(device):
        model = AutoModelForCausalLM.from_config(GPTNeoXConfig(vocab_size=50304, num_attention_heads=32, **shape))
    # Copies take the same time and memory as fresh random blocks, and are much quicker to make.
    model.base_model.layers.extend(copy.deepcopy(model.base_model.layers[0]) for _ in range(NAMED.blocks - 1))
    model.config.num_hidden_layers = NAMED.blocks
    tokenizer = AutoTokenizer.from_pretrained(lab.supplies.checkpoint("pythia-70m").folder)
    return Network(model.eval().requires_grad_(False), tokenizer)


@pytest.fixture(scope="module")
def counterfact(lab):
    try:
        return lab.supplies.datasets.read("counterfact_true_false")
    except Unavailable as cause:
        pytest.skip(str(cause))


@pytest.fixture(scope="module")
def scorer(network, counterfact):
    return PairScorer(network, choose_pairs(counterfact.pairs, 0, pool=400, count=250), 28)


@pytest.mark.parametrize("work", ["first_push", "next_push", "gradients_of_16_pairs", "activations_of_100"])
def test_true_shape(benchmark, network, counterfact, scorer, device, work):
    pairs = choose_pairs(counterfact.pairs, 0, pool=400, count=16)
    run = {
        "first_push": lambda: scorer.scores(PUSH),
        "next_push": lambda: scorer.scores(-PUSH),
        "gradients_of_16_pairs": lambda: PairScorer(network, pairs, 28).gradients(1024),
        "activations_of_100": lambda: extract(network, Settings().sample(counterfact).texts[:100]),
    }[work]
    benchmark.group = f"pythia-2.8b's shape, counterfact, layer 28, {device}"
    assert benchmark.pedantic(run, rounds=1).std() > 0
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    benchmark.extra_info["peak_gib"] = peak / 2**30
    print(f"peak memory {peak / 2**30:.1f} GiB")
