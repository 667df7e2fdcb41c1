"""Progress as plain lines, which read the same on a terminal, in a CI log and from an xdist worker."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Advance = Callable[[float], None]
"""Reports the fraction of a task that is done."""


class Progress:
    """Sends lines to ``write``. Without it, progress is silent."""

    def __init__(self, write: Callable[[str], None] = lambda line: None, interval: float = 10.0) -> None:
        self.say = write
        self._interval = interval

    @contextmanager
    def task(self, label: str) -> Iterator[Advance]:
        """Announce ``label``, and repeat it with the time taken for as long as the block runs."""
        started = time.monotonic()
        finished = threading.Event()
        done = ""

        def advance(fraction: float) -> None:
            nonlocal done
            done = f"{fraction:.0%} after "

        def repeat() -> None:
            while not finished.wait(self._interval):
                self.say(f"{label}: {done}{time.monotonic() - started:.0f} s")

        self.say(label)
        threading.Thread(target=repeat, daemon=True).start()
        try:
            yield advance
        finally:
            finished.set()
