"""Steps, pushes, and the ground underfoot."""

from arena.engine.conditions import MOVING, PRONE, RETREATING, SUNK, WARY, Condition
from arena.engine.events import Moved
from arena.engine.grid import Cell, behind, distance, neighbours, within
from arena.engine.reach import in_reach
from arena.engine.stage import Stage
from arena.engine.systems.crowd import sway
from arena.engine.world import World
from arena.rules.hazards import Hazard
from arena.value import Value


class StepEffects(Value, frozen=True):
    """What a step would bring on, by where it goes."""

    # The cells in reach of every foe who would punish a retreat. None, if no foe would.
    engaged: frozenset[Cell] | None
    gained: tuple[Condition, ...]

    def gained_at(self, cell: Cell) -> tuple[Condition, ...]:
        retreats = self.engaged is not None and cell not in self.engaged
        return (RETREATING, *self.gained) if retreats else self.gained


def step(stage: Stage, who: int, cell: Cell) -> None:
    gained = step_effects(stage.world, who).gained_at(cell)
    stage.emit(Moved(who, cell))
    if gained:
        stage.gain(who, *gained)


def step_effects(world: World, who: int) -> StepEffects:
    engaged: frozenset[Cell] | None = None
    gained: tuple[Condition, ...] = ()
    here = world.cell[who]
    for foe in () if world.as_written else world.foes(who):
        near = within(world.cell[foe], world.reach[foe])
        if here in near and world.knacks[who].nimble <= 0 and in_reach(world, foe, here):
            engaged = near if engaged is None else engaged & near
        if world.knacks[foe].parry > 0:
            gained = (MOVING,)
    return StepEffects(engaged, gained)


def pushed_to(world: World, who: int, target: int) -> Cell:
    return behind(world.cell[target], world.cell[who])


def stands_firm(world: World, who: int, cell: Cell) -> str | None:
    """Why a push toward this cell does nothing, if it does."""
    at_their_back = world.at.get(cell)
    if world.knacks[who].immovable > 0:
        return "Nothing will move that foe."
    if at_their_back is not None and world.side[at_their_back] == world.side[who]:
        return "A comrade braces them from behind."
    return "They are wary, and will not go in twice." if shuns(world, who, cell) else None


def shuns(world: World, who: int, cell: Cell) -> bool:
    return cell in world.hazards and any(each.shuns for each in world.conditions[who])


def push(stage: Stage, who: int, target: int) -> bool:
    """Drive the target back a cell. False if there is no room."""
    world = stage.world
    cell = pushed_to(world, who, target)
    if world.solid(cell) or stands_firm(world, target, cell):
        return False
    stage.emit(Moved(target, cell, "pushed"))
    stage.end(target, "spoiled")
    if hazard := meet_the_ground(stage, target):
        sway(stage, who, f"the {hazard.name}", 1)
        if world.in_fight(target):
            stage.gain(target, WARY)
    return True


def meet_the_ground(stage: Stage, who: int) -> Hazard | None:
    """Suffer whatever lies where this fighter has just been put."""
    world = stage.world
    if hazard := world.hazards.get(world.cell[who]):
        stage.suffer(who, hazard)
        if hazard.swallows and world.in_fight(who):
            stage.gain(who, SUNK, PRONE)
    return hazard


def knock_down(stage: Stage, who: int) -> None:
    world = stage.world
    if world.in_fight(who) and not any(each.steadies for each in world.conditions[who]):
        stage.end(who, "spoiled")
        stage.gain(who, PRONE)


def lingering_hazard(world: World, who: int) -> Hazard | None:
    """What will hurt this fighter again if their turn ends where they stand."""
    hazard = world.hazards.get(world.cell[who])
    return hazard if hazard and hazard.lingers else None


def make_room(stage: Stage, who: int) -> None:
    """Move a fallen fighter who is about to come round out from under anyone's feet."""
    world = stage.world
    if world.cell[who] in world.at:
        stage.emit(Moved(who, nearest_free(world, world.cell[who])))


def nearest_free(world: World, here: Cell) -> Cell:
    floor = ((x, y) for y, row in enumerate(world.layout) for x in range(len(row)))
    free = list(filter(world.free, neighbours(here))) or filter(world.free, floor)
    return min(free, key=lambda cell: distance(cell, here), default=here)
