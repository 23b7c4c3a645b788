import pytest
from hypothesis import given
from hypothesis import strategies as st

from arena.engine.grid import neighbours
from arena.engine.layout import SAND, generate_layout, starting_cells
from arena.engine.legality import compelled
from tests.sand import Sand, fighter

SHOVED = {"shove": [7], "resist": [10]}


def test_nobody_steps_into_a_hazard():
    assert "Keep out of the spikes" in Sand("^aA").objection("step", (-1, 0))


@pytest.mark.parametrize(("ground", "harm"), [("^", 12 - 3), ("_", 4), ("&", 8 - 3)])
def test_armor_soaks_spikes_and_fire_but_not_a_pit(ground, harm):
    sand = Sand(f"aA{ground}", "contested")
    sand.play("shove", "A", **SHOVED, damage=[4, 4, 4], soak=[3])
    assert sand.body("A").hp == 21 - harm
    assert ("prone" in sand.has("A")) == (ground == "_")


@pytest.mark.parametrize(("ground", "state"), [("^", "out"), ("_", "out"), ("&", "dying")])
def test_drzhp_meets_every_hazard_but_fire(ground, state):
    sand = Sand(f"aA{ground}")
    sand.hurt("A", 1)
    sand.play("shove", "A", **SHOVED, damage=[2, 2, 2])
    assert sand.body("A").state == state
    assert not sand.has("A")


def test_fire_burns_again_on_each_turn_that_ends_in_it():
    sand = Sand("aA&.")
    sand.play("shove", "A", **SHOVED, damage=[1, 1])
    sand.play("wait", damage=[1, 1])
    sand.play("wait")
    sand.play("step", (1, 0))
    assert sand.body("A").hp == 17


def test_the_winning_blow_ends_the_bout_before_the_fire_can():
    sand = Sand("aA&", A=fighter(weapon="spear"))
    sand.play("shove", "A", **SHOVED, damage=[1, 1])
    sand.hurt("a", 1)
    sand.hurt("A", 1)
    sand.play("strike", "a", attack=[15], damage=[1])
    assert sand.world.ending.winner == "b"


@pytest.mark.parametrize(("picture", "easier"), [("aA^", True), ("^aA", False), ("aAO", False)])
def test_a_foe_with_a_hazard_behind_is_easier_to_hit(picture, easier):
    assert ((4, "on the brink") in Sand(picture).reasons("a", "A").attack) == easier


@pytest.mark.parametrize(("picture", "after"), [("aA.", "a.A"), ("aA^", "aA^")])
def test_a_hammer_drives_a_foe_back_but_not_into_a_hazard(picture, after):
    sand = Sand(picture, a=fighter(weapon="warhammer"))
    sand.play("strike", "A", attack=[18], damage=[1])
    assert sand.picture() == after


def test_one_whom_nothing_pushes_is_never_on_the_brink():
    assert (4, "on the brink") not in Sand("aA^", A=fighter("bear")).reasons("a", "A").attack


def test_whoever_has_met_the_ground_is_not_shoved_in_again():
    sand = Sand("aA^ ...")
    sand.play("shove", "A", **SHOVED, damage=[1, 1, 1])
    sand.play("step", (-1, 0))
    assert sand.objection("shove", "A") == "They are wary, and will not go in twice."


def test_a_pit_costs_two_turns():
    sand = Sand("aA_ ...")
    sand.play("shove", "A", **SHOVED, damage=[1])
    assert sand.objection("strike", "a") == "Climb out first."
    sand.play("climb")
    sand.play("wait")
    assert sand.has("A") == {"prone", "wary"}
    assert sand.world.cell[1] != (3, 1)


def test_one_who_is_paralysed_in_a_pit_still_has_a_turn_to_take():
    sand = Sand("aA")
    sand.give("a", "sunk", "prone", "paralysed")
    assert sand.objection(compelled(sand.world.conditions[0]).verb) is None


@pytest.mark.parametrize(("hp", "dice"), [(29, 3), (30, 4), (60, 5), (2000, 6)])
def test_the_bigger_they_are_the_harder_they_fall(hp, dice):
    sand = Sand("aA^", A=fighter(hp=hp))
    sand.play("shove", "A", **SHOVED, damage=[1] * 20)
    assert sand.body("A").hp == hp - dice


@given(st.integers(0, 10**6))
def test_every_floor_is_the_same_from_both_sides_and_all_of_it_can_be_reached(seed):
    layout = generate_layout(seed)
    assert layout == tuple(row[::-1] for row in reversed(layout))
    sand = {(x, y) for y, row in enumerate(layout) for x, at in enumerate(row) if at == SAND}
    reached = edge = set(starting_cells(layout, "a", 1, False))
    while edge:
        edge = {near for cell in edge for near in neighbours(cell)} & sand - reached
        reached = reached | edge
    assert reached == sand
