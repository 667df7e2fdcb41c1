"""How much a batch may hold, and what happens when that was too much."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import torch

from steeraudit.models.network import Network, release_memory

_HOST_BYTES = 3 * 2**30
_SHARE_OF_FREE = 0.5

Item = TypeVar("Item")
Found = TypeVar("Found")


def working_bytes(network: Network) -> int:
    """On CUDA, a share of what is free now that the weights are loaded."""
    device = network.model.device
    if device.type != "cuda":
        return _HOST_BYTES
    reusable = torch.cuda.memory_reserved(device) - torch.cuda.memory_allocated(device)
    return int(_SHARE_OF_FREE * (torch.cuda.mem_get_info(device)[0] + reusable))


def in_pieces(items: Sequence[Item], size: int, work: Callable[[Sequence[Item]], Found]) -> Iterator[Found]:
    """``work`` on even pieces of at most ``size`` items. A piece that runs out of device memory is halved."""
    done = 0
    while (left := len(items) - done) > 0:
        pieces = -(-left // max(1, size))
        piece = items[done : done + -(-left // pieces)]
        try:
            found = work(piece)
        except torch.OutOfMemoryError:
            if len(piece) == 1:
                raise
            size = len(piece) // 2
        else:
            done += len(piece)
            yield found
            continue
        release_memory()  # only now is the traceback gone, and with it the tensors
