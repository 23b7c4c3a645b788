"""Foes who have a morale score check it, and leave the fight if they fail."""

from arena.engine.components import Alarms
from arena.engine.conditions import FLED
from arena.engine.events import Wavered
from arena.engine.stage import Stage
from arena.rules.body import Body
from arena.rules.book import Alarm
from arena.rules.morale import alarms, morale_roll
from arena.rules.recovery import share_left


def is_half_spent(body: Body) -> bool:
    return share_left(body) <= 1 / 2


def check_morale(stage: Stage, actor: int) -> None:
    """After a turn: one roll for all the foes of a kind, however many reasons it gave them."""
    world, hurt = stage.world, stage.foe_hurt
    stage.foe_hurt = False
    opens = world.round == 1 and world.order[:1] == (actor,)
    if not ((hurt or opens) and world.team["a"] and world.team["b"]):
        return
    side = [world.body[who] for who in world.setup.members("b")]
    dead = len([body for body in side if body.state != "standing"])
    half_hp = len(side) == 1 and is_half_spent(side[0])
    gone = len(side) - len(world.team["b"])
    raised = alarms(world.rules.edition.book, len(side), dead, gone, half_hp=half_hp)
    if not raised and world.round > 1:
        return
    kinds: dict[tuple[str, int], list[int]] = {}
    for who in world.team["b"]:
        fighter = world.fighter[who]
        if fighter.specials.morale is not None and not world.disabled(who):
            kinds.setdefault((fighter.name, fighter.specials.morale), []).append(who)
    for (_, score), kind in kinds.items():
        _check(stage, kind, score, raised)


def _check(stage: Stage, kind: list[int], score: int, raised: list[Alarm]) -> None:
    world = stage.world
    roll = morale_roll(score, world.rules.edition.book)
    met = world[Alarms].get(kind[0], ())
    if roll.craven:
        raised = ["first-blow"]
    fresh = [alarm for alarm in raised if alarm not in met]
    if fresh and not roll.fearless:
        held = stage.holds(roll)
        stage.emit(Wavered(tuple(kind), tuple(fresh), roll, stage.dice.take_rolls(), held))
        for who in () if held else kind:
            stage.end(who, "fall")
            stage.gain(who, FLED)
