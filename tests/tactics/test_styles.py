from collections import Counter

import pytest

from arena.dice.rollers import ScriptedDice, SeededDice
from arena.engine.events import Acted
from arena.tactics.match import PERSON, Match
from arena.tactics.styles import STYLES
from tests.bouts import match_of
from tests.sand import Sand, catalog, events, fighter

HALLMARKS = {
    "brawler": ("release", "guard"),
    "net-fighter": ("net", "guard"),
    "shield-wall": ("guard", "charge"),
    "berserker": ("charge", "guard"),
    "beast": ("charge", "release"),
    "skirmisher": ("throw", "release"),
    "duelist": ("feint", "release"),
    "brute": ("sunder", "feint"),
    "showman": ("crowd", "guard"),
    "chaser": ("shove", "feint"),
    "master": ("shove", "guard"),
}


@pytest.mark.parametrize("style", STYLES)
def test_each_style_has_a_thing_that_it_does_and_one_that_it_never_does(style):
    armed, verbs = fighter(nets=1, javelins=1, hp=40), Counter()
    for seed in range(40):
        for turn in match_of([armed], [armed], catalog().ruleset(), seed, (style, "plain")).run():
            verbs.update(each.command.verb for each in events(turn, Acted) if each.who == 0)
    does, never = HALLMARKS[style]
    assert verbs[does] >= 5
    assert verbs[never] == 0


def test_a_beast_goes_for_the_weakest():
    sand = Sand("AaB")
    sand.hurt("B", 5)
    assert STYLES["beast"].choose(sand.world, 0).target == sand.id["B"]


@pytest.mark.parametrize(("style", "winds_up"), [("brute", True), ("net-fighter", False)])
def test_only_a_careless_style_winds_up_with_a_friend_under_the_blow(style, winds_up):
    sand = Sand("Aa OB", B=fighter(weapon="dagger"))
    sand.give("a", "netted")
    chosen = {STYLES[style].choose(sand.world, 1).verb for sand.world.seed in range(10)}
    assert ("heavy" in chosen) == winds_up


@pytest.mark.parametrize("style", STYLES)
def test_every_style_steps_out_of_the_fire(style):
    sand = Sand("aA&. ....")
    sand.play("shove", "A", shove=[9], resist=[10], damage=[1, 1])
    dice = ScriptedDice(SeededDice(1))
    next(Match(sand.world, (PERSON, style), dice).run())
    assert sand.world.cell[1] != (3, 1)


def test_no_style_winds_up_straight_after_a_heavy_blow():
    sand = Sand("aA", A=fighter(hp=90))
    sand.give("A", "netted")
    assert STYLES["brute"].choose(sand.world, 0).verb == "heavy"
    sand.play("heavy", "A")
    sand.play("wait")
    sand.play("release", attack=[1])
    assert STYLES["brute"].choose(sand.world, 0).verb != "heavy"
