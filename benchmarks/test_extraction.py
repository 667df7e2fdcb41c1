"""Every layer at the last token of each statement. Loading is not timed."""

from functools import partial

import numpy as np
import pytest

from benchmarks import baselines
from steeraudit.experiments.protocol import Settings
from steeraudit.models.activations import extract
from steeraudit.models.network import Network

BASELINES = {
    "sorted_transformers": baselines.sorted_transformers,
    "sorted_transformers_onednn": partial(baselines.sorted_transformers, onednn=True),
    "transformer_lens": baselines.transformer_lens,
    "nnsight": baselines.nnsight,
    "posts_loop": baselines.posts_loop,
}
JOBS = {  # (model, dataset, rows at most): its baselines
    ("pythia-410m", "cities", 1199): list(BASELINES),
    ("pythia-410m", "counterfact_true_false", 1199): list(BASELINES)[:2],
    ("pythia-410m", "sp_en_trans", 1199): ["sorted_transformers"],
    ("pythia-410m", "companies_true_false", 20): ["sorted_transformers"],
    ("openai-community/gpt2", "likely", 1199): ["sorted_transformers"],
    ("pythia-70m", "counterfact_true_false", 32_000): ["sorted_transformers"],
}


@pytest.mark.parametrize(
    ("model", "name", "cap", "method"),
    [(*job, method) for job, methods in JOBS.items() for method in ["steeraudit", *methods]],
)
def test_extraction(timed, folder_of, dataset, device, model, name, cap, method):
    if device != "cpu" and method.endswith("onednn"):
        pytest.skip("oneDNN is a CPU kernel")
    texts = Settings(cap=cap).sample(dataset(name)).texts
    network = Network.load(folder_of(model), device)
    ours = method == "steeraudit"
    run = partial(extract, network) if ours else BASELINES[method](folder_of(model), device)
    expected = extract(network, texts[:64])
    run(texts[:64])  # warms up
    job = f"extraction: {model.rpartition('/')[2]}, {name.removesuffix('_true_false')}, {len(texts):,} rows"
    options = {"counting": network.model if ours else None, "rounds": 5 if cap < 100 else None}
    found = timed(job, method, partial(run, texts), **options)[:, :64]
    assert (np.linalg.norm(found - expected, axis=-1) / np.linalg.norm(expected, axis=-1)).max() < 1e-2
