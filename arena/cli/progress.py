"""A line on standard error that shows slow work going on."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_QUIET_SECONDS = 0.3
_BETWEEN_SHOWINGS = 0.1


class _Ticker(threading.Thread):
    """It has a thread of its own, since one step of the work may take many seconds."""

    def __init__(self, what: str) -> None:
        super().__init__(daemon=True)
        self._what, self._count = what, "Working it out"
        self.over = threading.Event()

    def advance(self, done: int, total: int) -> None:
        self._count = f"{done:,} of {total:,} {self._what} ({done / total:.0%})"

    def run(self) -> None:
        began, wait, widest = time.monotonic(), _QUIET_SECONDS, 0
        while not self.over.wait(wait):
            words = f"{self._count}, {time.monotonic() - began:.0f} s. Ctrl+C stops."
            wait, widest = _BETWEEN_SHOWINGS, max(widest, len(words))
            # The cursor is left at the start, so that a note writes over the line.
            print(f"{words:<{widest}}\r", end="", file=sys.stderr, flush=True)
        if widest:
            print(f"\r{' ' * (widest + 2)}\r", end="", file=sys.stderr, flush=True)


@contextmanager
def progress_line(what: str = "") -> Iterator[Callable[[int, int], None]]:
    """Shown if standard error is a terminal and the work is slow, and wiped after.

    It gives a function to be told how many of `what` are done, and out of how many.
    """
    line = _Ticker(what)
    if not sys.stderr.isatty():
        yield line.advance
        return
    line.start()
    try:
        yield line.advance
    finally:
        line.over.set()
        line.join()
