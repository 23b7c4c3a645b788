"""Where a felling blow leaves a fighter, for each excess, and what the armor has to show for it."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from arena.odds.dying import death_chance
from arena.rules.body import Body
from arena.rules.falling import Outcome, fall
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.rules.wear import after_absorbing, after_battering, repair_cost

# Bills are quoted at a middling smith who is not hurried.
SMITH = Fraction(1, 5)
HURRY = Fraction(1)


class Falls(NamedTuple):
    """The chance of each end. `caught` is the part of `out` that is DRZhp's doing."""

    out: float
    dying: float
    dead: float
    dies_unaided: float
    caught: float
    # The chance that DRZhp absorbs each number of points.
    absorbed: dict[int, float]


def outcomes(
    excess: Sequence[float], fighter: Fighter, body: Body, rules: Ruleset
) -> Iterator[tuple[Outcome, float]]:
    """Each fall with its chance, from the chance of each excess."""
    each = _each_fall(len(excess), fighter, body, rules)
    return zip(each, [*excess[: len(each) - 1], sum(excess[len(each) - 1 :])], strict=True)


@lru_cache(maxsize=1024)
def _each_fall(deepest: int, fighter: Fighter, body: Body, rules: Ruleset) -> list[Outcome]:
    """It stops at the first that kills: a harder blow can do no more."""
    found = []
    for excess in range(deepest):
        found.append(fall(excess, fighter, body, rules))
        if found[-1].body.state == "dead":
            break
    return found


def falls_of(excess: Sequence[float], fighter: Fighter, body: Body, rules: Ruleset) -> Falls:
    states = {"out": 0.0, "dying": 0.0, "dead": 0.0}
    absorbed: dict[int, float] = {}
    dies = caught = 0.0
    for outcome, chance in outcomes(excess, fighter, body, rules):
        if chance:
            states[outcome.body.state] += chance
            dies += chance * death_chance(fighter, outcome.body, rules)
            if outcome.without_drzhp:
                caught += chance * outcome.caught
            if outcome.absorbed:
                absorbed[outcome.absorbed] = absorbed.get(outcome.absorbed, 0.0) + chance
    absorbed[0] = max(0.0, 1 - sum(absorbed.values()))
    return Falls(states["out"], states["dying"], states["dead"], dies, caught, absorbed)


def upkeep(
    fighter: Fighter, absorbed: Mapping[int, float], soaked: float, rules: Ruleset
) -> tuple[float, float]:
    """The mean wear and repair bill, with the points soaked taken at their mean."""
    whole, part = int(soaked), soaked % 1
    wear = bill = 0.0
    for points, weight in ((whole, 1 - part), (whole + 1, part)):
        for amount, chance in absorbed.items() if weight else ():
            worn, cost = _upkeep(fighter, amount, points, rules)
            wear += weight * chance * worn
            bill += weight * chance * cost
    return wear, bill


@lru_cache(maxsize=4096)
def _upkeep(fighter: Fighter, absorbed: int, soaked: int, rules: Ruleset) -> tuple[float, float]:
    after = after_battering(after_absorbing(fighter, absorbed, rules), soaked, rules)
    return damage_to_kit(fighter, after)


def damage_to_kit(before: Fighter, after: Fighter) -> tuple[float, float]:
    """The wear that a fight added to armor and helmet, and what it added to the repair bill."""
    wear = bill = 0.0
    for was, now in ((before.armor, after.armor), (before.helmet, after.helmet)):
        if was and now and now.wear != was.wear:
            wear += now.wear - was.wear
            bill += repair_cost(now, SMITH, HURRY) - repair_cost(was, SMITH, HURRY)
    return wear, bill
