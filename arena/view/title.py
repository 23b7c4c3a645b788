"""The title picture: the game's name on the sand, under the stands."""

from functools import lru_cache

from arena.view.crowd import spectators
from arena.view.palette import BONE, ink
from arena.view.picture import Line, Picture, centre, fit, line

_LETTERS = (
    " ▄███▄   █████▄   ██████   ██▄  ██    ▄███▄ ",
    "██   ██  ██   ██  ██       ███▄ ██   ██   ██",
    "███████  █████▀   █████    ██ ▀███   ███████",
    "██   ██  ██  ▀█▄  ██████   ██   ██   ██   ██",
)
_SHADES = ("#f7dd96", "#efc566", "#e0a63f", "#c9802c")
_TAGLINE = "A gladiator roguelike where armor has the last word"
_GROUND = "#2e2214"
_STONE = ink("#8b8070", "#3d362d")


@lru_cache(maxsize=4)
def draw_title(width: int, height: int) -> Picture:
    sand = ink(BONE, _GROUND)
    name = [line((row, ink(shade, _GROUND))) for row, shade in zip(_LETTERS, _SHADES, strict=True)]
    margin: Picture = [()] * max(1, (height - 8) // 4)
    floor = [*margin, *name, (), line((_TAGLINE, sand)), *margin]
    arches = fit(line(("╥─∩─" * (width // 4 + 1), _STONE)), width)
    stands = [_stand(row, width) for row in range(height - len(floor) - 1)]
    return [*stands, arches, *[centre(row, width, sand) for row in floor]]


def _stand(row: int, width: int) -> Line:
    return fit(tuple(spectators((seat, row), 2) for seat in range(width // 4 + 1)), width)
