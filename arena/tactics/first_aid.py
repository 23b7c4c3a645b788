"""What it is worth to tend a fallen comrade."""

from collections.abc import Iterator

from arena.engine.actions import BIND, REVIVE
from arena.engine.world import World
from arena.odds.dying import death_chance

# In strikes of one's own.
_A_COMRADE_RAISED = 2.2
_A_LIFE, _A_MERCY = 9.0, 0.5
# Whoever would outlast the walk to them by this many rounds can wait.
_ROUNDS_TO_SPARE = 5


def errands(world: World, who: int) -> Iterator[tuple[str, int, float]]:
    """Each verb, the comrade that it is for, and how many strikes it is worth."""
    if world.fighter[who].beast:
        return
    for ally, body in world.body.items():
        if world.side[ally] != world.side[who]:
            continue
        if body.state == "dying":
            rounds = _ROUNDS_TO_SPARE + max(0, world.apart(who, ally) - 2)
            peril = death_chance(world.fighter[ally], body, world.rules, rounds)
            yield BIND.verb, ally, _A_LIFE * peril + _A_MERCY
        elif can_be_hauled_up(world, ally):
            yield REVIVE.verb, ally, _A_COMRADE_RAISED


def can_be_hauled_up(world: World, who: int) -> bool:
    """By a comrade who gets beside them."""
    out = world.body[who].state == "out" and not (world.as_written or world.ending)
    return out and not REVIVE.target_objection(world, who, who)
