"""What tables and charts in text have in common."""

from collections.abc import Sequence
from typing import TypeVar

from rich.text import Text

from arena.view import palette

T = TypeVar("T")

HEADING = f"bold {palette.GOLD}"
QUIET = palette.FADED


def fitted(text: str | Text, width: int, *, right: bool = False) -> Text:
    """Exactly so many cells wide."""
    cell = Text.assemble(text)
    cell.truncate(width, overflow="ellipsis")
    cell.align("right" if right else "left", width)
    return cell


def sampled(items: Sequence[T], most: int) -> list[T]:
    """No more than `most`, evenly spaced."""
    return list(items[:: -(-len(items) // max(1, most))])
