"""Where a fighter can get to and what they can touch from there."""

from arena.engine.commands import Command
from arena.engine.grid import Cell, arc, behind, between, distance, heading, neighbours, shift
from arena.engine.world import World
from arena.rules.knacks import Knacks

# The cells that a charge runs, before any `stride`.
SHORTEST_RUN, LONGEST_RUN = 2, 3
JAVELIN_RANGE = 7
NET_RANGE = 3
# The crowd is roused only by a show made this near a foe.
SHOW_RANGE = 4


def can_move(world: World, who: int) -> bool:
    conditions = world.conditions[who]
    return "prone" not in conditions and "netted" not in conditions


def clear_line(world: World, start: Cell, end: Cell) -> bool:
    return not any(world.solid(cell) for cell in between(start, end))


def in_reach(world: World, who: int, cell: Cell, origin: Cell | None = None) -> bool:
    origin = origin or world.cell[who]
    apart = distance(origin, cell)
    return apart <= 1 or (apart <= world.reach(who) and clear_line(world, origin, cell))


def follows(knacks: Knacks, theirs: frozenset[str]) -> bool:
    """Whether a strike takes a step first: after a retreat, into an opening, or as a lunge."""
    return "retreating" in theirs or "open" in theirs or knacks.lunge > 0


def strike_from(world: World, who: int, target: int) -> Cell | None:
    """The cell that a strike is made from: here, or a step on if the strike follows."""
    here, there = world.cell[who], world.cell[target]
    apart = distance(here, there)
    if apart <= 1:
        return here
    if apart > world.reach(who) + 1:
        return None
    if in_reach(world, who, there):
        return here
    if follows(world.knacks[who], world.conditions[target]) and can_move(world, who):
        for cell in (between(here, there)[0], *neighbours(here)):
            if world.free(cell) and in_reach(world, who, there, cell):
                return cell
    return None


def charge_range(reach: int, stride: int) -> range:
    """How far away a foe may be for a charge."""
    return range(reach + SHORTEST_RUN, reach + LONGEST_RUN + stride + 1)


def charge_path(world: World, who: int, target: int) -> tuple[Cell, ...]:
    """The straight run that brings the target into reach. Empty if there is none."""
    here, there = world.cell[who], world.cell[target]
    reach = world.reach(who)
    if distance(here, there) not in charge_range(reach, world.knacks[who].stride):
        return ()
    line = between(here, there)
    return line[: len(line) - reach + 1] if all(map(world.free, line)) else ()


def heavy_cells(world: World, who: int, target: int) -> tuple[Cell, ...]:
    """A thrust along a line for a long weapon, a half circle for an axe, else a short arc."""
    here, there = world.cell[who], world.cell[target]
    direction = heading(here, there)
    knacks = world.knacks[who]
    if knacks.reach > 0:
        near = shift(here, direction)
        return near, there if distance(here, there) == 2 else shift(near, direction)
    return arc(here, direction, 2 if knacks.sweep > 0 else 1)


def pushed_to(world: World, who: int, target: int) -> Cell:
    return behind(world.cell[target], world.cell[who])


def origin_of(world: World, who: int, command: Command) -> Cell:
    """Where the fighter will stand as the command's blow falls."""
    here = world.cell[who]
    if command.target is None:
        return command.cell or here
    if command.verb == "charge":
        return (here, *charge_path(world, who, command.target))[-1]
    if command.verb == "strike":
        return strike_from(world, who, command.target) or here
    return here


def threatened_cells(world: World, who: int, command: Command) -> tuple[Cell, ...]:
    """The cells that a foe who has read this intent should mind."""
    if command.verb == "release":
        return world.windup.get(who, ())
    if command.target is None or world.side[command.target] == world.side[who]:
        return ()
    if command.verb in ("charge", "throw", "net"):
        return between(world.cell[who], world.cell[command.target])
    return ()
