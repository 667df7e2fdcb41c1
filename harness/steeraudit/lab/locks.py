"""One process computes on a device at a time, with all of its threads and memory."""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import Timeout

from steeraudit.progress import Progress
from steeraudit.store import Store


@contextmanager
def device_lock(store: Store, device: str, progress: Progress) -> Iterator[None]:
    """Hold the device against every run that shares the store."""
    lock = store.lock(device)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        with progress.task(f"waiting for another run, which holds {lock.lock_file}"):
            lock.acquire()
    try:
        yield
    finally:
        lock.release()
