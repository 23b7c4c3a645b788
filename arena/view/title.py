"""The title picture: the game's name on the sand, under the stands."""

from functools import lru_cache

from arena.view.bout.crowd import spectators
from arena.view.palette import BONE, ink
from arena.view.picture import Line, Picture, centre, fit, line

_LETTERS = (
    " ▄███▄   ██████▄  ███████  ██▄   ██   ▄███▄ ",
    "██▀ ▀██  ██   ██  ██       ████▄ ██  ██▀ ▀██",
    "██▄▄▄██  ██████▀  █████    ██ ▀████  ██▄▄▄██",
    "██▀▀▀██  ██ ▀█▄   ██       ██   ▀██  ██▀▀▀██",
    "██   ██  ██   ██  ███████  ██    ██  ██   ██",
)
_SHADES = ("#f7dd96", "#f2cf7c", "#eabb57", "#dea23d", "#c9802c")
_TAGLINE = "A gladiator roguelike where armor has the last word"
_TALL = 22
_GROUND = "#2e2214"
_STONE = ink("#8b8070", "#3d362d")


@lru_cache(maxsize=4)
def draw_title(width: int, height: int) -> Picture:
    sand = ink(BONE, _GROUND)
    name = [line((row, ink(shade, _GROUND))) for row, shade in zip(_LETTERS, _SHADES, strict=True)]
    if height >= _TALL and width >= 2 * len(_LETTERS[0]) + 4:
        name = [_doubled(row, half) for row in name for half in "▀▄"]
    margin: Picture = [()] * max(1, (height - len(name) - 3) // 4)
    floor = [*margin, *name, (), line((_TAGLINE, sand)), *margin]
    arches = fit(line(("╥─∩─" * (width // 4 + 1), _STONE)), width)
    stands = [tier_of_seats(row, width) for row in range(height - len(floor) - 1)]
    return [*stands, arches, *[centre(row, width, sand) for row in floor]]


def tier_of_seats(row: int, width: int) -> Line:
    return fit(tuple(spectators((seat, row), 2) for seat in range(width // 4 + 1)), width)


def _doubled(row: Line, half: str) -> Line:
    """The upper or the lower half of a row of blocks, at twice the size."""
    return tuple(
        segment._replace(text="".join("██" if c in ("█", half) else "  " for c in segment.text))
        for segment in row
    )
