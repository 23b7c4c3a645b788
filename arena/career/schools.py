"""The gladiator types, as a lead starts out and as a raw comrade does."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta
from msgspec.structs import asdict, replace

from arena.career.rack import is_dead_weight
from arena.errors import Refusal
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.value import Value

if TYPE_CHECKING:
    from arena.catalog.catalog import Catalog

Gain = Annotated[int, Meta(ge=0, le=20)]

# A raw comrade has this share of the hit points of a lead of the same type.
_RAW_HP = 3 / 4


class Schooling(Value, frozen=True, forbid_unknown_fields=True):
    """What a career adds to the fighter that it starts as."""

    hp: Gain = 0
    strength: Gain = 0
    dexterity: Gain = 0
    constitution: Gain = 0
    # Enough to read the first foes three turns in four, even in a full helmet.
    perception: Gain = 5


class School(Value, frozen=True):
    """A gladiator type. Its id is the fighter that a career of this type starts as."""

    id: str
    name: str
    about: str = ""
    schooling: Schooling = Schooling()
    # The armor that a comrade of this type comes in, unless the type's own is poorer.
    issue: str = "leather"


def schools(catalog: Catalog, only: str | None = None) -> list[School]:
    if only is not None:
        return [catalog.record("gladiators", only, School)]
    return catalog.records("gladiators", School)


def schooled(catalog: Catalog, school: School, rules: Ruleset) -> Fighter:
    """The lead, on the first day."""
    fighter = replace(catalog.gladiator(school.id, rules), style="")
    if fighter.attacks:
        raise Refusal(f"{school.name}: a gladiator type needs a weapon, in place of attacks")
    if fighter.stated:
        raise Refusal(f"{school.name}: a gladiator type is of class gladiator, with no stated AC")
    if fighter.helmet and is_dead_weight(fighter.helmet, rules):
        fighter = replace(fighter, helmet=None)
    gains = asdict(school.schooling)
    return replace(fighter, **{key: getattr(fighter, key) + gains[key] for key in gains})


def raw_comrade(catalog: Catalog, school: School, rules: Ruleset) -> Fighter:
    """With the type's arms, and none of its talents."""
    fighter, issue = schooled(catalog, school, rules), catalog.armor(school.issue)
    armor = issue if fighter.armor and fighter.armor.bonus > issue.bonus else fighter.armor
    level = max(1, fighter.level - 1)
    return replace(
        fighter,
        level=level,
        combat_bonus=fighter.combat_bonus + level - fighter.level,
        hp=max(1, round(fighter.hp * _RAW_HP)),
        armor=armor,
        traits=(),
        about="",
    )
