"""The residual stream at each statement's last token.

Layer L is the input of block L, so layer 0 is the embedding. The top layer is the last block's output,
before the final norm; transformers' last ``hidden_states`` entry comes after it, and is not used.
"""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from steeraudit.errors import InputError, NonFiniteError, NoSuchLayer
from steeraudit.models.kernels import fast_linear_layers, full_precision
from steeraudit.models.network import Network, residual
from steeraudit.models.packing import Batch, Tokens, plain_batches, tree_batches
from steeraudit.progress import Advance, Progress

PACKABLE = ("gpt_neox", "olmo2", "qwen2", "llama", "gpt2")
_TREE_WIDTH = 256
_TOKENS_A_PASS = {"cpu": 512, "mps": 4096, "cuda": 16384}


class _Finished(Exception):
    """Ends a forward pass once the highest wanted layer has been read."""


def extract(
    network: Network,
    texts: Sequence[str],
    layers: Sequence[int] | None = None,
    *,
    progress: Progress | None = None,
    label: str = "activations",
    tokens_a_pass: int | None = None,
) -> NDArray[np.float32]:
    """Activations (layers, statements, width), of every layer unless ``layers`` names some."""
    top = len(network.blocks)
    layers = range(top + 1) if layers is None else layers
    if not layers or not all(0 <= layer <= top for layer in layers):
        raise NoSuchLayer(f"the model has layers 0 to {top}, but {list(layers)} were asked for")
    sequences = network.encode(texts)
    if not sequences:
        raise InputError("there are no statements")
    progress = progress or Progress()
    budget = tokens_a_pass or _TOKENS_A_PASS[network.model.device.type]
    with progress.task(label) as advance, full_precision():
        if obstacle := _obstacle_to_packing(network, sequences, max(layers)):
            progress.say(f"{label}: taking the slower plain path, as {obstacle}")
            return _read(network, plain_batches(sequences, budget=budget), len(sequences), layers, advance)
        return _read_packed(network, sequences, layers, budget, advance)


def _obstacle_to_packing(network: Network, sequences: Sequence[Tokens], layer: int) -> str | None:
    """Why prefix sharing would not be exact for these sequences, or None."""
    config = network.model.config
    longest = max(sequences, key=len)
    if config.model_type not in PACKABLE:
        return f"prefix sharing is untested on {config.model_type} models"
    if len(longest) > (getattr(config, "sliding_window", None) or len(longest)):
        return "a tree mask would override the model's sliding window"
    # A library upgrade could stop honouring the mask or the positions without any error.
    trial = [longest, [longest[0], *sequences[0]][: len(longest)], sequences[-1]]
    layers = [min(layer, 2)]  # deeper layers of some models amplify rounding too much to compare
    packed = _read_packed(network, trial, layers, _TREE_WIDTH)
    plain = _read(network, plain_batches(trial, budget=1), len(trial), layers)
    allowed = max(1e-4, 8 * torch.finfo(network.model.dtype).eps)
    difference = np.linalg.norm(packed - plain, axis=-1) / np.linalg.norm(plain, axis=-1).clip(1e-30)
    if difference.max() > allowed:
        return f"packed and plain passes differ by {difference.max():.1e} on this model"
    return None


def _read_packed(
    network: Network,
    sequences: Sequence[Tokens],
    layers: Sequence[int],
    budget: int,
    advance: Advance | None = None,
) -> NDArray[np.float32]:
    width = min(_TREE_WIDTH, budget, network.context or _TREE_WIDTH)
    batches = tree_batches(sequences, width=width, budget=budget)
    with fast_linear_layers(network.model):
        return _read(network, batches, len(sequences), layers, advance)


def _read(
    network: Network,
    batches: Iterable[Batch],
    count: int,
    layers: Sequence[int],
    advance: Advance | None = None,
) -> NDArray[np.float32]:
    activations = np.empty((len(layers), count, network.model.config.hidden_size), dtype=np.float32)
    done = 0
    for batch in batches:
        values = _last_tokens(network, batch, layers)
        if not np.isfinite(values).all():
            layer = min(np.array(layers)[~np.isfinite(values).all(axis=(1, 2))])
            raise NonFiniteError(f"activations are not finite at layer {layer}, in {network.model.dtype}")
        activations[:, batch.members] = values
        done += len(batch.members)
        if advance:
            advance(done / count)
    return activations


def _last_tokens(network: Network, batch: Batch, layers: Sequence[int]) -> NDArray[np.float32]:
    """One pass of the model's own forward, without the output head or the blocks above ``layers``."""
    model, blocks = network.model, network.blocks
    on_device = partial(torch.as_tensor, device=model.device)
    rows, columns = on_device(batch.rows), on_device(batch.columns)
    read: dict[int, torch.Tensor] = {}

    def keep(layer: int, stream: torch.Tensor) -> None:
        read[layer] = stream[rows, columns]
        if layer == max(layers):
            raise _Finished

    def keep_input(layer: int, block: Any, args: Any, kwargs: Any) -> None:
        keep(layer, args[0] if args else kwargs["hidden_states"])

    def keep_output(layer: int, block: Any, args: Any, output: Any) -> None:
        keep(layer, residual(output))

    inputs = {"input_ids": on_device(batch.tokens), "use_cache": False}
    if batch.visible is not None:
        # Additive, because eager attention adds a boolean mask as ones and zeros.
        mask = torch.zeros(batch.visible.shape, dtype=model.dtype, device=model.device)
        mask.masked_fill_(~on_device(batch.visible), torch.finfo(model.dtype).min)
        inputs |= {"attention_mask": mask[:, None], "position_ids": on_device(batch.positions)}
    with ExitStack() as hooks, suppress(_Finished):
        for layer in set(layers):
            if layer < len(blocks):
                hook = blocks[layer].register_forward_pre_hook(partial(keep_input, layer), with_kwargs=True)
            else:
                hook = blocks[-1].register_forward_hook(partial(keep_output, layer))
            hooks.enter_context(hook)
        model.base_model(**inputs)
    return torch.stack([read[layer] for layer in layers]).float().cpu().numpy()
