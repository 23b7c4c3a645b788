"""Attacks for harm: strikes, charges, heavy blows, javelins and the ripostes that they draw."""

from arena.engine.edges import swings
from arena.engine.events import Attack, Moved, Threw, WoundUp
from arena.engine.reach import charge_path, heavy_cells, in_reach, strike_from
from arena.engine.stage import Stage
from arena.engine.systems.crowd import applaud, end_stalling
from arena.engine.systems.harm import spend_edges, swing_at
from arena.engine.systems.movement import push


def strike_at(stage: Stage, who: int, target: int) -> None:
    world = stage.world
    origin = strike_from(world, who, target)
    if origin and origin != world.cell[who]:
        stage.emit(Moved(who, origin, "follow"))
    hit = _attack(stage, who, target, "strike")
    knacks = world.knacks[who]
    if hit and knacks.push > 0 and world.in_fight(target):
        push(stage, who, target)
    if knacks.sweep > 0:
        beside = [foe for foe in world.foes(who) if foe != target and world.apart(who, foe) == 1]
        if beside:
            _attack(stage, who, beside[0], "sweep")
    _riposte(stage, target, who)


def charge(stage: Stage, who: int, target: int) -> None:
    for cell in charge_path(stage.world, who, target):
        stage.emit(Moved(who, cell, "charge"))
    stage.gain(who, "charging")
    _attack(stage, who, target, "charge")
    _riposte(stage, target, who)


def wind_up(stage: Stage, who: int, target: int) -> None:
    stage.emit(WoundUp(who, heavy_cells(stage.world, who, target)))
    stage.gain(who, "winding")


def release(stage: Stage, who: int) -> None:
    """The heavy blow falls on every foe in its cells. On bare sand, it leaves an opening."""
    world = stage.world
    caught = [
        foe
        for foe in world.foes(who)
        if world.cell[foe] in world.windup[who] and in_reach(world, who, world.cell[foe])
    ]
    stage.lose(who, "winding")
    for foe in caught:
        _attack(stage, who, foe, "release")
    if caught:
        end_stalling(stage, who)
    else:
        stage.gain(who, "open")


def throw_javelin(stage: Stage, who: int, target: int) -> None:
    kit = stage.world.kit[who]
    stage.emit(Threw(who, kit.javelins - 1, kit.nets))
    _attack(stage, who, target, "throw")


def _riposte(stage: Stage, who: int, attacker: int) -> None:
    """A guard that still stands answers a strike or a charge, hit or miss."""
    world = stage.world
    if "guarding" in world.conditions[who] and in_reach(world, who, world.cell[attacker]):
        _attack(stage, who, attacker, "riposte")
        end_stalling(stage, who)


def _attack(stage: Stage, who: int, target: int, how: Attack) -> bool:
    """Swing until the attacks run out or the target falls. True if any hit."""
    hit = False
    for swing in swings(stage.world, who, target, how):
        struck = swing_at(stage, who, target, how, swing)
        if struck.blow.hit:
            hit = True
            applaud(stage, who, struck)
            if struck.outcome.fell or struck.outcome.body.state == "dead":
                break
    spend_edges(stage, who, target, hit)
    return hit
