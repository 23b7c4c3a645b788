"""Filling an empty place in the troupe."""

from msgspec.structs import replace

from arena.career.member import Member, with_trait
from arena.career.programme import TROUPE
from arena.career.purse import pay
from arena.career.record import Career
from arena.career.trainer import LEVELS, gain_experience, would_be_felt
from arena.errors import Refusal

# No two begin alike, since the sand shows a fighter by their first letter.
_NAMES = (
    "Aper", "Blanda", "Calva", "Decimus", "Eros", "Fusca", "Galla", "Hilarus", "Isidora", "Jason",
    "Kalos", "Lupa", "Musa", "Nereus", "Oceanus", "Pardus", "Quinta", "Rusticus", "Serpens",
    "Tertia", "Urbicus", "Vesta", "Xanthus", "Zosima",
)  # fmt: skip
_ON_OFFER = 2


def recruits(career: Career) -> list[Member]:
    """Those for sale, while there is a place: of types and traits that the troupe lacks."""
    if len(career.troupe) >= TROUPE:
        return []
    programme, number = career.programme, len(career.everyone)
    dice = career.dice(f"recruits {number}")
    schools = {member.school for member in career.troupe}
    types = [each for each in programme.comrades if each.name not in schools] or programme.comrades
    initials = {member.name[:1].upper() for member in career.everyone}
    names = [name for name in _NAMES if name[0] not in initials] or _NAMES
    taken = {trait for member in career.troupe for trait in member.fighter.traits}
    # The further along the tour, the better the schools that sell them.
    gained = min(len(LEVELS), career.games.venue)
    experience = LEVELS[gained - 1] if gained else 0
    found = []
    for raw, name in zip(dice.lots(types, _ON_OFFER), dice.lots(names, _ON_OFFER), strict=False):
        fighter = replace(raw, name=name)
        quirks = [each for each in programme.quirks if each not in taken]
        for quirk in dice.lots(would_be_felt(career, fighter, quirks)):
            fighter = with_trait(fighter, quirk)
        recruit = Member(number, fighter, raw.name, joined=career.fought)
        found.append(gain_experience(recruit, experience))
    return found


def recruit_price(career: Career) -> int:
    return career.venue.purse


def hire(career: Career, recruit: Member) -> Career:
    if recruit not in recruits(career):
        raise Refusal(f"{recruit.name} is not for sale.")
    return _enlist(pay(career, "recruits", recruit_price(career), recruit.name), recruit)


def with_places_filled(career: Career) -> Career:
    """By the first on sale, and for nothing."""
    while waiting := recruits(career):
        career = _enlist(career, waiting[0])
    return career


def _enlist(career: Career, recruit: Member) -> Career:
    return replace(career, troupe=(*career.troupe, recruit))
