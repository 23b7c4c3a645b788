"""Whether a command can be carried out and, if not, why."""

from functools import lru_cache

from arena.engine.actions import ACTIONS
from arena.engine.actions.action import Action, Bound
from arena.engine.commands import WAIT, Command
from arena.engine.conditions import Held, in_order
from arena.engine.grid import Cell, distance
from arena.engine.layout import PILLAR, glyph_at
from arena.engine.world import World


def objection(world: World, who: int, command: Command) -> str | None:
    """Why this fighter cannot do this now, in words for the player. None if they can."""
    action = ACTIONS[command.verb]
    if command.cell is None:
        return _from_here(world, who, action, command)
    if reason := _step(world, who, action, command.cell):
        return reason
    with world.stepped(who, command.cell):
        return _from_here(world, who, action, command)


def _from_here(world: World, who: int, action: Action, command: Command) -> str | None:
    if reason := action_objection(world, who, action):
        return reason
    if action.at == "cell" and command.cell is None:
        return "A step is to a neighbouring cell."
    if command.aim:
        return None if isinstance(action, Bound) and not command.cell else "That cannot be aimed."
    return _target(world, who, action, command.target) if action.aimed else None


def action_objection(world: World, who: int, action: Action) -> str | None:
    """The objections that hold whatever the target."""
    barred = _bar(action, world.conditions[who], world.as_written, world.fighter[who].beast)
    return barred or action.objection(world, who)


def unbarred(world: World, who: int, actions: tuple[Action, ...]) -> tuple[Action, ...]:
    """Those that nothing forbids outright. Each may still have an objection of its own."""
    return _unbarred(actions, world.conditions[who], world.as_written, world.fighter[who].beast)


@lru_cache(maxsize=1024)
def _unbarred(
    actions: tuple[Action, ...], held: Held, as_written: bool, beast: bool
) -> tuple[Action, ...]:
    return tuple([each for each in actions if not _bar(each, held, as_written, beast)])


@lru_cache(maxsize=1024)
def _bar(action: Action, held: Held, as_written: bool, beast: bool) -> str | None:
    for condition in in_order(held):
        # The most pressing compulsion is the only one that counts.
        if condition.compels == action.verb:
            break
        if condition.compels:
            return condition.compulsion
        if condition.pins and action.needs_feet:
            return condition.pins
    if action.manoeuvre and as_written:
        return "There are no manoeuvres in as-written mode."
    if action.needs and action.needs[0] not in held:
        return action.needs[1]
    return "A beast cannot do that." if action.needs_hands and beast else None


def if_legal(
    world: World, who: int, verb: str, foe: int, cell: Cell | None = None
) -> Command | None:
    """The command for this verb, aimed at the foe if it takes one, unless it is illegal."""
    command = Command(verb, foe if ACTIONS[verb].aimed else None, cell)
    return None if objection(world, who, command) else command


def or_forgone(world: World, who: int, command: Command) -> Command:
    """The command if it is legal. Otherwise the turn passes."""
    return WAIT if objection(world, who, command) else command


@lru_cache(maxsize=256)
def compelled(held: Held) -> Command | None:
    """What a fighter in this state has no choice but to do."""
    return next((Command(each.compels) for each in in_order(held) if each.compels), None)


@lru_cache(maxsize=256)
def remedy(held: Held, urgent: bool = False) -> Command | None:
    """What would end one of these conditions or, if `urgent`, one that nobody fights on in."""
    cures = [each for each in ACTIONS.values() if each.cures in held]
    return next((Command(each.verb) for each in cures if each.urgent or not urgent), None)


def struggle(held: Held) -> Command:
    """The turn of one who can get at nobody: to shake off what hinders them, if anything does."""
    return remedy(held) or WAIT


def _target(world: World, who: int, action: Action, target: int | None) -> str | None:
    if target is None or (target == who and not action.at_an_ally) or target not in world.side:
        return "There is nobody to do that to."
    for_an_ally = action.at_an_ally or action.at == "fallen ally"
    if (world.side[target] == world.side[who]) != for_an_ally:
        return "That is for an ally." if for_an_ally else "That is an ally."
    state = world.body[target].state
    if state == "dead" or (world.conditions[target] and world.withdrew(target)):
        return "That fighter is out of the bout."
    if state == "standing" and action.at in ("fallen ally", "fallen foe"):
        return "That is for the fallen."
    if state != "standing" and action.at in ("foe", "ally"):
        return f"That {action.at} is already down."
    return action.target_objection(world, who, target)


def _step(world: World, who: int, action: Action, cell: Cell) -> str | None:
    for condition in in_order(world.conditions[who]):
        # Whoever gets up may roll aside as they do.
        if condition.pins and not (action.urgent and condition is action.cures):
            return condition.pins
        if condition.compels:
            return condition.compulsion
    if distance(world.cell[who], cell) != 1:
        return "A step is to a neighbouring cell."
    if world.free(cell):
        return None
    if cell in world.at:
        return "Someone is standing there."
    if hazard := world.hazards.get(cell):
        return f"Keep out of the {hazard.name}. Push a foe in instead."
    pillar = glyph_at(world.layout, cell) == PILLAR
    return "A pillar is in the way." if pillar else "The wall is in the way."
