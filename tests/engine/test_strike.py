import pytest

from arena.engine.events import Struck
from arena.engine.foresight import chance_of
from arena.errors import Refusal
from tests.sand import Sand, catalog, events, fighter


def test_a_strike_that_meets_the_armor_class_deals_its_damage():
    sand = Sand("aA")
    sand.play("strike", "A", attack=[9], damage=[5])
    assert sand.body("A").hp == 13


def test_an_illegal_command_says_why_and_changes_nothing():
    sand = Sand("a.A")
    before = vars(sand.world.copy())
    with pytest.raises(Refusal, match="Out of reach"):
        sand.play("strike", "A")
    assert vars(sand.world.copy()) == before


def test_a_step_and_a_strike_follow_a_foe_who_turned_their_back():
    sand = Sand(".aA")
    sand.play("step", (-1, 0))
    assert (2, "back turned") in sand.reasons("A", "a").attack
    sand.play("strike", "a", (-1, 0), attack=[7], damage=[1])
    assert sand.picture() == "aA."
    assert sand.body("a").hp == 17


def test_under_contested_rolls_a_turned_back_costs_the_combat_bonus():
    sand = Sand(".aA", "contested")
    assert (3, "combat") in sand.reasons("A", "a").defense
    sand.play("step", (-1, 0))
    assert (3, "combat") not in sand.reasons("A", "a").defense


def test_a_nimble_fighter_steps_away_at_no_cost():
    sand = Sand(".aA", a=fighter(talents=["dancer"]))
    sand.play("step", (-1, 0))
    assert (2, "back turned") not in sand.reasons("A", "a").attack


def test_several_attacks_stop_when_the_target_falls():
    line = "Bear: AC 6 [13], HD 4, Att 2 x claw (1d3), 1 x bite (1d6), THAC0 16"
    sand = Sand("aA", a=catalog().fighter(line, catalog().ruleset()))
    sand.hurt("A", 4)
    turn = sand.play("strike", "A", attack=[15, 15], damage=[3, 3])
    assert [each.outcome.fell for each in events(turn, Struck)] == [False, True]


@pytest.mark.parametrize(("picture", "flanks"), [("aAb", True), ("aA. b..", False)])
def test_only_foes_on_opposite_sides_flank(picture, flanks):
    reasons = Sand(picture).reasons("a", "A")
    assert ((4, "flank") in reasons.attack) == ((2, "flank") in reasons.damage) == flanks


def test_under_contested_rolls_a_flanked_defender_loses_the_combat_bonus():
    reasons = Sand("aAb", "contested").reasons("a", "A")
    assert (2, "flank") in reasons.attack
    assert (3, "combat") not in reasons.defense


def test_a_step_is_judged_with_the_action_and_neither_happens_if_one_cannot():
    sand = Sand("a..A")
    assert sand.objection("strike", "A", (1, 0)) == "Out of reach."
    assert sand.picture() == "a..A"


@pytest.mark.parametrize("rules", ["drzhp", "contested"])
@pytest.mark.parametrize("level", [12, 20])
def test_no_plain_blow_is_sure_so_an_opening_is_always_worth_making(rules, level):
    sand = Sand("aA", rules, a=fighter(level=level, str=20, **{"class": "gladiator"}))
    plain = chance_of(sand.world, 0, sand.command("strike", "A"))
    assert any(reason == "force" and amount > 0 for amount, reason in sand.reasons("a", "A").damage)
    sand.give("A", "open")
    assert 0.65 < plain <= 0.7 + 1e-9
    assert chance_of(sand.world, 0, sand.command("strike", "A")) > plain + 0.1
