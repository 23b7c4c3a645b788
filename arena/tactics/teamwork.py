"""What changes when more than two fight: whom to go for, being surrounded, and fallen allies."""

from arena.engine.commands import Command
from arena.engine.legality import if_legal, objection
from arena.engine.reach import can_move, heavy_cells, in_reach, strike_from
from arena.engine.systems.care import REVIVAL
from arena.engine.world import World
from arena.tactics.paths import step_toward
from arena.tactics.threat import threat
from arena.tactics.watching import comes_for, stand_of

# How far to walk to a fallen ally.
_ERRAND = 3


def choose_foe(world: World, who: int) -> int:
    """A wind-up that threatens, else the most danger that can be removed soonest."""
    foes = world.foes(who)
    if len(foes) == 1:
        return foes[0]
    for foe in foes:
        if foe in world.windup and in_reach(world, foe, world.cell[who]):
            return foe
    within_reach = [foe for foe in foes if strike_from(world, who, foe)]
    if len(within_reach) > 1:
        return max(within_reach, key=lambda foe: _urgency(world, who, foe))
    return min(within_reach or foes, key=lambda foe: (world.apart(who, foe), world.body[foe].hp))


def _urgency(world: World, who: int, foe: int) -> float:
    gap = world.apart(who, foe)
    _, fells, wears = threat(world, who, foe, merciful=True).blow(
        "strike", *stand_of(world, who, foe)
    )
    dealt = fells + wears
    if "guarding" in world.conditions[foe]:
        dealt /= 2
    return dealt * threat(world, foe, who).pace(gap)


def against_several(world: World, who: int, foe: int) -> Command | None:
    """A guard answers every attacker, and a heavy blow falls on all who stand in it."""
    if len(world.foes(who)) < 2 or foe in world.windup:
        return None
    here = world.cell[who]
    near = [other for other in world.foes(who) if in_reach(world, who, world.cell[other])]
    if len(near) < 2:
        return None
    attackers = [
        other
        for other in near
        if world.conditions[other].isdisjoint(("prone", "winding"))
        and in_reach(world, other, here)
        and comes_for(world, other, who)
    ]
    if len(attackers) > 1 and (guard := if_legal(world, who, "guard", foe)):
        return guard
    cells = heavy_cells(world, who, foe)
    caught = [
        each for each in near if world.cell[each] in cells and "dodge" not in world.shown[each]
    ]
    return if_legal(world, who, "heavy", foe) if len(caught) > 1 else None


def first_aid(world: World, who: int) -> Command | None:
    """Bind or revive an ally when no foe is pressing; raise one within reach even if one is."""
    side = world.side[who]
    fallen = [ally for ally, on in world.side.items() if on == side and _needs_aid(world, ally)]
    if not fallen or world.fighter[who].beast:
        return None
    ally = min(fallen, key=lambda ally: world.apart(who, ally))
    aid = Command("bind" if world.body[ally].state == "dying" else "revive", ally)
    pressed = any(
        world.apart(who, foe) <= world.reach(foe) + 1 and comes_for(world, foe, who)
        for foe in world.foes(who)
    )
    if not objection(world, who, aid):
        return aid if aid.verb == "revive" or not pressed else None
    engaged = any(strike_from(world, who, foe) for foe in world.foes(who))
    if pressed or engaged or world.apart(who, ally) > _ERRAND or not can_move(world, who):
        return None
    cell = step_toward(world, who, world.cell[ally])
    return Command("step", cell=cell) if cell else None


def _needs_aid(world: World, ally: int) -> bool:
    body = world.body[ally]
    if body.state == "out":
        spent = world.as_written or "revived" in world.conditions[ally]
        return not spent and body.life + REVIVAL.mean > 2
    return body.state == "dying"
