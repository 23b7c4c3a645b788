"""What the rules did to the troupe, counted from the events of a bout."""

from collections.abc import Mapping

from msgspec.structs import astuple

from arena.dice.rollers import faces
from arena.engine.actions import ACTIONS
from arena.engine.events import Struck
from arena.engine.setup import Setup
from arena.engine.tally import FighterTally
from arena.odds.tables import hit_chance
from arena.rules.fighter import total
from arena.rules.ruleset import Ruleset
from arena.rules.swing import Contest
from arena.value import Value


class Swings(Value, frozen=True):
    """Rolls to hit, beside the number of hits that the odds gave them and its variance."""

    made: int = 0
    hits: int = 0
    empty: int = 0
    harm: int = 0
    soaked: int = 0
    expected: float = 0.0
    variance: float = 0.0

    def __add__(self, other: "Swings") -> "Swings":
        return Swings(*[a + b for a, b in zip(astuple(self), astuple(other), strict=True)])


class Tally(Value, frozen=True):
    dealt: Swings = Swings()
    taken: Swings = Swings()
    turns: int = 0
    falls: int = 0
    saves: int = 0
    absorbed: int = 0
    # Saves from a blow that would have killed outright.
    lives: int = 0
    foe_saves: int = 0
    idle_turns: int = 0
    # Blows that would have felled, but for the soak.
    kept_standing: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*[a + b for a, b in zip(astuple(self), astuple(other), strict=True)])


class Deeds(Value, frozen=True):
    """What is remembered of one member."""

    felled: int = 0
    falls: int = 0
    saves: int = 0
    # Times that they bound a comrade, or hauled one up.
    rescues: int = 0
    # Whose blow last brought them down. Empty if nobody's did.
    felled_by: str = ""


def tally_of(setup: Setup, tallies: Mapping[int, FighterTally], members: int) -> Tally:
    """The members are the first entrants of a career's bout."""
    foes = [who for who, entrant in enumerate(setup.entrants) if entrant.side == "b"]
    start = Tally(foe_saves=sum([tallies[who].saves for who in foes]))
    return sum([_tally(tallies[who], setup.rules) for who in range(members)], start)


def deeds_of(setup: Setup, own: FighterTally) -> Deeds:
    beaten = [setup.entrants[struck.defender] for struck in own.dealt if struck.outcome.fell]
    fellers = [struck.attacker for struck in own.taken if struck.outcome.fell]
    feller = fellers[-1] if fellers else None
    return Deeds(
        felled=sum([entrant.side == "b" for entrant in beaten]),
        falls=own.falls,
        saves=own.saves,
        rescues=sum([ACTIONS[command.verb].at == "fallen ally" for command in own.commands]),
        felled_by="" if feller is None else setup.entrants[feller].fighter.name,
    )


def _tally(own: FighterTally, rules: Ruleset) -> Tally:
    return Tally(
        dealt=sum([_swing(struck, rules) for struck in own.dealt], Swings()),
        taken=sum([_swing(struck, rules) for struck in own.taken], Swings()),
        turns=len(own.commands),
        idle_turns=sum([ACTIONS[command.verb].idle for command in own.commands]),
        falls=own.falls,
        saves=own.saves,
        absorbed=own.absorbed,
        lives=own.lives,
        kept_standing=sum([struck.kept_standing for struck in own.taken]),
    )


def _swing(event: Struck, rules: Ruleset) -> Swings:
    """Hazards and blows on the fallen have no roll to hit, and count only for their harm."""
    blow, reasons = event.blow, event.reasons
    if not faces(event.rolls, "attack"):
        return Swings(harm=blow.harm, soaked=blow.soaked)
    edge = total(reasons.attack) - total(reasons.defense)
    hit = hit_chance(Contest(edge, reasons.critical.threat, False, rules))
    empty = int(not blow.harm)
    return Swings(1, int(blow.hit), empty, blow.harm, blow.soaked, hit, hit * (1 - hit))
