"""The rule of each champion and beast, and the talents that change what an action does."""

import pytest

from arena.engine.components import WindUp
from arena.engine.events import Struck
from tests.sand import Sand, catalog, events, fighter

HIT = {"attack": [15], "damage": [1]}
CHAMPIONS = ["crixus", "celadus", "segimer", "sophoniba", "spiculus", "flamma"]


def with_talent(picture, talent, name="a"):
    return Sand(picture, **{name: fighter(talents=[talent])})


def hows(turn):
    return [each.how for each in events(turn, Struck)]


def test_each_champion_and_beast_has_a_rule_that_is_theirs_alone():
    beasts = [id_ for id_ in catalog().ids("fighters") if fighter(id_).beast]
    rules = [[it.id for it in fighter(id_).traits if it.innate] for id_ in CHAMPIONS + beasts]
    assert all(len(own) == 1 for own in rules)
    assert len({own for (own,) in rules}) == len(rules)


def test_a_whirlwind_falls_on_every_side():
    sand = with_talent("... .aA ...", "whirlwind")
    sand.play("heavy", "A")
    assert len(sand.world[WindUp][0]) == 8


def test_sleight_of_foot_trades_places():
    sand = with_talent("aA", "sleight")
    sand.play("strike", "A", **HIT)
    assert sand.picture() == "Aa"


def test_the_relentless_wind_up_on_a_hit():
    sand = with_talent("aA", "relentless")
    sand.play("strike", "A", **HIT)
    assert sand.has("a") == {"winding"}


@pytest.mark.parametrize(("picture", "blows"), [("aA.", 2), ("aAb", 1)])
def test_poise_answers_a_miss_unless_flanked(picture, blows):
    sand = with_talent(picture, "poise", "A")
    assert len(hows(sand.play("strike", "A", attack=[2, 2]))) == blows


@pytest.mark.parametrize(("favour", "held"), [(5, {"roused"}), (4, set())])
def test_a_favourite_is_roused_while_the_crowd_prefers_them(favour, held):
    sand = with_talent("aA", "favourite", "A")
    sand.world.favour["b"] = favour
    sand.play("wait")
    assert sand.has("A") == held


@pytest.mark.parametrize(("step", "blows"), [(None, ["strike", "riposte"]), ((0, 1), ["strike"])])
def test_the_old_master_parries_whoever_has_not_stepped(step, blows):
    sand = with_talent("aA ..", "old-master", "A")
    assert hows(sand.play("strike", "A", step, attack=[10, 2], damage=[1])) == blows


def test_a_lunge_is_a_step_to_the_old_master():
    sand = Sand("a.A", a=fighter(talents=["long-step"]), A=fighter(talents=["old-master"]))
    assert hows(sand.play("strike", "A", attack=[10, 2], damage=[1])) == ["strike"]


def test_jaws_hold_fast_for_one_turn():
    sand = with_talent("aA.", "jaws")
    sand.play("strike", "A", **HIT)
    assert sand.objection("step", (1, 0)) == "You are held fast."
    sand.play("wait")
    assert not sand.has("A")


def test_nobody_is_held_twice_running():
    sand, held = with_talent("aA.", "jaws"), []
    for _ in range(3):
        sand.play("strike", "A", attack=[15], damage=[1])
        held.append(bool(sand.has("A")))
        sand.play("wait")
    assert held == [True, False, True]


@pytest.mark.parametrize(("picture", "held"), [("aAb", {"prone"}), ("aA.", set())])
def test_a_pack_hunter_floors_from_the_flank(picture, held):
    sand = with_talent(picture, "pack-hunter")
    sand.play("strike", "A", **HIT)
    assert sand.has("A") == held


@pytest.mark.parametrize(("hp", "scents"), [(10, True), (11, False)])
def test_a_scavenger_scents_the_wounded(hp, scents):
    sand = with_talent("aA", "scavenger")
    sand.hurt("A", hp)
    assert ((4, "scent of blood") in sand.reasons("a", "A").attack) == scents


@pytest.mark.parametrize(("picture", "alone"), [("aA.B", True), ("aAB.", False)])
def test_a_stalker_takes_whoever_is_alone(picture, alone):
    assert ((4, "prey alone") in with_talent(picture, "stalker").reasons("a", "A").damage) == alone


def test_a_tusker_floors_whom_it_hits():
    sand = with_talent("a..A", "tusker")
    sand.play("charge", "A", **HIT)
    assert sand.has("A") == {"prone"}


def test_nothing_pushes_sheer_bulk():
    assert "Nothing will move" in with_talent("aA^", "bulk", "A").objection("shove", "A")


def test_a_leopard_springs_back():
    sand = with_talent("..aA", "spring")
    sand.play("strike", "A", attack=[2])
    assert sand.picture() == "a..A"


def test_a_pounce_is_every_attack():
    assert len(hows(Sand("a..A", a=fighter("lion")).play("charge", "A", attack=[1, 1]))) == 2


def test_a_stampede_goes_through_everyone():
    sand = with_talent("a..A.B", "stampede")
    assert len(hows(sand.play("charge", "A", attack=[2, 2]))) == 2


def test_a_counterstroke_drives_the_foe_back():
    sand = with_talent("aA.", "counterstroke")
    sand.play("guard")
    sand.play("strike", "a", attack=[2, 15], damage=[1])
    assert sand.picture() == "a.A"


def test_a_tortoise_answers_a_blow_at_a_comrade():
    sand = with_talent("aA b.", "tortoise")
    sand.play("guard")
    sand.play("wait")
    assert hows(sand.play("strike", "b", attack=[15, 2], damage=[1])) == ["strike", "riposte"]


def test_a_butcher_goes_on_from_a_fall():
    sand = with_talent("aA B.", "butcher")
    sand.hurt("A", 1)
    assert hows(sand.play("strike", "A", attack=[15, 2], damage=[1])) == ["strike", "sweep"]


def test_a_shield_bash_is_a_blow_too():
    sand = with_talent("aA.", "shield-bash")
    sand.play("shove", "A", shove=[7], resist=[10], **HIT)
    assert (sand.picture(), sand.body("A").hp) == ("a.A", 17)
