import pytest

from arena.engine.events import Struck
from arena.engine.systems.crowd import PATIENCE
from tests.sand import Sand, events


def test_a_show_pays_double_within_a_foes_reach():
    safe, daring = Sand("a...A"), Sand("aA")
    safe.play("crowd")
    daring.play("crowd")
    assert (safe.world.favour["a"], safe.has("a")) == (5, {"roused"})
    assert (daring.world.favour["a"], daring.has("a")) == (6, {"roused", "open"})


def test_the_roar_outlasts_a_miss_and_ends_with_a_hit():
    sand = Sand("aA")
    sand.give("a", "roused")
    sand.play("strike", "A", attack=[6])
    sand.play("strike", "a", attack=[2])
    sand.play("strike", "A", attack=[7], damage=[1])
    assert sand.body("A").hp == 21 - (1 + 3 + 2)
    assert not sand.has("a")


def test_the_roar_ends_when_its_favourite_is_hit():
    sand = Sand("aA")
    sand.play("crowd")
    sand.play("strike", "a", attack=[5], damage=[1])
    assert not sand.has("a")


def test_stalling_drains_favour_and_then_the_stones_fly():
    sand = Sand("a......A")
    for _ in range(2 * PATIENCE):
        sand.play("wait")
    assert sand.world.favour == {"a": 4, "b": 4}
    for _ in range(2 * 4):
        sand.play("wait")
    assert sand.world.favour == {"a": 0, "b": 0}
    (stones,) = events(sand.play("wait", damage=[3]), Struck)
    assert (stones.attacker, sand.body("a").hp) == (None, 18)


def test_closing_in_is_not_stalling_and_an_attack_wipes_the_slate():
    sand = Sand("a.A")
    sand.play("wait")
    sand.play("step", (-1, 0))
    assert (sand.world.stalled(0), sand.world.stalled(1)) == (1, 0)
    sand.play("strike", "A", attack=[2])
    assert (sand.world.stalled(0), sand.world.stalled(1)) == (0, 0)


def test_heavy_blows_on_bare_sand_are_stalling():
    sand = Sand("a.A")
    for verb in ("heavy", "wait", "release", "wait", "heavy"):
        sand.play(verb, "A" if verb == "heavy" else None)
    assert sand.world.stalled(0) == 2


def test_a_fall_that_armor_catches_pleases_the_crowd_most():
    sand = Sand("aA")
    sand.hurt("A", 4)
    sand.play("strike", "A", attack=[10], damage=[5])
    assert sand.world.favour["a"] == 6


@pytest.mark.parametrize(("die", "spared"), [(7, False), (8, True)])
def test_favour_decides_mercy(die, spared):
    sand = Sand("aA")
    sand.play("yield", mercy=[die])
    assert (sand.world.ending is not None) == spared
    assert sand.body("a").state == "standing"


def test_nobody_plays_to_the_crowd_while_a_foe_winds_up():
    sand = Sand("a.A")
    sand.play("heavy", "A")
    assert sand.objection("crowd") == "All eyes are on the heavy blow."
