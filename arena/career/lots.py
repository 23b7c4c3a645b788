"""Drawing lots with a career's dice."""

from collections.abc import Iterable
from typing import TypeVar

from arena.dice.rollers import Dice

T = TypeVar("T")


def draw(dice: Dice, choices: Iterable[T], most: int = 1) -> list[T]:
    """Different choices: fewer than `most` if there are too few."""
    left = list(choices)
    return [left.pop(dice.roll("lot", len(left)) - 1) for _ in range(min(most, len(left)))]
