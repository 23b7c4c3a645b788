"""The bout for the wooden sword. Laurels thin its foes out, and each one weakens them."""

from msgspec.structs import replace

from arena.career.programme import Finale
from arena.career.record import Career, Offer

# The hundredths of the foes' hit points that a laurel takes off, down to so many.
PER_LAUREL, _WEAKEST = 2, 50


def finale(career: Career) -> Finale:
    """The best terms that the troupe's laurels will buy."""
    finales = career.programme.finales
    return next((each for each in finales if career.laurels >= each.needs), finales[-1])


def sword_bout(career: Career) -> Offer:
    programme, terms = career.programme, finale(career)
    hundredths = 100
    if terms.par is not None:
        hundredths = max(_WEAKEST, 100 + PER_LAUREL * (terms.par - career.laurels))
    foes = [
        replace(foe, hp=max(1, foe.hp * hundredths // 100))
        for foe in programme.fighters(terms.foes)
    ]
    allies, purse = programme.fighters(terms.allies), programme.venues[-1].purse
    return Offer(terms.name, "sword", tuple(foes), allies, purse, 0, terms.places)
