"""A bout as an animated GIF. Each frame holds only the cells that changed, and goes straight out.

Pillow's own writer keeps every frame until the end, which a long bout cannot afford.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest
from math import dist
from typing import BinaryIO, NamedTuple

from PIL import GifImagePlugin, Image
from rich.cells import split_graphemes

from arena.export.replay.film import COLUMNS, ROWS, Look, Rgb, frames_of, look_of
from arena.export.replay.glyphs import CELL_HEIGHT, CELL_WIDTH, SHADES, shades_of
from arena.replay.reel import Reel
from arena.view.picture import Line, Picture

_SIZE = COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT
_COLOURS = 256
# The index that lets the frame before show through.
_CLEAR = 0
_KEEP_FRAME = 1
_TRAILER = b";"


class _Glyph(NamedTuple):
    column: int
    text: str
    cells: int
    look: Look


class _Palette:
    """Grows as colours are met. Once it is full, the nearest stands in."""

    def __init__(self) -> None:
        self._indexes: dict[Rgb, int] = {}
        self.tile = lru_cache(maxsize=4096)(self._tile)

    def header(self) -> bytes:
        """Always the same length, so it can be written again when all the colours are known."""
        screen = Image.new("P", _SIZE)
        colours = bytes(3) + b"".join(map(bytes, self._indexes))
        screen.putpalette(colours.ljust(3 * _COLOURS, b"\0"))
        return b"".join(GifImagePlugin.getheader(screen, info={"loop": 0, "optimize": False})[0])

    def _tile(self, text: str, cells: int, look: Look) -> Image.Image:
        shades = shades_of(text, cells, look.bold)
        indexes = {shade: self._index(_blend(look, shade)) for shade in sorted({*shades.tobytes()})}
        return shades.point([indexes.get(shade, _CLEAR) for shade in range(_COLOURS)])

    def _index(self, colour: Rgb) -> int:
        if len(self._indexes) < _COLOURS - 1:
            return self._indexes.setdefault(colour, len(self._indexes) + 1)
        return self._indexes[min(self._indexes, key=lambda known: dist(known, colour))]


def write(reel: Reel, file: BinaryIO) -> Iterator[int]:
    palette = _Palette()
    file.write(palette.header())
    shown: Picture = []
    for position, seconds, picture in frames_of(reel):
        changes = Image.new("L", _SIZE, _CLEAR)
        for y, (was, row) in enumerate(zip_longest(shown, picture, fillvalue=())):
            if row != was:
                old = set(_glyphs(was))
                for glyph in _glyphs(row):
                    if glyph not in old:
                        corner = glyph.column * CELL_WIDTH, y * CELL_HEIGHT
                        changes.paste(palette.tile(*glyph[1:]), corner)
        area = changes.getbbox() or (0, 0, 1, 1)
        file.writelines(
            GifImagePlugin.getdata(
                changes.crop(area),
                area[:2],
                duration=round(seconds * 1000),
                disposal=_KEEP_FRAME,
                transparency=_CLEAR,
            )
        )
        shown = picture
        yield position
    file.write(_TRAILER)
    file.seek(0)
    file.write(palette.header())


@lru_cache(maxsize=256)
def _glyphs(row: Line) -> list[_Glyph]:
    glyphs, column = [], 0
    for text, style, _ in row:
        look = look_of(style)
        blank = Look(look.paper, look.paper, False)
        for start, end, cells in split_graphemes(text)[0]:
            if cells:
                face = text[start:end]
                glyphs.append(_Glyph(column, face, cells, blank if face == " " else look))
                column += cells
    return glyphs


def _blend(look: Look, shade: int) -> Rgb:
    red, green, blue = (
        paper + (ink - paper) * shade // SHADES
        for ink, paper in zip(look.ink, look.paper, strict=True)
    )
    return red, green, blue
