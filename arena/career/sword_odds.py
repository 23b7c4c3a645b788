"""The odds on the wooden sword, as seen from any day of the tour."""

from msgspec.structs import replace

from arena.career.calendar import bouts_before_the_sword
from arena.career.prospects import best_prospect
from arena.career.record import Career
from arena.career.recruits import with_places_filled
from arena.career.smithy import collect, mended
from arena.career.sword import sword_bout
from arena.career.trainer import EXPERIENCE, gain_experience

# The laurels that a bout brings a troupe that is doing well.
GOOD_PACE = 3


def by_the_sword(career: Career, more_laurels: int = 0) -> Career:
    """A full troupe, healed, with a win and a drill at each games, in its own gear, mended."""
    career = replace(career, laurels=career.laurels + more_laurels)
    if not (left := bouts_before_the_sword(career)):
        return career
    career = collect(career, by=career.calendar[career.fought + left].day)
    career = with_places_filled(career)
    grown = []
    for member in career.troupe:
        armor = member.fighter.armor
        whole = replace(
            member, hurt=0, fighter=replace(member.fighter, armor=armor and mended(armor))
        )
        grown.append(gain_experience(whole, left * (EXPERIENCE["won"] + 1)))
    return replace(career, troupe=tuple(grown))


def sword_prospect(career: Career, more_laurels: int = 0) -> float:
    later = by_the_sword(career, more_laurels)
    return best_prospect(later, sword_bout(later))


def laurels_to_come(career: Career) -> int:
    return GOOD_PACE * bouts_before_the_sword(career)
