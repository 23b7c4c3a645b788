"""Levels, the talent that comes with each, and drills for those who can pay."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import asdict, replace

from arena.career.lots import draw
from arena.career.purse import pay
from arena.career.record import Career
from arena.dice.rollers import SeededDice
from arena.errors import Refusal
from arena.rules.fighter import Fighter, knacks_of
from arena.rules.knacks import Trait

# The experience at which each new level comes.
LEVELS = (2, 7, 13, 19, 25, 31)
EXPERIENCE = {"won": 2, "lost": 1, "drawn": 1, "yielded": 0}
# What is learned from a foe whose life the crowd had called for.
MERCY_EXPERIENCE = 2
_HP_PER_LEVEL = 5
_TALENTS_OFFERED = 3
_DRILL_PRICE = 200
_HIGHEST_SCORE = 20
# The knacks that as-written mode keeps.
_ALWAYS_FELT = ("attack", "damage", "defense")


class Drill(NamedTuple):
    name: str
    about: str
    field: str
    gain: int


DRILLS = (
    Drill("the post", "+2 STR", "strength", 2),
    Drill("the swinging sacks", "+2 DEX", "dexterity", 2),
    Drill("the hill run", "+2 CON", "constitution", 2),
    Drill("barley and beans", "+5 hp", "hp", 5),
)


def at_level(fighter: Fighter, level: int) -> Fighter:
    gained = level - fighter.level
    return replace(
        fighter,
        level=level,
        combat_bonus=fighter.combat_bonus + gained,
        hp=fighter.hp + gained * _HP_PER_LEVEL,
        perception=fighter.perception + level // 2 - fighter.level // 2,
    )


def gain_experience(career: Career, points: int) -> Career:
    experience = career.experience + points
    levels = sum([career.experience < needed <= experience for needed in LEVELS])
    return replace(
        career,
        experience=experience,
        fighter=at_level(career.fighter, career.fighter.level + levels),
        talents_due=career.talents_due + levels,
    )


def experience_wanted(career: Career) -> int | None:
    """How much more the next level takes, if there is one."""
    return next(
        (needed - career.experience for needed in LEVELS if needed > career.experience), None
    )


def talents_offered(career: Career) -> list[Trait]:
    """The same choice until it is made, however long that takes."""
    if not career.talents_due:
        return []
    lesson = sum([needed <= career.experience for needed in LEVELS]) - career.talents_due
    dice = SeededDice(f"career {career.seed} talents {lesson}")
    talents = career.programme.talents
    return would_be_felt(career, draw(dice, talents, len(talents)))[:_TALENTS_OFFERED]


def learn(career: Career, talent: Trait) -> Career:
    if talent not in talents_offered(career):
        raise Refusal(f"The trainer is not offering {talent.name}.")
    fighter = with_trait(career.fighter, talent)
    return replace(career, fighter=fighter, talents_due=career.talents_due - 1)


def with_trait(fighter: Fighter, trait: Trait) -> Fighter:
    return replace(fighter, traits=(*fighter.traits, trait))


def always_felt(trait: Trait) -> bool:
    """Whether it counts toe to toe as well as on the sand."""
    return any(getattr(trait.knacks, knack) for knack in _ALWAYS_FELT)


def would_be_felt(career: Career, traits: Iterable[Trait]) -> list[Trait]:
    """Those that the player lacks, and that would change something under these rules."""
    idle = set() if career.rules.wear else {"sunder"}
    has = knacks_of(career.fighter)
    idle |= {ability for ability in ("sweep", "gaps", "lunge") if getattr(has, ability) > 0}
    felt = []
    for trait in traits:
        knacks = {knack for knack, amount in asdict(trait.knacks).items() if amount} - idle
        if (
            always_felt(trait) if career.as_written else knacks
        ) and trait not in career.fighter.traits:
            felt.append(trait)
    return felt


def drill_price(career: Career) -> int:
    """Each drill costs more than the last."""
    return _DRILL_PRICE * (len(career.drilled_in) + 1)


def is_mastered(career: Career, drill: Drill) -> bool:
    return drill.field != "hp" and getattr(career.fighter, drill.field) >= _HIGHEST_SCORE


def drill_objection(career: Career, drill: Drill) -> str | None:
    if career.fought in career.drilled_in:
        return "There is time for only one drill before each games."
    if is_mastered(career, drill):
        return "The trainer can take that no further."
    return None


def drilled(fighter: Fighter, drill: Drill) -> Fighter:
    return replace(fighter, **{drill.field: getattr(fighter, drill.field) + drill.gain})


def take_drill(career: Career, drill: Drill) -> Career:
    if reason := drill_objection(career, drill):
        raise Refusal(reason)
    career = pay(career, "trainer", drill_price(career), drill.about)
    return replace(
        career,
        fighter=drilled(career.fighter, drill),
        drilled_in=(*career.drilled_in, career.fought),
    )
