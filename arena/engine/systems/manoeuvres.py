"""Turns spent on an advantage and not on harm: guard, shove, feint, net and sunder."""

from arena.engine.edges import feint_check, shove_check, swings
from arena.engine.events import Threw, Tried
from arena.engine.stage import Stage
from arena.engine.systems.harm import spend_edges, wear
from arena.engine.systems.movement import knock_down, push
from arena.rules.fighter import Fighter, knacks_of
from arena.rules.knacks import Knacks
from arena.rules.ruleset import Ruleset
from arena.rules.strike import roll_to_hit, strike
from arena.rules.wear import after_battering

FLOORING_MARGIN = 10
SUNDER_WEAR = 5


def guard(stage: Stage, who: int) -> None:
    stage.gain(who, "guarding")


def shove(stage: Stage, who: int, target: int) -> None:
    world = stage.world
    margin = stage.check(who, target, shove_check(world, who, target))
    if margin >= 0:
        had_room = push(stage, who, target)
        if not had_room or margin >= flooring_margin(world.knacks[who]):
            knock_down(stage, target)


def flooring_margin(knacks: Knacks) -> int:
    return 0 if knacks.trip > 0 else FLOORING_MARGIN


def feint(stage: Stage, who: int, target: int) -> None:
    if stage.check(target, who, feint_check(stage.world, who, target)) < 0:
        stage.lose(target, "guarding")
        stage.gain(target, "open", "fooled")


def cast_net(stage: Stage, who: int, target: int) -> None:
    world = stage.world
    kit = world.kit[who]
    stage.emit(Threw(who, kit.javelins, kit.nets - 1))
    (swing,) = swings(world, who, target, "net")
    hit = roll_to_hit(swing.contest, stage.dice).hit
    stage.emit(Tried(who, target, "net", swing.reasons, stage.dice.take_rolls(), hit))
    spend_edges(stage, who, target, hit)
    if hit:
        stage.lose(target, "guarding", "winding")
        stage.gain(target, "netted")


def sunder(stage: Stage, who: int, target: int) -> None:
    world = stage.world
    (swing,) = swings(world, who, target, "sunder")
    blow = strike(swing, stage.dice)
    rolls = stage.dice.take_rolls()
    stage.emit(Tried(who, target, "sunder", swing.reasons, rolls, blow.hit, blow.damage))
    spend_edges(stage, who, target, blow.hit)
    after = sundered(world.fighter[who], world.fighter[target], blow.damage, world.rules)
    wear(stage, target, after, "sundered")


def sundered(attacker: Fighter, target: Fighter, damage: int, rules: Ruleset) -> Fighter:
    """The target once a sunder of this damage has landed on their armor."""
    wear_per_point = max(1, SUNDER_WEAR + knacks_of(attacker).sunder)
    return after_battering(target, damage * wear_per_point, rules)
