"""The odds on screen against the engine itself, played once for each way that the dice can fall."""

from collections import Counter

import pytest

from arena.dice.rollers import OpenDice
from arena.engine import edges
from arena.engine.bout import Bout
from arena.engine.events import Checked, Struck
from arena.engine.reach import origin_of
from arena.odds.forecast import forecast
from arena.odds.tables import check_chance
from arena.odds.walk import chances
from tests.sand import Sand, events, fighter


class Handed(OpenDice):
    """Lends the engine the dice that take every branch."""

    def __init__(self, dice):
        super().__init__()
        self._dice = dice

    def roll(self, purpose, sides):
        return self._dice.roll(purpose, sides)


def every_way(sand, command, read):
    return chances(lambda dice: read(Bout(sand.world.copy(), Handed(dice)).play(command)))


def result(turn):
    blows = events(turn, Struck)
    last = blows[-1].outcome
    return any(each.blow.hit for each in blows), last.body.state, last.caught


@pytest.mark.parametrize(
    ("rules", "edition", "picture", "verb", "weapon", "mine", "theirs"),
    [
        ("drzhp", "3.5", "aA", "strike", "longsword", (), ()),
        ("drzhp", "5e", "a..A", "charge", "scimitar", ("roused",), ()),
        ("drzhp", "bx", "aAb", "strike", "twin-swords", ("fooled",), ()),
        ("classic", "4e", "a.A", "strike", "dagger", (), ("prone", "open")),
        ("hybrid", "3.5", "aAb", "strike", "dagger", ("netted",), ()),
        ("contested", "1e", "a...A", "throw", "dagger", (), ("guarding",)),
        ("thyatis", "pathfinder", "aA", "strike", "spear", ("prone",), ("charging",)),
        ("wounds-vigor", "2e", "a.A", "strike", "greatsword", (), ("retreating",)),
    ],
)
def test_the_forecast_of_an_attack_is_what_the_engine_does(
    rules, edition, picture, verb, weapon, mine, theirs
):
    sand = Sand(picture, rules, edition, a=fighter(weapon=weapon, javelins=1))
    sand.give("a", *mine)
    sand.give("A", *theirs)
    sand.hurt("A", 4)
    world, foe, command = sand.world, sand.id["A"], sand.command(verb, "A")
    swings = edges.swings(world, 0, foe, verb, origin_of(world, 0, command))
    shown = forecast(swings, world.fighter[foe], world.body[foe], world.rules)

    played = Counter()
    for (hit, state, caught), chance in every_way(sand, command, result).items():
        played.update({"hit": hit * chance, state: chance, "caught": caught * chance})
    assert shown.fells > 0
    for figure in ("hit", "out", "dying", "dead", "caught"):
        assert getattr(shown, figure) == pytest.approx(played[figure], abs=1e-12)


@pytest.mark.parametrize(
    ("verb", "check"), [("shove", edges.shove_check), ("feint", edges.feint_check)]
)
def test_the_chance_of_a_check_is_what_the_engine_does(verb, check):
    sand = Sand("aA.", a=fighter(shield="heavy"), A=fighter(helmet="metal-cap"))
    sand.give("A", "guarding")
    played = every_way(sand, sand.command(verb, "A"), lambda turn: events(turn, Checked)[0].passed)
    assert played[True] == pytest.approx(check_chance(check(sand.world, 0, 1)))
