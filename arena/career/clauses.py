"""The terms that an offer can carry. Each pays in laurels for who goes in, or in what."""

from collections.abc import Sequence

from msgspec.structs import replace

from arena.career.member import LEAD
from arena.career.record import Career, Clause, Offer, Squad
from arena.rules.gear import Armor, Gear

# The least bonus of armor that is fit for a parade.
MAIL = 4
# The laurels for each who shines in the parade for the sword, where the Emperor is watching.
BEFORE_THE_EMPEROR = 3


def with_clauses(career: Career, offers: Sequence[Offer]) -> tuple[Offer, ...]:
    """Each of the games' clauses goes on an offer of its own."""
    bill, dice = list(offers), career.dice("clauses")
    for clause in career.games.clauses:
        fitting = [each for each in bill if not each.clause and _fits(career, clause, each)]
        for offer in dice.lots(fitting):
            laurels = offer.laurels + 1 if clause == "no quarter" else offer.laurels
            bill[bill.index(offer)] = replace(offer, clause=clause, laurels=laurels)
    return tuple(bill)


def _fits(career: Career, clause: Clause, offer: Offer) -> bool:
    match clause:
        case "no quarter":
            return offer.laurels > 1
        case "parade":
            return offer.places > 1 and offer.laurels > 1
        case "stay out":
            return offer.laurels <= 2 and len(career.troupe) > 1


def is_mail(gear: Gear | None) -> bool:
    return isinstance(gear, Armor) and gear.bonus >= MAIL


def shines(armor: Armor | None) -> bool:
    """Whether it would earn a laurel in a parade."""
    return armor is not None and is_mail(armor) and not armor.wear


def extra_laurels(career: Career, offer: Offer, squad: Squad) -> int:
    """What a win by this squad, as it goes in, would add to the offer's own."""
    if offer.clause == "parade":
        shining = sum([shines(career.member(number).fighter.armor) for number in squad])
        return shining * BEFORE_THE_EMPEROR if offer.kind == "sword" else shining
    return 1 if offer.clause == "stay out" and LEAD not in squad else 0
