"""The game's colours.

Each keeps its hue when rounded to 256 colours. In monochrome, a light background is reverse video.
"""

from functools import cache

from rich.style import Style

NIGHT = "#15110d"
SHADE = "#24201c"
RULE = "#4a4238"
FADED = "#9a927f"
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
