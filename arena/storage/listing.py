"""What the library says of each replay file, whatever state it is in."""

from typing import Literal, NamedTuple

from arena.catalog.toml_file import read_bytes
from arena.engine.events import Ended, TakenOver
from arena.engine.setup import Setup
from arena.errors import Refusal
from arena.replay.recording import Newer, decode, decode_ends
from arena.rules.ruleset import Ruleset
from arena.storage.replays import MOST_BYTES, Kept


class ListedBout(NamedTuple):
    setup: Setup
    # Those in force at the end.
    rules: Ruleset
    ending: Ended | None
    taken_over: bool
    # It stops in the middle of a line.
    cut: bool


class Unreadable(NamedTuple):
    state: Literal["damaged", "newer"]
    why: str


Listing = ListedBout | Unreadable


def listing_of(kept: Kept, thorough: bool = False) -> Listing:
    """Unless `thorough`, a long file is known by its first and last lines."""
    try:
        data = read_bytes(kept.path, MOST_BYTES)
        recording = decode(data) if thorough or kept.brief else decode_ends(data)
    except Refusal as refusal:
        return Unreadable("newer" if isinstance(refusal, Newer) else "damaged", str(refusal))
    setup, turns = recording.setup, recording.turns
    taken = [first.rules for first, *_ in turns if isinstance(first, TakenOver)]
    ending = turns[-1][-1] if turns and isinstance(turns[-1][-1], Ended) else None
    cut = not ending and not data.endswith(b"\n")
    return ListedBout(setup, (setup.rules, *taken)[-1], ending, bool(taken), cut)
