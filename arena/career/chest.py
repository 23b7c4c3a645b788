"""What the player owns: worn, or spare in the chest."""

from msgspec.structs import replace

from arena.career.rack import with_gear, without_gear, worn_by
from arena.career.record import Career
from arena.errors import Refusal
from arena.rules.gear import Gear, Shield


def owned(career: Career) -> tuple[Gear, ...]:
    """All but what is at the smithy, with what is worn first."""
    return worn_by(career.fighter).items + career.chest.items


def is_worn(career: Career, gear: Gear) -> bool:
    return gear in worn_by(career.fighter).items


def hands_full(career: Career, gear: Gear) -> bool:
    return isinstance(gear, Shield) and career.fighter.weapon.two_handed


def stow(career: Career, gear: Gear) -> Career:
    return replace(career, chest=career.chest.plus(gear))


def put_on(career: Career, gear: Gear) -> Career:
    """From the chest. Whatever it takes the place of goes back in."""
    if gear not in career.chest.items:
        raise Refusal(f"There is no {gear.name} in your chest.")
    if hands_full(career, gear):
        raise Refusal(f"The {career.fighter.weapon.name} needs both hands.")
    fighter = with_gear(career.fighter, gear)
    chest = career.chest.plus(*worn_by(career.fighter).items)
    for kept in worn_by(fighter).items:
        chest = chest.minus(kept)
    return replace(career, fighter=fighter, chest=chest)


def take_off(career: Career, gear: Gear) -> Career:
    return stow(part_with(career, gear, worn=True), gear)


def part_with(career: Career, gear: Gear, *, worn: bool) -> Career:
    """`worn` tells a piece on the fighter from its twin in the chest."""
    if worn and is_worn(career, gear):
        return replace(career, fighter=without_gear(career.fighter, gear))
    if worn or gear not in career.chest.items:
        raise Refusal(f"You have no such {gear.name}.")
    return replace(career, chest=career.chest.minus(gear))
