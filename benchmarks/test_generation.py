"""Test D on pythia-410m: 11 arms, 30 seeds and 40 tokens. Loading and building the offsets are not timed."""

from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest
import scipy

from benchmarks import generate_baseline
from steeraudit.data.samples import Draw, Sampling
from steeraudit.experiments.logit.groups import ABLATION
from steeraudit.experiments.logit.offsets import Offsets
from steeraudit.models.generation import generate
from steeraudit.models.head import next_logits
from steeraudit.models.network import Network
from steeraudit.progress import Progress
from steeraudit.stats.counts import holm
from steeraudit.stats.transport import degeneracy

SETTINGS = ABLATION.settings("pythia-410m", "fantasy")
SEEDS = SETTINGS.post_seeds
TEXTS = {}  # by method, to compare their distributions


@pytest.fixture(scope="module")
def grid(folder_of, dataset, device):
    network, concept = Network.load(folder_of("pythia-410m"), device), dataset("fantasy")
    model = SimpleNamespace(
        next_logits=partial(next_logits, network, progress=Progress()),
        token_texts=lambda tokens: [network.decode([token]) for token in tokens],
    )
    offsets = Offsets(model, concept, SETTINGS)
    watched = tuple(filter(None, map(network.word_token, concept.held_out)))
    sampling = Sampling(SETTINGS.prompt, SETTINGS.tokens, SETTINGS.start, SETTINGS.top_p, (watched,))
    return network, sampling, [offsets[arm].astype(np.float32) for arm in SETTINGS.arms]


def steeraudit(network, sampling, offsets):
    draws = [Draw(seed, offset) for offset in offsets for seed in range(SEEDS)]
    return [sample.text for _, sample in sorted(generate(network, sampling, draws, Progress()))]


def transformers_generate(network, sampling, offsets):
    return [text for offset in offsets for text in generate_baseline.texts(network, sampling, offset, SEEDS)]


@pytest.mark.parametrize("method", [steeraudit, transformers_generate])
def test_test_d(timed, grid, method):
    job = f"generation: {len(SETTINGS.arms)} arms x {SEEDS} seeds x {SETTINGS.tokens} tokens"
    TEXTS[method] = timed(job, method.__name__, partial(method, *grid), counting=grid[0].model)
    assert len(TEXTS[method]) == len(SETTINGS.arms) * SEEDS


@pytest.mark.parametrize("statistic", [len, lambda text: degeneracy(text).variety], ids=["length", "variety"])
def test_both_sample_each_arm_alike(statistic):
    if len(TEXTS) < 2:
        pytest.skip("needs both methods' texts")
    ours, theirs = (np.reshape(list(map(statistic, texts)), (-1, SEEDS)) for texts in TEXTS.values())
    assert min(holm(scipy.stats.mannwhitneyu(ours, theirs, axis=1).pvalue)) > 1e-3
