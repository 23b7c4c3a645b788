"""A bout as timed pictures, drawn as the viewer draws it. Frames are made one at a time."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rich.color import Color
from rich.style import Style

from arena.engine.setup import SIDES
from arena.replay.reel import Reel
from arena.view.palette import BONE, NIGHT
from arena.view.picture import Picture, printable
from arena.view.scene import draw_scene
from arena.view.timeline import draw_timeline

COLUMNS, ROWS = 80, 24

Rgb = tuple[int, int, int]


class Frame(NamedTuple):
    position: int
    seconds: float
    picture: Picture


class Look(NamedTuple):
    ink: Rgb
    paper: Rgb
    bold: bool


def frames_of(reel: Reel) -> Iterator[Frame]:
    """The last frame at each position shows the bout at rest."""
    for position in range(reel.last + 1):
        scene = reel.scene_at(position, draw_timeline(reel.course, position, COLUMNS))
        *moving, rest = reel.beats_at(position)
        for beat in moving:
            if beat._replace(seconds=0) == rest._replace(seconds=0):
                rest = rest._replace(seconds=rest.seconds + beat.seconds)
            else:
                yield Frame(
                    position, beat.seconds, draw_scene(scene._replace(beat=beat), COLUMNS, ROWS)
                )
        yield Frame(position, rest.seconds, draw_scene(scene, COLUMNS, ROWS))


def title_of(reel: Reel) -> str:
    return printable(" against ".join(map(reel.cast.team_name, SIDES)))


@lru_cache(maxsize=512)
def look_of(style: Style | None) -> Look:
    style = style or Style()
    ink, paper = style.color or Color.parse(BONE), style.bgcolor or Color.parse(NIGHT)
    return Look(ink.get_truecolor(), paper.get_truecolor(), bool(style.bold))
