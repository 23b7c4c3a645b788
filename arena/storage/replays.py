"""Replay files: reading one, finding those that are kept, and what the library says of each."""

import os
from contextlib import suppress
from pathlib import Path
from stat import S_ISREG
from typing import Literal, NamedTuple

from arena.catalog.problems import blaming
from arena.catalog.spelling import shown
from arena.catalog.toml_file import read_bytes
from arena.engine.events import Ended, TakenOver
from arena.engine.setup import Setup
from arena.errors import Refusal, suggest
from arena.paths import content_folder
from arena.replay.recording import Newer, Recording, decode, decode_ends
from arena.rules.ruleset import Ruleset
from arena.storage.journal import SUFFIX, replays_folder

MOST_BYTES = 50 * 1024 * 1024
_BRIEF_BYTES = 512 * 1024


class Kept(NamedTuple):
    path: Path
    size: int
    # When it was last written. None for an example that comes with the game.
    written: float | None

    @property
    def brief(self) -> bool:
        """Whether it can be read whole between two key presses."""
        return self.size <= _BRIEF_BYTES


def read_replay(path: Path) -> Recording:
    """A refusal names the file."""
    data = read_bytes(path, MOST_BYTES)
    with blaming(shown(path)):
        return decode(data)


def typed_path(typed: str) -> Path:
    """A path as it is typed or pasted into a prompt, where no shell tidies it."""
    return Path(os.path.expanduser(typed.strip("\"'")))  # noqa: PTH111 (it never raises)


def example_replays() -> dict[str, Path]:
    folder = content_folder() / "replays"
    return {path.stem: path for path in sorted(folder.glob(f"*{SUFFIX}"))}


def kept_replays() -> list[Kept]:
    """The player's own, newest first, and then the examples. No file is opened."""
    own = []
    for path in replays_folder().rglob(f"*{SUFFIX}"):
        with suppress(OSError):
            if S_ISREG((status := path.stat()).st_mode):
                own.append(Kept(path, status.st_size, status.st_mtime))
    own.sort(key=lambda kept: (kept.written, kept.path), reverse=True)
    return own + [Kept(path, path.stat().st_size, None) for path in example_replays().values()]


def find_replay(name: str) -> Path:
    """A file or, if there is none, the example of that name."""
    if os.path.lexists(name):
        return Path(name)
    examples = example_replays()
    if name not in examples:
        advice = "" if Path(name).suffix else suggest(name, examples)
        raise Refusal(f"{shown(name)}: there is no such file or example.{advice}")
    return examples[name]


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
