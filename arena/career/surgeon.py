"""The surgeon's race to reach the dying, and his bill."""

from msgspec.structs import replace

from arena.career.purse import pay
from arena.career.record import Career, Offer
from arena.career.results import Fate, Gasp
from arena.errors import Refusal
from arena.rules.body import Body
from arena.rules.dying import linger
from arena.rules.fighter import Fighter

# Rounds that the surgeon takes when he is paid to wait at the gate.
AT_THE_GATE = 1
# Longer than anyone can lie dying.
NEVER = 1000


def arrival(career: Career, offer: Offer, *, for_the_troupe: bool = True) -> int:
    """The rounds that one who is left unbound would lie dying after this bout."""
    if offer.clause == "no quarter":
        return NEVER
    retained = career.retainer and for_the_troupe
    return min(AT_THE_GATE, career.venue.surgeon) if retained else career.venue.surgeon


def await_surgeon(career: Career, who: int, fighter: Fighter, body: Body, rounds: int) -> Fate:
    """The edition's rolls, until they decide or the surgeon is there."""
    dice = career.dice(f"dying {who}")
    gasps: list[Gasp] = []
    now = body
    while now.state == "dying" and len(gasps) < rounds:
        now = linger(fighter, now, career.rules, dice)
        gasps.append(Gasp(dice.take_rolls(), now))
    return Fate(fighter.name, body, rounds, tuple(gasps))


def bill(career: Career) -> int:
    """For bringing back one who lay dying. It is owed whether or not it can be paid."""
    return career.venue.purse // 4


def retainer_price(career: Career) -> int:
    return career.venue.purse // 4


def is_worth_retaining(career: Career) -> bool:
    """Whether anyone can lie dying under these rules, for longer than he takes from the gate."""
    edition = career.rules.edition
    lingers = edition.at_zero != "dead" and edition.dying != "stable"
    return lingers and career.venue.surgeon > AT_THE_GATE


def retain(career: Career) -> Career:
    """Pay the surgeon to wait at the gate through the next bout."""
    if career.retainer:
        raise Refusal("The surgeon will already be at the gate.")
    return replace(pay(career, "surgeon", retainer_price(career), "retainer"), retainer=True)
