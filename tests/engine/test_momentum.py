"""In a career, fighters tire, and a troupe avenges its fallen."""

import pytest

from arena.tactics.perils import perils_of
from tests.sand import Sand


def told(sand, attacker, defender):
    return str(sand.reasons(attacker, defender))


@pytest.mark.parametrize(("rules", "easier"), [("drzhp", 0.1), ("contested", 0.17)])
def test_a_fighter_is_easier_to_hit_from_the_end_of_their_turn_in_the_tiring_round(rules, easier):
    sand = Sand("aA", rules)
    sand.on_terms(tiring=2)
    strike = sand.command("strike", "A")
    fresh = perils_of(sand.world, strike, 1).together.hit
    for _ in range(3):
        assert "tired" not in told(sand, "A", "a")
        sand.play("wait")
    assert "tired" in told(sand, "A", "a")
    assert "tired" not in told(sand, "a", "A")
    sand.play("wait")
    assert perils_of(sand.world, strike, 1).together.hit - fresh == pytest.approx(easier, abs=0.03)


def b_falls(**terms):
    sand = Sand("a..bA")
    sand.on_terms(**terms)
    sand.hurt("b", 1)
    sand.play("wait")
    sand.play("wait")
    sand.play("strike", "b", attack=[19], damage=[8], confirm=[1])
    return sand


def test_a_fall_is_avenged_for_two_turns():
    sand = b_falls(avenges=True)
    for _ in range(2):
        assert sand.has("a") == {"avenging"}
        assert not sand.has("A")
        sand.play("wait", dying=[5])
        sand.play("wait", dying=[5])
    assert not sand.has("a")


def test_an_exhibition_has_neither():
    sand = b_falls()
    assert not sand.has("a")
    assert "tired" not in told(sand, "a", "A")
