"""A sketch of one turn between two fighters, light enough to play out many times over.

The sand shrinks to the gap between them and what each has at their back. Every chance comes
from a `Threat`.
"""

from typing import Literal

from arena.engine.commands import Verb
from arena.engine.events import Attack
from arena.engine.reach import JAVELIN_RANGE, NET_RANGE, SHOW_RANGE
from arena.rules.hazards import PIT
from arena.tactics.marks import (
    CHARGING,
    CLEAR,
    FLANKED,
    FOOLED,
    GUARDING,
    HAZARD,
    HAZARD_MARKED,
    JAVELIN,
    NET,
    NETTED,
    OPEN,
    PASSING,
    PRONE,
    RETREATING,
    ROUSED,
    WALL,
    WINDING,
    Marks,
)  # fmt: skip
from arena.tactics.threat import Stake, Threat

# A step is told by what it does to the gap.
Move = Verb | Literal["advance", "retreat", "sidestep"]
# The position as the one about to move sees it: the gap, their own marks and the other's.
Stand = tuple[int, Marks, Marks]
# Its chance, the blows dealt and taken, and the stand for the other fighter.
Result = tuple[float, Stake | None, Stake | None, Stand]

# These hold only until one of the two moves.
_PLACE = WALL | HAZARD | FLANKED
_POISE = GUARDING | WINDING


def can_make(me: Threat, move: Move, stand: Stand) -> bool:
    gap, mine, theirs = stand
    if mine & WINDING:
        return move == "release"
    free = not mine & (PRONE | NETTED)
    match move:
        case "strike":
            return gap <= me.reach or (gap == me.reach + 1 and free and me.follows(theirs))
        case "heavy":
            return free and gap <= me.reach + 1
        case "guard":
            return free and not mine & GUARDING
        case "charge":
            return free and gap in me.charges
        case "net":
            return bool(mine & NET) and gap <= NET_RANGE and not theirs & NETTED
        case "throw":
            return bool(mine & JAVELIN) and 1 < gap <= JAVELIN_RANGE
        case "shove":
            return free and gap == 1
        case "crowd":
            return free and gap <= SHOW_RANGE and not mine & ROUSED
        case "feint":
            return gap <= me.reach and not theirs & OPEN
        case "advance":
            return free and gap > 1
        case "retreat":
            return free and gap <= 2 and not mine & WALL
        case "sidestep":
            return free and bool(theirs & WINDING)
        case "rise":
            return bool(mine & PRONE)
        case "untangle":
            return bool(mine & NETTED)
    return move == "wait"


def plain_move(me: Threat, stand: Stand) -> Move:
    """What someone who only walks up and strikes would do."""
    gap, mine, _ = stand
    if mine & (WINDING | PRONE):
        return "release" if mine & WINDING else "rise"
    if gap <= me.reach or can_make(me, "strike", stand):
        return "strike"
    return "untangle" if mine & NETTED else "advance"


def results(me: Threat, foe: Threat, move: Move, stand: Stand, in_full: bool) -> list[Result]:
    """Every way that the move can turn out. Unless `in_full`, a hit does nothing but harm."""
    gap, was, theirs = stand
    mine = was & ~PASSING
    match move:
        case "strike" | "release" | "charge" | "throw":
            return _attack(me, foe, move, stand, in_full)
        case "advance":
            gap, mine, theirs = gap - 1, mine & ~_PLACE, theirs & ~_PLACE
        case "guard":
            mine |= GUARDING
        case "heavy":
            mine |= WINDING
        case "crowd":
            mine |= ROUSED | OPEN * (gap <= foe.reach)
        case "rise":
            mine = mine & ~PRONE | OPEN
        case "retreat":
            mine = mine & ~_PLACE | RETREATING * (gap == foe.reach)
            gap, theirs = gap + 1, theirs & ~_PLACE
        case "sidestep":
            mine, theirs = mine & ~_PLACE | CLEAR, theirs & ~_PLACE
        case "shove":
            moves, floors = me.shove(theirs)
            return [
                (1 - moves, None, None, (gap, theirs, mine)),
                _pushed(me, moves - floors, None, (gap, mine, theirs), bool(theirs & WALL)),
                _pushed(me, floors, None, (gap, mine, theirs), True),
            ]
        case "feint":
            fooled = theirs & ~GUARDING | OPEN | FOOLED
            return _either(me.feint(theirs), (gap, fooled, mine), (gap, theirs, mine))
        case "net":
            hit, _, _ = me.blow("net", gap, was, theirs)
            mine, theirs = mine & ~NET, theirs & ~OPEN
            caught = gap, theirs & ~(_POISE | ROUSED) | NETTED, mine & ~ROUSED
            return _either(hit, caught, (gap, theirs, mine))
        case "untangle":
            return _either(me.untangle, (gap, theirs, mine & ~NETTED), (gap, theirs, mine))
    return [(1, None, None, (gap, theirs, mine))]


def _either(chance: float, works: Stand, fails: Stand) -> list[Result]:
    return [(chance, None, None, works), (1 - chance, None, None, fails)]


def _attack(me: Threat, foe: Threat, how: Attack, stand: Stand, in_full: bool) -> list[Result]:
    gap, was, theirs = stand
    mine = was & ~(PASSING | WINDING)
    if how == "release":
        if gap > me.reach or theirs & CLEAR:
            return [(1, None, None, (gap, theirs & ~CLEAR, mine | OPEN))]
    elif how == "throw":
        mine &= ~JAVELIN
    elif gap > me.reach:
        gap, theirs = me.reach, theirs & ~_PLACE
        mine |= CHARGING * (how == "charge")
    hit, fells, wears = dealt = me.blow(how, gap, was, theirs)
    theirs &= ~OPEN
    taken = None
    if theirs & GUARDING and gap <= foe.reach and how in ("strike", "charge"):
        taken = foe.blow("riposte", gap, theirs, mine)
        mine &= ~OPEN
    pushes = me.pushes and how == "strike" and not theirs & WALL
    if not (in_full and hit and (pushes or (mine | theirs) & ROUSED)):
        return [(1, dealt, taken, (gap, theirs, mine))]
    missed = 1 - hit, None, taken, (gap, theirs, mine)
    mine, theirs = mine & ~ROUSED, theirs & ~ROUSED
    landed = 1.0, fells / hit, wears / hit
    if pushes:
        return [missed, _pushed(me, hit, landed, (gap, mine, theirs), False)]
    return [missed, (hit, landed, taken, (gap, theirs, mine))]


def _pushed(me: Threat, chance: float, dealt: Stake | None, stand: Stand, floored: bool) -> Result:
    gap, mine, theirs = stand
    if hazard := HAZARD_MARKED.get(theirs & HAZARD):
        _, fells, wears = me.hazard(hazard)
        _, felled, worn = dealt or (0.0, 0.0, 0.0)
        dealt = 1.0, felled + (1 - felled) * fells, worn + wears
        floored |= hazard is PIT
    if not theirs & WALL:
        gap, mine, theirs = gap + 1, mine & ~_PLACE, theirs & ~_PLACE
    return chance, dealt, None, (gap, theirs & ~_POISE | PRONE * floored, mine)
