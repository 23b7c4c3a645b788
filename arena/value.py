"""The base of the game's records."""

import msgspec


class Value(msgspec.Struct, frozen=True, cache_hash=True, omit_defaults=True, gc=False):
    """Immutable, so it can key a cache or be shared between copies of a bout.

    Stored files leave defaults out, so changing a default needs a format migration.
    """
