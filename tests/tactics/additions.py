"""Adds one manoeuvre to the game, and prints how `expert` fares with it. It needs a new process."""

import json
import sys
from collections import Counter

from arena.dice.notation import Pool
from arena.engine.actions import ACTIONS
from arena.engine.actions.action import Action, out_of_reach
from arena.engine.conditions import CONDITIONS, Condition
from arena.engine.events import Acted, Fared
from arena.engine.modifiers import Manner
from arena.rules.falling import heal

BOUTS = 12
STUNNED = Condition("stunned", turns=1, compels="wait", compulsion="You are stunned.")
DAZED = Condition("dazed", turns=2, attack=-6)
FOCUSED = Condition("focused", turns=1, attack=10, damage=40)
RALLIED = Condition("rallied", turns=3, attack=10, damage=30)
CRUSHING = Manner("new", "new", to_hit=6, damage_times=3)


class Useless(Action):
    verb = name = "new"
    key = "i"


class Focus(Useless):
    def perform(self, stage, who, target):
        stage.gain(who, FOCUSED)


class SecondWind(Useless):
    fared, spectacle = "{who} recovers.", "fighting"

    def perform(self, stage, who, target):
        body = heal(stage.world.body[who], stage.dice.total("healing", Pool((10,) * 4, 0)))
        stage.emit(Fared(who, self.verb, body, who, stage.dice.take_rolls()))


class Rally(Useless):
    at, spectacle = "ally", "fighting"

    def target_objection(self, world, who, target):
        return "Not yourself." if who == target else None

    def perform(self, stage, who, target):
        stage.gain(target, RALLIED)


class Stun(Useless):
    at, spectacle, manners, leaves = "foe", "fighting", (CRUSHING,), STUNNED

    def perform(self, stage, who, target):
        if stage.attack(who, target, CRUSHING) and stage.world.in_fight(target):
            stage.gain(target, self.leaves)


class DazeOnce(Stun):
    leaves = DAZED

    def target_objection(self, world, who, target):
        dazed = DAZED in world.conditions[target]
        return "Dazed already." if dazed else out_of_reach(world, who, target)


class Execute(Stun):
    def target_objection(self, world, who, target):
        body = world.body[target]
        return out_of_reach(world, who, target) if body.life < body.max_life else "Unhurt."


def play(size):
    from tests.bouts import match_of, play_soundly
    from tests.sand import catalog, fighter

    side, verbs, wins = [fighter(hp=40)] * size, Counter(), 0
    for seed in range(BOUTS):
        match = match_of(side, side, catalog().ruleset("drzhp"), seed, ("expert", "plain"))
        acts = [turn[0] for turn in play_soundly(match) if isinstance(turn[0], Acted)]
        verbs.update(each.command.verb for each in acts if each.who < size)
        wins += match.world.ending.winner == "a"
    return {"wins": wins, "verbs": verbs}


if __name__ == "__main__":
    if sys.argv[1:]:
        CONDITIONS.update({each.id: each for each in (STUNNED, DAZED, FOCUSED, RALLIED)})
        ACTIONS["new"] = globals()[sys.argv[1]]()
    print(json.dumps(play(2 if "Rally" in sys.argv else 1)))
