"""Whether a command can be carried out and, if not, why."""

from collections.abc import Callable

from arena.engine import reach
from arena.engine.commands import AT_A_FOE, AT_AN_ALLY, MANOEUVRES, VERBS, WAIT, Command, Verb
from arena.engine.grid import Cell, distance, neighbours
from arena.engine.layout import HAZARD_AT, PILLAR
from arena.engine.world import World

_NEEDS_HANDS = {"feint", "sunder", "bind", "revive", "crowd", "yield"}
_NEEDS_FEET = {"step", "charge", "shove", "heavy", "guard", "crowd"}
_MANOEUVRES = frozenset(MANOEUVRES)


def objection(world: World, who: int, command: Command) -> str | None:
    """Why this fighter cannot do this now, in words for the player. None if they can."""
    verb, target = command.verb, command.target
    if reason := verb_objection(world, who, verb):
        return reason
    if verb == "step":
        return _step(world, who, command.cell)
    if verb not in _AT_TARGET:
        return None
    if target is None or target == who or target not in world.side:
        return "There is nobody to do that to."
    if (world.side[target] == world.side[who]) != (verb in AT_AN_ALLY):
        return "That is for an ally." if verb in AT_AN_ALLY else "That is an ally."
    state = world.body[target].state
    if state == "dead" or "yielded" in world.conditions[target]:
        return "That fighter is out of the bout."
    if verb != "strike" and (state == "standing") == (verb in ("finish", *AT_AN_ALLY)):
        return "That is for the fallen." if state == "standing" else "That foe is already down."
    return _AT_TARGET[verb](world, who, target)


def if_legal(world: World, who: int, verb: Verb, foe: int) -> Command | None:
    """The command for this verb, aimed at the foe if it takes one, unless it is illegal."""
    command = Command(verb, foe if verb in AT_A_FOE else None)
    return None if objection(world, who, command) else command


def verb_objection(world: World, who: int, verb: Verb) -> str | None:
    """The objections that hold whatever the target."""
    conditions = world.conditions[who]
    if ("winding" in conditions) != (verb == "release"):
        return "No blow is wound up." if verb == "release" else "The heavy blow must fall first."
    if world.as_written and verb in _MANOEUVRES:
        return "There are no manoeuvres in as-written mode."
    if verb in _NEEDS_HANDS and world.fighter[who].beast:
        return "A beast cannot do that."
    if conditions and verb in _NEEDS_FEET and not reach.can_move(world, who):
        return "Get up first." if "prone" in conditions else "Get free of the net first."
    match verb:
        case "rise" if "prone" not in conditions:
            return "You are on your feet."
        case "untangle" if "netted" not in conditions:
            return "You are not in a net."
        case "crowd" if "roused" in conditions:
            return "The crowd is already roused: it wants a hit."
        case "crowd" if all(world.apart(who, foe) > reach.SHOW_RANGE for foe in world.foes(who)):
            return f"The crowd wants danger: get within {reach.SHOW_RANGE} cells of a foe."
        case "guard" if world.last_command.get(who, WAIT).verb == verb:
            return "You cannot guard two turns running."
        case "throw" if not world.kit[who].javelins:
            return "You have no javelin."
        case "net" if not world.kit[who].nets:
            return "You have no net."
        case "sunder" if not world.rules.wear:
            return "Armor does not wear under these rules."
        case "breathe" if world.body[who].vigor == world.body[who].max_vigor:
            return "Your vigor is full." if world.rules.vigor else "These rules have no vigor."
    return None


def legal_commands(world: World, who: int, verbs: tuple[Verb, ...] = VERBS) -> list[Command]:
    return [
        command
        for verb in verbs
        if not verb_objection(world, who, verb)
        for command in _candidates(world, who, verb)
        if not objection(world, who, command)
    ]


def _candidates(world: World, who: int, verb: Verb) -> list[Command]:
    if verb == "step":
        return [Command(verb, cell=cell) for cell in neighbours(world.cell[who])]
    if verb in AT_A_FOE or verb in AT_AN_ALLY:
        return [Command(verb, other) for other in world.side]
    return [Command(verb)]


def _step(world: World, who: int, cell: Cell | None) -> str | None:
    if cell is None or distance(world.cell[who], cell) != 1:
        return "A step is to a neighbouring cell."
    if world.free(cell):
        return None
    if cell in world.at:
        return "Someone is standing there."
    ground = world.ground(cell)
    if ground in HAZARD_AT:
        return f"Keep out of the {HAZARD_AT[ground].name}. Shove a foe in instead."
    return "A pillar is in the way." if ground == PILLAR else "The wall is in the way."


def _strike(world: World, who: int, target: int) -> str | None:
    return None if reach.strike_from(world, who, target) else "Out of reach."


def _in_reach(world: World, who: int, target: int) -> str | None:
    return None if reach.in_reach(world, who, world.cell[target]) else "Out of reach."


def _adjacent(world: World, who: int, target: int) -> str | None:
    return None if world.apart(who, target) <= 1 else "You must stand next to them."


def _charge(world: World, who: int, target: int) -> str | None:
    if reach.charge_path(world, who, target):
        return None
    apart = world.apart(who, target)
    span = reach.charge_range(world.reach(who), world.knacks[who].stride)
    if apart < span.start:
        return f"Too close to charge: it needs a run of {reach.SHORTEST_RUN} cells."
    if apart >= span.stop:
        return "Too far to charge."
    return "A charge needs a clear, straight run."


def _heavy(world: World, who: int, target: int) -> str | None:
    return None if world.apart(who, target) <= world.reach(who) + 1 else "Too far to wind up."


def _feint(world: World, who: int, target: int) -> str | None:
    if "open" in world.conditions[target]:
        return "That foe is already open."
    return _in_reach(world, who, target)


def _sunder(world: World, who: int, target: int) -> str | None:
    armor = world.fighter[target].armor
    if armor is None or armor.wear >= armor.durability:
        return "That foe has no armor left to sunder."
    return _in_reach(world, who, target)


def _throw(world: World, who: int, target: int) -> str | None:
    if world.apart(who, target) == 1:
        return "Too close to throw a javelin."
    return _in_range(world, who, target, reach.JAVELIN_RANGE)


def _net(world: World, who: int, target: int) -> str | None:
    if "netted" in world.conditions[target]:
        return "That foe is already netted."
    return _in_range(world, who, target, reach.NET_RANGE)


def _in_range(world: World, who: int, target: int, cells: int) -> str | None:
    if world.apart(who, target) > cells:
        return f"Too far: the range is {cells} cells."
    clear = reach.clear_line(world, world.cell[who], world.cell[target])
    return None if clear else "Something is in the way."


def _bind(world: World, who: int, target: int) -> str | None:
    if world.body[target].state != "dying":
        return "That ally is not dying."
    return _adjacent(world, who, target)


def _revive(world: World, who: int, target: int) -> str | None:
    if world.body[target].state == "dying":
        return "Bind their wounds first."
    if "revived" in world.conditions[target]:
        return "They cannot be revived a second time."
    return _adjacent(world, who, target)


_AT_TARGET: dict[Verb, Callable[[World, int, int], str | None]] = {
    "strike": _strike,
    "charge": _charge,
    "shove": _adjacent,
    "feint": _feint,
    "heavy": _heavy,
    "throw": _throw,
    "net": _net,
    "sunder": _sunder,
    "finish": _adjacent,
    "bind": _bind,
    "revive": _revive,
}
