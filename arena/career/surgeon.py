"""The surgeon: the race to reach the dying, the bill, and mending what it leaves behind."""

from msgspec.structs import replace

from arena.career.purse import pay
from arena.career.record import Career, Fate, Gasp
from arena.errors import Refusal
from arena.rules.body import Body
from arena.rules.dying import linger
from arena.rules.fighter import Fighter
from arena.rules.knacks import Trait

# Rounds that the surgeon takes when he is paid to wait at the gate.
AT_THE_GATE = 1


def arrival(career: Career) -> int:
    """The rounds that the player would lie dying at the next games."""
    return min(AT_THE_GATE, career.venue.surgeon) if career.retainer else career.venue.surgeon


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
    """For bringing back the dying. It is owed whether or not it can be paid."""
    return career.venue.purse // 2


def treatment_price(career: Career) -> int:
    return career.venue.purse


def retainer_price(career: Career) -> int:
    return career.venue.purse // 3


def injuries(career: Career) -> list[Trait]:
    return [trait for trait in career.fighter.traits if trait in career.programme.injuries]


def healed(fighter: Fighter, injury: Trait) -> Fighter:
    return replace(fighter, traits=tuple([each for each in fighter.traits if each != injury]))


def treat(career: Career, injury: Trait) -> Career:
    if injury not in injuries(career):
        raise Refusal(f"You have no {injury.name}.")
    career = pay(career, "surgeon", treatment_price(career), injury.name)
    return replace(career, fighter=healed(career.fighter, injury))


def retain(career: Career) -> Career:
    """Pay the surgeon to wait at the gate through the next bout."""
    if career.retainer:
        raise Refusal("The surgeon will already be at the gate.")
    return replace(pay(career, "surgeon", retainer_price(career), "retainer"), retainer=True)
