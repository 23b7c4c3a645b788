"""What `expert` knows of a foe: what anyone in the stands could see, and an intent it has read."""

from functools import lru_cache

from arena.engine.commands import WAIT
from arena.engine.edges import flanked
from arena.engine.grid import Cell, distance
from arena.engine.reach import NET_RANGE, can_move, in_reach
from arena.engine.world import World
from arena.tactics import marks
from arena.tactics.exchange import Move, Stand
from arena.tactics.footwork import backdrop, danger_cells
from arena.tactics.lookahead import Repertoire
from arena.tactics.marks import Marks
from arena.tactics.paths import nearest_foe, step_toward

_WHIFFS_TO_LEARN = 2
_TRICKS: tuple[Move, ...] = ("guard", "shove", "heavy", "feint", "crowd")
# Two tricks show a fighter who thinks. These are the ones that change the answer.
_VERSATILE: tuple[Move, ...] = ("guard", "shove")
_OPENERS: tuple[Move, ...] = ("charge", "net", "throw")


def stand_of(world: World, who: int, foe: int, here: Cell | None = None) -> Stand:
    """The position as it is, or as it would be from another cell."""
    here, there = here or world.cell[who], world.cell[foe]
    gap = distance(here, there)
    mine, theirs = _marks(world, who), _marks(world, foe)
    if gap == 1 and not world.as_written:
        mine |= _placed(world, who, foe, here, there)
        theirs |= _placed(world, foe, who, there, here)
    if world.actor != who:
        # Settling on the next turn in advance: the foe will have moved in between, and one who
        # guarded at their last chance is expected to do so again.
        theirs &= ~(marks.PASSING | marks.WINDING)
        theirs |= marks.GUARDING * (world.command_before.get(foe, WAIT).verb == "guard")
    elif foe in world.windup and gap <= world.reach(foe) and here not in danger_cells(world, who):
        mine |= marks.CLEAR
    return gap, mine & ~(marks.CHARGING | marks.RETREATING), theirs


def _marks(world: World, who: int) -> Marks:
    held = marks.marks_of(world.conditions[who])
    if world.as_written:
        return held
    javelins, nets = world.kit[who]
    return held | marks.JAVELIN * (javelins > 0) | marks.NET * (nets > 0)


def _placed(world: World, who: int, other: int, cell: Cell, others: Cell) -> Marks:
    ground = marks.MARK.get(backdrop(world, cell, others), 0)
    return ground | marks.FLANKED * flanked(world, who, other, others)


def repertoire(world: World, who: int, foe: int, charges: range) -> Repertoire:
    """What the foe has shown. A charge or a net is feared until they are seen to walk on."""
    shown, gap = world.shown[foe], world.apart(who, foe)
    intent = world.read_intent(who, foe)
    # The nearest that they have come without passing anything up.
    untried = gap - (intent is not None and intent.verb == "step")
    # In a team there are others to carry on while one is netted.
    if untried >= NET_RANGE and world.kit[foe].nets and len(world.foes(foe)) == 1:
        shown |= {"net"}
    return _repertoire(shown, untried >= charges.stop - 1)


@lru_cache(maxsize=1024)
def _repertoire(shown: frozenset[str], untested: bool) -> Repertoire:
    tricks = tuple(trick for trick in _TRICKS if trick in shown)
    dodges, charges = "dodge" in shown, "charge" in shown
    if len(tricks) + dodges > 1:
        return Repertoire(_VERSATILE + _OPENERS, dodges=True, untested=False)
    tricks += tuple(opener for opener in _OPENERS if opener in shown)
    return Repertoire(tricks, dodges, untested and not charges)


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


def too_slippery(world: World, who: int, foe: int) -> bool:
    """Whether this fighter has learned to wind up only at a foe who cannot step away."""
    return world.whiffs[who] >= _WHIFFS_TO_LEARN and can_move(world, foe)
