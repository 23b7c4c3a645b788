"""Beaten foes give up."""

import pytest
from msgspec.structs import replace

from arena.engine.apply import apply
from arena.engine.commands import Command
from arena.engine.events import Fared
from arena.tactics.perils import perils_before_next_turn
from arena.view.bout.gains import gains_of
from tests.sand import Sand, fighter


def two_against_two(last="bandit", hp=28, leader=40, **terms):
    """Side a has 42 hp, and its first blow fells A, who leads."""
    sand = Sand("aA.. bB..", A=fighter(hp=leader), B=fighter(last, hp=hp))
    sand.on_terms(**{"foes_give_up": True} | terms)
    sand.hurt("A", 1)
    return sand


def fell_the_first(sand):
    sand.play("strike", "A", attack=[15], damage=[8], dying=[5])
    return sand.has("B"), bool(sand.world.ending)


@pytest.mark.parametrize(("last", "state"), [("bandit", "yielded"), ("wolf", "fled")])
def test_the_outnumbered_give_up_at_once_with_two_thirds_of_the_hit_points(last, state):
    assert fell_the_first(two_against_two(last)) == ({state}, True)


@pytest.mark.parametrize("differs", [{"hp": 29}, {"last": "crixus"}, {"foes_give_up": False}])
def test_the_strong_the_proud_and_those_in_an_exhibition_fight_on(differs):
    assert fell_the_first(two_against_two(**differs)) == (set(), False)


def test_a_leader_gives_up_only_once_hurt():
    assert fell_the_first(two_against_two(leader=27)) == (set(), False)
    bloodied = two_against_two(leader=27)
    bloodied.hurt("B", 27)
    assert fell_the_first(bloodied) == ({"yielded"}, True)


def test_equal_numbers_fight_on():
    sand = Sand("aAB")
    sand.on_terms(foes_give_up=True)
    sand.hurt("A", 1)
    sand.hurt("B", 1)
    assert fell_the_first(sand) == (set(), False)


def test_a_wound_breaks_nobody():
    sand = Sand("aA b.")
    sand.on_terms(foes_give_up=True)
    sand.play("strike", "A", attack=[15], damage=[8])
    assert not sand.world.ending


def test_the_odds_tell_of_it_and_count_no_blow_from_one_who_would_give_up():
    blow = Command("strike", 2)
    breaking, stubborn = two_against_two(), two_against_two(foes_give_up=False)
    assert gains_of(breaking.world, blow).words == ("the rest give up if this fells",)
    assert gains_of(stubborn.world, blow).words == ()
    less, more = (
        {it.source.who: it.chance for it in perils_before_next_turn(each.world, blow, 0).each}[3]
        for each in (breaking, stubborn)
    )
    assert less == pytest.approx(more * 0.4)


def test_a_blow_that_would_end_the_bout_warns_of_a_comrade_who_lies_dying():
    sand, blow = Sand("aA b."), Command("strike", 2)
    sand.hurt("A", 1)
    assert gains_of(sand.world, blow).words == ()
    apply(sand.world, Fared(1, "dying", replace(sand.body("b"), life=-3, state="dying")))
    assert gains_of(sand.world, blow)[:2] == (("wins with a comrade unbound",), True)
