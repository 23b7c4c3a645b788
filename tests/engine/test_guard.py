import pytest

from arena.engine.events import Struck
from tests.sand import Sand, events, fighter


@pytest.mark.parametrize(("die", "hps"), [(12, (21, 17)), (13, (17, 21))])
def test_a_guard_adds_four_and_answers_only_a_miss(die, hps):
    sand = Sand("aA")
    sand.play("guard")
    sand.play("strike", "a", attack=[die, 9], damage=[1])
    assert (sand.body("a").hp, sand.body("A").hp) == hps


def test_a_charge_into_a_guard_is_answered_for_double_damage():
    sand = Sand("a...A")
    sand.play("guard")
    sand.play("charge", "a", attack=[2, 7], damage=[2, 3])
    assert sand.body("A").hp == 21 - (2 + 3 + 2 * 3)


def test_nobody_guards_two_turns_running():
    sand = Sand("aA")
    sand.play("guard")
    sand.play("wait")
    assert not sand.has("a")
    assert "two turns running" in sand.objection("guard")


def test_a_guard_holds_against_every_attacker_and_answers_the_first_who_misses():
    sand = Sand("aA B.")
    sand.play("guard")
    sand.play("strike", "a", attack=[12, 9], damage=[1])
    assert sand.has("a") == {"covered"}
    sand.play("strike", "a", attack=[12])
    assert [sand.body(name).hp for name in "aAB"] == [21, 17, 21]


def test_there_is_no_riposte_beyond_reach():
    sand = Sand("a.A", A=fighter(weapon="trident"))
    sand.play("guard")
    assert len(events(sand.play("strike", "a", attack=[2]), Struck)) == 1


def test_a_riposte_can_win_the_bout():
    sand = Sand("aA")
    sand.hurt("A", 1)
    sand.play("guard")
    sand.play("strike", "a", attack=[2, 9], damage=[1])
    assert sand.world.ending.winner == "a"
