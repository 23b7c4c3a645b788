"""The bout for the wooden sword. Each laurel wounds one of its foes, and enough remove him."""

from msgspec.structs import replace

from arena.career.clauses import extra_laurels
from arena.career.programme import Finale
from arena.career.record import Career, Offer, Squad


def finale(career: Career) -> Finale:
    """The best terms that the troupe's laurels will buy."""
    finales = career.programme.finales
    return next((each for each in finales if career.laurels >= each.needs), finales[-1])


def sword_bout(career: Career) -> Offer:
    programme, terms = career.programme, finale(career)
    *foes, last = programme.fighters(terms.foes)
    if terms.until is not None:
        hp = last.hp * (terms.until - career.laurels) // (terms.until - terms.needs)
        last = replace(last, hp=max(1, min(last.hp, hp)))
    allies, purse = programme.fighters(terms.allies), programme.venues[-1].purse
    clause = next(iter(career.calendar[-1].clauses), None)
    return Offer(terms.name, "sword", (*foes, last), allies, purse, 0, terms.places, clause)


def after_the_parade(career: Career, offer: Offer, squad: Squad) -> Offer:
    """The bout that this squad would meet. A parade for the sword pays before it is fought."""
    if offer.kind != "sword" or not (extra := extra_laurels(career, offer, squad)):
        return offer
    better = sword_bout(replace(career, laurels=career.laurels + extra))
    # A pack's better terms may have fewer places.
    return better if len(squad) <= better.places else offer
