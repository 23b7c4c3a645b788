"""Dice as they are written: 1d8+3, 2d20kh1, 1d6!."""

import re
from collections import Counter
from functools import lru_cache
from typing import Self

from msgspec.structs import replace

from arena.dice.handful import Handful
from arena.dice.totals import total_chances
from arena.errors import Refusal, quote
from arena.value import Value

MOST_DICE = 50
MOST_SIDES = 100
MOST_CHARACTERS = 200
MOST_BONUS = 10_000

SIGNS = str.maketrans("−–—‐‑‒＋", "------+")
_TERM = re.compile(
    r"""\s*(?P<sign>[+-]?)\s*
    (?: (?P<count>[0-9]*)[ ]?d[ ]?(?P<sides>[0-9]+|%)
        (?P<explodes>[ ]?!)?
        (?:[ ]?k(?P<end>[hl])(?P<keep>[0-9]*))?
      | (?P<flat>[0-9]+)
    )\s*""",
    re.VERBOSE,
)


class Pool(Value, frozen=True, array_like=True):
    """Dice to add up, and a flat bonus. A plain die is given by its sides."""

    dice: tuple[int | Handful, ...]
    bonus: int

    @property
    def handfuls(self) -> tuple[Handful, ...]:
        """All the dice as they are written, with single dice of a kind together."""
        handfuls = []
        for each, times in Counter(self.as_handfuls()).items():
            if each.count == 1:
                handfuls.append(replace(each, count=times, keep=times))
            else:
                handfuls += [each] * times
        return tuple(handfuls)

    def as_handfuls(self) -> list[Handful]:
        """One for each entry of `dice`."""
        return [Handful(1, each, 1) if isinstance(each, int) else each for each in self.dice]

    @property
    def count(self) -> int:
        """How many dice are picked up."""
        return sum([1 if isinstance(each, int) else each.count for each in self.dice])

    @property
    def mean(self) -> float:
        means = [(each + 1) / 2 if isinstance(each, int) else _mean(each) for each in self.dice]
        return sum(means) + self.bonus

    @property
    def lowest(self) -> int:
        return _lowest(self)

    @property
    def highest(self) -> int:
        return _highest(self)

    @property
    def maximum(self) -> int:
        """With every die set to its highest face. None is rolled, so none explodes."""
        return sum([each.keep * each.sides for each in self.handfuls], self.bonus)

    def plus(self, bonus: int) -> Self:
        return type(self)(self.dice, self.bonus + bonus)

    def times(self, count: int) -> Self:
        return type(self)(self.dice * count, self.bonus * count)

    def exploding(self) -> Self:
        dice = [replace(each, explodes=True) for each in self.as_handfuls()]
        return type(self)(tuple(dice), self.bonus)

    @property
    def brief(self) -> str:
        """`d20`, where the full form is `1d20`."""
        return str(self).removeprefix("1") if self.count == 1 else str(self)

    def __str__(self) -> str:
        dice = "+".join(map(str, self.handfuls))
        if not dice:
            return str(self.bonus)
        return f"{dice}{self.bonus:+}" if self.bonus else dice


# The rules ask for these at every roll.
@lru_cache(maxsize=256)
def _lowest(pool: Pool) -> int:
    return sum([1 if isinstance(each, int) else each.lowest for each in pool.dice], pool.bonus)


@lru_cache(maxsize=256)
def _highest(pool: Pool) -> int:
    return sum([each if isinstance(each, int) else each.highest for each in pool.dice], pool.bonus)


@lru_cache(maxsize=256)
def _mean(handful: Handful) -> float:
    return sum([total * chance for total, chance in total_chances((handful,))])


@lru_cache(maxsize=256)
def parse_dice(text: str) -> Pool:
    """Read `1D8 + 3`, `d6`, `1d8+1d4`, `4d6kh3`, `1d6!` or a flat `3`."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"dice can be at most {MOST_CHARACTERS} characters long")
    plain = text.lower().translate(SIGNS)
    if re.fullmatch(r"\s*[0-9]+\s*-\s*[0-9][^d]*", plain):
        raise Refusal(f"{quote(text)} looks like a range. Write its dice: 1-8 is 1d8, 2-8 is 2d4.")
    pool, at = Pool((), 0), 0
    while at < len(plain) or at == 0:
        term = _TERM.match(plain, at)
        if term is None or (at and not term["sign"]):
            cause = f"{quote(plain[at:].strip())} is left over" if at else "these are not dice"
            raise Refusal(f"cannot read {quote(text)}: {cause}. Write dice like 1d8+3.")
        if term["flat"]:
            pool = pool.plus(int(term["sign"] + term["flat"]))
        elif term["sign"] == "-":
            raise Refusal(f"{quote(text)} subtracts dice; only a number can be subtracted")
        else:
            pool = Pool(pool.dice + _dice(text, term, MOST_DICE - pool.count), pool.bonus)
        at = term.end()
    if abs(pool.bonus) > MOST_BONUS:
        raise Refusal(f"{quote(text)} adds too much: the limit is {MOST_BONUS:,}")
    if pool.bonus < 0 and not pool.count:
        raise Refusal(f"{quote(text)} is below 0. Write dice like 1d8+3, or a flat 3.")
    return pool


def _dice(text: str, term: re.Match[str], most: int) -> tuple[int | Handful, ...]:
    count = int(term["count"] or 1)
    sides = 100 if term["sides"] == "%" else int(term["sides"])
    keep = int(term["keep"] or 1) if term["end"] else count
    if not 1 <= sides <= MOST_SIDES:
        raise Refusal(f"{quote(text)}: a die has from 1 to {MOST_SIDES} sides")
    if not 1 <= count <= most:
        raise Refusal(f"{quote(text)}: roll from 1 to {MOST_DICE} dice")
    if not 1 <= keep <= count:
        raise Refusal(f"{quote(text)}: keep from 1 to the {count} rolled, as in 2d20kh1")
    explodes = bool(term["explodes"])
    if keep < count:
        return (Handful(count, sides, keep, term["end"] == "l", explodes),)
    return (Handful(1, sides, 1, explodes=True) if explodes else sides,) * count
