"""What `expert` knows of a foe: what anyone in the stands could see, and an intent it has read."""

from functools import lru_cache

from arena.engine.edges import Facts, flanked
from arena.engine.events import STANCES
from arena.engine.grid import Cell, distance
from arena.engine.reach import can_move, in_reach
from arena.engine.world import World
from arena.tactics.exchange import Move, Stand
from arena.tactics.footwork import backdrop, danger_cells
from arena.tactics.paths import nearest_foe, step_toward

_TRICKS = ("guard", "shove", "heavy", "feint", "crowd", "dodge")
_VERSATILE = ("guard", "shove", "crowd", "dodge")
_GONE_BY_THEN = frozenset((*STANCES, "winding", "fooled"))


def stand_of(world: World, who: int, foe: int, here: Cell | None = None) -> Stand:
    """The position as it is, or as it would be from another cell."""
    here, there = here or world.cell[who], world.cell[foe]
    gap = distance(here, there)
    mine, theirs = _in_hand(world, who), _in_hand(world, foe)
    if gap <= 2 and not world.as_written:
        mine |= _placed(world, who, foe, here, there)
        theirs |= _placed(world, foe, who, there, here)
    if world.actor != who:
        # Settling on the next turn in advance: the foe will have moved in between.
        theirs -= _GONE_BY_THEN
    elif "winding" in theirs and gap <= world.reach(foe):
        mine |= set() if here in danger_cells(world, who) else {"clear"}
    return Stand(gap, mine, theirs)


def _in_hand(world: World, who: int) -> Facts:
    facts: Facts = world.conditions[who]
    if world.as_written:
        return facts
    javelins, nets = world.kit[who]
    if nets:
        facts |= {"net"}
    if javelins:
        facts |= {"javelin"}
    return facts - {"revived"} if "revived" in facts else facts


def _placed(world: World, who: int, other: int, cell: Cell, others: Cell) -> set[str]:
    ground = backdrop(world, cell, others)
    facts = {ground} if ground else set()
    return facts | {"flanked"} if flanked(world, who, other, others) else facts


def tricks_of(world: World, foe: int, *, untested: bool) -> tuple[Move, ...]:
    """What to expect beside walking up and striking. The untested have had no chance to charge."""
    return _repertoire(world.shown[foe], any(world.kit[foe]), untested)


@lru_cache(maxsize=1024)
def _repertoire(shown: frozenset[str], throws: bool, untested: bool) -> tuple[Move, ...]:
    tricks = tuple(trick for trick in _TRICKS if trick in shown)
    if len(tricks) > 1:
        tricks = _VERSATILE
    tricks += ("charge",) if "charge" in shown else ("untested",) * untested
    return tricks + ("net", "throw") * throws


def intent_of(world: World, who: int, foe: int) -> Move | None:
    """The move that the foe is bound to. A step binds nobody."""
    command = world.read_intent(who, foe)
    if command is None or command.verb in ("step", "wait"):
        return None
    return "wait" if command.verb in ("sunder", "bind", "revive", "breathe") else command.verb


def comes_for(world: World, foe: int, who: int) -> bool:
    """Whether this fighter is the one that the foe seems to be after."""
    if len(world.foes(foe)) == 1:
        return True
    command = world.read_intent(who, foe) or world.last_command.get(foe)
    if command and command.target in world.foes(foe):
        return command.target == who
    return world.apart(foe, who) == world.apart(foe, nearest_foe(world, foe))


def next_cell(world: World, foe: int) -> Cell:
    """Where the foe will be after their turn, if they walk up to whoever is nearest."""
    here = world.cell[foe]
    quarry = nearest_foe(world, foe)
    if not can_move(world, foe) or in_reach(world, foe, world.cell[quarry]):
        return here
    return step_toward(world, foe, world.cell[quarry]) or here


def fighting_began(world: World, who: int) -> bool:
    """Whether an ally is already within a foe's reach."""
    allies = [ally for ally in world.team[world.side[who]] if ally != who]
    return any(
        world.apart(ally, foe) <= world.reach(foe) for ally in allies for foe in world.foes(who)
    )
