"""The two baselines: walk up and strike, and the same with one trick."""

from arena.engine.commands import WAIT, Command, Verb
from arena.engine.legality import legal_commands
from arena.engine.reach import strike_from
from arena.engine.world import World
from arena.tactics.paths import nearest_foe, step_toward


def plain(world: World, who: int) -> Command:
    conditions = world.conditions[who]
    if "prone" in conditions:
        return Command("rise")
    for foe in world.foes(who):
        if strike_from(world, who, foe):
            return Command("strike", foe)
    if "netted" in conditions:
        return Command("untangle")
    cell = step_toward(world, who, world.cell[nearest_foe(world, who)])
    return Command("step", cell=cell) if cell else WAIT


def only(verb: Verb, world: World, who: int) -> Command:
    """One manoeuvre whenever it is legal."""
    return next(iter(legal_commands(world, who, (verb,))), None) or plain(world, who)
