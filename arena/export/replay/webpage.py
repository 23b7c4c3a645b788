"""A bout as one web page with its own player, which asks nothing of the network."""

from collections.abc import Iterator
from importlib.resources import files
from itertools import groupby
from typing import BinaryIO

import jinja2
import msgspec
from rich.cells import split_graphemes

from arena.export.replay.film import COLUMNS, Look, frames_of, look_of, title_of
from arena.replay.reel import Reel
from arena.view import palette
from arena.view.highlights import MARKS
from arena.view.picture import Line
from arena.view.timeline import LEAD, TAIL

# Where the frames go. Names are escaped, so none of them can look like it.
_FRAMES = "<frames/>"
_ROWS_REMEMBERED = 4096


class _Stock:
    """Rows and looks are numbered as they first appear, and each frame brings its new ones."""

    def __init__(self) -> None:
        self._rows: dict[Line, int] = {}
        self._looks: dict[Look, int] = {}
        self._count = 0

    def frame(self, picture: list[Line]) -> dict[str, object]:
        if len(self._rows) > _ROWS_REMEMBERED:
            self._rows.clear()
        looks_known, new_rows = len(self._looks), []
        for row in picture:
            if row not in self._rows:
                self._rows[row] = self._count
                self._count += 1
                new_rows.append(self._runs(row))
        return {
            "looks": list(self._looks)[looks_known:],
            "rows": new_rows,
            "show": [self._rows[row] for row in picture],
        }

    def _runs(self, row: Line) -> list[tuple[str, int, int]]:
        """Text, its width in cells and its look. Other scripts get runs of their own."""
        runs = []
        for text, style, _ in row:
            look = self._looks.setdefault(look_of(style), len(self._looks))
            pieces = [(text[start:end], cells) for start, end, cells in split_graphemes(text)[0]]
            for _, alike in groupby(pieces, key=lambda piece: piece[0].isascii() or piece[0]):
                faces, widths = zip(*alike, strict=True)
                runs.append(("".join(faces), sum(widths), look))
        return runs


def write(reel: Reel, file: BinaryIO) -> Iterator[int]:
    before, after = _page(reel).split(_FRAMES)
    file.write(before.encode())
    stock, separator = _Stock(), b"["
    for position, seconds, picture in frames_of(reel):
        frame = {"turn": position, "ms": round(seconds * 1000), **stock.frame(picture)}
        file.write(separator + msgspec.json.encode(frame).replace(b"<", rb"\u003c"))
        separator = b",\n"
        yield position
    file.write(b"]" + after.encode())


def _page(reel: Reel) -> str:
    source = files(__package__).joinpath("player.html").read_text(encoding="utf-8")
    return (
        jinja2.Environment(autoescape=True)
        .from_string(source)
        .render(
            title=title_of(reel),
            setup=reel.recording.setup,
            rules=reel.end.rules,
            last=reel.last,
            highlights=[
                (position, reel.course.rounds[position - 1], MARKS[each.kind], each.words)
                for position, each in reel.course.highlights.items()
            ],
            palette=palette,
            columns=COLUMNS,
            lead=LEAD,
            tail=TAIL,
        )
    )
