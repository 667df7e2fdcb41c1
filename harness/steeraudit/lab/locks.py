"""One process computes on a processor or a GPU at a time, with all of its threads and memory."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from filelock import BaseFileLock, Timeout

from steeraudit.models.devices import Unit
from steeraudit.progress import Progress
from steeraudit.store import Store

_POLL_SECONDS = 0.05


@contextmanager
def free_unit(store: Store, units: Sequence[Unit], progress: Progress) -> Iterator[Unit]:
    """Hold the first of ``units`` that no other user of the store holds, waiting for one if need be."""
    locks = {unit: store.lock(unit.identity) for unit in units}

    def take() -> Unit | None:
        return next((unit for unit, lock in locks.items() if _acquired(lock)), None)

    if not (unit := take()):
        with progress.task(f"waiting for another run, which holds {locks[units[0]].lock_file}"):
            while not (unit := take()):
                time.sleep(_POLL_SECONDS)
    try:
        yield unit
    finally:
        locks[unit].release()


@contextmanager
def if_free(lock: BaseFileLock) -> Iterator[bool]:
    """Hold ``lock`` unless another process does, and say which."""
    with ExitStack() as held:
        if acquired := _acquired(lock):
            held.callback(lock.release)
        yield acquired


def _acquired(lock: BaseFileLock) -> bool:
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return False
    return True
