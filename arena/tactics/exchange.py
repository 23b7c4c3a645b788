"""A sketch of one turn between two fighters, light enough to play out many times over.

The sand shrinks to the gap between them and what each has at their back. Every chance comes
from a `Threat`.
"""

from typing import NamedTuple

from arena.engine.edges import Facts
from arena.engine.events import STANCES, Attack
from arena.engine.reach import JAVELIN_RANGE, NET_RANGE, SHOW_RANGE, follows
from arena.rules.hazards import HAZARDS, PIT
from arena.tactics.threat import NOTHING, Stake, Threat

# A verb, or a kind of step: "advance", "retreat" or "sidestep".
Move = str

_HAZARD_NAMED = {hazard.name: hazard for hazard in HAZARDS}
# Facts that hold only until one of the two moves.
_PLACE = frozenset((*_HAZARD_NAMED, "wall", "flanked"))
_HELD = frozenset(("prone", "netted"))
_POISE = frozenset(("guarding", "winding"))
_OVER = frozenset((*STANCES, "fooled"))
_NO_BLOW = Stake()


class Stand(NamedTuple):
    """The position as the one about to move sees it.

    Beside conditions, the facts are "net" and "javelin" in hand, "clear" of a wind-up, and what
    is behind the fighter: "wall" or a hazard's name.
    """

    gap: int
    mine: Facts
    theirs: Facts


# Its chance, the blows dealt and taken, and the stand for the other fighter.
Result = tuple[float, Stake, Stake, Stand]


def can_make(me: Threat, move: Move, stand: Stand) -> bool:
    gap, mine, theirs = stand
    if "winding" in mine:
        return move == "release"
    free = mine.isdisjoint(_HELD)
    match move:
        case "strike":
            return gap <= me.reach + (free and follows(me.knacks, theirs))
        case "advance":
            return free and gap > 1
        case "charge":
            return free and gap in me.charges
        case "guard":
            return free and "guarding" not in mine
        case "heavy":
            return free and gap <= me.reach + 1
        case "shove":
            return free and gap == 1
        case "feint":
            return gap <= me.reach and "open" not in theirs
        case "crowd":
            return free and gap <= SHOW_RANGE and "roused" not in mine
        case "net":
            return "net" in mine and gap <= NET_RANGE and "netted" not in theirs
        case "throw":
            return "javelin" in mine and 1 < gap <= JAVELIN_RANGE
        case "retreat":
            return free and "wall" not in mine and gap <= 2
        case "sidestep":
            return free and "winding" in theirs
        case "rise":
            return "prone" in mine
        case "untangle":
            return "netted" in mine
    return move == "wait"


def plain_move(me: Threat, stand: Stand) -> Move:
    """What someone who only walks up and strikes would do."""
    if "winding" in stand.mine:
        return "release"
    if "prone" in stand.mine:
        return "rise"
    if can_make(me, "strike", stand):
        return "strike"
    return "untangle" if "netted" in stand.mine else "advance"


def results(me: Threat, foe: Threat, move: Move, stand: Stand) -> list[Result]:
    """Every way that the move can turn out."""
    gap, was, theirs = stand
    mine = was - _OVER
    match move:
        case "strike" | "charge" | "throw" | "release":
            return _attack(me, foe, move, stand)
        case "shove":
            moves, floors = me.shove(theirs)
            return [
                (1 - moves, _NO_BLOW, _NO_BLOW, Stand(gap, theirs, mine)),
                _pushed(
                    me, moves - floors, _NO_BLOW, Stand(gap, mine, theirs), floored="wall" in theirs
                ),
                _pushed(me, floors, _NO_BLOW, Stand(gap, mine, theirs), floored=True),
            ]
        case "feint":
            fooled = theirs - {"guarding"} | {"open", "fooled"}
            return _either(me.feint(theirs), Stand(gap, fooled, mine), Stand(gap, theirs, mine))
        case "net":
            hit = me.blow("net", gap, was, theirs).hit
            mine, theirs = mine - {"net"}, theirs - {"open"}
            caught = Stand(gap, theirs - _POISE - {"roused"} | {"netted"}, mine - {"roused"})
            return _either(hit, caught, Stand(gap, theirs, mine))
        case "untangle":
            freed = Stand(gap, theirs, mine - {"netted"})
            return _either(me.untangle(), freed, Stand(gap, theirs, mine))
        case "advance":
            gap, mine, theirs = gap - 1, mine - _PLACE, theirs - _PLACE
        case "retreat":
            mine, theirs = mine - _PLACE, theirs - _PLACE
            mine |= {"retreating"} if gap == foe.reach else NOTHING
            gap += 1
        case "sidestep":
            mine, theirs = mine - _PLACE | {"clear"}, theirs - _PLACE
        case "guard":
            mine |= {"guarding"}
        case "heavy":
            mine |= {"winding"}
        case "crowd":
            mine |= {"roused", "open"} if gap <= foe.reach else {"roused"}
        case "rise":
            mine = mine - {"prone"} | {"open"}
    return [(1, _NO_BLOW, _NO_BLOW, Stand(gap, theirs, mine))]


def _either(chance: float, works: Stand, fails: Stand) -> list[Result]:
    return [(chance, _NO_BLOW, _NO_BLOW, works), (1 - chance, _NO_BLOW, _NO_BLOW, fails)]


def _attack(me: Threat, foe: Threat, how: Attack, stand: Stand) -> list[Result]:
    gap, was, theirs = stand
    mine = was - _OVER
    if how == "release":
        mine -= {"winding"}
        if gap > me.reach or "clear" in theirs:
            return [(1, _NO_BLOW, _NO_BLOW, Stand(gap, theirs - {"clear"}, mine | {"open"}))]
    elif how == "throw":
        mine -= {"javelin"}
    elif gap > me.reach:
        gap, theirs = me.reach, theirs - _PLACE
        mine |= {"charging"} if how == "charge" else NOTHING
    hit, fells, wears = dealt = me.blow(how, gap, was, theirs)
    theirs -= {"open"}
    taken = _NO_BLOW
    if "guarding" in theirs and gap <= foe.reach and how in ("strike", "charge"):
        taken = foe.blow("riposte", gap, theirs, mine)
        mine -= {"open"}
    pushes = how == "strike" and me.knacks.push > 0 and "wall" not in theirs
    if not (hit and (pushes or "roused" in mine or "roused" in theirs)):
        return [(1, dealt, taken, Stand(gap, theirs, mine))]
    missed = (1 - hit, _NO_BLOW, taken, Stand(gap, theirs, mine))
    mine, theirs = mine - {"roused"}, theirs - {"roused"}
    landed = Stake(1, fells / hit, wears / hit)
    if pushes:
        return [missed, _pushed(me, hit, landed, Stand(gap, mine, theirs), floored=False)]
    return [missed, (hit, landed, taken, Stand(gap, theirs, mine))]


def _pushed(me: Threat, chance: float, dealt: Stake, stand: Stand, *, floored: bool) -> Result:
    gap, mine, theirs = stand
    theirs -= _POISE
    if "wall" not in theirs:
        for name in theirs.intersection(_HAZARD_NAMED):
            _, fells, wears = me.hazard(_HAZARD_NAMED[name])
            dealt = Stake(1, dealt.fells + (1 - dealt.fells) * fells, dealt.wears + wears)
            floored |= name == PIT.name
        gap, mine, theirs = gap + 1, mine - _PLACE, theirs - _PLACE
    return chance, dealt, _NO_BLOW, Stand(gap, theirs | {"prone"} if floored else theirs, mine)
