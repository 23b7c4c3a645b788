import pytest
from hypothesis import given
from hypothesis import strategies as st

from arena.engine.grid import neighbours
from arena.engine.layout import GATES, SAND, generate_layout
from tests.sand import Sand, fighter

SHOVED = {"shove": [9], "resist": [10]}


def test_nobody_steps_into_a_hazard():
    assert "Keep out of the spikes" in Sand("^aA").objection("step", (-1, 0))


@pytest.mark.parametrize(("ground", "harm"), [("^", 8 - 3), ("_", 4), ("&", 4)])
def test_armor_soaks_spikes_but_not_a_pit_or_fire(ground, harm):
    sand = Sand(f"aA{ground}", "contested")
    sand.play("shove", "A", **SHOVED, damage=[4, 4], soak=[3])
    assert sand.body("A").hp == 21 - harm
    assert ("prone" in sand.has("A")) == (ground == "_")


@pytest.mark.parametrize(("ground", "state"), [("^", "out"), ("_", "out"), ("&", "dying")])
def test_drzhp_meets_every_hazard_but_fire(ground, state):
    sand = Sand(f"aA{ground}")
    sand.hurt("A", 1)
    sand.play("shove", "A", **SHOVED, damage=[3, 3])
    assert sand.body("A").state == state
    assert not sand.has("A")


def test_fire_burns_again_on_each_turn_that_ends_in_it():
    sand = Sand("aA&.")
    sand.play("shove", "A", **SHOVED, damage=[1])
    sand.play("wait", damage=[2])
    sand.play("wait")
    sand.play("step", (1, 0))
    assert sand.body("A").hp == 18


def test_the_winning_blow_ends_the_bout_before_the_fire_can():
    sand = Sand("aA&", A=fighter(weapon="spear"))
    sand.play("shove", "A", **SHOVED, damage=[1])
    sand.hurt("a", 1)
    sand.hurt("A", 1)
    sand.play("strike", "a", attack=[15], damage=[1])
    assert sand.world.ending.winner == "b"


@given(st.integers(0, 10**6))
def test_every_floor_is_the_same_from_both_gates_and_all_of_it_can_be_reached(seed):
    layout = generate_layout(seed)
    assert layout == tuple(row[::-1] for row in reversed(layout))
    sand = {(x, y) for y, row in enumerate(layout) for x, at in enumerate(row) if at == SAND}
    reached = edge = {GATES["a"]}
    while edge:
        edge = {near for cell in edge for near in neighbours(cell)} & sand - reached
        reached = reached | edge
    assert reached == sand
