"""The crowd's wishes: what grants each, and what puts it out of reach."""

from itertools import repeat

import pytest
from msgspec.structs import replace

from arena.engine.events import Granted
from arena.engine.setup import Wish
from arena.engine.systems.wishes import DEEDS, is_granted, wishes_for
from arena.view.bout.scene import wish_line
from arena.view.picture import words_of
from tests.sand import Sand, events, fighter

HIT = {"attack": [15], "damage": [4], "dying": repeat(5)}


def wishing(picture, deed, how="", **fighters):
    """It is about a and A."""
    sand = Sand(picture, **fighters)
    sand.on_terms(wish=Wish(deed, sand.id["a"], sand.id["A"], how), foes_give_up=deed == "humbled")
    return sand


def fell(sand, name, hp=1):
    sand.hurt(name, hp)
    sand.play("strike", name, **HIT)


def chalked(sand):
    return words_of(wish_line(sand.world, 38)).strip()


def test_a_wish_is_granted_once_and_pleases_the_crowd():
    sand = wishing("aA& bB&", "hazard")
    assert chalked(sand) == "Wish: put a foe into a hazard"
    shove = {"shove": [9], "resist": [10], "damage": [1, 1]}
    assert events(sand.play("shove", "A", **shove), Granted)
    assert sand.world.favour["a"] == 4 + 1 + 2
    assert not events(sand.play("shove", "B", **shove), Granted)
    assert chalked(sand) == "Wish ✓ put a foe into a hazard"


@pytest.mark.parametrize(("verb", "granted"), [("charge", True), ("strike", False)])
def test_a_fall_must_come_in_the_way_that_was_asked_for(verb, granted):
    sand = wishing("a..A" if verb == "charge" else "aA", "style", "charge")
    sand.hurt("A", 1)
    sand.play(verb, "A", **HIT)
    assert is_granted(sand.world) == granted


def test_a_foe_who_hits_another_grants_it():
    sand = wishing("aA B.", "own side")
    sand.play("wait")
    sand.play("heavy", "a")
    sand.play("wait")
    sand.play("wait")
    sand.play("release", attack=[15, 15], damage=repeat(1))
    assert is_granted(sand.world)


@pytest.mark.parametrize(("order", "mark"), [("AB", "✓"), ("BA", "✗")])
def test_the_greatest_must_fall_first(order, mark):
    sand = wishing("aAC bB.", "first")
    for name in order:
        fell(sand, name)
    assert chalked(sand) == f"Wish {mark} fell Rodrick 3 first"


@pytest.mark.parametrize(("waits", "mark"), [(0, "✓"), (1, "✗")])
def test_only_the_underdogs_blow_will_do(waits, mark):
    sand = wishing("aA bB", "underdog")
    for _ in range(waits):
        sand.play("wait")
    fell(sand, "A")
    assert mark in chalked(sand)


@pytest.mark.parametrize(("waits", "granted"), [(0, True), (4, False)])
def test_two_falls_count_only_in_one_round(waits, granted):
    sand = wishing("aAC bB.", "two")
    fell(sand, "A")
    for _ in range(waits):
        sand.play("wait", dying=[5])
    fell(sand, "B")
    assert is_granted(sand.world) == granted


@pytest.mark.parametrize(("felled", "mark"), [("B", "✓"), ("A", "✗")])
def test_one_who_is_to_give_up_must_be_left_standing(felled, mark):
    sand = wishing("aA bB", "humbled")
    fell(sand, felled)
    assert mark in chalked(sand)


@pytest.mark.parametrize(("hp", "granted"), [(2, True), (1, False)])
def test_a_foe_is_at_just_0_hp_if_their_armor_takes_all_the_rest(hp, granted):
    sand = wishing("aA", "caught")
    fell(sand, "A", hp)
    assert is_granted(sand.world) == granted


@pytest.mark.parametrize(("damage", "granted"), [(7, True), (6, False)])
def test_armor_must_be_broken_and_not_just_worn(damage, granted):
    sand = wishing("aA", "stripped")
    sand.play("sunder", "A", attack=[15], damage=[damage])
    assert is_granted(sand.world) == granted


def deeds_for(sand):
    return {wish.deed for wish in wishes_for(sand.world)}


def test_the_crowd_asks_only_for_what_could_be_done():
    melee = Sand("aABC b..&")
    melee.on_terms(foes_give_up=True)
    assert deeds_for(melee) == set(DEEDS)
    assert deeds_for(Sand("aA&", A=fighter("bear"))) == {"style"}
    assert "caught" not in deeds_for(Sand("aA", "contested"))


def test_every_wish_fits_on_the_wall_with_the_longest_names():
    long = replace(fighter(), name="Publius-Cornelius-Scipio")
    sand = Sand("aABC b..&", a=long, A=long)
    sand.on_terms(foes_give_up=True)
    for wish in [*wishes_for(sand.world)]:
        sand.on_terms(wish=wish)
        assert wish_line(sand.world, 38) == wish_line(sand.world, 99)


def test_a_wish_tells_its_foe_from_others_of_the_same_name():
    wolves = {name: fighter("wolf") for name in "ABC"}
    assert chalked(wishing("aABC", "first", **wolves)) == "Wish: fell Wolf (W) first"
