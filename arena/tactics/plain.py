"""The two baselines: walk up and strike, and the same with one trick."""

from arena.engine.actions import blow_at
from arena.engine.actions.action import Action
from arena.engine.commands import Command, step_or_stay
from arena.engine.footwork import blow_within_a_step, near_enough, pursue
from arena.engine.grid import Cell, distance
from arena.engine.intents import danger_cells
from arena.engine.legality import remedy, struggle
from arena.engine.reach import can_move, strike_from
from arena.engine.world import World
from arena.tactics.paths import nearest_foe, step_toward


def plain(world: World, who: int) -> Command:
    return close_in(world, who, nearest_foe(world, who))


def close_in(world: World, who: int, prey: int, *, or_anyone: bool = True) -> Command:
    """Get up; strike the prey, or anyone else in reach; failing that, go after the prey.

    No step is onto a marked cell.
    """
    held = world.conditions[who]
    if held and (pressing := remedy(held, True)):
        return pressing
    if strike_from(world, who, prey):
        return blow_at(prey)
    danger = set() if world.as_written else danger_cells(world, who)
    for foe in dict.fromkeys((prey, *world.foes(who))) if or_anyone else (prey,):
        near = near_enough(world, who, foe)
        if near and (blow := blow_within_a_step(world, who, foe)) and blow.cell not in danger:
            return blow
    if held and not can_move(world, who):
        return struggle(held)
    return _walk_clear(world, who, world.cell[prey], danger)


def _walk_clear(world: World, who: int, goal: Cell, danger: set[Cell]) -> Command:
    step = walk(world, who, goal)
    if step.cell not in danger:
        return step
    here = world.cell[who]
    safe = [cell for cell in (here, *world.steps(who)) if cell not in danger]
    nearest = min(safe, key=lambda cell: distance(cell, goal), default=here)
    return step_or_stay(None if nearest == here else nearest)


def walk(world: World, who: int, goal: Cell) -> Command:
    return step_or_stay(step_toward(world, who, goal))


def only(action: Action, world: World, who: int) -> Command:
    """One manoeuvre whenever it is legal, after a step if need be."""
    others = [other for other in world.side if other != who]
    commands = (pursue(world, who, action, other) for other in others)
    return next(filter(None, commands), None) or plain(world, who)
