"""What a fall in a coming bout would be likely to do to a gladiator."""

from collections.abc import Sequence
from functools import lru_cache

from arena.career.prospects import peril, prospect, strikes_at
from arena.career.record import Career, Offer, Squad
from arena.career.surgeon import arrival
from arena.odds.dying import death_chance
from arena.odds.falls import FallChances, fall_chances, fall_of
from arena.odds.tables import SwingTable
from arena.rules.body import fresh_body
from arena.rules.falling import Outcome, fall
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset

# A harder blow than this is reckoned as no worse.
_DEEPEST = 60
# The share of those who fall in a win whom nobody reaches.
_UNBOUND = 0.5
# The share of falls, to heavy blows and charges, that no armor or surgeon would help.
_OVERWHELMING = 0.08


def likely_fall(career: Career, fighter: Fighter, foes: Sequence[Fighter]) -> FallChances:
    outcomes, chances = _falls(strikes_at(career, foes, fighter), fighter, career.rules)
    return fall_chances([fall_of(each, fighter, career.rules) for each in outcomes], chances)


def likely_death(career: Career, fighter: Fighter, foes: Sequence[Fighter], rounds: int) -> float:
    """The chance that a fall kills, when help is so many rounds away."""
    return _death(strikes_at(career, foes, fighter), fighter, career.rules, rounds)


@lru_cache(maxsize=256)
def _death(tables: tuple[SwingTable, ...], fighter: Fighter, rules: Ruleset, rounds: int) -> float:
    outcomes, chances = _falls(tables, fighter, rules)
    deaths = [death_chance(fighter, each.body, rules, rounds) for each in outcomes]
    return sum([dies * chance for dies, chance in zip(deaths, chances, strict=True)])


def mortal_risk(career: Career, offer: Offer, squad: Squad, number: int) -> float:
    """The chance that one of the squad is killed outright, or is left unbound and dies."""
    loses = 1 - prospect(career, offer, squad)
    falls_in_a_win = (peril(career, offer, squad) - loses) / len(squad)
    fighter = career.member(number).fighter
    dies = likely_death(career, fighter, offer.foes, arrival(career, offer))
    return (loses + _UNBOUND * falls_in_a_win) * dies + (loses + falls_in_a_win) * _OVERWHELMING


def _falls(
    tables: tuple[SwingTable, ...], fighter: Fighter, rules: Ruleset
) -> tuple[list[Outcome], list[float]]:
    """How one of these swings would fell a fighter, with any hp left as likely as any."""
    blows = [0.0] * (_DEEPEST + 1)
    for table in tables:
        for (points, _), chance in table.harms:
            blows[min(points, _DEEPEST)] += chance
    # A blow of 3 can go 0, 1 or 2 past the last hit point.
    excess = list(filter(None, [sum(blows[beyond + 1 :]) for beyond in range(_DEEPEST)]))
    body, whole = fresh_body(fighter, rules), sum(excess)
    outcomes = [fall(beyond, fighter, body, rules) for beyond in range(len(excess))]
    return outcomes, [each / whole for each in excess]
