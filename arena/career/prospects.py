"""The odds that are shown between bouts.

They weigh what each side can deal against what it can take, from the exact swing tables, on a
curve that is fitted to bouts played by `expert`. So they cost nothing, and follow every choice.
"""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import log, tanh
from statistics import fmean
from typing import NamedTuple

from arena.career.clauses import extra_laurels
from arena.career.days import on_the_day
from arena.career.offers import squads
from arena.career.record import Career, Offer, Squad
from arena.career.sword import after_the_parade
from arena.engine.actions.attacks import STROKE
from arena.engine.modifiers import Posture, swings_between
from arena.engine.setup import Contender, fresh
from arena.odds.tables import SwingTable, swing_table
from arena.rules.armor import drzhp
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset

# So that a side which can do no harm still has a strength.
_LEAST_HARM = 0.01
# An estimate never claims to be surer than this.
_SUREST = 0.98
# The harm that play adds to each fighter's round: flanks, openings, heavy blows and the ground.
CRAFT = 2


class OddsCurve(NamedTuple):
    """Log odds: `base`, and so much for each part of a `Weighing`."""

    base: float
    lead: float
    ours: float
    theirs: float
    cover: float


# `python -m tests.benchmark.prospects` fits these, and shows how well they hold.
# Those for the full game are under False, and those for as-written mode under True.
_WINS = {
    False: OddsCurve(2.31, 3.26, 0.27, 0.99, 0.1),
    True: OddsCurve(0.6, 4.2, -1.0, 1.0, 0.0),
}
_FALLS = {
    False: OddsCurve(-2.88, -2.89, 2.17, -1.07, 0.0),
    True: OddsCurve(-1.1, -3.0, 3.4, -0.9, 0.0),
}


class Endurance(NamedTuple):
    """The rounds that it would take to fell a side."""

    all: float
    toughest: float
    # The mean time on their feet, weighed by the harm that each does meanwhile.
    each: float


class Weighing(NamedTuple):
    """Each part is a logarithm."""

    # How many times longer one of ours would last than one of theirs.
    lead: float
    # Our numbers.
    ours: float
    # How many times longer their side would last than its toughest: a weakling adds little.
    theirs: float
    # Our DRZhp, since one whom armor catches can be hauled up.
    cover: float

    def chance(self, curve: OddsCurve, handicap: float = 0.0) -> float:
        numbers = curve.ours * self.ours + curve.theirs * self.theirs
        log_odds = (
            curve.base + curve.lead * self.lead + curve.cover * self.cover + numbers - handicap
        )
        return max(1 - _SUREST, min(_SUREST, (1 + tanh(log_odds / 2)) / 2))


def prospect(career: Career, offer: Offer, squad: Squad, handicap: float = 0.0) -> float:
    """The chance that a good player wins, or one who is worse by `handicap` in log odds."""
    return weigh_up(career, offer, squad).chance(_WINS[career.as_written], handicap)


def peril(career: Career, offer: Offer, squad: Squad) -> float:
    """The chance that one of the squad falls, in a win or in a defeat."""
    loses = 1 - prospect(career, offer, squad)
    if len(squad) == 1 and not offer.allies:
        return loses
    return max(loses, weigh_up(career, offer, squad).chance(_FALLS[career.as_written]))


def best_squad(career: Career, offer: Offer) -> Squad:
    return max(squads(career, offer), key=partial(prospect, career, offer))


def billed_squad(career: Career, offer: Offer) -> Squad:
    """The one that promises the most laurels, with those of the offer's clause."""

    def promise(squad: Squad) -> tuple[float, float]:
        wins = prospect(career, offer, squad)
        # The odds count twice, since a defeat costs more than the laurels.
        return wins**2 * (offer.laurels + extra_laurels(career, offer, squad)), wins

    return max(squads(career, offer), key=promise)


def best_prospect(career: Career, offer: Offer) -> float:
    return prospect(career, offer, best_squad(career, offer))


@lru_cache(maxsize=8)
def weigh_up(career: Career, offer: Offer, squad: Squad) -> Weighing:
    ours, theirs = _sides(career, offer, squad)
    craft = 0 if career.as_written else CRAFT
    we_last = _endurance(career, ours, theirs, craft)
    they_last = _endurance(career, theirs, ours, craft)
    cover = fmean([log(1 + drzhp(each.fighter, career.rules)) for each in ours])
    return Weighing(
        log(we_last.each / they_last.each),
        log(len(ours)),
        log(they_last.all / they_last.toughest),
        cover,
    )


def _sides(career: Career, offer: Offer, squad: Squad) -> tuple[list[Contender], list[Contender]]:
    rules, offer = career.rules, after_the_parade(career, offer, squad)
    members = [on_the_day(career, career.member(number)) for number in squad]
    ours = [Contender(member.fighter, member.body(rules)) for member in members]
    return [*ours, *fresh(offer.allies, rules)], [*fresh(offer.foes, rules)]


def _endurance(
    career: Career, side: Sequence[Contender], against: Sequence[Contender], craft: int = 0
) -> Endurance:
    """If they were felled one by one, from whoever does most harm for the time that it takes."""
    rounds = [_rounds_to_fell(career, against, each, craft) for each in side]
    harms = [
        sum([mean_harm(career, each.fighter, foe.fighter) for foe in against]) for each in side
    ]
    elapsed = harm_done = 0.0
    for place in sorted(range(len(side)), key=lambda place: rounds[place] / harms[place]):
        elapsed += rounds[place]
        harm_done += elapsed * harms[place]
    return Endurance(elapsed, max(rounds), harm_done / sum(harms))


def _rounds_to_fell(
    career: Career, attackers: Sequence[Contender], defender: Contender, craft: int
) -> float:
    """If none of the attackers fell. Part of the felling blow is wasted."""
    fighter, body = defender.fighter, defender.body
    tables = strikes_at(career, [each.fighter for each in attackers], fighter)
    harm = max(_LEAST_HARM, sum([table.mean_damage for table in tables]))
    blow = harm / max(_LEAST_HARM, sum([table.harm for table in tables]))
    return (body.health + body.pool + blow / 2) / (harm + craft * len(attackers))


def mean_harm(career: Career, attacker: Fighter, defender: Fighter) -> float:
    """In a round of plain strikes."""
    tables = strikes(career, attacker, defender)
    return max(_LEAST_HARM, sum([table.mean_damage for table in tables]))


def likely_wear(career: Career, offer: Offer, squad: Squad, fighter: Fighter) -> float:
    """What one of the squad would soak in the bout, if the foes shared their blows out."""
    ours, theirs = _sides(career, offer, squad)
    rounds = min(_endurance(career, ours, theirs).all, _endurance(career, theirs, ours).all)
    tables = strikes_at(career, offer.foes, fighter)
    still_standing = (len(theirs) + 1) / (2 * len(theirs))
    return rounds * still_standing * sum([table.mean_soaked for table in tables]) / len(ours)


def strikes_at(
    career: Career, attackers: Sequence[Fighter], defender: Fighter
) -> tuple[SwingTable, ...]:
    return tuple([table for each in attackers for table in strikes(career, each, defender)])


def strikes(career: Career, attacker: Fighter, defender: Fighter) -> tuple[SwingTable, ...]:
    """A plain strike as on the sand, where twin swords swing twice and a sica passes shields."""
    return _strikes(attacker, defender, career.rules, career.as_written)


@lru_cache(maxsize=2048)
def _strikes(
    attacker: Fighter, defender: Fighter, rules: Ruleset, as_written: bool
) -> tuple[SwingTable, ...]:
    swings = swings_between(Posture(attacker), Posture(defender), STROKE, rules, as_written)
    return tuple(map(swing_table, swings))
