"""Two bouts in one picture, each cut down to its sand, its hit points and its log."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.segment import Segment

from arena.engine.layout import HEIGHT, WIDTH
from arena.engine.setup import SIDES, Side
from arena.engine.world import World
from arena.view.bout.sand import DOWN, draw_sand
from arena.view.bout.scene import Scene
from arena.view.bout.status import status
from arena.view.cast import cast_of
from arena.view.log.pages import log_pages
from arena.view.palette import BAD, CHOSEN, FAINT, GOLD, KEY, QUIET, SIDE_COLOUR, STRONG, ink
from arena.view.picture import (
    Line,
    Picture,
    bar,
    box,
    centre,
    clip,
    fit,
    line,
    spread,
    width_of,
    words_of,
    wrap,
)
from arena.view.playback.reel import health_of
from arena.view.playback.timeline import LEAD, TAIL, column_of

DIFFERS = "≠"
_FLOOR_ROWS = HEIGHT - 2
_LEAST_LOG = 8
_ROOMY_LOG = 12
_FIGURES = 14


class Half(NamedTuple):
    title: str
    scene: Scene
    # Once the bout has gone as far as it goes.
    result: str
    # At the first difference: how it went in this bout.
    differs: str
    # False while this bout waits for the other.
    moves: bool
    # A row for the rolls that the log leaves out.
    aside: Line | None = None


def draw_halves(left: Half, right: Half, width: int, height: int) -> list[Picture]:
    """A picture for each page of the longer turn."""
    half = (width - 1) // 2
    lefts, rights = _half(left, half, height), _half(right, width - half - 1, height)
    lefts += lefts[-1:] * (len(rights) - len(lefts))
    rights += rights[-1:] * (len(lefts) - len(rights))
    return [
        [line(one, ("│", FAINT), other) for one, other in zip(*pages, strict=True)]
        for pages in zip(lefts, rights, strict=True)
    ]


def crop(picture: Picture, width: int, height: int) -> Picture:
    """The middle of a picture, centred in this width."""
    top = max(0, min(len(picture) - height, len(picture) // 2 - height // 2))
    left = max(0, (width_of(picture[0]) - width + 1) // 2)
    rows = picture[top : top + height]
    if left:
        rows = [tuple(list(Segment.divide(row, [left, left + width]))[1]) for row in rows]
    return [centre(row, width) for row in rows]


def draw_track(step: int, last: int, marks: dict[int, str], width: int) -> Line:
    """A scrubber as wide as a timeline. Of marks that share a column, the last given shows."""
    head = column_of(step, last, width)
    cells = [Segment("━", ink(GOLD))] * head + [Segment("┃", KEY)]
    cells += [Segment("─", FAINT)] * (width - LEAD - TAIL - len(cells))
    for at, mark in marks.items():
        column = column_of(at, last, width)
        cells[column] = Segment(mark, CHOSEN if column == head else STRONG)
    return fit(line(" " * LEAD, tuple(Segment.simplify(cells))), width)


def _half(half: Half, width: int, height: int) -> list[Picture]:
    world, beat = half.scene.world, half.scene.beat
    cast, spare = cast_of(world.setup), height - 1 - len(SIDES)
    scale = max(1, min(width // (2 * WIDTH), (spare - _ROOMY_LOG) // HEIGHT))
    tall = min(DOWN * scale, max(_FLOOR_ROWS, spare - _ROOMY_LOG), spare - _LEAST_LOG)
    sand = draw_sand(world, cast, scale, beat)
    result = line((f"{clip(half.result, width // 2 + 1)} ", STRONG)) if half.result else ()
    title = line((f" {clip(half.title, width - width_of(result) - 2)}", KEY))
    rows = [spread(title, result, width), *crop(sand, width, tall)]
    rows += [_health(world, side, width) for side in SIDES]
    words = line((f" {DIFFERS} {half.differs}", CHOSEN))
    note = [fit(row, width, CHOSEN) for row in wrap(words, width, 3)[:2]] if half.differs else []
    if half.aside is not None:
        note[:0] = wrap(line(" ", half.aside), width, 3, phrases=True)
    room = max(1, height - len(rows) - len(note))
    pages = log_pages(half.scene.turns, cast, world.rules.edition, width, room)
    *earlier, last = pages if half.moves else pages[-1:]
    logs = [*earlier, [*last, *note]]
    return [box([*rows, *log], width, height) for log in logs]


def _health(world: World, side: Side, width: int) -> Line:
    cast = cast_of(world.setup)
    team = cast.setup.members(side)
    left, most = health_of(world)[side]
    gauge = line(" ", bar(left, most, max(8, width // 4), ink(SIDE_COLOUR[side])), " ")
    others = f" +{len(team) - 1}" if team[1:] else ""
    name = cast.name(team[0], width - width_of(gauge) - _FIGURES - 3 - len(others))
    label = line(" ", cast.token(team[0]), " ", name, (others, QUIET))
    return spread(label, gauge + fit(_figures(world, team, left, most), _FIGURES), width)


def _figures(world: World, team: Sequence[int], left: int, most: int) -> Line:
    body = world.body[team[0]]
    if len(team) > 1:
        return line(f"{left}/{most}", (f" {sum(map(world.in_fight, team))} up", QUIET))
    if body.state != "standing":
        return line((f"{body.life}, {'out, alive' if body.state == 'out' else body.state}", BAD))
    if world.in_fight(team[0]):
        return line(f"{left}/{most}")
    why = words_of(status(world, cast_of(world.setup), None, team[0]).in_full)
    return line(f"{left}/{most}", (f" {why.partition(',')[0]}", QUIET))
