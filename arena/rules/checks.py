"""The d20 rolls that are not attacks: initiative, perception and trials of strength."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from arena.dice.rollers import Dice
from arena.rules.armor import dex_modifier
from arena.rules.fighter import Fighter, Terms, terms, total
from arena.rules.ruleset import Ruleset
from arena.value import Value


class Check(Value, frozen=True):
    """d20 + `bonus` meets or beats `against` or, if opposed, beats d20 + `against`."""

    purpose: str
    bonus: Terms
    against: Terms
    opposed: bool = False


def roll_check(check: Check, dice: Dice) -> int:
    """The margin: 0 or more passes."""
    margin = dice.roll(check.purpose, 20) + total(check.bonus) - total(check.against)
    return margin - dice.roll("resist", 20) - 1 if check.opposed else margin


@lru_cache(maxsize=1024)
def perception_check(
    reader: Fighter, foe: Fighter, purpose: str = "perception", base: int = 6
) -> Check:
    """Unless it says otherwise, the roll to read an intent."""
    helmet = terms((reader.helmet.perception, reader.helmet.name)) if reader.helmet else ()
    bonus = terms((reader.perception, "perception")) + helmet + reader.trait_terms("perception")
    return Check(purpose, bonus, terms((base, "base"), (foe.combat_bonus // 2, "half combat")))


@lru_cache(maxsize=1024)
def initiative_bonus(fighter: Fighter, rules: Ruleset) -> int:
    return dex_modifier(fighter, rules) + total(fighter.trait_terms("initiative"))


def roll_for_order(bonuses: Sequence[int], dice: Dice) -> list[list[int]]:
    """One initiative roll each: the indexes from first to last, with those who tie together."""
    scores = [dice.roll("initiative", 20) + bonus for bonus in bonuses]
    ranked = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)
    return [list(tied) for _, tied in groupby(ranked, key=scores.__getitem__)]


def roll_initiative(bonuses: Sequence[int], dice: Dice) -> list[int]:
    """The indexes from first to last. Those who tie roll again."""
    order = []
    for tied in roll_for_order(bonuses, dice):
        if len(tied) > 1:
            tied = [tied[i] for i in roll_initiative([bonuses[i] for i in tied], dice)]
        order += tied
    return order
