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
from arena.career.surgeon import arrival
from arena.engine.actions.attacks import STROKE
from arena.engine.modifiers import Posture, swings_between
from arena.odds.dying import death_chance
from arena.odds.falls import FallChances, fall_chances, fall_of
from arena.odds.tables import SwingTable, swing_table
from arena.rules.armor import drzhp
from arena.rules.body import Body, fresh_body
from arena.rules.falling import Outcome, fall
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset

# So that a side which can do no harm still has a strength.
_LEAST_HARM = 0.01
# An estimate never claims to be surer than this.
_SUREST = 0.98
# The harm that good play adds to each fighter's round: flanks, openings and the ground.
CRAFT = 2
# A harder blow than this is reckoned as no worse.
_DEEPEST = 60
# The share of those who fall in a win whom nobody reaches.
_UNBOUND = 0.5


class OddsCurve(NamedTuple):
    """Log odds: `base`, and so much for each part of a `Weighing`."""

    base: float
    lead: float
    ours: float
    theirs: float
    cover: float


# `python -m tests.benchmark.prospects` fits these, and shows how well they hold.
# Those for the full game are under False, and those for as-written mode under True.
_WINS = {False: OddsCurve(0.35, 3.59, -1.31, 2.47, 0.65), True: OddsCurve(0.4, 4.5, -1.2, 1.4, 0.0)}
_FALLS = {
    False: OddsCurve(-1.31, -2.92, 3.92, -1.97, -0.41),
    True: OddsCurve(0.8, -4.4, 2.1, -2.1, 0.0),
}


class Hopeful(NamedTuple):
    fighter: Fighter
    body: Body


class Weighing(NamedTuple):
    """Logarithms: of how many times longer our side would last, and of each side's numbers."""

    lead: float
    ours: float
    theirs: float
    # And of our DRZhp, since one whom armor catches can be hauled up.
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
    """The best of those that would earn all that the offer's clause can pay."""
    return max(
        squads(career, offer),
        key=lambda squad: (extra_laurels(career, offer, squad), prospect(career, offer, squad)),
    )


def best_prospect(career: Career, offer: Offer) -> float:
    return prospect(career, offer, best_squad(career, offer))


def weigh_up(career: Career, offer: Offer, squad: Squad) -> Weighing:
    ours, theirs = _sides(career, offer, squad)
    to_win = _rounds_to_fell(career, ours, theirs, 0 if career.as_written else CRAFT)
    to_lose = _rounds_to_fell(career, theirs, ours)
    cover = fmean([log(1 + drzhp(each.fighter, career.rules)) for each in ours])
    return Weighing(log(to_lose / to_win), log(len(ours)), log(len(theirs)), cover)


def _sides(career: Career, offer: Offer, squad: Squad) -> tuple[list[Hopeful], list[Hopeful]]:
    rules = career.rules
    members = [on_the_day(career, career.member(number)) for number in squad]
    ours = [Hopeful(member.fighter, member.body(rules)) for member in members]
    ours += [Hopeful(ally, fresh_body(ally, rules)) for ally in offer.allies]
    return ours, [Hopeful(foe, fresh_body(foe, rules)) for foe in offer.foes]


def _rounds_to_fell(
    career: Career, attackers: Sequence[Hopeful], defenders: Sequence[Hopeful], craft: int = 0
) -> float:
    """If none of the attackers fell. Part of each felling blow is wasted."""
    rounds = 0.0
    for fighter, body in defenders:
        tables = [table for each in attackers for table in strikes(career, each.fighter, fighter)]
        harm = max(_LEAST_HARM, sum([table.mean_damage for table in tables]))
        blow = harm / max(_LEAST_HARM, sum([table.harm for table in tables]))
        rounds += (body.life + body.vigor + body.pool + blow / 2) / (harm + craft * len(attackers))
    return rounds


def mean_harm(career: Career, attacker: Fighter, defender: Fighter) -> float:
    """In a round of plain strikes."""
    tables = strikes(career, attacker, defender)
    return max(_LEAST_HARM, sum([table.mean_damage for table in tables]))


def likely_wear(career: Career, offer: Offer, squad: Squad, fighter: Fighter) -> float:
    """What one of the squad would soak in the bout, if the foes shared their blows out."""
    ours, theirs = _sides(career, offer, squad)
    rounds = min(_rounds_to_fell(career, ours, theirs), _rounds_to_fell(career, theirs, ours))
    tables = [table for foe in offer.foes for table in strikes(career, foe, fighter)]
    still_standing = (len(theirs) + 1) / (2 * len(theirs))
    return rounds * still_standing * sum([table.mean_soaked for table in tables]) / len(ours)


def likely_fall(career: Career, fighter: Fighter, foes: Sequence[Fighter]) -> FallChances:
    outcomes, chances = _falls(career, fighter, foes)
    return fall_chances([fall_of(each, fighter, career.rules) for each in outcomes], chances)


def likely_death(career: Career, fighter: Fighter, foes: Sequence[Fighter], rounds: int) -> float:
    """The chance that a fall kills, when help is so many rounds away."""
    outcomes, chances = _falls(career, fighter, foes)
    deaths = [death_chance(fighter, each.body, career.rules, rounds) for each in outcomes]
    return sum([dies * chance for dies, chance in zip(deaths, chances, strict=True)])


def mortal_risk(career: Career, offer: Offer, squad: Squad, number: int) -> float:
    """The chance that one of the squad falls, is left unbound, and dies."""
    loses = 1 - prospect(career, offer, squad)
    unbound = loses + _UNBOUND * (peril(career, offer, squad) - loses) / len(squad)
    fighter = career.member(number).fighter
    return unbound * likely_death(career, fighter, offer.foes, arrival(career, offer))


def _falls(
    career: Career, fighter: Fighter, foes: Sequence[Fighter]
) -> tuple[list[Outcome], list[float]]:
    """How a plain strike by these foes would fell a fighter, with any hp left as likely as any."""
    blows = [0.0] * (_DEEPEST + 1)
    for table in [table for foe in foes for table in strikes(career, foe, fighter)]:
        for (points, _), chance in table.harms:
            blows[min(points, _DEEPEST)] += chance
    # A blow of 3 can go 0, 1 or 2 past the last hit point.
    excess = list(filter(None, [sum(blows[beyond + 1 :]) for beyond in range(_DEEPEST)]))
    body, whole = fresh_body(fighter, career.rules), sum(excess)
    outcomes = [fall(beyond, fighter, body, career.rules) for beyond in range(len(excess))]
    return outcomes, [each / whole for each in excess]


def strikes(career: Career, attacker: Fighter, defender: Fighter) -> tuple[SwingTable, ...]:
    """A plain strike as on the sand, where twin swords swing twice and a sica passes shields."""
    return _strikes(attacker, defender, career.rules, career.as_written)


@lru_cache(maxsize=2048)
def _strikes(
    attacker: Fighter, defender: Fighter, rules: Ruleset, as_written: bool
) -> tuple[SwingTable, ...]:
    swings = swings_between(Posture(attacker), Posture(defender), STROKE, rules, as_written)
    return tuple(map(swing_table, swings))
