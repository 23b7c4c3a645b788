"""Choosing the step that goes with an action."""

from functools import lru_cache, partial

from arena.engine.actions import STRIKE
from arena.engine.actions.action import Action, Bound
from arena.engine.commands import Command
from arena.engine.grid import Cell, behind, between, distance, neighbours
from arena.engine.intents import danger_cells
from arena.engine.layout import beside_hazards
from arena.engine.legality import action_objection, if_legal
from arena.engine.modifiers import flanked, on_the_brink
from arena.engine.systems.gifts import within_grasp
from arena.engine.systems.movement import lingering_hazard
from arena.engine.world import World

# What a cell is worth for each of these.
_FLANK, _HAZARD_BEHIND, _WALL_BEHIND, _GIFT = 2.0, 3.0, 1.0, 3.5
_BY_A_HAZARD, _CRAMPED, _STEP = -1.5, -1.0, -0.1


def pursue(world: World, who: int, action: Action, target: int) -> Command | None:
    """The action from where the fighter stands or, if it takes a step, from the best cell."""
    if command := if_legal(world, who, action.verb, target):
        return command
    return outmanoeuvre(world, who, action, target, wary=True) if action.aimed else None


def near_enough(world: World, who: int, foe: int) -> bool:
    """Whether a step and a strike are worth trying."""
    return world.apart(who, foe) <= STRIKE.widest_gap(world, who) + 1


def blow_within_a_step(world: World, who: int, foe: int) -> Command | None:
    return pursue(world, who, STRIKE, foe)


def outmanoeuvre(world: World, who: int, action: Action, target: int, wary: bool) -> Command | None:
    """The action from the best of the nine cells. The `wary` keep off any that are marked."""
    if action_objection(world, who, action):
        return None
    here, there = world.cell[who], world.cell[target]
    closes_in = action.aimed and not isinstance(action, Bound)
    furthest = action.widest_gap(world, who) if closes_in else None
    cells = [here, *filter(world.free, _steps_toward(here, there, furthest))]
    if len(cells) > 1:
        danger = danger_cells(world, who) if wary else set()
        if lingering_hazard(world, who):
            danger.add(here)
        careful = wary or world.fighter[who].has_a_rule
        merit = partial(_merit, world, who, action, target, careful)
        cells.sort(key=lambda cell: (cell in danger, -merit(cell)))
    steps = (None if cell == here else cell for cell in cells)
    commands = (if_legal(world, who, action.verb, target, step) for step in steps)
    return next(filter(None, commands), None)


@lru_cache(maxsize=4096)
def _steps_toward(here: Cell, there: Cell, furthest: int | None) -> tuple[Cell, ...]:
    """The straight one is first."""
    steps = dict.fromkeys((*between(here, there)[:1], *neighbours(here)))
    return tuple([cell for cell in steps if furthest is None or distance(cell, there) <= furthest])


def _merit(world: World, who: int, action: Action, target: int, careful: bool, cell: Cell) -> float:
    there = world.cell[target]
    gap = distance(cell, there)
    merit = 0.0 if cell == world.cell[who] else _STEP
    if world.setup.largesse and cell in within_grasp(world, who):
        merit += _GIFT
    if world.as_written or not action.at_a_foe:
        return merit
    if gap != world.reach[who]:
        merit += _CRAMPED
    if flanked(world, target, who, cell) or on_the_brink(world, target, cell):
        merit += _FLANK
    if careful and cell in beside_hazards(world.layout):
        merit += _BY_A_HAZARD
    if gap == 1 and action.pushes:
        beyond = behind(there, cell)
        if beyond in world.hazards:
            merit += _HAZARD_BEHIND
        elif world.solid(beyond):
            merit += _WALL_BEHIND
    return merit
