"""What one turn's attacks would do to a fighter as they now stand."""

from collections.abc import Iterable
from functools import lru_cache

from arena.odds.falls import outcomes
from arena.odds.tables import SwingTable, swing_table
from arena.rules.body import Body
from arena.rules.falling import Outcome, land
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.rules.strike import Blow
from arena.rules.swing import Swing
from arena.value import Value

# Up to this many blows are landed one by one. Beyond it, arrays repay the import of NumPy.
_MOST_LANDINGS = 20_000

# The chance that each swing finds the fighter standing, and each fall with its chance.
_Turn = tuple[list[float], Iterable[tuple[Outcome, float]]]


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


@lru_cache(maxsize=16384)
def forecast(swings: tuple[Swing, ...], fighter: Fighter, body: Body, rules: Ruleset) -> Forecast:
    """The swings stop when the fighter falls."""
    tables = tuple([swing_table(swing) for swing in swings])
    heavy = len(tables) > 1 and _landings(tables, body) > _MOST_LANDINGS
    made, falls = (_by_arrays if heavy else _one_by_one)(tables, fighter, body, rules)
    misses = harmless = 1.0
    damage = caught = 0.0
    for table, chance in zip(tables, made, strict=True):
        misses *= 1 - table.hit
        harmless *= 1 - table.harm
        damage += table.mean_damage * chance
    fallen = {"out": 0.0, "dying": 0.0, "dead": 0.0}
    for outcome, chance in falls:
        fallen[outcome.body.state] += chance
        caught += chance * outcome.caught
    return Forecast(1 - misses, 1 - harmless, damage, **fallen, caught=caught)


def _landings(tables: tuple[SwingTable, ...], body: Body) -> int:
    """About how many blows `_one_by_one` would land."""
    if body.state != "standing":
        return 0
    landings, bodies, taken = 0, 1, 0
    for table in tables:
        landings += bodies * len(table.harms)
        taken += table.harms[-1][0][0]
        reachable = min(taken + 1, body.life) * min(taken + 1, body.vigor + 1)
        bodies = min(bodies * len(table.harms), reachable)
    return landings


def _one_by_one(
    tables: tuple[SwingTable, ...], fighter: Fighter, body: Body, rules: Ruleset
) -> _Turn:
    standing = {body: 1.0}
    made, falls = [], []
    for table in tables:
        made.append(sum(standing.values()))
        blows = [(Blow(True, harm, vital=vital), chance) for (harm, vital), chance in table.harms]
        before, standing = standing, {}
        for was, reached in before.items():
            for blow, chance in blows:
                outcome = land(blow, fighter, was, rules)
                now = outcome.body
                if now.state == "standing":
                    standing[now] = standing.get(now, 0.0) + reached * chance
                else:
                    falls.append((outcome, reached * chance))
    return made, falls


def _by_arrays(
    tables: tuple[SwingTable, ...], fighter: Fighter, body: Body, rules: Ruleset
) -> _Turn:
    from arena.odds.attrition import Attrition

    round_ = next(Attrition(tables, body).rounds())
    return round_.swings, outcomes(round_.excess.tolist(), fighter, body, rules)
