"""The bout for the wooden sword. Each laurel wounds one of its foes, and enough remove him."""

from msgspec.structs import replace

from arena.career.programme import Finale
from arena.career.record import Career, Offer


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
    return Offer(terms.name, "sword", (*foes, last), allies, purse, 0, terms.places)
