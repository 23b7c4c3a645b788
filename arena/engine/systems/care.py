"""The fallen and the winded: dying, binding, reviving, finishing and catching breath."""

from arena.dice.notation import Pool
from arena.engine.events import Fared
from arena.engine.stage import Stage
from arena.engine.systems.crowd import sway
from arena.engine.systems.movement import make_room
from arena.rules.dying import linger
from arena.rules.falling import catch_breath, finish, heal

REVIVAL = Pool((6,), 2)


def lie_dying(stage: Stage, who: int) -> None:
    world = stage.world
    body = linger(world.fighter[who], world.body[who], world.rules, stage.dice)
    _come_round(stage, Fared(who, "dying", body, rolls=stage.dice.take_rolls()))


def bind(stage: Stage, who: int, ally: int) -> None:
    stage.emit(Fared(ally, "bind", heal(stage.world.body[ally], 0), who))


def revive(stage: Stage, who: int, ally: int) -> None:
    world = stage.world
    points = stage.dice.total("healing", REVIVAL.dice) + REVIVAL.bonus + world.knacks[who].healer
    body = heal(world.body[ally], max(1, points))
    _come_round(stage, Fared(ally, "revive", body, who, stage.dice.take_rolls()))
    if body.state == "standing":
        stage.gain(ally, "revived")
        sway(stage, who, "a comrade raised", 1)


def finish_off(stage: Stage, who: int, foe: int) -> None:
    stage.emit(Fared(foe, "finish", finish(stage.world.body[foe]), who))
    sway(stage, who, "a killing that it had not called for", -2)


def breathe(stage: Stage, who: int) -> None:
    stage.emit(Fared(who, "breathe", catch_breath(stage.world.body[who]), exhaustion=1))


def _come_round(stage: Stage, event: Fared) -> None:
    stands = event.body.state == "standing"
    if stands:
        make_room(stage, event.who)
    stage.emit(event)
    if stands and not stage.world.as_written:
        stage.gain(event.who, "prone")
