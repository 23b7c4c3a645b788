"""Whose turn it is, and when the bout is over."""

from arena.engine.events import STANCES, Began, Ended, Ordered
from arena.engine.setup import Side
from arena.engine.stage import Stage
from arena.engine.systems.care import lie_dying
from arena.engine.systems.harm import wear
from arena.rules.checks import initiative_bonus, roll_initiative
from arena.rules.wear import after_battering

MOST_ROUNDS = 500


def open_bout(stage: Stage) -> None:
    world = stage.world
    bonuses = tuple([initiative_bonus(each, world.rules) for each in world.fighter.values()])
    order = tuple(roll_initiative(bonuses, stage.dice))
    stage.emit(Ordered(order, bonuses, stage.dice.take_rolls()))
    stage.emit(Began(1, order[0]))


def end_turn(stage: Stage, who: int) -> None:
    """Hand over to the next who can act. The dying take their turns on the way."""
    world = stage.world
    stage.lose(who, "fooled")
    if not (world.team["a"] and world.team["b"]):
        _end_bout(stage, "a" if world.team["a"] else "b" if world.team["b"] else None)
        return
    order, round_ = world.order, world.round
    place = order.index(who)
    while True:
        place += 1
        if place == len(order):
            place, round_ = 0, round_ + 1
            if round_ > MOST_ROUNDS:
                _end_bout(stage, None)
                return
        who = order[place]
        if world.in_fight(who):
            stage.emit(Began(round_, who))
            stage.lose(who, *STANCES)
            return
        if world.body[who].state == "dying":
            lie_dying(stage, who)


def _end_bout(stage: Stage, winner: Side | None) -> None:
    world = stage.world
    for who, points in world.soaked.items():
        wear(stage, who, after_battering(world.fighter[who], points, world.rules), "soaked")
    stage.emit(Ended(winner, world.round))
