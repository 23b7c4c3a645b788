"""One swing from dice to fall, whether a fighter or the arena makes it."""

from typing import Literal

from arena.engine.events import PASSING, Attack, Struck, Worn
from arena.engine.stage import Stage
from arena.rules.falling import land
from arena.rules.fighter import Fighter
from arena.rules.hazards import Hazard, hazard_swing
from arena.rules.strike import strike
from arena.rules.swing import Swing
from arena.rules.wear import after_absorbing


def swing_at(
    stage: Stage, attacker: int | None, defender: int, how: Attack | Literal["hazard"], swing: Swing
) -> Struck:
    world, rules = stage.world, swing.force.rules
    fighter = world.fighter[defender]
    blow = strike(swing, stage.dice)
    outcome = land(blow, fighter, world.body[defender], rules)
    event = Struck(attacker, defender, how, swing.reasons, stage.dice.take_rolls(), blow, outcome)
    stage.emit(event)
    if outcome.fell:
        wear(stage, defender, after_absorbing(fighter, outcome.absorbed, rules), "absorbed")
        stage.lose(defender, *PASSING)
    return event


def spend_edges(stage: Stage, attacker: int, defender: int, hit: bool) -> None:
    """An opening is good for one attack, and the crowd's roar until either is hit."""
    if hit:
        stage.lose(attacker, "roused")
        stage.lose(defender, "open", "roused")
    else:
        stage.lose(defender, "open")


def suffer(stage: Stage, who: int, hazard: Hazard) -> None:
    world = stage.world
    swing_at(stage, None, who, "hazard", hazard_swing(hazard, world.fighter[who], world.rules))


def wear(
    stage: Stage, who: int, after: Fighter, why: Literal["absorbed", "sundered", "soaked"]
) -> None:
    if after != stage.world.fighter[who]:
        armor, helmet = after.armor, after.helmet
        stage.emit(Worn(who, why, armor.wear if armor else 0, helmet.wear if helmet else 0))
