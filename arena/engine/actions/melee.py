"""One exchange of blows: the attack, what the attacker's knacks add, and any answer to it."""

from arena.engine.conditions import COVERED, GUARDING, RIPOSTING, SEIZED, WINDING, WRITHING
from arena.engine.events import Moved, WoundUp
from arena.engine.grid import Cell, arc, behind, distance, heading, neighbours, shift
from arena.engine.modifiers import Manner, is_flanked_by, is_parried
from arena.engine.reach import can_move, in_reach
from arena.engine.stage import Stage
from arena.engine.systems.crowd import end_stalling
from arena.engine.systems.movement import knock_down, meet_the_ground, push, pushed_to
from arena.engine.world import World
from arena.rules.knacks import Knacks

SWEEP = Manner("sweep", "sweep", to_hit=-2)
RIPOSTE = Manner(
    "riposte", "riposte", attack_knack="riposte", every_attack=True, braced=True, daring=True
)
_SPRING = 2


def exchange(stage: Stage, who: int, target: int, manner: Manner) -> None:
    world = stage.world
    hit = stage.attack(who, target, manner)
    if world.as_written:
        return
    knacks = world.knacks[who]
    if knacks.sweep > 0 or (knacks.cleave > 0 and not world.in_fight(target)):
        beside = [foe for foe in world.foes(who) if foe != target and world.apart(who, foe) == 1]
        if beside:
            stage.attack(who, beside[0], SWEEP)
    if hit and world.in_fight(target):
        _follow_through(stage, who, target)
    answer(stage, target, who, hit)
    if knacks.slip > 0:
        _spring_back(stage, who, target)


def answer(stage: Stage, target: int, attacker: int, hit: bool) -> None:
    """A guard answers the first blow that misses or, if they cover a comrade, any at them."""
    world = stage.world
    knacks = world.knacks[target]
    ready = not hit and (
        _on_guard(world, target)
        or (knacks.poised > 0 and not is_flanked_by(world, target, attacker))
        or is_parried(knacks, world.conditions[attacker])
    )
    if ready and can_move(world, target):
        _riposte(stage, target, attacker)
    for comrade in world.foes(attacker):
        covers = world.knacks[comrade].cover > 0 and world.apart(comrade, target) == 1
        if covers and _on_guard(world, comrade):
            _riposte(stage, comrade, attacker)


def heavy_cells(world: World, who: int, target: int) -> tuple[Cell, ...]:
    """A thrust along a line for a long weapon, a half circle for an axe, else a short arc."""
    here, there = world.cell[who], world.cell[target]
    direction = heading(here, there)
    knacks = world.knacks[who]
    if knacks.whirl > 0:
        return neighbours(here)
    if knacks.reach > 0:
        near = shift(here, direction)
        return near, there if distance(here, there) == 2 else shift(near, direction)
    return arc(here, direction, 2 if knacks.sweep > 0 else 1)


def wind_up(stage: Stage, who: int, target: int) -> None:
    stage.emit(WoundUp(who, heavy_cells(stage.world, who, target)))
    stage.gain(who, WINDING)


def _on_guard(world: World, who: int) -> bool:
    return not RIPOSTING.isdisjoint(world.conditions[who])


def _riposte(stage: Stage, who: int, attacker: int) -> None:
    world = stage.world
    both_stand = world.in_fight(who) and world.in_fight(attacker)
    if both_stand and in_reach(world, who, world.cell[attacker]):
        if GUARDING in world.conditions[who]:
            stage.lose(who, GUARDING)
            stage.gain(who, COVERED)
        hit = stage.attack(who, attacker, RIPOSTE)
        if hit and world.knacks[who].counter > 0 and world.in_fight(attacker):
            push(stage, who, attacker)
        end_stalling(stage, who)


def follows_through(knacks: Knacks, manner: Manner) -> bool:
    """Whether a hit may move or hinder its victim, besides harming them."""
    if manner.at_a_run:
        return knacks.trample > 0
    return max(knacks.topple, knacks.seize, knacks.push, knacks.swap, knacks.counter) > 0


def _follow_through(stage: Stage, who: int, target: int) -> None:
    world = stage.world
    knacks, there = world.knacks[who], world.cell[target]
    if knacks.topple > 0 and is_flanked_by(world, target, who):
        knock_down(stage, target)
    if knacks.seize > 0 and not any(each.slips for each in world.conditions[target]):
        stage.end(target, "spoiled")
        stage.gain(target, SEIZED, WRITHING)
    if knacks.push > 0:
        # A hazard takes a shove, or the best cell would leave nothing to choose.
        if pushed_to(world, who, target) not in world.hazards:
            push(stage, who, target)
    elif knacks.swap > 0 and world.apart(who, target) == 1 and there not in world.hazards:
        stage.emit(Moved(who, there, "swapped"))
        stage.end(target, "spoiled")
        meet_the_ground(stage, target)
    if knacks.relentless > 0 and world.in_fight(target) and can_move(world, who):
        wind_up(stage, who, target)


def _spring_back(stage: Stage, who: int, target: int) -> None:
    world = stage.world
    for _ in range(_SPRING):
        cell = behind(world.cell[who], world.cell[target])
        if world.in_fight(who) and can_move(world, who) and world.free(cell):
            stage.emit(Moved(who, cell, "run"))
