"""Finding a way across the sand."""

from collections import deque

from arena.engine.grid import Cell, between, distance, neighbours, within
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
    arrivals, frontier = within(goal), deque(first_step)
    if arrived := next(filter(arrivals.__contains__, frontier), None):
        return arrived
    while frontier:
        cell = frontier.popleft()
        for beyond in neighbours(cell):
            if beyond not in first_step and world.free(beyond):
                if beyond in arrivals:
                    return first_step[cell]
                first_step[beyond] = first_step[cell]
                frontier.append(beyond)
    nearest = min(first_step, key=lambda cell: distance(cell, goal), default=here)
    return first_step[nearest] if distance(nearest, goal) < distance(here, goal) else None
