"""Steps, pushes, getting up, and the ground underfoot."""

from arena.engine.edges import untangle_check
from arena.engine.events import Moved
from arena.engine.grid import Cell, distance
from arena.engine.layout import HAZARD_AT
from arena.engine.reach import in_reach, pushed_to
from arena.engine.stage import Stage
from arena.engine.systems.crowd import sway
from arena.engine.systems.harm import suffer
from arena.rules.hazards import FIRE, PIT


def step(stage: Stage, who: int, cell: Cell) -> None:
    world = stage.world
    here = world.cell[who]
    retreats = any(
        in_reach(world, foe, here) and distance(world.cell[foe], cell) > world.reach(foe)
        for foe in world.foes(who)
    )
    stage.emit(Moved(who, cell))
    if retreats:
        stage.gain(who, "retreating")


def push(stage: Stage, who: int, target: int) -> bool:
    """Drive the target back a cell, spoiling a guard or a wind-up. False if there is no room."""
    world = stage.world
    cell = pushed_to(world, who, target)
    if world.solid(cell):
        return False
    stage.emit(Moved(target, cell, "pushed"))
    stage.lose(target, "guarding", "winding")
    if hazard := HAZARD_AT.get(world.ground(cell)):
        suffer(stage, target, hazard)
        sway(stage, who, f"the {hazard.name}", 1)
        if hazard is PIT:
            knock_down(stage, target)
    return True


def knock_down(stage: Stage, who: int) -> None:
    if stage.world.in_fight(who):
        stage.lose(who, "guarding", "winding")
        stage.gain(who, "prone")


def rise(stage: Stage, who: int) -> None:
    stage.lose(who, "prone")
    stage.gain(who, "open")


def untangle(stage: Stage, who: int) -> None:
    if stage.check(who, None, untangle_check(stage.world, who)) >= 0:
        stage.lose(who, "netted")


def burn(stage: Stage, who: int) -> None:
    """Fire hurts again on each turn that ends in it, unless that turn won the bout."""
    world = stage.world
    if world.on_fire(who) and world.in_fight(who) and world.foes(who):
        suffer(stage, who, FIRE)


def make_room(stage: Stage, who: int) -> None:
    """Move a fallen fighter who is about to come round out from under anyone's feet."""
    world = stage.world
    here = world.cell[who]
    if here in world.at:
        floor = [(x, y) for y, row in enumerate(world.layout) for x in range(len(row))]
        nearest = min(filter(world.free, floor), key=lambda cell: distance(cell, here))
        stage.emit(Moved(who, nearest))
