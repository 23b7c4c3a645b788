"""What one turn's attacks would do to a fighter as they now stand."""

from functools import lru_cache

from arena.odds.tables import swing_table
from arena.rules.body import Body
from arena.rules.falling import land
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.rules.strike import Blow
from arena.rules.swing import Swing
from arena.value import Value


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
    standing = {body: 1.0}
    fallen = {"out": 0.0, "dying": 0.0, "dead": 0.0}
    misses = harmless = 1.0
    damage = caught = 0.0
    for swing in swings:
        table = swing_table(swing)
        misses *= 1 - table.hit
        harmless *= 1 - table.harm
        damage += table.mean_damage * sum(standing.values())
        blows = [(Blow(True, harm, vital=vital), chance) for (harm, vital), chance in table.harms]
        before, standing = standing, {}
        for was, reached in before.items():
            for blow, chance in blows:
                outcome = land(blow, fighter, was, rules)
                now, share = outcome.body, reached * chance
                if now.state == "standing":
                    standing[now] = standing.get(now, 0.0) + share
                else:
                    fallen[now.state] += share
                    caught += share * outcome.caught
    return Forecast(1 - misses, 1 - harmless, damage, **fallen, caught=caught)
