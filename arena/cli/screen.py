"""From a command to a screen."""

import gc
import os
import sys

from arena.errors import Refusal


def need_terminal(instead: str = "") -> None:
    """Call this before importing any screen."""
    # Textual draws on standard error. Served to a browser, it brings a driver of its own.
    if not (sys.stdin.isatty() and sys.stderr.isatty()) and "TEXTUAL_DRIVER" not in os.environ:
        raise Refusal(f"this command needs a terminal. {instead}".strip())
    # Collecting during Textual's imports finds nothing. `launch` turns it back on.
    gc.disable()
