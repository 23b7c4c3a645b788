"""The crowd: it pays for daring, punishes stalling and decides mercy."""

from arena.engine.commands import AT_A_FOE, AT_AN_ALLY, Verb
from arena.engine.edges import mercy_check
from arena.engine.events import Stalled, Struck, Swayed
from arena.engine.grid import Cell, distance
from arena.engine.stage import Stage
from arena.engine.systems.harm import suffer
from arena.rules.hazards import STONES

MOST_FAVOUR = 10
# Turns without an attack or a step toward a foe, before favour starts to drain.
PATIENCE = 4

_FIGHTING = frozenset((*AT_A_FOE, *AT_AN_ALLY)) - {"heavy", "feint"}
_EXCUSED = frozenset(("release", "rise", "untangle", "yield"))
_DARING = {"charge": "the charge", "release": "the heavy blow", "riposte": "the riposte"}


def sway(stage: Stage, who: int, why: str, change: int) -> None:
    world = stage.world
    side = world.side[who]
    favour = max(0, min(MOST_FAVOUR, world.favour[side] + change))
    if favour != world.favour[side] and not world.as_written:
        stage.emit(Swayed(side, why, favour - world.favour[side], favour))


def applaud(stage: Stage, who: int, struck: Struck) -> None:
    if struck.outcome.fell:
        sway(stage, who, "the fall", 2 if struck.outcome.caught else 1)
    elif struck.blow.critical:
        sway(stage, who, "the critical hit", 1)
    elif struck.how in _DARING and struck.blow.harm:
        sway(stage, who, _DARING[struck.how], 1)


def play_to(stage: Stage, who: int) -> None:
    """It counts for more within a foe's reach, where it also leaves an opening."""
    world = stage.world
    daring = any(world.apart(who, foe) <= world.reach(foe) for foe in world.foes(who))
    stage.gain(who, "roused")
    sway(stage, who, "the show", 1 + daring + world.knacks[who].showman)
    if daring:
        stage.gain(who, "open")


def appeal(stage: Stage, who: int) -> None:
    """Yield. If the crowd refuses, the turn is lost and the fight goes on."""
    world = stage.world
    if world.as_written or stage.check(who, None, mercy_check(world, who)) >= 0:
        stage.gain(who, "yielded")


def judge_turn(stage: Stage, who: int, verb: Verb, stood_at: Cell) -> None:
    """Stalling drains favour, and with none left the stones fly."""
    world = stage.world
    if verb in _FIGHTING:
        end_stalling(stage, who)
        return
    if world.as_written or verb in _EXCUSED or not world.in_fight(who):
        return
    here = world.cell[who]
    for foe in world.foes(who):
        if distance(here, world.cell[foe]) < distance(stood_at, world.cell[foe]):
            return
    stage.emit(Stalled(who, world.stalling[who] + 1))
    if world.stalling[who] > PATIENCE:
        if world.favour[world.side[who]]:
            sway(stage, who, "stalling", -1)
        else:
            suffer(stage, who, STONES)


def end_stalling(stage: Stage, who: int) -> None:
    if stage.world.stalling[who]:
        stage.emit(Stalled(who, 0))
