"""Other ways to get the same activations, each as a competent user would write it.

Each takes a checkpoint folder and a device, loads what it needs, and returns the function to time.
"""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial
from typing import Any

import numpy as np
import pytest
import torch
from numpy.typing import NDArray

from steeraudit.models.kernels import fast_linear_layers
from steeraudit.models.network import Network

Extractor = Callable[[Sequence[str]], NDArray[np.float32]]
ReadBatch = Callable[[torch.Tensor, torch.Tensor], Sequence[torch.Tensor]]


def posts_loop(folder: str, device: str) -> Extractor:
    """Batches of 16 in sample order, through the whole model with its output head."""
    network = Network.load(folder, device)
    return partial(_in_batches, network.tokenizer, _hidden_states(network, network.model), device, 16, False)


def sorted_transformers(folder: str, device: str, onednn: bool = False) -> Extractor:
    """Batches of 64 sorted by length, without the head. ``onednn`` lends it our matrix kernel."""
    network = Network.load(folder, device)
    read = _hidden_states(network, network.model.base_model)

    def run(texts: Sequence[str]) -> NDArray[np.float32]:
        with fast_linear_layers(network.model) if onednn else nullcontext():
            return _in_batches(network.tokenizer, read, device, 64, True, texts)

    return run


def transformer_lens(folder: str, device: str) -> Extractor:
    """Sorted batches of 64, caching only the residual stream, with unprocessed weights."""
    bridge = pytest.importorskip("transformer_lens.model_bridge").TransformerBridge
    model = bridge.boot_transformers(folder, device=device, dtype=torch.float32)
    top = model.cfg.n_layers
    names = [*(f"blocks.{layer}.hook_in" for layer in range(top)), f"blocks.{top - 1}.hook_out"]

    def read(ids: torch.Tensor, mask: torch.Tensor) -> list[torch.Tensor]:
        _, cache = model.run_with_cache(ids, attention_mask=mask, names_filter=names, stop_at_layer=top)
        return [cache[name] for name in names]

    return partial(_in_batches, model.tokenizer, read, device, 64, True)


def nnsight(folder: str, device: str) -> Extractor:
    """Sorted batches of 64, traced through the model without its head."""
    network = Network.load(folder, device)
    model = pytest.importorskip("nnsight").NNsight(network.model.base_model)

    def read(ids: torch.Tensor, mask: torch.Tensor) -> list[torch.Tensor]:
        streams: list[torch.Tensor] = []
        with model.trace(input_ids=ids, attention_mask=mask, use_cache=False):
            for block in model.layers:
                streams.append(block.input)
            streams.append(model.final_layer_norm.input)
        return streams

    return partial(_in_batches, network.tokenizer, read, device, 64, True)


def _hidden_states(network: Network, module: Any) -> ReadBatch:
    def read(ids: torch.Tensor, mask: torch.Tensor) -> list[torch.Tensor]:
        top: list[torch.Tensor] = []
        base = network.model.base_model
        norm = base.ln_f if base.config.model_type == "gpt2" else base.final_layer_norm
        with norm.register_forward_pre_hook(lambda _, inputs: top.append(inputs[0])):
            output = module(ids, attention_mask=mask, output_hidden_states=True, use_cache=False)
        return [*output.hidden_states[:-1], *top]

    return read


@torch.no_grad()
def _in_batches(
    tokenizer: Any, read: ReadBatch, device: str, size: int, by_length: bool, texts: Sequence[str]
) -> NDArray[np.float32]:
    sequences = tokenizer(list(texts), add_special_tokens=False)["input_ids"]
    order = np.argsort([len(s) for s in sequences], kind="stable") if by_length else np.arange(len(texts))
    parts = []
    for start in range(0, len(order), size):
        batch = [torch.tensor(sequences[i]) for i in order[start : start + size]]
        ids = torch.nn.utils.rnn.pad_sequence(batch, batch_first=True).to(device)
        lengths = torch.tensor([len(sequence) for sequence in batch], device=device)
        mask = (torch.arange(ids.shape[1], device=device) < lengths[:, None]).long()
        parts.append(torch.stack([stream[range(len(ids)), lengths - 1] for stream in read(ids, mask)]).cpu())
    activations: NDArray[np.float32] = torch.cat(parts, dim=1).numpy()[:, np.argsort(order)]
    return activations
