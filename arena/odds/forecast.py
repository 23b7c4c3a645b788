"""What one turn's attacks would do to a fighter as they now stand."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from arena.odds.memory import remembered
from arena.odds.tables import SwingTable, swing_table
from arena.rules.body import Body
from arena.rules.falling import Outcome, land
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset, State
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


class _Down(NamedTuple):
    state: State
    caught: bool
    chance: float


class _TurnSoFar(NamedTuple):
    # Each table with the chance that it is rolled.
    made: list[tuple[SwingTable, float]]
    downs: Iterable[_Down]


@remembered(lambda found: len(found) * _LANDING_BYTES)
def landings(
    swing: Swing, fighter: Fighter, body: Body, rules: Ruleset
) -> tuple[tuple[Outcome, float], ...]:
    """Each thing that one swing can do to this body, a miss included, with its chance."""
    found: dict[Outcome, float] = {}
    for blow, chance in swing_table(swing).blows.items():
        outcome = land(blow, fighter, body, rules)
        found[outcome] = found.get(outcome, 0.0) + chance
    return tuple(found.items())


@lru_cache(maxsize=16384)
def forecast(swings: tuple[Swing, ...], fighter: Fighter, body: Body, rules: Ruleset) -> Forecast:
    """The swings stop when the fighter falls."""
    tables = [swing_table(swing) for swing in swings]
    heavy = len(tables) > 1 and _landings_in(tables, body) > _MOST_LANDINGS
    turn = (_by_arrays if heavy else _one_by_one)(swings, fighter, body, rules)
    misses = harmless = 1.0
    for table in tables:
        misses *= 1 - table.hit
        harmless *= 1 - table.harm
    damage = sum([table.mean_damage * chance for table, chance in turn.made])
    fallen, caught = {"out": 0.0, "dying": 0.0, "dead": 0.0}, 0.0
    for down in turn.downs:
        fallen[down.state] += down.chance
        if down.caught:
            caught += down.chance
    return Forecast(1 - misses, 1 - harmless, damage, **fallen, caught=caught)


def _landings_in(tables: list[SwingTable], body: Body) -> int:
    """About how many blows `_one_by_one` would land."""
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


def _one_by_one(
    swings: tuple[Swing, ...], fighter: Fighter, body: Body, rules: Ruleset
) -> _TurnSoFar:
    standing = {(fighter, body): 1.0}
    made, downs = [], []
    for swing in swings:
        before, standing = standing, {}
        for (kit, was), reached in before.items():
            faced = swing.against(kit)
            made.append((swing_table(faced), reached))
            for outcome, chance in landings(faced, kit, was, rules):
                if outcome.body.state == "standing":
                    now = after_blow(kit, outcome, rules), outcome.body
                    standing[now] = standing.get(now, 0.0) + reached * chance
                else:
                    downs.append(_Down(outcome.body.state, outcome.caught, reached * chance))
    return _TurnSoFar(made, downs)


def _by_arrays(
    swings: tuple[Swing, ...], fighter: Fighter, body: Body, rules: Ruleset
) -> _TurnSoFar:
    from arena.odds.attrition import Attrition
    from arena.odds.probing import descent_of

    kits = kits_of(fighter, rules)
    volleys = [tuple([swing_table(swing.against(kit)) for swing in swings]) for kit in kits]
    tables = tuple([table for volley in volleys for table in volley])
    descent = descent_of(kits, body, tables, rules)
    round_ = Attrition(descent.bodies, volleys).first_round()
    falls = zip(descent.falls, round_.falls.ravel().tolist(), strict=True)
    return _TurnSoFar(
        list(zip(tables, round_.swings.ravel().tolist(), strict=True)),
        [_Down(fall.state, fall.caught, chance) for fall, chance in falls],
    )
