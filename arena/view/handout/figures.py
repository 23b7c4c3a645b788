"""The handout's numbers, found by trying the rules on a dummy, so that the two cannot disagree."""

from collections.abc import Callable
from typing import NamedTuple, get_args

from msgspec.structs import replace

from arena.rules.armor import dex_burden, fixed_soak, soak_die
from arena.rules.fighter import Fighter, total
from arena.rules.gear import ANY_DEX, Armor, Shield, Soak
from arena.rules.ruleset import Ruleset
from arena.rules.swing import defense_terms

DUMMY = Fighter("", hp=1, level=0, combat_bonus=0, class_defense=0)
WEIGHTS: tuple[Soak, ...] = get_args(Soak)

_ARMOR = Armor("", "", price=0, bonus=100, soak="light", max_dex=ANY_DEX)
_ARMORED = replace(DUMMY, armor=_ARMOR)
_LEVELS = range(101)


class Growth(NamedTuple):
    levels_for_each: int
    most: int


def shield_bonus(shield: Shield, rules: Ruleset) -> int:
    return _defense_from("shield", replace(DUMMY, shield=shield), rules)


def flat_shield_bonus(rules: Ruleset) -> int:
    return shield_bonus(Shield("", "", price=0, ac=0, defense=0), rules)


def soak_sides(weight: Soak, rules: Ruleset, *, worn_share: float = 0) -> int:
    armor = replace(_ARMOR, soak=weight, wear=int(worn_share * _ARMOR.durability))
    return soak_die(replace(DUMMY, armor=armor), rules)


def dex_cost(weight: Soak, rules: Ruleset) -> int:
    return dex_burden(replace(DUMMY, armor=replace(_ARMOR, soak=weight)), rules)


def soak_growth(rules: Ruleset) -> Growth:
    soaks = [fixed_soak(replace(_ARMORED, level=level), rules) for level in _LEVELS]
    return Growth(soaks.count(soaks[0]), soaks[-1] - soaks[0])


def levels_for_each_defense(rules: Ruleset) -> int:
    return next(n for n in _LEVELS if _defense_from("level", replace(DUMMY, level=n), rules))


def wear_for_a_point(after: Callable[[Fighter, int, Ruleset], Fighter], rules: Ruleset) -> int:
    """`after` is one of the ways in which `rules.wear` damages armor."""
    armor = after(_ARMORED, 1, rules).armor
    return armor.wear if armor else 0


def _defense_from(reason: str, fighter: Fighter, rules: Ruleset) -> int:
    return total(tuple(term for term in defense_terms(fighter, rules) if term.reason == reason))
