"""Foes who are clearly beaten give up, so that no bout ends in mopping up."""

from arena.engine.conditions import FLED, YIELDED
from arena.engine.stage import Stage
from arena.engine.world import World

# Outnumbered, and against so many times their own hit points, they give up.
HOPELESS = 1.5


def would_break(world: World, fallen: int | None = None) -> bool:
    """Whether side B would give up now, or if this one of them fell."""
    ours, theirs = world.team["a"], [who for who in world.team["b"] if who != fallen]
    if not (world.setup.foes_give_up and 0 < len(theirs) < len(ours)):
        return False
    if fallen is not None and world.side[fallen] == "a":
        return False
    strength, left = (sum([world.body[who].hp for who in team]) for team in (ours, theirs))
    stubborn = any(is_proud(world, who) or _leads_unhurt(world, who) for who in theirs)
    return HOPELESS * left <= strength and not stubborn


def is_proud(world: World, who: int) -> bool:
    """A champion never gives up, and nobody does beside one."""
    fighter = world.fighter[who]
    return fighter.has_a_rule and not fighter.beast


def _leads_unhurt(world: World, who: int) -> bool:
    """The greatest of a side has to be tried first."""
    others = [it for it in world.setup.members("b") if it != who]
    greatest = all(world.fighter[it].hp < world.fighter[who].hp for it in others)
    return greatest and world.body[who].life >= world.body[who].max_life


def lose_heart(stage: Stage) -> None:
    """For the end of a turn in which one of side B has fallen."""
    world = stage.world
    for who in world.team["b"] if would_break(world) else ():
        stage.end(who, "fall")
        stage.gain(who, FLED if world.fighter[who].beast else YIELDED)
