"""Experience, levels, and the talents that come with them."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import asdict, replace

from arena.career.member import LEAD, Member, with_trait
from arena.career.record import Career
from arena.dice.rollers import SeededDice
from arena.errors import Refusal
from arena.rules.fighter import Fighter, knacks_of
from arena.rules.knacks import ABILITIES, Trait

# The experience at which each new level comes.
LEVELS = (2, 7, 13, 19, 25, 31)
EXPERIENCE = {"won": 2, "lost": 1, "drawn": 1, "yielded": 0}
# What beating a champion teaches, on top of that.
CHAMPIONS_LESSON = 2
HP_PER_LEVEL = 3
_TALENTS_OFFERED = 3
# The knacks that as-written mode keeps.
_ALWAYS_FELT = ("attack", "damage", "defense")


def at_level(fighter: Fighter, level: int) -> Fighter:
    gained = level - fighter.level
    return replace(
        fighter,
        level=level,
        combat_bonus=fighter.combat_bonus + gained,
        hp=fighter.hp + gained * HP_PER_LEVEL,
        perception=fighter.perception + gained,
    )


def gain_experience(member: Member, points: int) -> Member:
    """The lead learns a talent at each level, and a comrade at each even one."""
    experience, was = member.experience + points, member.fighter.level
    level = was + sum([member.experience < needed <= experience for needed in LEVELS])
    talents = level - was if member.number == LEAD else level // 2 - was // 2
    return replace(
        member,
        experience=experience,
        fighter=at_level(member.fighter, level),
        talents_due=member.talents_due + talents,
    )


def experience_wanted(member: Member) -> int | None:
    """How much more the next level takes, if there is one."""
    return next(
        (needed - member.experience for needed in LEVELS if needed > member.experience), None
    )


def talents_offered(career: Career, member: Member) -> list[Trait]:
    """The same choice until it is made, however long that takes."""
    if not member.talents_due:
        return []
    talents = career.programme.talents
    known = sum([trait in talents for trait in member.fighter.traits])
    dice = SeededDice(f"career {career.seed} talents {member.number} {known}")
    shuffled = dice.lots(talents, len(talents))
    useful = would_be_felt(career, member.fighter, shuffled)
    distinct: list[Trait] = []
    for talent in useful:
        if not any(_gifts(talent) & _gifts(other) for other in distinct):
            distinct.append(talent)
    # Two that are alike are offered only for want of others.
    return list(dict.fromkeys(distinct + useful))[:_TALENTS_OFFERED]


def pupil(career: Career) -> Member | None:
    """The first who has a talent to choose."""
    return next((member for member in career.troupe if talents_offered(career, member)), None)


def learn(career: Career, number: int, talent: Trait) -> Career:
    member = career.member(number)
    if talent not in talents_offered(career, member):
        raise Refusal(f"The trainer is not offering {talent.name}.")
    fighter = with_trait(member.fighter, talent)
    return career.with_member(replace(member, fighter=fighter, talents_due=member.talents_due - 1))


def always_felt(trait: Trait) -> bool:
    """Whether it counts toe to toe as well as on the sand."""
    return any(getattr(trait.knacks, knack) for knack in _ALWAYS_FELT)


def would_be_felt(career: Career, fighter: Fighter, traits: Iterable[Trait]) -> list[Trait]:
    """Those that would change something under these rules, and repeat no trick of their own."""
    lacked = [trait for trait in traits if trait not in fighter.traits]
    if career.as_written:
        return list(filter(always_felt, lacked))
    has = knacks_of(fighter)
    idle = {ability for ability in ABILITIES if getattr(has, ability) > 0}
    if not career.rules.wear:
        idle.add("sunder")
    return [trait for trait in lacked if not _gifts(trait) & idle]


@lru_cache(maxsize=256)
def _gifts(trait: Trait) -> set[str]:
    return {knack for knack, amount in asdict(trait.knacks).items() if amount > 0}
