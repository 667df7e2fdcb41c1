"""Next-token logits of texts that grow a token at a time and can fork, with a key-value cache."""

from inspect import signature
from typing import Any

import torch
from transformers.cache_utils import Cache, DynamicLayer

from steeraudit.models.network import Network
from steeraudit.models.packing import Tokens
from steeraudit.models.passes import Route


class Decoder:
    """Starts as one row, the prompt. ``logits`` is (rows, vocabulary) in float32. Use it while the route runs.

    There may be up to ``rows`` rows of up to ``length`` tokens. Off the fast route the model keeps a cache of
    its own choosing, and one that has no key-value cache reads each text again at every step.
    """

    def __init__(self, route: Route, prompt: Tokens, rows: int, length: int) -> None:
        self._model = route.network.model
        # transformers 5 renames this argument, and the output that goes with it.
        self._cache_name = "cache" if "cache" in signature(self._model.forward).parameters else "past_key_values"
        self._texts = torch.tensor([prompt], device=self._model.device)
        self._slots = [_Slots(rows, length) for _ in route.network.blocks] if route.packed else []
        self._cache = Cache(layers=list(self._slots)) if self._slots else None
        self.logits = self._forward(self._texts)

    def advance(self, parents: torch.Tensor, tokens: torch.Tensor) -> None:
        """Row i becomes row ``parents[i]`` followed by ``tokens[i]``. A row that keeps its place costs no copy."""
        device = self._model.device
        if self._slots:
            moved = torch.nonzero(parents != torch.arange(len(parents)))[:, 0]
            sources, targets = parents[moved].to(device), moved.to(device)
            for slots in self._slots:
                slots.copy_rows(sources, targets)
        elif self._cache is not None:
            self._cache.reorder_cache(parents.to(device))
        parents, tokens = parents.to(device), tokens.to(device)
        self._texts = torch.cat([self._texts[parents], tokens[:, None]], dim=1)
        self.logits = self._forward(self._texts if self._cache is None else tokens[:, None])

    def _forward(self, tokens: torch.Tensor) -> torch.Tensor:
        cached = {} if self._cache is None else {self._cache_name: self._cache}
        output = self._model(input_ids=tokens, use_cache=True, **cached)
        found = getattr(output, self._cache_name, None)
        self._cache = found if isinstance(found, Cache) else None
        logits: torch.Tensor = output.logits[:, -1].float()
        return logits


def bytes_a_row(network: Network, length: int) -> int:
    """The keys and values of one text, and its few vectors over the vocabulary."""
    config = network.model.config
    heads = getattr(config, "num_attention_heads", 1)
    width = (getattr(config, "num_key_value_heads", None) or heads) * (config.hidden_size // heads)
    return int(2 * len(network.blocks) * width * length * network.model.dtype.itemsize + 32 * config.vocab_size)


class _Slots(DynamicLayer):  # type: ignore[misc]
    """One block's cache, written in place. The library's own copies all of it twice a step, to append and reorder."""

    def __init__(self, rows: int, length: int) -> None:
        super().__init__()
        self._size, self._used = (rows, length), 0
        self._slots: list[torch.Tensor] = []

    def update(self, keys: torch.Tensor, values: torch.Tensor, *args: Any, **kwargs: Any) -> tuple[Any, Any]:
        if not self._slots:
            self._slots = [
                new.new_empty(self._size[0], new.shape[1], self._size[1], new.shape[3]) for new in (keys, values)
            ]
            self.dtype, self.device, self.is_initialized = keys.dtype, keys.device, True
        start, self._used = self._used, self._used + keys.shape[2]
        self.keys, self.values = (slots[: len(keys), :, : self._used] for slots in self._slots)
        self.keys[:, :, start:], self.values[:, :, start:] = keys, values
        return self.keys, self.values

    def copy_rows(self, sources: torch.Tensor, targets: torch.Tensor) -> None:
        for slots in self._slots if len(targets) else ():
            slots[targets, :, : self._used] = slots[sources, :, : self._used]
