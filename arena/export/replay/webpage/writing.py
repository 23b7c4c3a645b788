"""Filling in the page. The log and the result are in its HTML, so they need no script."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import BinaryIO, NamedTuple

import jinja2
import msgspec

from arena.engine.layout import SAND
from arena.engine.setup import SIDES
from arena.export.replay.webpage.log import rounds_of
from arena.export.replay.webpage.tracks import Stock, Tracks, painted
from arena.export.replay.webpage.words import fighter_words
from arena.export.templates import templates_beside
from arena.view import palette
from arena.view.bout.sand import ACROSS, DOWN, STANDS
from arena.view.bout.tiles import GROUND, Tile, sand_key
from arena.view.bout.turn_odds import COLUMN_MEANINGS
from arena.view.cast import TOKEN
from arena.view.picture import printable
from arena.view.playback import captions
from arena.view.playback.highlights import MARKS, MEANINGS
from arena.view.playback.reel import Reel
from arena.view.playback.side_by_side import DIFFERS
from arena.view.playback.versus import Versus
from arena.view.playback.versus_scene import VersusScene

_PIECES_AT_A_TIME = 2000

_CURVE_POINTS = 200
# As a share of the slider, which on a phone leaves room for a letter.
_MARK_WIDTH = 0.04
_RANKED_MARKS = [DIFFERS, *MARKS.values()]


class Bookmark(NamedTuple):
    step: int
    round: int
    mark: str
    words: str


class BoutOnPage(NamedTuple):
    reel: Reel
    # Of its rules, if it is one of two.
    title: str
    # Where it is at each step of the player.
    positions: list[int]
    tracks: Tracks

    def highlights(self) -> Iterator[Bookmark]:
        steps = {at: step for step, at in reversed(list(enumerate(self.positions)))}
        for at, each in self.reel.highlights.items():
            yield Bookmark(steps[at], self.reel.round_of(at), MARKS[each.kind], each.words)


def write(subject: Reel | Versus, file: BinaryIO) -> Iterator[int]:
    stock = Stock(count().__next__)
    bouts = _bouts(subject, stock)
    for step in range(subject.last + 1):
        for bout in bouts:
            bout.tracks.add_up_to(bout.positions[step])
        yield step
    pieces = _template().stream(_contents(subject, bouts, stock))
    pieces.enable_buffering(_PIECES_AT_A_TIME)
    for piece in pieces:
        file.write(piece.encode())
        yield subject.last


def _bouts(subject: Reel | Versus, stock: Stock) -> list[BoutOnPage]:
    if isinstance(subject, Reel):
        return [BoutOnPage(subject, "", list(range(subject.last + 1)), Tracks(subject, stock))]
    return [
        BoutOnPage(reel, title, [step.positions[at] for step in subject.steps], Tracks(reel, stock))
        for at, (reel, title) in enumerate(zip(subject.reels, subject.titles, strict=True))
    ]


def _contents(subject: Reel | Versus, bouts: list[BoutOnPage], stock: Stock) -> dict[str, object]:
    versus = subject if isinstance(subject, Versus) else None
    if versus:
        marks = VersusScene(versus).marks
    else:
        marks = {each.step: each.mark for each in bouts[0].highlights()}
    film = {
        "stock": list(stock),
        "bouts": [bout.tracks.data() | {"positions": bout.positions} for bout in bouts],
        "stops": sorted(marks),
        "difference": versus.parting.step if versus and versus.parting else None,
        "sand": {"across": ACROSS, "down": DOWN, "colour": painted(GROUND[SAND]).paper},
    }
    return {
        "title": captions.title_of(subject),
        "versus": versus,
        "bouts": bouts,
        "last": subject.last,
        "rounds": rounds_of([bout.reel for bout in bouts]),
        "marks": _spaced_marks(marks, subject.last),
        "mark_meanings": {MARKS[kind]: meaning for kind, meaning in MEANINGS.items()},
        "tokens": {side: painted(Tile("", style)) for side, style in TOKEN.items()},
        "sand_key": [(painted(tile), words) for tile, words in sand_key(bouts[0].reel.end.layout)],
        # No name can then close the script that it is in.
        "film": msgspec.json.encode(film).decode().replace("<", r"\u003c"),
    }


def _template() -> jinja2.Template:
    environment = templates_beside(__name__, finalize=_printable)
    environment.globals.update(
        captions=captions, palette=palette, fighter_words=fighter_words, differs=DIFFERS,
        health_curves=_health_curves, column_meanings=COLUMN_MEANINGS, across=ACROSS, down=DOWN,
        stands=STANDS,
    )  # fmt: skip
    return environment.get_template("page.html")


def _printable(value: object) -> object:
    return printable(value) if type(value) is str else value


def _health_curves(reel: Reel, positions: Sequence[int]) -> dict[str, str]:
    """For each side, the points of a line through these positions, in a box 100 by 100."""
    last = len(positions) - 1
    steps = sorted({round(point * last / _CURVE_POINTS) for point in range(_CURVE_POINTS + 1)})
    curves: dict[str, str] = {}
    for side in SIDES:
        points = []
        for step in steps:
            left, most = reel.health[positions[step]][side]
            points.append(f"{100 * step / max(1, last):.1f},{100 - 100 * left / most:.0f}")
        curves[side] = " ".join(points)
    return curves


def _spaced_marks(marks: Mapping[int, str], last: int) -> dict[float, str]:
    """Marks by their share of the way along. Of those that would overlap, the rarest stays."""
    spaced: dict[float, str] = {}
    for step, mark in sorted(marks.items(), key=lambda item: _RANKED_MARKS.index(item[1])):
        if all(abs(step / last - taken) >= _MARK_WIDTH for taken in spaced):
            spaced[step / last] = mark
    return spaced
