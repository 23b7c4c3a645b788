"""The keys of a fighter file."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, field

from arena.catalog.fitting import fit
from arena.catalog.spelling import Table, plain_key, plain_keys
from arena.dice.notation import Pool
from arena.errors import Refusal
from arena.rules.gear import PLAIN_CRITICAL, Critical
from arena.value import Value

MOST_HP = 2_000
MOST_ATTACKS = 12

Score = Annotated[int, Meta(ge=1, le=60)]
Bonus = Annotated[int, Meta(ge=-100, le=100)]
Count = Annotated[int, Meta(ge=0, le=100)]
Wear = Annotated[int, Meta(ge=0, le=1_000)]
Names = Annotated[tuple[str, ...], Meta(max_length=50)]

_SYNONYMS = {
    "strength": "str",
    "dexterity": "dex",
    "constitution": "con",
    "hit_points": "hp",
    "helm": "helmet",
}


class WrittenAttack(Value, frozen=True):
    attack: Bonus
    damage: Pool
    name: str = "attack"
    critical: Critical = PLAIN_CRITICAL


class WrittenFighter(Value, frozen=True, kw_only=True):
    """A fighter as a file has it: gear by name, and no default filled in from another key."""

    name: str = "Fighter"
    level: Count = 1
    hp: Annotated[int, Meta(ge=1, le=MOST_HP)]
    strength: Score = field(default=10, name="str")
    dexterity: Score = field(default=10, name="dex")
    constitution: Score = field(default=10, name="con")
    combat_bonus: Bonus | None = None
    perception: Bonus = 0
    defense_bonus: Bonus = 0
    class_defense: Count = 6
    weapon: str = "none"
    attacks: Annotated[tuple[WrittenAttack, ...], Meta(max_length=MOST_ATTACKS)] = ()
    armor: str = "none"
    helmet: str = "none"
    shield: str = "none"
    armor_wear: Wear = 0
    helmet_wear: Wear = 0
    talents: Names = ()
    injuries: Names = ()
    javelins: Count = 0
    nets: Count = 0
    beast: bool = False
    style: str = ""
    about: str = ""


FIGHTER_KEYS = WrittenFighter.__struct_encode_fields__
# What goes from the file to the sheet, and back, as it is.
PLAIN_FIELDS = (
    "name", "level", "hp", "strength", "dexterity", "constitution", "perception",
    "defense_bonus", "class_defense", "javelins", "nets", "beast", "style", "about",
)  # fmt: skip


def fighter_key(typed: str) -> str:
    return _SYNONYMS.get(plain_key(typed), plain_key(typed))


def fighter_keys(table: Mapping[str, Any], source: str) -> Table:
    plain = plain_keys(table, source, _SYNONYMS)
    plain.pop("aliases", None)
    return plain


def written_fighter(table: Mapping[str, Any], source: str) -> WrittenFighter:
    plain = fighter_keys(table, source)
    if "ac" in plain:
        raise Refusal(
            f"{source}: unknown key 'ac'. AC comes from armor, shield and dex; "
            "put the rest in defense_bonus."
        )
    return fit(plain, WrittenFighter, source)
