"""From a command to a screen."""

import argparse
import gc
import os
import sys
from collections.abc import Callable
from typing import Any

from arena.errors import Refusal
from arena.ui.preload import load_textual


def need_terminal(instead: str = "") -> None:
    """Call this before importing any screen."""
    # Textual draws on standard error. Served to a browser, it brings a driver of its own.
    if not (sys.stdin.isatty() and sys.stderr.isatty()) and "TEXTUAL_DRIVER" not in os.environ:
        raise Refusal(f"this command needs a terminal. {instead}".strip())
    # Collecting during Textual's imports finds nothing. `launch` turns it back on.
    gc.disable()
    load_textual()


def open_screen(screen: Callable[[], Any], arguments: argparse.Namespace, **more: Any) -> int:
    """Play to the end and give the exit status. `more` is for the `ArenaApp`."""
    from arena.ui.app import ArenaApp
    from arena.ui.launch import launch

    packs = getattr(arguments, "pack", ())
    return launch(ArenaApp(screen, packs=packs, animation=not arguments.no_animation, **more))
