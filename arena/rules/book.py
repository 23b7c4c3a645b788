"""An edition's own tables: classes, abilities and gear. The defaults are the arena's numbers."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta
from msgspec.structs import astuple

from arena.dice.notation import Pool
from arena.rules.gear import Critical, Missile, Price, Shots, Small, Soak
from arena.rules.progression import LEVEL, NOTHING, ONE, HitDice, Progression
from arena.value import Value

BookModifier = Annotated[int, Meta(ge=-20, le=20)]
# What a missile adds to its damage. `penalty` is STR, but only if it is below 0.
MissileDamage = Literal["none", "str", "penalty", "dex"]
# A reason to check morale. `half-hp` is for a lone foe.
Alarm = Literal["first-blow", "first-death", "half-down", "half-hp"]
# The hit points that a rest gives back.
RestGain = Pool | Literal["level", "twice-level", "all"]


class BookRow(Value, frozen=True):
    """A row of one of the book's tables."""

    id: str


class Feature(Value, frozen=True):
    """Something that a class has at these levels."""

    name: str
    first: Small = 0
    last: Small = 100

    def __str__(self) -> str:
        return f"{self.first}-{self.last}: {self.name}"


class ClassRow(BookRow, frozen=True):
    attack: Progression = LEVEL
    attacks: Progression = ONE
    # Added to a weapon's roll to hit, to its damage, and to armor's max DEX.
    weapon_attack: Progression = NOTHING
    weapon_damage: Progression = NOTHING
    max_dex: Progression = NOTHING
    # What a d20 must reach, where the dying save against death.
    death_save: Progression | None = None
    # What a d20 must reach or, with d20 modifiers, what is added to it. The first serves for both.
    poison_save: Progression | None = None
    paralysis_save: Progression | None = None
    # Whether high STR helps, and whether a percentile after 18 does.
    str_bonus: bool = True
    percentile_str: bool = False
    not_played: tuple[Feature, ...] = ()


class WeaponRow(BookRow, frozen=True):
    """What is left as `None` stays as the weapon of this id has it."""

    damage: Pool
    # The damage in two hands, of a weapon that needs only one.
    versatile: Pool | None = None
    critical: Critical | None = None
    two_handed: bool | None = None
    finesse: bool | None = None
    missile: Missile | None = None
    shots: Shots = 0
    proficiency: BookModifier | None = None
    # The STR that it takes to use in one hand.
    one_hand_str: Small = 0
    not_played: str = ""


class ArmorRow(BookRow, frozen=True):
    bonus: Small
    price: Price | None = None
    max_dex: Small | None = None
    ignores_dex: bool = False
    soak: Soak | None = None


class ShieldRow(BookRow, frozen=True):
    ac: Small
    price: Price | None = None


class Book(Value, frozen=True):
    unarmored_ac: Small = 10
    # The book counts AC up from 0 for no armor.
    ac_from_zero: bool = False
    ac_by_level: Progression = NOTHING
    last_level: Small = 100
    # The attack bonus at level 0, where it is not that of level 1.
    level_zero: BookModifier | None = None
    # One more attack, this much lower, for as long as the bonus stays above 0.
    further_attack_at: Small = 0
    monster_attack: Progression = LEVEL
    # A plus this large on a monster's hit dice counts as another die.
    plus_for_a_die: Small = 0

    # Each of these that is `None` goes by the edition's `modifiers`.
    str_to_hit: Progression | None = None
    str_damage: Progression | None = None
    dex_to_hit: Progression | None = None
    dex_defense: Progression | None = None
    con_defense: Progression | None = None
    percentile_to_hit: Progression | None = None
    percentile_damage: Progression | None = None
    int_defense: bool = False

    finesse: Literal["to-hit", "none", "to-hit-and-damage"] = "to-hit"
    two_hands: Literal["none", "half-again"] = "none"
    proficiency: BookModifier = 0
    thrown_to_hit: Literal["dex", "str", "both"] = "dex"
    thrown_damage: MissileDamage = "str"
    sling_damage: MissileDamage = "str"
    bow_damage: MissileDamage = "none"
    crossbow_damage: MissileDamage = "none"

    # A healing spell, and a potion. A `surge` is a quarter of the patient's hit points.
    cure: Pool = Pool((8,), 0)
    cure_adds: Literal["none", "level", "casting", "surge"] = "level"
    potion: Pool = Pool((8,), 1)
    cure_ends_paralysis: bool = False
    heals_from_zero: bool = False
    night_of_rest: RestGain = "level"
    day_of_rest: RestGain = "twice-level"
    # The days of rest without which nobody who has been below 0 fights again.
    convalescence: Small = 0

    morale_roll: Literal["2d6", "2d10", "rating"] = "2d6"
    morale_when: tuple[Alarm, ...] = ("first-death", "half-down")
    monsters_save_by_level: bool = True
    # The paralysed save again on each of their turns.
    saves_each_turn: bool = False

    # Where the book is silent, or its figure could not be checked.
    rulings: tuple[str, ...] = ()
    classes: tuple[ClassRow, ...] = ()
    weapons: tuple[WeaponRow, ...] = ()
    armor: tuple[ArmorRow, ...] = ()
    shields: tuple[ShieldRow, ...] = ()

    def monster_bonus(self, hit_dice: HitDice) -> int:
        if 0 < self.plus_for_a_die <= hit_dice.plus:
            return self.monster_attack.at(hit_dice.dice + 1)
        return self.monster_attack.at(hit_dice.row)

    def __reduce__(self) -> tuple[Any, ...]:
        """Every cache of the rules compares books, so a worker process keeps one copy of each."""
        return _one_copy, astuple(self)


@lru_cache(maxsize=64)
def _one_copy(*fields: Any) -> Book:
    return Book(*fields)


ARENA_BOOK = Book()
ARENA_CLASS = ClassRow("gladiator")

AnyRow = TypeVar("AnyRow", bound=BookRow)


def row_for(id_: str, rows: Iterable[AnyRow]) -> AnyRow | None:
    for row in rows:
        if row.id == id_:
            return row
    return None
