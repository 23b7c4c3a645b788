"""What the player owns: worn, or spare in the chest."""

from msgspec.structs import replace

from arena.career.rack import slot_of, with_gear, without_gear, worn_by
from arena.career.record import Career, Job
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
    """The player's choice, which stands when a piece comes back from the smithy."""
    return _claim(change_into(career, gear), gear, None)


def wear_when_back(career: Career, job: Job, *, wanted: bool = True) -> Career:
    """Say whether a piece at the smithy goes on as soon as it is done, or into the chest."""
    if job not in career.jobs:
        raise Refusal(f"No smith has your {job.piece.name}.")
    if not (wanted or job.was_worn):
        return career
    return _claim(career, job.piece, career.jobs.index(job) if wanted else None)


def _claim(career: Career, gear: Gear, chosen: int | None) -> Career:
    """Of the jobs for this gear's slot, only the one at `chosen` is to be worn."""
    jobs = [
        replace(job, was_worn=place == chosen) if slot_of(job.piece) == slot_of(gear) else job
        for place, job in enumerate(career.jobs)
    ]
    return replace(career, jobs=tuple(jobs))


def change_into(career: Career, gear: Gear) -> Career:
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
