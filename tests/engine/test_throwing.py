import pytest

from arena.engine.actions.missiles import ammunition
from arena.engine.components import SpentMissile
from arena.engine.events import Struck
from tests.sand import Sand, events, fighter


def test_a_javelin_uses_dex_to_hit_and_is_spent():
    sand = Sand("a.....A", a=fighter(javelins=1))
    sand.play("throw", "A", attack=[12], damage=[6])
    assert sand.body("A").hp == 12
    sand.play("wait")
    assert sand.objection("throw", "A") == "You have nothing to throw or shoot."


@pytest.mark.parametrize(
    ("picture", "why"),
    [("aA", "Too close"), ("a.......A", "Too far"), ("aO.A", "in the way"), ("ab.A", "in the way")],
)
def test_a_javelin_needs_room_and_a_clear_line(picture, why):
    assert why in Sand(picture, a=fighter(javelins=1)).objection("throw", "A")


def test_a_javelin_flies_over_a_pit():
    assert Sand("a._A", a=fighter(javelins=1)).objection("throw", "A") is None


def test_a_net_ignores_armor_and_holds_until_a_roll_frees_the_foe():
    sand = Sand("a..A.", a=fighter(nets=1))
    sand.play("net", "A", attack=[7])
    assert sand.objection("step", (1, 0)) == "Get free of the net first."
    assert (-2, "netted") in sand.reasons("A", "a").attack
    assert (-2, "DEX") in sand.reasons("a", "A").defense
    sand.play("untangle", untangle=[8])
    assert sand.has("A") == {"netted"}
    sand.play("wait")
    sand.play("untangle", untangle=[9])
    assert not sand.has("A")


def test_under_contested_rolls_a_net_costs_the_combat_bonus():
    sand = Sand("aA", "contested")
    sand.give("A", "netted")
    assert (3, "combat") not in sand.reasons("a", "A").defense


def test_a_missile_lies_where_it_fell():
    sand = Sand("a..A", a=fighter(javelins=1))
    sand.play("throw", "A", attack=[1])
    assert sand.world.on(sand.world.cell[1], SpentMissile) == "javelin"


def test_a_bow_is_content_and_the_first_missile_that_carries_is_used():
    sand = Sand("a.........A", a=fighter(missiles=["2 x dart", "3 x shortbow"]))
    (shot,) = events(sand.play("throw", "A", attack=[19], damage=[4]), Struck)
    assert (shot.reasons.weapon, shot.blow.damage) == ("shortbow", 4)
    assert [left for _, left in ammunition(sand.world, 0)] == [2, 2]
