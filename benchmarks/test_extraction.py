"""Every layer of pythia-410m at the last token of a dataset's sample. Loading is not timed."""

from functools import cache, partial

import numpy as np
import pytest

from benchmarks import baselines
from steeraudit.errors import Unavailable
from steeraudit.experiments.protocol import Settings
from steeraudit.models.activations import extract
from steeraudit.models.network import Network


def steeraudit(folder, device):
    return partial(extract, Network.load(folder, device))


METHODS = {
    "steeraudit": steeraudit,
    "sorted_transformers": baselines.sorted_transformers,
    "sorted_transformers_onednn": partial(baselines.sorted_transformers, onednn=True),
    "posts_loop": baselines.posts_loop,
    "transformer_lens": baselines.transformer_lens,
    "nnsight": baselines.nnsight,
}


@cache
def reference(folder, device, texts):
    return steeraudit(folder, device)(texts)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("dataset", ["cities", "counterfact_true_false"])
def test_extraction(benchmark, lab, device, dataset, method):
    try:
        statements = lab.supplies.datasets.read(dataset)
        folder = lab.supplies.checkpoint("pythia-410m").folder
    except Unavailable as cause:
        pytest.skip(str(cause))
    texts = Settings().sample(statements).texts
    expected = reference(folder, device, texts[:64])
    run = METHODS[method](folder, device)
    run(texts[:64])  # warms up
    benchmark.group = f"extraction: pythia-410m, {dataset}, {device}"
    found = benchmark.pedantic(run, (texts,), rounds=2)[:, :64]
    assert (np.linalg.norm(found - expected, axis=-1) / np.linalg.norm(expected, axis=-1)).max() < 1e-2
