"""Exporting a bout or a comparison, in the format that a file's name asks for."""

from collections.abc import Generator
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from arena.catalog.spelling import shown
from arena.errors import Refusal
from arena.storage.journal import SUFFIX
from arena.storage.output import Output
from arena.view.playback.reel import Reel
from arena.view.playback.versus import Versus


class Format(NamedTuple):
    # A module here with `write(subject, file)`, which yields each position as it is written.
    writer: str
    about: str
    shows_two_bouts: bool = True


FORMATS = {
    ".gif": Format("gif", "an animation, for a forum or a chat"),
    ".html": Format("webpage.writing", "a page with a player; needs no network"),
    ".cast": Format("asciicast", "a terminal recording, for asciinema"),
    ".md": Format("battle_report", "a battle report in Markdown", shows_two_bouts=False),
    SUFFIX: Format(
        "duplicate", "the replay itself, for someone with the game", shows_two_bouts=False
    ),
}


def formats_for(subject: Reel | Versus) -> dict[str, Format]:
    one_bout = isinstance(subject, Reel)
    return {suffix: each for suffix, each in FORMATS.items() if one_bout or each.shows_two_bouts}


def format_of(path: Path, formats: dict[str, Format] = FORMATS) -> Format:
    if found := formats.get(path.suffix.lower()):
        return found
    why = "that format holds one bout, so " if path.suffix.lower() in FORMATS else ""
    raise Refusal(f"{shown(path)}: {why}end the name with one of {', '.join(formats)}")


def export(
    subject: Reel | Versus, path: Path, *, may_replace: bool = False
) -> Generator[int, None, None]:
    """Each step is brief, and yields the position reached. Closed early, it leaves no file."""
    writer = import_module(f"{__package__}.{format_of(path, formats_for(subject)).writer}")
    with Output(path, may_replace).drafting() as file:
        yield from writer.write(subject, file)
