"""Buying a comrade's freedom: at once, or out of what is left when the sword is won."""

from msgspec.structs import replace

from arena.career.armory import part_from
from arena.career.calendar import bouts_before_the_sword
from arena.career.member import LEAD, Member
from arena.career.purse import pay
from arena.career.record import Career
from arena.career.sword import sword_bout
from arena.errors import Refusal

# A comrade's price, in purses of the last venue.
_PURSES = 4
# Foes who were spared against the crowd's call plead for your comrades. Each time takes this many
# hundredths off the price.
PLEA = 5
_MOST_PLEAS = 10


def freedom_price(career: Career) -> int:
    pleas = min(_MOST_PLEAS, sum([result.pardoned for result in career.results]))
    return _PURSES * career.programme.venues[-1].purse * (100 - PLEA * pleas) // 100


def release(career: Career, number: int) -> Career:
    """They walk out today, free whatever becomes of the rest, and their gear stays."""
    if number == LEAD:
        raise Refusal("Only the wooden sword can free you.")
    member = replace(career.member(number), left=career.fought)
    return part_from(_paid_for(career, member), member, "released")


def would_free(career: Career, purse: int = 0) -> tuple[Member, ...]:
    """Those whom the gold in hand and a purse would pay for, the longest in service first."""
    return career.troupe[1:][: max(0, career.gold + purse) // max(1, freedom_price(career))]


def would_forfeit(before: Career, after: Career) -> list[Member]:
    """Those whom the sword's purse would have freed, but for what has been spent."""
    if bouts_before_the_sword(before) or after.released != before.released:
        return []
    purse = sword_bout(before).purse
    return [*would_free(before, purse)[len(would_free(after, purse)) :]]


def free_the_rest(career: Career) -> Career:
    """With the sword won, the gold has no other use."""
    for member in would_free(career):
        career = _paid_for(career, member)
    return career


def _paid_for(career: Career, member: Member) -> Career:
    career = pay(career, "freedom", freedom_price(career), member.name)
    return replace(career, freed=(*career.freed, member.number))
