"""The two baselines: walk up and strike, and the same with one trick."""

from arena.engine.commands import WAIT, Command, Verb
from arena.engine.legality import legal_commands
from arena.engine.reach import strike_from
from arena.engine.world import World
from arena.tactics.paths import nearest_foe, step_toward


def plain(world: World, who: int) -> Command:
    if "prone" in world.conditions[who]:
        return Command("rise")
    return close_in(world, who, nearest_foe(world, who))


def close_in(world: World, who: int, prey: int) -> Command:
    """Strike the prey, or whoever else is in reach; failing that, go after the prey."""
    if strike_from(world, who, prey):
        return Command("strike", prey)
    for foe in world.foes(who):
        if foe != prey and strike_from(world, who, foe):
            return Command("strike", foe)
    if "netted" in world.conditions[who]:
        return Command("untangle")
    cell = step_toward(world, who, world.cell[prey])
    return Command("step", cell=cell) if cell else WAIT


def only(verb: Verb, world: World, who: int) -> Command:
    """One manoeuvre whenever it is legal."""
    return next(iter(legal_commands(world, who, (verb,))), None) or plain(world, who)
