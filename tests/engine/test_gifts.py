"""What the crowd throws: when, where, and who gets it."""

import pytest

from arena.engine.apply import apply
from arena.engine.components import Gift
from arena.engine.events import Began, Gathered, Tossed
from arena.engine.grid import distance
from arena.engine.modifiers import flanked
from arena.engine.setup import Largesse
from arena.engine.systems.gifts import LAST_ROUND, gifts_lying, winnings, wreath_to_come
from arena.tactics.expert import expert
from arena.tactics.perils import perils_before_next_turn
from tests.sand import Sand, events, fighter

MISS = {"attack": [2]}
ROOM = "..... .aA.. ....."
WEST = (-1, 0)


def generous(picture=ROOM, wreath=True, **fighters):
    sand = Sand(picture, **fighters)
    sand.on_terms(largesse=Largesse(100, wreath))
    return sand


def lay(sand, cell, kind="coins", gold=0):
    apply(sand.world, Tossed(0, cell, Gift(kind, gold, sand.world.round + 1)))


def next_round(sand):
    """Everyone waits. It gives what was thrown meanwhile."""
    turns = [sand.play("wait") for _ in sand.world.order]
    return [toss for turn in turns for toss in events(turn, Tossed)]


def test_coins_go_by_favour_and_fall_a_step_away_and_out_of_reach():
    sand = generous()
    sand.world.favour["a"] = 6
    (toss,) = next_round(sand)
    assert toss.gift == Gift("coins", 20, 3)
    assert (distance(toss.cell, (2, 2)), distance(toss.cell, (3, 2))) == (1, 2)


@pytest.mark.parametrize(("favour", "gap"), [(6, 1), (10, 2)])
def test_coins_cost_a_flank_and_the_wreath_a_blow(favour, gap):
    for seed in range(10):
        sand = generous("..... ..b.. ...Aa ..... .....")
        sand.world.seed, sand.world.favour["a"] = seed, favour
        toss = next_round(sand)[0]
        flanks = flanked(sand.world, 2, 1, toss.cell)
        assert (toss.who, distance(toss.cell, (4, 3))) == (1, gap)
        assert gap > 1 or not flanks


def test_nothing_falls_so_far_back_that_the_next_turn_is_a_walk():
    for seed in range(20):
        sand = generous("....... .a...A. .......")
        sand.world.seed = seed
        (toss,) = next_round(sand)
        assert distance(toss.cell, (6, 2)) == 3


def test_a_gift_is_taken_by_a_step_and_the_action_follows():
    sand = generous()
    lay(sand, (2, 1), gold=12)
    turn = sand.play("strike", "A", step=(0, -1), attack=[15], damage=[4])
    assert events(turn, Gathered) and sand.body("A").life == 14
    assert [gift.gold for gift in winnings(sand.world)] == [12]
    assert not gifts_lying(sand.world)


def test_a_gift_is_raked_away_after_the_next_round():
    sand = generous()
    lay(sand, (1, 2), gold=12)
    apply(sand.world, Began(2, 0))
    assert (1, 2) in gifts_lying(sand.world)
    apply(sand.world, Began(3, 0))
    assert not events(sand.play("step", WEST), Gathered)


def test_wine_is_thrown_once_to_the_hurt_and_gives_back_a_quarter():
    sand = generous()
    sand.hurt("a", 9)
    assert [toss.gift.kind for toss in next_round(sand) + next_round(sand)] == ["wine", "coins"]
    lay(sand, (1, 2), "wine")
    sand.play("step", WEST)
    assert sand.body("a").life == 9 + 21 // 4


def test_the_odds_count_the_wine_that_a_step_would_drink():
    sand = generous()
    sand.hurt("a", 8)
    lay(sand, (2, 1), "wine")
    sober, refreshed = (
        perils_before_next_turn(sand.world, sand.command("step", step), 0).together.fells
        for step in ((0, 1), (0, -1))
    )
    sand.hurt("a", 13)
    healed = perils_before_next_turn(sand.world, sand.command("step", (0, 1)), 0).together.fells
    assert sober > refreshed == pytest.approx(healed)


@pytest.mark.parametrize(("wreath", "first"), [(True, "wreath"), (False, "coins")])
def test_full_favour_brings_the_one_wreath_if_there_is_one(wreath, first):
    sand = generous(wreath=wreath)
    sand.world.favour["a"] = 10
    assert [toss.gift.kind for toss in next_round(sand) + next_round(sand)] == [first, "coins"]


def test_each_of_a_troupe_has_their_turn_at_one_gift_a_round():
    sand = generous("....... ..aA... ..b.... ..c.... .......")
    thrown = [toss for _ in range(3) for toss in next_round(sand)]
    assert [toss.gift.last_round for toss in thrown] == [2, 3, 4, 5]
    assert {toss.who for toss in thrown[:3]} == {0, 1, 2}


def test_a_bout_that_is_dragged_out_earns_nothing_more():
    sand = generous()
    apply(sand.world, Began(LAST_ROUND, 0))
    assert not next_round(sand)


def test_outside_a_career_nothing_is_thrown():
    assert not next_round(Sand(ROOM))


@pytest.mark.parametrize(("foe", "takes"), [("rodrick", True), ("wolf", False)])
def test_a_foe_keeps_their_word_from_a_gifts_cell_but_a_beast_leaves_it(foe, takes):
    sand = generous(A=fighter(foe))
    sand.declare("A", "strike", "a", "a", 20)
    sand.play("wait")
    lay(sand, (2, 1), gold=12)
    assert bool(events(sand.keep_word(**MISS), Gathered)) == takes
    assert not winnings(sand.world)


def test_a_foe_takes_the_wine_but_is_not_healed():
    sand = generous()
    sand.hurt("A", 5)
    sand.play("wait")
    lay(sand, (4, 2), "wine")
    assert events(sand.play("step", (1, 0)), Gathered) and sand.body("A").life == 5


def test_expert_gives_up_a_blow_for_a_laurel_but_not_for_coins():
    cells = []
    for kind in ("wreath", "coins"):
        sand = generous()
        lay(sand, (1, 2), kind)
        cells.append(expert(sand.world, 0).cell)
    assert cells[0] == (1, 2) != cells[1]


def test_the_wreath_is_no_longer_to_come_once_the_last_gift_is_thrown():
    sand = generous()
    for _ in range(LAST_ROUND - 2):
        next_round(sand)
    assert wreath_to_come(sand.world)
    sand.world.favour["a"] = 6
    assert next_round(sand) and sand.world.round == LAST_ROUND
    assert not wreath_to_come(sand.world)
