"""What one turn's attacks would do to a fighter as they now stand."""

from collections import defaultdict
from functools import lru_cache
from math import prod
from typing import NamedTuple

from arena.odds.falls import Fall, FallChances, fall_chances
from arena.odds.memory import remembered
from arena.odds.tables import SwingTable, swing_table
from arena.rules.body import Body
from arena.rules.falling import land
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.rules.swing import Swing
from arena.rules.wear import after_blow, kits_of
from arena.value import Value

# Up to this many blows are landed one by one. Beyond it, arrays repay the import of NumPy.
_MOST_LANDINGS = 40_000
_LANDING_BYTES = 300


class Forecast(Value, frozen=True):
    """`hit` and `harm` mean at least once. `out`, `dying` and `dead` add up to `fells`."""

    hit: float
    harm: float
    mean_damage: float
    out: float
    dying: float
    dead: float
    # The part of `out` that is DRZhp's doing.
    caught: float

    @property
    def fells(self) -> float:
        return self.out + self.dying + self.dead


class LeftAs(NamedTuple):
    """How swings have left a fighter."""

    fighter: Fighter
    body: Body
    hit: bool = False
    harmed: bool = False
    caught: bool = False

    def then(self, now: "LeftAs") -> "LeftAs":
        flags = self.hit or now.hit, self.harmed or now.harmed, self.caught or now.caught
        return LeftAs(now.fighter, now.body, *flags)


class WaysLeft(NamedTuple):
    chances: dict[LeftAs, float]
    mean_damage: float


@remembered(lambda found: len(found) * _LANDING_BYTES)
def _landings(swing: Swing, fighter: Fighter, body: Body) -> dict[LeftAs, float]:
    """Each thing that one swing can do, a miss included, under the rules that it carries."""
    rules, found = swing.force.rules, defaultdict[LeftAs, float](float)
    for blow, chance in swing_table(swing).blows.items():
        outcome = land(blow, fighter, body, rules)
        kit = after_blow(fighter, outcome, rules)
        found[LeftAs(kit, outcome.body, blow.hit, blow.harm > 0, outcome.caught)] += chance
    return found


def ways_left(swings: tuple[Swing, ...], fighter: Fighter, body: Body) -> WaysLeft:
    """Blow by blow. No further swing is made at a fighter who is down."""
    chances, damage = {LeftAs(fighter, body): 1.0}, 0.0
    for made, swing in enumerate(swings):
        before, chances = chances, defaultdict(float)
        for was, reached in before.items():
            if made and was.body.state != "standing":
                chances[was] += reached
                continue
            faced = swing.against(was.fighter)
            damage += reached * swing_table(faced).mean_damage
            for now, chance in _landings(faced, was.fighter, was.body).items():
                chances[was.then(now)] += reached * chance
    return WaysLeft(chances, damage)


@lru_cache(maxsize=16384)
def forecast(swings: tuple[Swing, ...], fighter: Fighter, body: Body, rules: Ruleset) -> Forecast:
    """The swings stop when the fighter falls."""
    tables = [swing_table(swing) for swing in swings]
    if len(tables) > 1 and _landings_in(tables, body) > _MOST_LANDINGS:
        ends, damage = _by_arrays(swings, fighter, body, rules)
    else:
        ways, damage = ways_left(swings, fighter, body)
        down = {left: chance for left, chance in ways.items() if left.body.state != "standing"}
        ends = fall_chances([Fall(it.body.state, 0, it.caught, 0) for it in down], down.values())
    hit, harm = 1 - prod([1 - it.hit for it in tables]), 1 - prod([1 - it.harm for it in tables])
    return Forecast(hit, harm, damage, ends.out, ends.dying, ends.dead, ends.caught)


def _landings_in(tables: list[SwingTable], body: Body) -> int:
    """About how many blows `ways_left` would land."""
    if body.state != "standing":
        return 0
    landed, bodies, taken = 0, 1, 0
    for table in tables:
        blows = max(len(table.sample), table.hardest)
        landed += bodies * blows
        taken += table.hardest
        reachable = min(taken + 1, body.health + body.pool)
        if len(table.vital) > 1:
            reachable *= min(taken + 1, body.life)
        bodies = min(bodies * blows, reachable)
    return landed


def _by_arrays(
    swings: tuple[Swing, ...], fighter: Fighter, body: Body, rules: Ruleset
) -> tuple[FallChances, float]:
    from arena.odds.attrition import Attrition
    from arena.odds.probing import descent_of

    kits = kits_of(fighter, rules)
    volleys = [tuple([swing_table(swing.against(kit)) for swing in swings]) for kit in kits]
    tables = tuple([table for volley in volleys for table in volley])
    descent = descent_of(kits, body, tables, rules)
    round_ = Attrition(descent.bodies, volleys).first_round()
    made = zip(tables, round_.swings.ravel().tolist(), strict=True)
    damage = sum([table.mean_damage * chance for table, chance in made])
    return fall_chances(descent.falls, round_.falls.ravel().tolist()), damage
