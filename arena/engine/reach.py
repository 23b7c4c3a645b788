"""Where a fighter can get to and what they can touch from there."""

from arena.engine.conditions import PINNED
from arena.engine.grid import Cell, between, distance, neighbours, within
from arena.engine.systems.lines import walk_up
from arena.engine.world import World


def can_move(world: World, who: int) -> bool:
    return PINNED.isdisjoint(world.conditions[who])


def clear_line(world: World, start: Cell, end: Cell) -> bool:
    return not any(world.solid(cell) for cell in between(start, end))


def in_reach(world: World, who: int, cell: Cell, origin: Cell | None = None) -> bool:
    origin = origin or world.cell[who]
    apart = distance(origin, cell)
    return apart <= 1 or (apart <= world.reach[who] and clear_line(world, origin, cell))


def strike_from(world: World, who: int, target: int) -> Cell | None:
    """The cell that a strike is made from: here, or a further step on with a lunge."""
    here, there = world.cell[who], world.cell[target]
    if there in within(here):
        return here
    if world.in_ranks:
        return walk_up(world, who, target)
    beyond = distance(here, there) - world.reach[who]
    if beyond > 1:
        return None
    if beyond <= 0 and clear_line(world, here, there):
        return here
    if world.knacks[who].lunge > 0 and can_move(world, who):
        for cell in (between(here, there)[0], *neighbours(here)):
            if world.free(cell) and in_reach(world, who, there, cell):
                return cell
    return None
