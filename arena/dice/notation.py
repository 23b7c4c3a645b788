"""Dice as they are written: 1d8+3."""

import re
from typing import Self

from arena.errors import Refusal, quote
from arena.value import Value

MOST_DICE = 50
MOST_SIDES = 100
MOST_CHARACTERS = 200
MOST_BONUS = 10_000

SIGNS = str.maketrans("−–—‐‑‒＋", "------+")
_TERM = re.compile(r"\s*([+-]?)\s*(?:([0-9]*) ?d ?([0-9]+|%)|([0-9]+))\s*")


class Pool(Value, frozen=True, array_like=True):
    """Dice to add up, each given by its sides, and a flat bonus."""

    dice: tuple[int, ...]
    bonus: int

    @property
    def mean(self) -> float:
        return (sum(self.dice) + len(self.dice)) / 2 + self.bonus

    def plus(self, bonus: int) -> Self:
        return type(self)(self.dice, self.bonus + bonus)

    def times(self, count: int) -> Self:
        return type(self)(self.dice * count, self.bonus * count)

    def __str__(self) -> str:
        dice = "+".join(f"{self.dice.count(sides)}d{sides}" for sides in dict.fromkeys(self.dice))
        if not dice:
            return str(self.bonus)
        return f"{dice}{self.bonus:+}" if self.bonus else dice


def parse_dice(text: str) -> Pool:
    """Read `1D8 + 3`, `d6`, `1d8+1d4` or a flat `3`."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"dice can be at most {MOST_CHARACTERS} characters long")
    plain = text.lower().translate(SIGNS)
    if re.fullmatch(r"\s*[0-9]+\s*-\s*[0-9][^d]*", plain):
        raise Refusal(f"{quote(text)} looks like a range. Write its dice: 1-8 is 1d8, 2-8 is 2d4.")
    dice: list[int] = []
    bonus = at = 0
    while at < len(plain) or at == 0:
        term = _TERM.match(plain, at)
        if term is None or (at and not term[1]):
            cause = f"{quote(plain[at:].strip())} is left over" if at else "these are not dice"
            raise Refusal(f"cannot read {quote(text)}: {cause}. Write dice like 1d8+3.")
        sign, count, sides, flat = term.groups()
        if flat:
            bonus += int(sign + flat)
        elif sign == "-":
            raise Refusal(f"{quote(text)} subtracts dice; only a number can be subtracted")
        else:
            dice += _dice(text, int(count or 1), 100 if sides == "%" else int(sides), len(dice))
        at = term.end()
    if abs(bonus) > MOST_BONUS:
        raise Refusal(f"{quote(text)} adds too much: the limit is {MOST_BONUS:,}")
    if bonus < 0 and not dice:
        raise Refusal(f"{quote(text)} is below 0. Write dice like 1d8+3, or a flat 3.")
    return Pool(tuple(dice), bonus)


def _dice(text: str, count: int, sides: int, so_far: int) -> list[int]:
    if not 1 <= sides <= MOST_SIDES:
        raise Refusal(f"{quote(text)}: a die has from 1 to {MOST_SIDES} sides")
    if not 1 <= count <= MOST_DICE - so_far:
        raise Refusal(f"{quote(text)}: roll from 1 to {MOST_DICE} dice")
    return [sides] * count
