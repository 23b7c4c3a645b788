"""Every way that a rule's dice can fall."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import accumulate
from operator import sub
from typing import TypeVar

from arena.dice.rollers import Dice

H = TypeVar("H", bound=Hashable)


@lru_cache(maxsize=256)
def sum_chances(dice: tuple[int, ...]) -> tuple[float, ...]:
    """The chance of each total of these dice, from the lowest up."""
    # Whole counts, because a running sum of floats would lose the thin tails.
    ways = [1]
    for sides in dice:
        running = list(accumulate(ways + [0] * (sides - 1)))
        ways = list(map(sub, running, [0] * sides + running))
    every = sum(ways)
    return tuple(count / every for count in ways)


class _BranchingDice(Dice):
    """Follows one path of faces, and extends it with the lowest face where it runs out."""

    def __init__(self) -> None:
        self.path: list[int] = []
        self.forks: list[tuple[float, ...]] = []
        self.depth = 0
        self.chance = 1.0
        self.rolled = 0

    def roll(self, purpose: str, sides: int) -> int:
        return self.total(purpose, (sides,))

    def total(self, purpose: str, dice: tuple[int, ...]) -> int:
        depth, path, count = self.depth, self.path, len(dice)
        if depth == len(path):
            path.append(0)
            self.forks.append(sum_chances(dice))
        self.depth = depth + 1
        self.chance *= self.forks[depth][path[depth]]
        self.rolled += count
        return count + path[depth]

    def next_path(self) -> bool:
        path, forks = self.path, self.forks
        self.depth, self.chance, self.rolled = 0, 1.0, 0
        while path:
            path[-1] += 1
            if path[-1] < len(forks[-1]):
                return True
            path.pop()
            forks.pop()
        return False


def chances(rule: Callable[[Dice], H]) -> dict[H, float]:
    """The chance of each distinct result of `rule`, run once for each way its dice can fall."""
    return chances_and_dice(rule)[0]


def chances_and_dice(rule: Callable[[Dice], H]) -> tuple[dict[H, float], float]:
    """The chance of each distinct result of `rule`, and how many dice it rolls on average."""
    found: dict[H, float] = {}
    rolled = 0.0
    dice = _BranchingDice()
    while True:
        result = rule(dice)
        found[result] = found.get(result, 0.0) + dice.chance
        rolled += dice.rolled * dice.chance
        if not dice.next_path():
            return found, rolled
