"""Steering as it is usually written: a hook on one block, over whole forward passes in batches of 16."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray

from steeraudit.data.pairs import Pair
from steeraudit.models.network import Network

_PAIRS_A_BATCH = 8


@torch.no_grad()
def scores(network: Network, pairs: Sequence[Pair], layer: int, push: NDArray[np.float64]) -> NDArray[np.float32]:
    vector = torch.tensor(push, dtype=torch.float32, device=network.model.device)
    batches = range(0, len(pairs), _PAIRS_A_BATCH)
    return torch.cat([_score(network, pairs[i : i + _PAIRS_A_BATCH], layer, vector) for i in batches]).cpu().numpy()


def gradients(network: Network, pairs: Sequence[Pair], layer: int) -> NDArray[np.float32]:
    found = []
    for start in range(0, len(pairs), _PAIRS_A_BATCH):
        batch = pairs[start : start + _PAIRS_A_BATCH]
        pushes = torch.zeros(len(batch), 1, network.model.config.hidden_size, device=network.model.device)
        total = _score(network, batch, layer, pushes.requires_grad_().repeat_interleave(2, dim=0)).sum()
        found.append(torch.autograd.grad(total, pushes)[0][:, 0])
    return torch.cat(found).cpu().numpy()


def _score(network: Network, pairs: Sequence[Pair], layer: int, push: torch.Tensor) -> torch.Tensor:
    device = network.model.device
    sequences = network.encode([pair.prompt + ending for pair in pairs for ending in (pair.true, pair.false)])
    starts = torch.tensor([len(p) for p in network.encode([pair.prompt for pair in pairs for _ in range(2)])])
    ids = torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, sequences)), batch_first=True).to(device)
    positions = torch.arange(ids.shape[1])
    real = positions < torch.tensor(list(map(len, sequences)))[:, None]
    with network.blocks[layer].register_forward_pre_hook(lambda _, args: (args[0] + push, *args[1:])):
        logits = network.model(ids, attention_mask=real.to(device), use_cache=False).logits
    terms = logits[:, :-1].log_softmax(dim=-1).gather(-1, ids[:, 1:, None])[..., 0]
    totals: torch.Tensor = (terms * (real & (positions >= starts[:, None]))[:, 1:].to(device)).sum(dim=1)
    return totals[::2] - totals[1::2]
