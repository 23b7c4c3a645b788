"""The game's colours. A light background reads as reverse video in monochrome."""

from functools import cache

from rich.style import Style

NIGHT = "#15110d"
SHADE = "#241c15"
RULE = "#4d3f2e"
FADED = "#a09178"
BONE = "#eadfc8"
WHITE = "#ffffff"
GOLD = "#e8b84f"
BLOOD = "#f0705a"
STEEL = "#92bce6"
LAUREL = "#9cc96b"

SIDE_COLOUR = {"a": STEEL, "b": BLOOD}


@cache
def ink(colour: str = BONE, on: str = NIGHT, bold: bool = False) -> Style:
    return Style(color=colour, bgcolor=on, bold=bold or None)


PLAIN = ink()
STRONG = ink(WHITE, bold=True)
QUIET = ink(FADED)
FAINT = ink(RULE)
KEY = ink(GOLD, bold=True)
GOOD = ink(LAUREL)
BAD = ink(BLOOD, bold=True)
CHOSEN = ink(NIGHT, GOLD, bold=True)
