"""Finding a way across the sand."""

from arena.engine.grid import Cell, between, distance, neighbours
from arena.engine.world import World


def nearest_foe(world: World, who: int) -> int:
    foes = world.foes(who)
    return foes[0] if len(foes) == 1 else min(foes, key=lambda foe: world.apart(who, foe))


def step_toward(world: World, who: int, goal: Cell) -> Cell | None:
    """The first step of a shortest way to stand on or beside `goal`, or as near as can be."""
    here = world.cell[who]
    line = between(here, goal)
    if all(map(world.free, line)):
        return line[0] if line else goal if world.free(goal) else None
    first_step = {cell: cell for cell in neighbours(here) if world.free(cell)}
    frontier = list(first_step)
    while frontier:
        if arrived := [cell for cell in frontier if distance(cell, goal) <= 1]:
            return first_step[arrived[0]]
        edge, frontier = frontier, []
        for cell in edge:
            for beyond in neighbours(cell):
                if beyond not in first_step and world.free(beyond):
                    first_step[beyond] = first_step[cell]
                    frontier.append(beyond)
    nearest = min(first_step, key=lambda cell: distance(cell, goal), default=here)
    return first_step[nearest] if distance(nearest, goal) < distance(here, goal) else None
