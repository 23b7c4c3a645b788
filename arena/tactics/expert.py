"""The best player that we have."""

from arena.engine.commands import Command
from arena.engine.legality import legal_commands
from arena.engine.world import World
from arena.tactics.plain import plain


def expert(world: World, who: int) -> Command:
    openers = legal_commands(world, who, ("net", "charge", "throw"))
    return openers[0] if openers and "prone" not in world.conditions[who] else plain(world, who)
