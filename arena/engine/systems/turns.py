"""Whose turn it is, what wears off between turns, and when the bout is over."""

from functools import lru_cache

from arena.engine.components import Countdown, Soaked
from arena.engine.conditions import ROUSED, Held, in_order
from arena.engine.events import Began, Ended, Ordered
from arena.engine.setup import RIVAL_SIDE, Side
from arena.engine.stage import Stage
from arena.engine.systems.fallen import lie_dying
from arena.engine.systems.movement import lingering_hazard
from arena.engine.systems.regeneration import regenerate
from arena.rules.checks import initiative_bonus, roll_initiative
from arena.rules.hazards import Hazard
from arena.rules.wear import after_battering

MOST_ROUNDS = 500
# A bout is also a draw once its rolls take this much to record, so that any replay can be read.
_LONGEST_RECORD = 16_000_000


def open_bout(stage: Stage) -> None:
    world = stage.world
    bonuses = tuple([initiative_bonus(each, world.rules) for each in world.fighter.values()])
    order = tuple(roll_initiative(bonuses, stage.dice))
    stage.emit(Ordered(order, bonuses, stage.dice.take_rolls()))
    stage.emit(Began(1, order[0]))


def begin_turn(stage: Stage, who: int, round_: int) -> None:
    stage.emit(Began(round_, who))
    world = stage.world
    if world.conditions[who]:
        stage.end(who, "turn")
    if world.fighter[who].specials.regeneration:
        regenerate(stage, who)
    if world.knacks[who].favourite > 0:
        side = world.side[who]
        if world.favour[side] > world.favour[RIVAL_SIDE[side]]:
            stage.gain(who, ROUSED)


def tick(stage: Stage, who: int) -> None:
    """The ground and their conditions hurt a fighter as their turn ends, unless it won the bout."""
    world = stage.world
    hazards = _ticks(world.conditions[who])
    if underfoot := lingering_hazard(world, who):
        hazards = underfoot, *hazards
    for hazard in hazards:
        if world.in_fight(who) and world.foes(who):
            stage.suffer(who, hazard)


@lru_cache(maxsize=512)
def _ticks(held: Held) -> tuple[Hazard, ...]:
    return tuple([each.tick for each in in_order(held) if each.tick])


def wear_off(stage: Stage, who: int) -> None:
    stage.end(who, "end")
    if timed := stage.world[Countdown].get(who):
        stage.lose(who, *[each for each, left in timed if left <= 0])


def hand_over(stage: Stage, who: int) -> None:
    """On to the next who can act. The dying take their turns on the way."""
    world = stage.world
    if not (world.team["a"] and world.team["b"]):
        _end_bout(stage, "a" if world.team["a"] else "b" if world.team["b"] else None)
        return
    order, round_ = world.order, world.round
    place = order.index(who)
    while True:
        place += 1
        if place == len(order):
            place, round_ = 0, round_ + 1
            if round_ > MOST_ROUNDS or world.record_bytes > _LONGEST_RECORD:
                _end_bout(stage, None)
                return
        who = order[place]
        if world.in_fight(who):
            begin_turn(stage, who, round_)
            return
        if world.body[who].state == "dying":
            lie_dying(stage, who)


def _end_bout(stage: Stage, winner: Side | None) -> None:
    world = stage.world
    for who, points in sorted(world[Soaked].items()):
        stage.wear(who, after_battering(world.fighter[who], points, world.rules), "soaked")
    stage.emit(Ended(winner, world.round))
