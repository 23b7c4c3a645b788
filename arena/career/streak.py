"""A troupe that keeps winning is matched against more foes, for more laurels."""

from itertools import takewhile

from msgspec.structs import replace

from arena.career.programme import MOST_A_SIDE
from arena.career.record import Career, Offer

WINS_TO_A_FOE = 3
MOST_ADDED = 2


def streak(career: Career) -> int:
    return len([*takewhile(lambda result: result.outcome == "won", reversed(career.results))])


def added_foes(career: Career) -> int:
    """To each team fight on today's bill. A lone gladiator has enough against them."""
    if len(career.troupe) == 1 or career.as_written or career.games.bill == "sword":
        return 0
    return min(MOST_ADDED, streak(career) // WINS_TO_A_FOE)


def stiffened(career: Career, offer: Offer) -> Offer:
    """With more of its commonest foe, for a laurel each."""
    foes = offer.foes
    added = min(added_foes(career), MOST_A_SIDE - len(foes)) if offer.places > 1 else 0
    commonest = max(foes, key=lambda foe: (foes.count(foe), -foe.hp))
    return replace(offer, foes=foes + (commonest,) * added, laurels=offer.laurels + added)
