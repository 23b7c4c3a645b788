"""Tending the fallen or finishing them, and catching breath."""

from arena.dice.notation import Pool
from arena.engine.actions.action import Action, not_adjacent
from arena.engine.conditions import REVIVED
from arena.engine.events import Fared
from arena.engine.stage import Stage
from arena.engine.systems.crowd import sway
from arena.engine.systems.movement import make_room
from arena.engine.world import World
from arena.rules.falling import catch_breath, finish, heal

# Whoever is hauled up has this much life, and one part in so many of their whole.
REVIVAL, REVIVAL_PARTS = Pool((6,), 0), 4


class Bind(Action):
    verb, name, key = "bind", "bind", "m"
    about = "Stop an ally dying."
    fared = "{other} binds {who}: stable at {life}."
    at, manoeuvre, needs_hands, spectacle = "fallen ally", False, True, "fighting"

    def target_objection(self, world: World, who: int, target: int) -> str | None:
        if world.body[target].state != "dying":
            return "That ally is not dying."
        return None if world.in_ranks else not_adjacent(world, who, target)

    def perform(self, stage: Stage, who: int, target: int) -> None:
        stage.emit(Fared(target, self.verb, heal(stage.world.body[target], 0), who))


class Revive(Action):
    verb, name, key = "revive", "haul up", "m"
    about = "Put a comrade who is out at 0 hp back in the fight, once."
    fared = "{other} hauls {who} up.{rolls} {life}, {state}."
    at, needs_hands, spectacle = "fallen ally", True, "fighting"

    def target_objection(self, world: World, who: int, target: int) -> str | None:
        if world.body[target].state == "dying":
            return "Bind their wounds first."
        if REVIVED in world.conditions[target]:
            return "They cannot be hauled up a second time."
        if world.body[target].life < 0:
            return "They are too badly hurt to stand."
        return not_adjacent(world, who, target)

    def perform(self, stage: Stage, who: int, target: int) -> None:
        world, dice = stage.world, stage.dice
        pool = REVIVAL.plus(world.knacks[who].healer + world.body[target].max_life // REVIVAL_PARTS)
        body = heal(world.body[target], max(1, dice.total("healing", pool)))
        make_room(stage, target)
        stage.emit(Fared(target, self.verb, body, who, dice.take_rolls(), bonus=pool.bonus))
        stage.gain(target, REVIVED)
        sway(stage, who, "a comrade raised", 2)


class Finish(Action):
    verb, name, key = "finish", "finish", "K"
    about = "Kill a fallen foe. The crowd dislikes it."
    fared = "{other} kills {who} where they lie."
    question = "Kill {other} where they lie?", "Kill", "Stay your hand"
    at, manoeuvre, spectacle, hint = "fallen foe", False, "fighting", "none"

    def target_objection(self, world: World, who: int, target: int) -> str | None:
        return not_adjacent(world, who, target)

    def perform(self, stage: Stage, who: int, target: int) -> None:
        stage.emit(Fared(target, self.verb, finish(stage.world.body[target]), who))
        sway(stage, who, "a killing that it had not called for", -2)


class Breathe(Action):
    verb, name, key = "breathe", "breathe", "z"
    about = "Regain half your vigor; -1 to rolls for good."
    fared = "{who} catches breath: {life}, and -1 to all rolls."
    manoeuvre = False

    def objection(self, world: World, who: int) -> str | None:
        if not world.rules.vigor:
            return "These rules have no vigor."
        return "Your vigor is full." if world.body[who].vigor == world.body[who].max_vigor else None

    def perform(self, stage: Stage, who: int, target: int) -> None:
        stage.emit(Fared(who, self.verb, catch_breath(stage.world.body[who]), exhaustion=1))
