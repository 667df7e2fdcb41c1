"""How much memory there is, and what it means to run out of it."""

import ctypes
import gc
import platform
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import torch

from steeraudit.errors import OutOfMemory

_HOST_BYTES = 3 * 2**30
_SHARE_OF_FREE = 0.5
_REMEDY = "Free some memory, or use --dtype bfloat16 or another --device"


def working_bytes(device: torch.device) -> int:
    """What one batch may hold, now that the weights are loaded."""
    if device.type != "cuda":
        return min(_HOST_BYTES, int(_SHARE_OF_FREE * _free_on_the_host()))
    reusable = torch.cuda.memory_reserved(device) - torch.cuda.memory_allocated(device)
    return int(_SHARE_OF_FREE * (torch.cuda.mem_get_info(device)[0] + reusable))


def require_host_memory(needed: int, what: str) -> None:
    """Linux grants any request, and then kills the process without a word. So ask first."""
    if platform.system() == "Linux" and needed > (free := _free_on_the_host()):
        raise OutOfMemory(
            f"{what} needs {needed / 2**30:.1f} GiB of memory, and {free / 2**30:.1f} GiB is free", _REMEDY
        )


@contextmanager
def naming_lack_of_memory(device: torch.device | str) -> Iterator[None]:
    """torch has its own error for CUDA, and only a message on other devices."""
    try:
        yield
    except (RuntimeError, MemoryError) as error:
        if isinstance(error, torch.OutOfMemoryError | MemoryError) or any(
            words in str(error) for words in ("allocate memory", "out of memory")
        ):
            raise OutOfMemory(f"the model's work does not fit the memory of {device}", _REMEDY) from None
        raise


def release_memory() -> None:
    """Return the memory of discarded tensors to the system. Allocators otherwise keep it for reuse."""
    gc.collect()
    if torch.cuda.is_initialized():  # type: ignore[no-untyped-call]
        torch.cuda.empty_cache()
    if torch.backends.mps.is_available():
        torch.mps.empty_cache()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def _free_on_the_host() -> int:
    free = psutil.virtual_memory().available + psutil.swap_memory().free
    with suppress(OSError, ValueError):  # a container's limit, unless there is none
        free = min(free, int(Path("/sys/fs/cgroup/memory.max").read_text()) - psutil.Process().memory_info().rss)
    return free
