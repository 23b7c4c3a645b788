"""Every way that a rule's dice can fall."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from arena.dice.handful import Handful
from arena.dice.notation import Pool
from arena.dice.rollers import OpenDice
from arena.dice.totals import Totals, total_chances

H = TypeVar("H", bound=Hashable)


class Walked(NamedTuple, Generic[H]):
    """The chance of each distinct result of a rule, and how many dice it rolls on average."""

    chances: dict[H, float]
    mean_dice: float


class _Fork(NamedTuple):
    totals: Totals
    mean_dice: float


@lru_cache(maxsize=32)
def _fork(dice: tuple[int | Handful, ...]) -> _Fork:
    return _Fork(total_chances(dice), sum(map(_mean_rolls, dice), 0.0))


def _mean_rolls(die: int | Handful) -> float:
    if isinstance(die, int):
        return 1.0
    return float(die.count * sum(die.sides**-again for again in range(die.most_rolls)))


class _BranchingDice(OpenDice):
    """Follows one path of totals, and extends it with the lowest where it runs out.

    A whole pool is one fork, however many dice it has and however they explode.
    """

    def __init__(self) -> None:
        super().__init__()
        self.path: list[int] = []
        self.forks: list[_Fork] = []
        self.depth = 0
        self.chance = 1.0
        self.rolled = 0.0

    def roll(self, purpose: str, sides: int) -> int:
        return self._follow((sides,))

    def total(self, purpose: str, pool: Pool) -> int:
        return self._follow(pool.dice) + pool.bonus

    def _follow(self, dice: tuple[int | Handful, ...]) -> int:
        depth, path = self.depth, self.path
        if depth == len(path):
            path.append(0)
            self.forks.append(_fork(dice))
        totals, mean_dice = self.forks[depth]
        total, chance = totals[path[depth]]
        self.depth = depth + 1
        self.chance *= chance
        self.rolled += mean_dice
        return total

    def next_path(self) -> bool:
        path, forks = self.path, self.forks
        self.depth, self.chance, self.rolled = 0, 1.0, 0.0
        while path:
            path[-1] += 1
            if path[-1] < len(forks[-1].totals):
                return True
            path.pop()
            forks.pop()
        return False


def chances(rule: Callable[[OpenDice], H]) -> dict[H, float]:
    """The chance of each distinct result of `rule`, run once for each way its dice can fall."""
    return chances_and_dice(rule).chances


def chances_and_dice(rule: Callable[[OpenDice], H]) -> Walked[H]:
    found: dict[H, float] = {}
    rolled = 0.0
    dice = _BranchingDice()
    while True:
        result = rule(dice)
        found[result] = found.get(result, 0.0) + dice.chance
        rolled += dice.rolled * dice.chance
        if not dice.next_path():
            return Walked(found, rolled)


def merged(results: Iterable[tuple[H, float]]) -> dict[H, float]:
    """With the chances of like results added up."""
    found: dict[H, float] = {}
    for result, chance in results:
        found[result] = found.get(result, 0.0) + chance
    return found
