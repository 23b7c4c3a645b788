"""The base of the game's records."""

from functools import lru_cache
from typing import TypeVar, cast

import msgspec

T = TypeVar("T")


class Value(msgspec.Struct, frozen=True, cache_hash=True, omit_defaults=True, gc=False):
    """Immutable, so it can key a cache or be shared between copies of a bout.

    Stored files leave defaults out, so changing a default needs a format migration.
    """


@lru_cache(maxsize=1024)
def _first_copy(record: T) -> T:
    return record


def first_copy(record: T) -> T:
    """The first equal of it that was seen lately: caches find the very same object soonest."""
    return cast(T, _first_copy(record))
