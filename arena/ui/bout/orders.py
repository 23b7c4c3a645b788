"""What the player means by a key or a click, as a command."""

from arena.engine.commands import AT_A_FOE, WAIT, Command, Verb
from arena.engine.grid import Cell, shift
from arena.engine.legality import legal_commands, objection
from arena.engine.reach import strike_from
from arena.engine.world import World
from arena.tactics.paths import nearest_foe, step_toward
from arena.view.prospects import command_for


def best_target(world: World, who: int, target: int | None) -> int:
    """Keep the target while it is worth keeping; else someone in reach, or the nearest."""
    foes = world.foes(who)
    in_reach = [foe for foe in foes if strike_from(world, who, foe)]
    if target is not None and target in (in_reach or foes):
        return target
    return in_reach[0] if in_reach else nearest_foe(world, who)


def next_target(world: World, who: int, target: int | None, by: int) -> int:
    foes = world.foes(who)
    return foes[(foes.index(target) + by) % len(foes)] if target in foes else foes[0]


def bump(world: World, who: int, direction: Cell) -> Command:
    """A step, or a strike at a foe who is that way and within reach."""
    near = shift(world.cell[who], direction)
    for cell in (near, shift(near, direction)):
        foe = world.at.get(cell)
        if foe is not None and foe in world.foes(who) and strike_from(world, who, foe):
            return Command("strike", foe)
        if not world.free(cell):
            break
    return Command("step", cell=near)


def press_on(world: World, who: int, target: int) -> Command:
    """The obvious thing to do: get up, strike the target, or close in."""
    held = world.conditions[who]
    if "prone" in held:
        return Command("rise")
    if strike_from(world, who, target):
        return Command("strike", target)
    return Command("untangle") if "netted" in held else walk(world, who, world.cell[target])


def walk(world: World, who: int, goal: Cell) -> Command:
    cell = step_toward(world, who, goal)
    return Command("step", cell=cell) if cell else WAIT


def by_key(world: World, who: int, verbs: list[Verb], target: int | None) -> Command:
    """The legal one of the verbs that share a key, or else the first."""
    commands = [command_for(world, who, verb, target) for verb in verbs]
    return next((each for each in commands if not objection(world, who, each)), commands[0])


def other_target(world: World, who: int, command: Command) -> int | None:
    """A standing foe whom an illegal command could be aimed at instead."""
    if command.verb not in AT_A_FOE:
        return None
    targets = [each.target for each in legal_commands(world, who, (command.verb,))]
    return next((foe for foe in world.foes(who) if foe in targets), None)
