"""The keys of a fighter file."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from msgspec import Meta

from arena.catalog.fitting import fields_of, fit
from arena.catalog.spelling import Table, plain_key, plain_keys
from arena.dice.notation import SIGNS, Pool
from arena.errors import Refusal, quote
from arena.rules.gear import PLAIN_CRITICAL, Critical
from arena.rules.progression import HitDice
from arena.rules.specials import Specials
from arena.value import Value

MOST_HP = 2_000
MOST_ATTACKS = 12
MOST_MISSILES = 4

HitPoints = Annotated[int, Meta(ge=1, le=MOST_HP)]
Score = Annotated[int, Meta(ge=1, le=60)]
Bonus = Annotated[int, Meta(ge=-100, le=100)]
Count = Annotated[int, Meta(ge=0, le=100)]
Wear = Annotated[int, Meta(ge=0, le=1_000)]
Names = Annotated[tuple[str, ...], Meta(max_length=50)]
Printed = Annotated[int, Meta(ge=-100, le=200)]

_SCORES = {
    "strength": "str",
    "dexterity": "dex",
    "constitution": "con",
    "intelligence": "int",
    "wisdom": "wis",
    "charisma": "cha",
}
_RENAMED = _SCORES | {"class_name": "class"}
_SYNONYMS = _SCORES | {
    "hit_points": "hp",
    "hd": "hit_dice",
    "armor_class": "ac",
    "thaco": "thac0",
    "bab": "combat_bonus",
    "base_attack": "combat_bonus",
    "base_attack_bonus": "combat_bonus",
    "helm": "helmet",
    "ml": "morale",
    "dr": "damage_reduction",
    "potion": "potions",
}
# What a descending number and its ascending twin add up to.
SCALES = (19, 20)
_TWINS = {"ac": "aac", "thac0": "combat_bonus"}
_PAIR = re.compile(r"([+-]?[0-9]{1,3})?[\[(]([+-]?[0-9]{1,3})[\])]")
_LEVEL_IN_CLASS = re.compile(
    r"(?:^| )(?:level )?([0-9]{1,3})(?:st|nd|rd|th)?(?:[ -]level)?\b", re.IGNORECASE
)
_EXCEPTIONAL = re.compile(r"18[/(]([0-9]{2}|100)%?\)?")


class WrittenAttack(Value, frozen=True, kw_only=True):
    name: str = "attack"
    attack: Bonus | None = None
    plus: Bonus = 0
    damage: Pool
    extra: Pool | None = None
    critical: Critical = PLAIN_CRITICAL


class WrittenShot(Value, frozen=True, kw_only=True):
    name: str = "missile"
    attack: Bonus | None = None
    damage: Pool
    critical: Critical = PLAIN_CRITICAL
    shots: Annotated[int, Meta(ge=1, le=MOST_ATTACKS)] = 1


class WrittenFighter(Specials, frozen=True, kw_only=True, rename=_RENAMED):
    """A fighter as a file has it: gear by name, and no default filled in from another key."""

    RENAMED: ClassVar = _RENAMED

    name: str = "Fighter"
    class_name: str = ""
    level: Count | None = None
    hit_dice: HitDice | None = None
    hp: HitPoints
    strength: Score = 10
    percentile: Count = 0
    dexterity: Score = 10
    constitution: Score = 10
    intelligence: Score = 10
    wisdom: Score = 10
    charisma: Score = 10
    combat_bonus: Bonus | None = None
    thac0: Printed | None = None
    ac: Printed | None = None
    aac: Printed | None = None
    perception: Bonus = 0
    natural_armor: Count = 0
    defense_bonus: Bonus = 0
    class_defense: Count = 6
    weapon: str = "none"
    two_handed: bool = False
    attack_count: Annotated[int, Meta(ge=0, le=MOST_ATTACKS)] = 0
    attacks: Annotated[tuple[WrittenAttack, ...], Meta(max_length=MOST_ATTACKS)] = ()
    armor: str = "none"
    helmet: str = "none"
    shield: str = "none"
    armor_wear: Wear = 0
    helmet_wear: Wear = 0
    talents: Names = ()
    injuries: Names = ()
    missiles: Annotated[tuple[str, ...], Meta(max_length=MOST_MISSILES)] = ()
    # Missile attacks with a stat block's own numbers.
    ranged: Annotated[tuple[WrittenShot, ...], Meta(max_length=MOST_MISSILES)] = ()
    javelins: Count = 0
    nets: Count = 0
    beast: bool = False
    count: Annotated[int, Meta(ge=1, le=10_000)] = 1
    others_hp: Annotated[tuple[HitPoints, ...], Meta(max_length=100)] = ()
    played: Names = ()
    left_out: Names = ()
    style: str = ""
    about: str = ""


FIGHTER_KEYS = tuple(fields_of(WrittenFighter))
# What goes from the file to the sheet, and back, as it is.
PLAIN_FIELDS = (
    "name", "hp", "strength", "percentile", "dexterity", "constitution", "intelligence", "wisdom",
    "charisma", "perception", "natural_armor", "class_defense", "beast",
    "count", "others_hp", "played", "left_out", "style", "about",
)  # fmt: skip
# The same, for what the fighter keeps as it was stated.
STATED_FIELDS = (
    "hit_dice", "combat_bonus", "thac0", "ac", "aac", "defense_bonus", "attack_count", "two_handed",
)  # fmt: skip
AC_KEYS = frozenset(("ac", "aac"))
PARTS_OF_AC = frozenset(("armor", "shield", "dex", "natural_armor", "defense_bonus"))
# Keys that say the same thing in different ways.
_RIVALS = (AC_KEYS, {"thac0", "combat_bonus"}, {"str", "percentile"})


def fighter_key(typed: str) -> str:
    """A number of the gear follows a dot: `armor.bonus`."""
    key, dot, number = typed.partition(".")
    return _SYNONYMS.get(plain_key(key), plain_key(key)) + dot + plain_key(number)


def fighter_keys(table: Mapping[str, Any], source: str) -> Table:
    plain = plain_keys(table, source, _SYNONYMS)
    plain.pop("aliases", None)
    return plain


def without_outranked(table: Table, changes: Table) -> Table:
    """The table without the keys that would contradict the changes."""
    outranked = {key for rivals in _RIVALS if changes.keys() & rivals for key in rivals}
    if "weapon" in changes and isinstance(table.get("attacks"), list):
        outranked.add("attacks")
    if "hp" in changes:
        outranked.add("others_hp")
    if "level" in changes and "hit_dice" in table:
        table = {"class": "monster"} | table
        outranked.add("hit_dice")
    return {key: value for key, value in table.items() if key not in outranked}


def written_fighter(table: Mapping[str, Any], source: str) -> WrittenFighter:
    written = fit(_spelt_out(fighter_keys(table, source), source), WrittenFighter, source)
    for key, twin in _TWINS.items():
        down, up = getattr(written, key), getattr(written, twin)
        if None not in (down, up) and down + up not in SCALES:
            raise Refusal(f"{source}: {key} {down} and {twin} {up} disagree. Which is meant?")
    if written.percentile and written.strength != 18:
        raise Refusal(f'{source}: only a STR of 18 has a percentile. Write it like str = "18/76".')
    return written


def _spelt_out(table: Table, source: str) -> Table:
    """The short forms of a character sheet, each as the keys that it stands for."""
    for key, twin in _TWINS.items():
        if pair := _PAIR.fullmatch(_squeezed(table.get(key))):
            if twin in table:
                raise Refusal(f"{source}: {key} already holds {twin}. Keep one of the two.")
            table |= {key: pair[1], twin: pair[2]}
    if exceptional := _EXCEPTIONAL.fullmatch(_squeezed(table.get("str"))):
        table |= {"str": 18, "percentile": int(exceptional[1]) or 100}
    if type(table.get("attacks")) is int or _squeezed(table.get("attacks")).isdecimal():
        table["attack_count"] = table.pop("attacks")
    elif re.fullmatch(r"[0-9]/[0-9]", _squeezed(table.get("attacks"))):
        raise Refusal(f"{source}: a rate such as 3/2 is not played. Write attacks = 1 or 2.")
    if isinstance(table.get("shield"), bool):
        table["shield"] = "shield" if table["shield"] else "none"
    return _specials_spelt_out(_level_spelt_out(table, source))


def _level_spelt_out(table: Table, source: str) -> Table:
    """`Fighter 5` and `5th level fighter`. A level that is stated outranks them."""
    typed = table.get("class")
    if not isinstance(typed, str) or not (levels := _LEVEL_IN_CLASS.findall(typed)):
        return table
    if len(levels) > 1 and "level" not in table:
        raise Refusal(f"{source}: the class {quote(typed)} has several levels. Give one as level.")
    return {"level": int(levels[0])} | table | {"class": _LEVEL_IN_CLASS.sub("", typed).strip()}


def _specials_spelt_out(table: Table) -> Table:
    """`poison = true`, `poison = "2d6"` and `resistance = true`."""
    for key, main_key in (("poison", "damage"), ("paralysis", "rounds")):
        said = str(table.get(key, "")).lower()
        if said in ("true", "yes"):
            table[key] = {}
        elif said in ("false", "no"):
            del table[key]
        elif isinstance(table.get(key), str | int) and said != "none":
            table[key] = {main_key: table[key]}
    kinds = {"true": "half", "yes": "half", "false": "none", "no": "none"}
    if (said := str(table.get("resistance")).lower()) in kinds:
        table["resistance"] = kinds[said]
    return table


def _squeezed(value: Any) -> str:
    return "".join(value.translate(SIGNS).split()) if isinstance(value, str) else ""
