"""Forward passes over batches of prefix trees, through the model's own forward.

Layer L is the input of block L, so layer 0 is the embedding. The top layer is the last block's output,
before the final norm; transformers' last ``hidden_states`` entry comes after it, and is not used.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import torch

from steeraudit.errors import NoSuchLayer, OutOfMemory
from steeraudit.models.kernels import fast_linear_layers, replaced_forwards
from steeraudit.models.memory import naming_lack_of_memory, release_memory, working_bytes
from steeraudit.models.network import Network, residual
from steeraudit.models.packing import Batch, Indices, Tokens, cheapest_width, plain_batches, tree_batches
from steeraudit.models.torch_state import own_settings
from steeraudit.progress import Progress

PACKABLE = ("gpt_neox", "olmo2", "qwen2", "llama", "gpt2")
_TREE_WIDTH = 256
_TOKENS_A_PASS = {"cpu": 768, "mps": 4096, "cuda": 16384}
_WORKING_WIDTHS = 32  # what a block holds for one token at its peak, in multiples of the model's width

Found = TypeVar("Found")


@dataclass
class Route:
    """How a model runs some sequences: as trees on the fast kernels if that is exact, and else plainly.

    ``budget`` is the number of tokens in a pass.
    """

    network: Network
    packed: bool
    budget: int

    @classmethod
    def choose(
        cls, network: Network, sequences: Sequence[Tokens], progress: Progress, budget: int | None = None
    ) -> "Route":
        """Without a ``budget``, passes are as large as is quick on the device, and as fits its memory."""
        if obstacle := _obstacle_to_packing(network, sequences):
            progress.say(f"  taking the slower plain path, as {obstacle}")
        model = network.model
        fitting = working_bytes(model.device) // (_WORKING_WIDTHS * model.config.hidden_size * model.dtype.itemsize)
        return cls(network, not obstacle, budget or max(1, min(_TOKENS_A_PASS[model.device.type], fitting)))

    def batches(self, sequences: Sequence[Tokens], groups: Sequence[int] | None = None) -> Iterable[Batch]:
        """Sequences of different ``groups`` share no node."""
        if not self.packed:
            return plain_batches(sequences, budget=self.budget)
        cheapest = cheapest_width(sequences, self.network.model.config.hidden_size)
        width = min(cheapest, _TREE_WIDTH, self.budget, self.network.context or _TREE_WIDTH)
        return tree_batches(sequences, width=width, budget=self.budget, groups=groups)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Run the batches inside this."""
        model = self.network.model
        kernels = fast_linear_layers(model) if self.packed else nullcontext()
        with naming_lack_of_memory(model.device), own_settings(), kernels:
            yield

    def run(self, work: Callable[[], Found]) -> Found:
        """Do ``work``, and again with half the budget for as long as it runs out of memory."""
        while True:
            try:
                with self.running():
                    return work()
            except OutOfMemory:
                if self.budget == 1:
                    raise
                self.budget //= 2
            release_memory()  # only now is the traceback gone, and with it the tensors


def require_layers(network: Network, layers: Sequence[int]) -> None:
    top = len(network.blocks)
    if not layers or not all(0 <= layer <= top for layer in layers):
        raise NoSuchLayer(f"the model has layers 0 to {top}, but {list(layers)} were asked for")


def model_inputs(network: Network, batch: Batch, copies: int = 1) -> dict[str, Any]:
    """The arguments of the model's forward, for the batch repeated ``copies`` times."""
    model = network.model
    on_device = partial(torch.as_tensor, device=model.device)
    inputs = {"input_ids": on_device(batch.tokens)}
    if batch.visible is not None:
        # Additive, because eager attention adds a boolean mask as ones and zeros.
        mask = torch.zeros(batch.visible.shape, dtype=model.dtype, device=model.device)
        mask.masked_fill_(~on_device(batch.visible), torch.finfo(model.dtype).min)
        inputs |= {"attention_mask": mask[:, None], "position_ids": on_device(batch.positions)}
    return {**{name: torch.cat([value] * copies) for name, value in inputs.items()}, "use_cache": False}


class _Finished(Exception):
    """Ends a forward pass once the highest wanted layer has been read."""


def read_layers(network: Network, batch: Batch, layers: Sequence[int], *, last_tokens: bool) -> torch.Tensor:
    """The residual stream at each of ``layers``: of the sequences' last tokens, or of every node.

    Neither the output head nor the blocks above are run.
    """
    blocks = network.blocks
    ends = tuple(torch.as_tensor(index, device=network.model.device) for index in (batch.rows, batch.columns))
    read: dict[int, torch.Tensor] = {}

    def keep(layer: int, stream: torch.Tensor) -> None:
        read[layer] = stream[ends] if last_tokens else stream
        if layer == max(layers):
            raise _Finished

    def keep_input(layer: int, block: Any, args: Any) -> None:
        keep(layer, args[0])

    def keep_output(layer: int, block: Any, args: Any, output: Any) -> None:
        keep(layer, residual(output))

    with ExitStack() as hooks, suppress(_Finished):
        for layer in set(layers):
            if layer < len(blocks):
                hooks.enter_context(blocks[layer].register_forward_pre_hook(partial(keep_input, layer)))
            else:
                hooks.enter_context(blocks[-1].register_forward_hook(partial(keep_output, layer)))
        network.model.base_model(**model_inputs(network, batch))
    return torch.stack([read[layer] for layer in layers])


def logits_at(network: Network, batch: Batch, nodes: Indices, copies: int = 1) -> torch.Tensor:
    """(copies, nodes, vocabulary) in float32. The head sees only ``nodes``, which index the flattened batch."""
    model = network.model
    wanted = torch.as_tensor(nodes, device=model.device)

    def only_wanted(head: Any, args: Any) -> torch.Tensor:
        hidden: torch.Tensor = args[0]
        return hidden.reshape(copies, -1, hidden.shape[-1])[:, wanted]

    with model.get_output_embeddings().register_forward_pre_hook(only_wanted):
        logits: torch.Tensor = model(**model_inputs(network, batch, copies)).logits
    return logits.float()


def resumed(network: Network, layer: int, stream: torch.Tensor) -> AbstractContextManager[Any]:
    """While this lasts, a forward pass skips the blocks below ``layer`` and goes on from ``stream``.

    Passing ``inputs_embeds`` would not do: GPT-2 adds its position embeddings to them.
    """
    if layer == 0:
        hook: AbstractContextManager[Any] = network.blocks[0].register_forward_pre_hook(
            lambda block, args: (stream, *args[1:])
        )
        return hook
    output = (stream,) if network.blocks_return_tuples else stream
    return replaced_forwards({block: lambda *args, **kwargs: output for block in network.blocks[:layer]})


@own_settings()
def _obstacle_to_packing(network: Network, sequences: Sequence[Tokens]) -> str | None:
    """Why prefix sharing would not be exact for these sequences, or None."""
    config = network.model.config
    longest = max(sequences, key=len)
    if config.model_type not in PACKABLE:
        return f"prefix sharing is untested on {config.model_type} models"
    if len(longest) > (getattr(config, "sliding_window", None) or len(longest)):
        return "a tree mask would override the model's sliding window"
    # A library upgrade could stop honouring the mask or the positions without any error.
    trial = [longest, [longest[0], *sequences[0]][: len(longest)], sequences[-1]]
    layers = [min(2, len(network.blocks))]  # deeper layers of some models amplify rounding too much to compare
    ends = []
    nodes = min(sum(map(len, trial)), network.context or _TREE_WIDTH)  # one tree, if the model takes it
    ways = {True: tree_batches(trial, width=nodes, budget=nodes), False: plain_batches(trial, budget=1)}
    for packed, batches in ways.items():
        found = torch.empty(len(trial), config.hidden_size)
        with Route(network, packed, nodes).running():
            for batch in batches:
                found[batch.members.tolist()] = read_layers(network, batch, layers, last_tokens=True)[0].float().cpu()
        ends.append(found)
    difference = ((ends[0] - ends[1]).norm(dim=-1) / ends[1].norm(dim=-1)).max()
    if difference > max(1e-4, 8 * torch.finfo(network.model.dtype).eps):
        return f"packed and plain passes differ by {difference:.1e} on this model"
    return None
