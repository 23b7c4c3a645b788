"""A line on standard error that shows slow work going on."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_QUIET_SECONDS = 0.3
_BETWEEN_SHOWINGS = 0.1


@contextmanager
def progress_line(what: str = "") -> Iterator[Callable[[int, int], None]]:
    """Shown if standard error is a terminal and the work is slow, and wiped after.

    It gives a function to be told how many of `what` are done, and out of how many.
    """
    count, over = "Working it out", threading.Event()

    def advance(done: int, total: int) -> None:
        nonlocal count
        count = f"{done:,} of {total:,} {what} ({done / total:.0%})"

    def tick() -> None:
        began, wait, widest = time.monotonic(), _QUIET_SECONDS, 0
        while not over.wait(wait):
            words = f"{count}, {time.monotonic() - began:.0f} s. Ctrl+C stops."
            wait, widest = _BETWEEN_SHOWINGS, max(widest, len(words))
            # The cursor is left at the start, so that a note writes over the line.
            print(f"{words:<{widest}}\r", end="", file=sys.stderr, flush=True)
        if widest:
            print(f"\r{' ' * (widest + 2)}\r", end="", file=sys.stderr, flush=True)

    # A thread of its own, since one step of the work may take many seconds.
    ticker = threading.Thread(target=tick, daemon=True)
    if sys.stderr.isatty():
        ticker.start()
    try:
        yield advance
    finally:
        over.set()
        if ticker.is_alive():
            ticker.join()
