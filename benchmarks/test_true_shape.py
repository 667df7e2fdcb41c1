"""Random weights at the true shapes of pythia-2.8b and Qwen2-1.5B: time, and peak memory (shown with -s)."""

import resource
import sys

import numpy as np
import psutil
import pytest
import torch
from transformers import AutoTokenizer

from benchmarks.true_shapes import random_model
from steeraudit.data.pairs import choose_pairs
from steeraudit.data.samples import Draw, Sampling
from steeraudit.experiments.logit.groups import ABLATION
from steeraudit.experiments.protocol import Settings
from steeraudit.models.activations import extract
from steeraudit.models.catalog import MODELS
from steeraudit.models.generation import generate
from steeraudit.models.network import Network
from steeraudit.models.steering import PairScorer
from steeraudit.progress import Progress
from steeraudit.stats.null import random_directions

PUSH = random_directions(1, MODELS["pythia-2.8b"].width, seed=0)


@pytest.fixture(scope="module")
def tokenizer(folder_of):
    return AutoTokenizer.from_pretrained(folder_of("pythia-70m"))


@pytest.fixture(autouse=True)
def peak_memory(device):
    if device == "cuda":
        torch.cuda.reset_peak_memory_stats()
    yield
    on_host = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"peak memory {(torch.cuda.max_memory_allocated() if device == 'cuda' else on_host) / 2**30:.1f} GiB")


def test_sampling_at_qwens_shape(timed, tokenizer, device):
    """As many texts as Test D has. Each has its own seed, so that no two share any work."""
    if device == "cpu":
        pytest.skip("too slow without an accelerator")
    network = Network(random_model("qwen2-1.5b", device, torch.float32), tokenizer)
    settings = ABLATION.settings("qwen2-1.5b", "fantasy")
    sampling = Sampling(settings.prompt, settings.tokens, settings.start, settings.top_p, ((7, 8, 9),))
    offset = np.zeros(network.model.config.vocab_size, np.float32)
    draws = [Draw(seed, offset) for seed in range(len(settings.arms) * settings.seeds)]
    job = f"qwen2-1.5b's shape: {len(draws):,} texts of {settings.tokens} tokens"
    found = timed(
        job, "sampling", lambda: dict(generate(network, sampling, draws, Progress())), counting=network.model, rounds=1
    )
    assert len({sample.text for sample in found.values()}) == len(draws)


@pytest.fixture(scope="module", params=["float32", "float16"])
def network(request, tokenizer, device):
    """Half precision is the twin's, which a CPU computes at the speed of float32."""
    if device == "cpu" and request.param == "float16":
        pytest.skip("half precision is timed on accelerators")
    if device == "cpu" and psutil.virtual_memory().available < 14 * 2**30:
        pytest.skip("needs 14 GiB of free memory")
    return Network(random_model("pythia-2.8b", device, getattr(torch, request.param)), tokenizer)


@pytest.fixture(scope="module")
def scorer(network, dataset):
    return PairScorer(network, choose_pairs(dataset("counterfact_true_false").pairs, 0, pool=400, count=250), 28)


@pytest.mark.parametrize("work", ["first_push", "next_push", "gradients_of_16_pairs", "activations_of_100"])
def test_pythias_shape(timed, network, dataset, scorer, work):
    counterfact = dataset("counterfact_true_false")
    pairs = choose_pairs(counterfact.pairs, 0, pool=400, count=16)
    texts = Settings().sample(counterfact).texts[:100]
    run = {
        "first_push": lambda: scorer.scores(PUSH),
        "next_push": lambda: scorer.scores(-PUSH),
        "gradients_of_16_pairs": lambda: PairScorer(network, pairs, 28).gradients(1024),
        "activations_of_100": lambda: extract(network, texts),
    }[work]
    dtype = str(network.model.dtype).removeprefix("torch.")
    counting = network.model if dtype == "float32" and not work.startswith("gradients") else None
    job = f"pythia-2.8b's shape in {dtype}: counterfact, layer 28"
    assert timed(job, work, run, counting=counting, rounds=1 if work == "first_push" else None).std() > 0
