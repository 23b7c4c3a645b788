"""What the troupe owns, and handing it about."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from arena.career.member import Member
from arena.career.rack import slot_of, stripped, with_gear, without_gear, worn_by
from arena.career.record import Career
from arena.errors import Refusal
from arena.rules.fighter import Fighter
from arena.rules.gear import Gear, Piece, Shield


class Holding(NamedTuple):
    gear: Gear
    # The number of the member who has it. With none, it is in the chest.
    holder: int | None = None


def holdings(career: Career) -> list[Holding]:
    """All but what is away at the smithy."""
    worn = [
        Holding(gear, member.number)
        for member in career.troupe
        for gear in worn_by(member.fighter).items
    ]
    return worn + list(map(Holding, career.chest.items))


def unused(career: Career) -> list[Gear]:
    """What lies in the chest and, as it is, beats what someone has."""
    return [
        gear
        for gear in career.chest.items
        if any(_beats(gear, member.fighter) for member in career.troupe)
    ]


def _beats(gear: Gear, fighter: Fighter) -> bool:
    held = getattr(fighter, slot_of(gear))
    if isinstance(gear, Piece):
        return bool(gear.drzhp > (held.drzhp if held else 0))
    return not hands_full(fighter, gear) and gear.price > (2 * held.price if held else 0)


def poorest_clad(career: Career, like: Piece) -> Member:
    """Whoever has the least left in their piece of this kind."""

    def cover(member: Member) -> int:
        piece: Piece | None = getattr(member.fighter, slot_of(like))
        return piece.drzhp if piece else -1

    return min(career.troupe, key=cover)


def hands_full(fighter: Fighter, gear: Gear) -> bool:
    return isinstance(gear, Shield) and fighter.weapon.two_handed


def stow(career: Career, *gear: Gear) -> Career:
    return replace(career, chest=career.chest.plus(*gear))


def part_from(career: Career, member: Member, way: Literal["buried", "released"]) -> Career:
    """A comrade leaves the troupe, and their gear stays in the chest."""
    troupe = tuple([each for each in career.troupe if each.number != member.number])
    gone = (*getattr(career, way), replace(member, fighter=stripped(member.fighter)))
    return replace(stow(career, *worn_by(member.fighter).items), troupe=troupe, **{way: gone})


def part_with(career: Career, holding: Holding) -> Career:
    gear, holder = holding
    if holding not in holdings(career):
        raise Refusal(f"There is no such {gear.name}.")
    if holder is None:
        return replace(career, chest=career.chest.minus(gear))
    return career.with_fighter(holder, without_gear(career.member(holder).fighter, gear))


def hand(career: Career, holding: Holding, to: int | None) -> Career:
    """To a member or to the chest. One who gives a piece up gets the other's in exchange."""
    if to == holding.holder:
        return career
    return receive(part_with(career, holding), holding.gear, to, giver=holding.holder)


def receive(career: Career, gear: Gear, to: int | None, giver: int | None = None) -> Career:
    """What it takes the place of goes to the giver, if it suits them, or else to the chest."""
    if to is None:
        return stow(career, gear)
    before = career.member(to).fighter
    if hands_full(before, gear):
        raise Refusal(f"{before.name}'s {before.weapon.name} needs both hands.")
    after = with_gear(before, gear)
    career = career.with_fighter(to, after)
    for old in worn_by(before).items:
        if slot_of(old) == slot_of(gear):
            career = receive(career, old, giver)
        elif old not in worn_by(after).items:
            career = stow(career, old)
    return career


def cover_the_bare(career: Career) -> Career:
    """Whoever has no armor takes the best spare, while there is one."""
    for member in career.troupe:
        if member.fighter.armor is None and career.chest.armor:
            spare = max(career.chest.armor, key=lambda armor: (armor.drzhp, armor.bonus))
            career = hand(career, Holding(spare), member.number)
    return career
