"""A bout as an asciicast, version 2."""

import json
from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest
from typing import BinaryIO

from rich.style import Style

from arena.export.replay.film import COLUMNS, ROWS, frames_of, look_of, title_of
from arena.replay.reel import Reel
from arena.view.picture import Picture

_CLEAR_AND_HIDE_CURSOR = "\x1b[2J\x1b[?25l"
_LEAVE = f"\x1b[0m\x1b[{ROWS};1H\x1b[?25h"


def write(reel: Reel, file: BinaryIO) -> Iterator[int]:
    def put(entry: object) -> None:
        file.write(json.dumps(entry, ensure_ascii=False).encode() + b"\n")

    title, env = title_of(reel), {"TERM": "xterm-256color"}
    put({"version": 2, "width": COLUMNS, "height": ROWS, "title": title, "env": env})
    put([0.0, "o", _CLEAR_AND_HIDE_CURSOR])
    clock = 0.0
    shown: Picture = []
    for position, seconds, picture in frames_of(reel):
        changes = [
            f"\x1b[{y};1H" + "".join(_select(style) + text for text, style, _ in row)
            for y, (was, row) in enumerate(zip_longest(shown, picture), 1)
            if row != was
        ]
        put([round(clock, 3), "o", "".join(changes)])
        clock, shown = clock + seconds, picture
        yield position
    put([round(clock, 3), "o", _LEAVE])


@lru_cache(maxsize=512)
def _select(style: Style | None) -> str:
    # Rich keeps the codes that it made for this terminal, which may have fewer colours.
    ink, paper, bold = look_of(style)
    return "\x1b[{};38;2;{};{};{};48;2;{};{};{}m".format(1 if bold else 22, *ink, *paper)
