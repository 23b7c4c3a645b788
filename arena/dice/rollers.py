"""Sources of die rolls: seeded for play, scripted for tests and the demo."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from hashlib import blake2b
from math import factorial
from typing import TypeVar

from arena.dice.handful import Handful
from arena.dice.notation import Pool

T = TypeVar("T")
# What the die was for, its sides, and the face that it showed.
Roll = tuple[str, int, int]

# A copy of it is quicker to make than a new hash.
_UNFED = blake2b(digest_size=8)


class Dice(ABC):
    """All that the rules know of chance."""

    @abstractmethod
    def roll(self, purpose: str, sides: int) -> int: ...

    def total(self, purpose: str, pool: Pool) -> int:
        total = pool.bonus
        for each in pool.dice:
            if isinstance(each, int):
                total += self.roll(purpose, each)
            else:
                dice = [self._roll_out(purpose, each) for _ in range(each.count)]
                total += sum([dice[place] for place in each.kept(dice)])
        return total

    def lots(self, choices: Iterable[T], most: int = 1) -> list[T]:
        """Different choices, drawn by lot: fewer than `most` if there are too few."""
        left = list(choices)
        return [left.pop(self.roll("lot", len(left)) - 1) for _ in range(min(most, len(left)))]

    def _roll_out(self, purpose: str, handful: Handful) -> int:
        """One die of a handful, rolled again each time that it explodes."""
        shown = [self.roll(purpose, handful.sides)]
        while handful.rolls_again(shown):
            shown.append(self.roll(purpose, handful.sides))
        return sum(shown)


class OpenDice(Dice):
    """Dice rolled in the open: every face is kept until it is taken for an event."""

    def __init__(self) -> None:
        self._shown: list[Roll] = []

    def take_rolls(self) -> tuple[Roll, ...]:
        rolls = tuple(self._shown)
        self._shown.clear()
        return rolls

    def begin_turn(self, round_: int, who: int) -> None:
        self._shown.clear()


class SeededDice(OpenDice):
    """One stream for each fighter's turn and purpose.

    A face depends only on the seed, the turn, the purpose and its place in that stream. So a
    save needs no dice state, and two rulesets meet the same luck however they have diverged.
    """

    def __init__(self, seed: int | str) -> None:
        super().__init__()
        self._seed = str(seed)
        self._drawn: dict[str, int] = {}
        self.begin_turn(0, 0)

    def begin_turn(self, round_: int, who: int) -> None:
        self._turn = f"{self._seed} {round_} {who}"
        self._drawn.clear()
        self._shown.clear()

    def roll(self, purpose: str, sides: int) -> int:
        place = self._drawn[purpose] = self._drawn.get(purpose, 0) + 1
        luck = _UNFED.copy()
        luck.update(f"{self._turn} {purpose} {place}".encode())
        face = (int.from_bytes(luck.digest()) * sides >> 64) + 1
        self._shown.append((purpose, sides, face))
        return face


class ScriptedDice(OpenDice):
    """Faces given in advance for each purpose: `ScriptedDice(attack=[14], damage=[5])`.

    A purpose with no script is rolled on `otherwise`, if there is one.
    """

    def __init__(self, otherwise: Dice | None = None, **script: Iterable[int]) -> None:
        super().__init__()
        self._otherwise = otherwise
        self._script = {purpose: iter(faces) for purpose, faces in script.items()}

    def roll(self, purpose: str, sides: int) -> int:
        if self._otherwise and purpose not in self._script:
            face = self._otherwise.roll(purpose, sides)
        else:
            face = next(self._script.get(purpose, iter(())), 0)
        if not 1 <= face <= sides:
            raise LookupError(f"the script has no face for a d{sides} of {purpose}")
        self._shown.append((purpose, sides, face))
        return face


def faces(rolls: Iterable[Roll], purpose: str) -> list[int]:
    return [face for why, _, face in rolls if why == purpose]


def draw(count: int, occasion: str) -> int:
    """One of so many, from 0: a lot that is no die, and is the same on the same occasion."""
    return int.from_bytes(blake2b(occasion.encode()).digest()) % count


def shuffled(count: int, occasion: str) -> list[int]:
    """The numbers below `count`, in an order drawn by lot."""
    lot, left, order = draw(factorial(count), occasion), list(range(count)), []
    while left:
        lot, place = divmod(lot, len(left))
        order.append(left.pop(place))
    return order
