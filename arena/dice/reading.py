"""Making sense of the faces that a pool showed: which exploded, and which were dropped."""

from collections.abc import Sequence
from typing import NamedTuple

from arena.dice.notation import Pool


class ShownDie(NamedTuple):
    # More than one if it exploded.
    faces: tuple[int, ...]
    kept: bool = True


def read_faces(pool: Pool, faces: Sequence[int]) -> list[ShownDie] | None:
    """None if they cannot have come from this pool."""
    shown, left = [], list(reversed(faces))
    for handful in pool.as_handfuls():
        dice = []
        for _ in range(handful.count):
            rolls: list[int] = []
            while not rolls or handful.rolls_again(rolls):
                if not left or left[-1] > handful.sides:
                    return None
                rolls.append(left.pop())
            dice.append(tuple(rolls))
        kept = handful.kept([sum(die) for die in dice])
        shown += [ShownDie(die, place in kept) for place, die in enumerate(dice)]
    return None if left else shown


def kept_total(dice: Sequence[ShownDie]) -> int:
    return sum([sum(die.faces) for die in dice if die.kept])
