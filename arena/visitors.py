"""Under `arena serve`, whoever plays may not own the machine, and must not reach its files."""

import os

VISITOR_FLAG = "ARENA_VISITOR"


def visiting() -> bool:
    return VISITOR_FLAG in os.environ
