"""The palette as a Textual theme, and its monochrome form for NO_COLOR."""

from functools import lru_cache

from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from arena.view import palette

THEME = Theme(
    name="arena",
    primary=palette.GOLD,
    secondary=palette.STEEL,
    accent=palette.GOLD,
    warning=palette.GOLD,
    error=palette.BLOOD,
    success=palette.LAUREL,
    foreground=palette.BONE,
    background=palette.NIGHT,
    surface=palette.SHADE,
    panel=palette.SHADE,
    variables={
        "block-cursor-blurred-text-style": "bold",
        "border": palette.GOLD,
        "border-blurred": palette.RULE,
        "scrollbar": palette.FADED,
        "scrollbar-background": palette.SHADE,
        "text-muted": palette.FADED,
    },
)

_LIGHT = 0.55


class NoColour(LineFilter):
    """Textual's own filter makes greys, and red comes out near black. This one uses no colour."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style and _colourless(style)) for text, style, _ in segments]


@lru_cache(maxsize=1024)
def _colourless(style: Style) -> Style:
    paper = style.color if style.reverse else style.bgcolor
    return style.without_color + Style(reverse=_is_light(paper), meta=style.meta or None)


def _is_light(colour: RichColor | None) -> bool:
    return bool(colour and colour.triplet and Color(*colour.triplet).brightness > _LIGHT)
