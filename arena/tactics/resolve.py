"""Binding intent: what a computer foe declares, and how they keep to it."""

from arena.engine.actions import ACTIONS, CHASE, blow_at
from arena.engine.actions.action import Bound, standing_on
from arena.engine.commands import Command
from arena.engine.footwork import outmanoeuvre
from arena.engine.legality import compelled, if_legal, struggle
from arena.engine.reach import can_move
from arena.engine.world import World
from arena.tactics.paths import nearest_foe
from arena.tactics.plain import walk


def in_time(world: World, who: int, command: Command) -> bool:
    """Whether an attack could go to cells from where they stand, and no foe be caught unwarned."""
    action = ACTIONS[command.verb]
    if command.cell or command.target is None or action.catches == "none":
        return False
    order = world.order
    now = order.index(world.actor)
    turns_off = {each: (place - now) % len(order) for place, each in enumerate(order)}
    caught = standing_on(world, action.cells(world, who, command.target))
    rivals = [each for each in caught if world.side[each] != world.side[who]]
    return bool(rivals) and all(
        turns_off[each] < turns_off[who] and not compelled(world.conditions[each])
        for each in rivals
    )


def declared(world: World, who: int, command: Command) -> Command:
    """The command as an intent. It is bound to cells only in time for all to get off them."""
    action, target = ACTIONS[command.verb], command.target
    if isinstance(action, Bound) and target is not None:
        if in_time(world, who, command):
            return Command(command.verb, target, aim=world.cell[target])
        return blow_at(target)
    if action.idle:
        return blow_at(nearest_foe(world, who))
    return Command(command.verb, target)


def kept(world: World, who: int, intent: Command, wary: bool) -> Command:
    """The intent with its step. One who cannot get to their target runs after them."""
    action = ACTIONS[intent.verb]
    if intent.aim:
        return intent
    target = nearest_foe(world, who) if intent.target is None else intent.target
    if command := outmanoeuvre(world, who, action, target, wary):
        return command
    if not can_move(world, who):
        return struggle(world.conditions[who])
    step = walk(world, who, world.cell[target])
    return if_legal(world, who, CHASE.verb, target, step.cell) or step if step.cell else step
