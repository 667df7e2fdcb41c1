"""Too little memory or disk: batches shrink, and what still does not fit is named."""

import shutil
import tracemalloc
from types import SimpleNamespace

import numpy as np
import psutil
import pytest
import torch

from steeraudit.data.pairs import Pair
from steeraudit.data.samples import Draw, Sampling
from steeraudit.errors import InputError, OutOfMemory, TooLong
from steeraudit.lab import stored_activations
from steeraudit.lab.opening import open_model
from steeraudit.models import passes
from steeraudit.models.activations import extract
from steeraudit.models.generation import generate
from steeraudit.models.memory import release_memory
from steeraudit.models.network import Network
from steeraudit.models.steering import PairScorer
from steeraudit.progress import Progress
from tests.devices import NEEDS_CUDA


def all_work(network, count):
    """Each kind of work on ``count`` inputs, as a function that gives its numbers."""
    texts = [f"{number * 7919 % 100_000} is" for number in range(count)]
    pairs = [Pair(text, " larger", " one") for text in texts]
    config = network.model.config
    pushes = np.random.default_rng(0).standard_normal((4, config.hidden_size))
    draws = [Draw(seed, np.zeros(config.vocab_size, np.float32)) for seed in range(count)]
    sampling = Sampling("one", tokens=2, start=2, top_p=0.9, watched=((7,),))
    return {
        "activations": lambda: extract(network, texts),
        "scores": lambda: PairScorer(network, pairs, 1).scores(pushes),
        "gradients": lambda: PairScorer(network, pairs, 1).gradients(1),
        "samples": lambda: np.array([s.ranks for _, s in generate(network, sampling, draws, Progress())]),
    }


KINDS = ["activations", "scores", "gradients", "samples"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_pass_that_runs_out_of_memory_is_halved_and_gives_the_same(stand_in, kind):
    network, refused = Network.load(stand_in()), []
    expected = all_work(network, 60)[kind]()

    def at_most_40_tokens(block, args):
        if args[0].shape[:2].numel() > 40:
            refused.append(args[0].shape)
            raise torch.OutOfMemoryError

    network.blocks[-1].register_forward_pre_hook(at_most_40_tokens)
    assert all_work(network, 60)[kind]() == pytest.approx(expected, abs=1e-3)
    assert refused


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("device", [pytest.param("cuda", marks=NEEDS_CUDA)])
def test_batches_back_off_on_a_gpu_that_really_is_full(stand_in, device, kind, monkeypatch):
    """The limit is one that free memory does not show, as when another program takes it midway."""
    network = Network.load(stand_in(hidden_size=512, intermediate_size=16384), device)
    work, halvings = all_work(network, 3000)[kind], []
    expected = work()
    release_memory()
    monkeypatch.setattr(passes, "release_memory", lambda: halvings.append(release_memory()))
    limit = torch.cuda.memory_reserved() + 150e6
    torch.cuda.set_per_process_memory_fraction(limit / torch.cuda.mem_get_info()[1])
    try:
        found = work()
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)
    assert halvings
    assert np.linalg.norm(found - expected) < 1e-2 * np.linalg.norm(expected)


def test_work_that_fits_in_no_batch_is_named(stand_in):
    network = Network.load(stand_in())
    network.blocks[-1].register_forward_pre_hook(lambda *_: torch.empty(2**60, dtype=torch.uint8))
    with pytest.raises(OutOfMemory, match="does not fit the memory of cpu"):
        extract(network, ["one", "two"])


def test_weights_beyond_the_free_memory_are_not_loaded(stand_in, monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Linux")
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=100_000))
    monkeypatch.setattr(psutil, "swap_memory", lambda: SimpleNamespace(free=0))
    with pytest.raises(OutOfMemory, match="GiB of memory"):
        Network.load(stand_in())


@pytest.fixture
def model(stand_in, tmp_path, monkeypatch):
    monkeypatch.setenv("STEERAUDIT_CACHE", str(tmp_path))
    monkeypatch.setattr(stored_activations, "PART", 50)
    with open_model(str(stand_in(num_hidden_layers=24, hidden_size=128)), "cpu", "float32", Progress()) as model:
        model.activations(["warm"])
        yield model


def test_activations_stream_through_the_disk(model):
    texts = [str(number) for number in range(800)]
    tracemalloc.start()
    total = sum(layer.nbytes for layer in model.activations(texts))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert total == 25 * 800 * 128 * 4
    assert peak < total / 4


def test_a_long_statement_is_refused_by_its_place_before_any_part_is_computed(model, tmp_path):
    before = set(tmp_path.glob("activations/*"))
    with pytest.raises(TooLong, match=r"text 131: 'z one.* tokens, and the model takes 128"):
        model.activations([*map(str, range(130)), "z" + " one" * 200, "last"])
    assert set(tmp_path.glob("activations/*")) == before


def test_activations_that_the_disk_cannot_hold_are_refused_first(model, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=2e6))
    with pytest.raises(InputError, match=r"need 10 MB in .* has 2 MB free"):
        model.activations([str(number) for number in range(800)])
