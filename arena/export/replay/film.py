"""A bout, or two side by side, as timed pictures. Frames are made one at a time."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rich.color import Color
from rich.style import Style

from arena.view.bout.banner import Banner
from arena.view.bout.moments import Beat
from arena.view.bout.plan import plan_for
from arena.view.bout.scene import draw_scene
from arena.view.log.pages import log_pages
from arena.view.log.perception import perception_line
from arena.view.palette import BONE, KEY, NIGHT, QUIET
from arena.view.picture import Line, Picture, line, width_of
from arena.view.playback.captions import STOPS_HERE, UNFINISHED
from arena.view.playback.highlights import MARKS, NAMES
from arena.view.playback.reel import Reel
from arena.view.playback.side_by_side import DIFFERS
from arena.view.playback.timeline import draw_timeline
from arena.view.playback.versus import Versus
from arena.view.playback.versus_scene import VersusScene

COLUMNS, ROWS = 80, 24
# Room for the whole of both arenas, and for a blow in each log.
_VERSUS_COLUMNS, _VERSUS_ROWS = 100, 32
_MORE = line(("the turn goes on ▼", KEY))
_SECONDS_AT_THE_END = 3
_SECONDS_FOR_A_FULL_LOG = 3

Rgb = tuple[int, int, int]


class Frame(NamedTuple):
    position: int
    seconds: float
    picture: Picture


class Film(NamedTuple):
    columns: int
    rows: int
    # The last frame at each position shows the bout at rest.
    frames: Iterator[Frame]


class Look(NamedTuple):
    ink: Rgb
    paper: Rgb
    bold: bool


def film_of(subject: Reel | Versus) -> Film:
    if isinstance(subject, Versus):
        return Film(_VERSUS_COLUMNS, _VERSUS_ROWS, _versus_frames(subject))
    return Film(COLUMNS, ROWS, _bout_frames(subject))


def distinct_beats(reel: Reel, position: int) -> list[Beat]:
    """A turn's animation, less the beats that look the same as the pause after it."""
    *moving, rest = reel.beats_at(position)
    while moving and moving[-1]._replace(seconds=rest.seconds) == rest:
        rest = rest._replace(seconds=rest.seconds + moving.pop().seconds)
    if position == reel.last and not reel.end.ending:
        rest = rest._replace(seconds=rest.seconds + _SECONDS_AT_THE_END)
        unfinished = Banner(UNFINISHED, (), reel.end.cell[reel.end.actor])
        rest = rest._replace(banner=rest.banner or unfinished)
    return [*moving, rest]


@lru_cache(maxsize=512)
def look_of(style: Style | None) -> Look:
    style = style or Style()
    ink, paper = style.color or Color.parse(BONE), style.bgcolor or Color.parse(NIGHT)
    return Look(ink.get_truecolor(), paper.get_truecolor(), bool(style.bold))


def _bout_frames(reel: Reel) -> Iterator[Frame]:
    plan, legend = plan_for(COLUMNS, ROWS, len(reel.cast.labels)), _legend(reel)
    for position in range(reel.last + 1):
        scene = reel.scene_at(position, draw_timeline(reel, position, COLUMNS))
        edition = scene.world.rules.edition
        *earlier, last = log_pages(scene.turns, reel.cast, edition, COLUMNS - 1, plan.log.height)
        beats = distinct_beats(reel, position)
        if earlier:
            beats[-1] = beats[-1]._replace(seconds=max(beats[-1].seconds, _SECONDS_FOR_A_FULL_LOG))
        for page in earlier:
            # The first beat has the blows and no banner, so the outcome waits for its lines.
            shot = scene._replace(beat=beats[0]._replace(banner=None), pane=page, message=_MORE)
            yield Frame(position, _SECONDS_FOR_A_FULL_LOG, draw_scene(shot, COLUMNS, ROWS))
        scene = scene._replace(pane=last, message=_message(reel, position, legend))
        for beat in beats:
            picture = draw_scene(scene._replace(beat=beat), COLUMNS, ROWS)
            yield Frame(position, beat.seconds, picture)


def _message(reel: Reel, position: int, legend: Line) -> Line:
    """The legend gives way when a whole side rolls perception."""
    if position == reel.last and not reel.end.ending:
        legend = line((STOPS_HERE, KEY))
    rolls = perception_line(reel.turns[position - 1], reel.cast) if position else ()
    both = line(legend, "   ", rolls) if rolls else legend
    return both if width_of(both) <= COLUMNS - 3 else rolls


def _legend(*reels: Reel) -> Line:
    taken_over = any(each.kind == "takeover" for reel in reels for each in reel.highlights.values())
    kinds = [kind for kind in MARKS if taken_over or kind != "takeover"]
    parts = [line((MARKS[kind], KEY), (f" {NAMES[kind]}", QUIET), "  ") for kind in kinds]
    return line(*parts)[:-1]


def _versus_frames(versus: Versus) -> Iterator[Frame]:
    scene = VersusScene(versus)
    legend = line((f" {DIFFERS}", KEY), (" first difference  ", QUIET), _legend(*versus.reels))
    for step in range(versus.last + 1):
        *earlier, last = scene.pages(step, _VERSUS_COLUMNS, _VERSUS_ROWS, legend)
        for picture in earlier:
            yield Frame(step, _SECONDS_FOR_A_FULL_LOG, picture)
        seconds = max(scene.seconds_at(step), _SECONDS_FOR_A_FULL_LOG if earlier else 0)
        yield Frame(step, seconds + (_SECONDS_AT_THE_END if step == versus.last else 0), last)
