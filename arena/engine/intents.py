"""What anyone can see of a fighter's next turn, read or not: where, though not what."""

from arena.engine.components import WindUp
from arena.engine.events import Intended
from arena.engine.grid import Cell
from arena.engine.world import World


def marked_cells(world: World, who: int) -> tuple[Cell, ...]:
    """Where their attack will fall, on whoever is there."""
    intent = world[Intended].get(who)
    return world[WindUp].get(who) or (intent.cells if intent else ())


def quarry(world: World, who: int) -> int | None:
    """Whom their action will follow."""
    intent = world[Intended].get(who)
    return intent.command.target if intent and not intent.cells else None


def comrade_hunted(world: World, who: int, foe: int) -> int | None:
    """The comrade of this fighter's whom the foe's action will follow."""
    prey = quarry(world, foe)
    return prey if prey != who and prey in world.foes(foe) else None


def danger_cells(world: World, who: int) -> set[Cell]:
    """Every cell that somebody else, friend or foe, has marked."""
    cells: set[Cell] = set()
    for other in (*world[WindUp], *world[Intended]):
        if other != who:
            cells.update(marked_cells(world, other))
    return cells
