"""What the page's player shows at each frame. A track holds one thing, and only its changes."""

from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from arena.engine.layout import HEIGHT
from arena.export.replay.film import distinct_beats, look_of
from arena.export.replay.webpage.words import fighter_words, odds_of, sand_words
from arena.view.bout.banner import Banner
from arena.view.bout.sand import draw_sand
from arena.view.bout.tiles import FIGHTER_STYLES, Tile
from arena.view.picture import Line, printable
from arena.view.playback.reel import Reel


class PaintedTile(NamedTuple):
    face: str
    ink: str
    paper: str
    is_fighter: bool


class Track(NamedTuple):
    frames: list[int]
    # The number in the stock of what is shown from each of those frames on.
    values: list[int]


# Numbers each value as it is first met, so that the page holds it once.
Stock = defaultdict[Hashable, int]


class Tracks:
    """One bout. Its positions are added in order."""

    def __init__(self, reel: Reel, stock: Stock) -> None:
        self._reel, self._stock = reel, stock
        self._changes: dict[str, Track] = defaultdict(lambda: Track([], []))
        self._milliseconds: list[int] = []
        # The frame at which each position comes to rest.
        self._rests: list[int] = []
        self._tiles_of = lru_cache(maxsize=512)(self._number_tiles)

    def add_up_to(self, position: int) -> None:
        while len(self._rests) <= position:
            self._add(len(self._rests))

    def data(self) -> dict[str, object]:
        return {"tracks": self._changes, "ms": self._milliseconds, "rests": self._rests}

    def _add(self, position: int) -> None:
        world, cast = self._reel.world_at(position), self._reel.cast
        self._put("round", max(1, world.round))
        self._put("sand", sand_words(world, cast))
        self._put("odds", odds_of(world, cast))
        for who in world.side:
            for part, words in fighter_words(world, cast, who)._asdict().items():
                self._put(f"{part}-{who}", words)
        for beat in distinct_beats(self._reel, position):
            for y, row in enumerate(draw_sand(world, cast, beat=beat)):
                self._put(f"row-{y}", self._tiles_of(row))
            self._put("banner", _banner(beat.banner))
            self._milliseconds.append(round(beat.seconds * 1000))
        self._rests.append(len(self._milliseconds) - 1)

    def _put(self, track: str, value: Hashable) -> None:
        changes, number = self._changes[track], self._stock[value]
        if not changes.values or changes.values[-1] != number:
            changes.frames.append(len(self._milliseconds))
            changes.values.append(number)

    def _number_tiles(self, row: Line) -> tuple[int, ...]:
        return tuple(
            self._stock[painted(Tile(text[at : at + 2], style))]
            for text, style, _ in row
            if style
            for at in range(0, len(text), 2)
        )


@lru_cache(maxsize=1024)
def painted(tile: Tile) -> PaintedTile:
    look = look_of(tile.style)
    ink, paper = (f"#{bytes(colour).hex()}" for colour in (look.ink, look.paper))
    return PaintedTile(tile.face.strip(), ink, paper, tile.style in FIGHTER_STYLES)


def _banner(banner: Banner | None) -> tuple[str, str]:
    """Its title, and the edge of the sand where it covers nobody that it is about."""
    if banner is None:
        return "", "top"
    return printable(banner.title), "top" if banner.about[1] >= HEIGHT // 2 else "bottom"
