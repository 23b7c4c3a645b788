"""Under `arena serve`, whoever plays may not own the machine, and must not reach its files."""

import os

from arena.errors import Refusal

VISITOR_FLAG = "ARENA_VISITOR"


def visiting() -> bool:
    return VISITOR_FLAG in os.environ


def refuse_visitors() -> None:
    """Call this before reading or writing a path that was typed on a screen."""
    if visiting():
        raise Refusal("files on the server cannot be named from a browser")
