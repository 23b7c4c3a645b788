"""The odds of the round to come, against the same round played by the computer many times."""

import pytest
from msgspec.structs import replace

from arena.dice.rollers import SeededDice
from arena.engine.apply import apply
from arena.engine.commands import WAIT
from arena.engine.components import Gift
from arena.engine.events import Began, Ordered, Struck
from arena.engine.setup import Largesse, fresh, set_up_ranks
from arena.engine.world import World
from arena.tactics.match import PERSON, Match
from arena.tactics.perils import perils_before_next_turn
from tests.sand import Sand, catalog, events, fighter
from tests.tactics.test_perils import intend

PLAYS = 800
# Three standard errors.
NOISE = 0.055


def foe(name="rodrick", **changes):
    return fighter(name, **{"hp": 200, "style": "master"} | changes)


def a_sweep_meant_for_a_comrade():
    sand = Sand("aAb", b=foe(), A=foe(weapon="battleaxe"))
    intend(sand, "A", "strike", "b")
    return sand, WAIT


def a_foe_who_never_dodges():
    sand = Sand("..... .^aA. .....", A=foe(style="berserker"))
    intend(sand, "A", "strike")
    return sand, sand.command("heavy", "A")


def a_gift_that_is_raked_away_first():
    sand = Sand("..... .^aA. .....", A=foe())
    sand.on_terms(largesse=Largesse(100, True))
    apply(sand.world, Ordered((1, 0), (), ()))
    sand.world.put((4, 1), Gift("coins", 5, 1))
    intend(sand, "A", "strike")
    return sand, WAIT


def an_archer_with_no_intent():
    archer = foe(weapon="shortbow", shield="none", style="plain")
    return Sand("a....A", as_written=True, A=archer), WAIT


def a_back_rank_that_holds_back():
    sand, rules = Sand("aAB"), catalog().ruleset()
    foes = [foe(style="table"), foe(style="table", rank="back")]
    sand.world = World(set_up_ranks(fresh([fighter()], rules), fresh(foes, rules), rules, 1, ""))
    apply(sand.world, Ordered((0, 1, 2), (), ()))
    apply(sand.world, Began(1, 0))
    return sand, WAIT


def a_fall_that_breaks_morale():
    sand = Sand("AaB", edition="bx", A=foe(hp=1, morale=5), B=foe(morale=5))
    intend(sand, "A", "strike")
    intend(sand, "B", "strike")
    return sand, sand.command("strike", "A")


def a_show_that_rouses_the_favourite():
    sand = Sand("aB...A", A=foe(style="showman"), B=foe("spiculus"))
    intend(sand, "A", "crowd", None)
    intend(sand, "B", "strike")
    return sand, WAIT


def armor_that_is_sundered_first():
    sand = Sand("AaB", a=fighter(armor="leather"), A=foe(weapon="greatsword"), B=foe())
    intend(sand, "A", "sunder")
    intend(sand, "B", "strike")
    return sand, WAIT


def a_net_on_the_next_cell():
    sand = Sand("aA", a=fighter(nets=1), A=foe())
    intend(sand, "A", "strike")
    return sand, sand.command("net", "A")


def played(world, command, seed):
    """The blows on the first fighter before their next turn. Comrades wait."""
    seats = [PERSON if world.side[who] == "a" else it.style for who, it in world.fighter.items()]
    match = Match(world.copy(), tuple(seats), SeededDice(seed))
    turns, now = [match.play(command)], match.world
    while not now.ending and now.actor != 0 and now.in_fight(0):
        turns.append(match.play(WAIT) if match.awaits_person else next(match.run()))
    return [each for turn in turns for each in events(turn, Struck) if each.defender == 0]


@pytest.mark.parametrize(
    "position",
    [
        a_sweep_meant_for_a_comrade,
        a_foe_who_never_dodges,
        a_gift_that_is_raked_away_first,
        an_archer_with_no_intent,
        a_back_rank_that_holds_back,
        a_fall_that_breaks_morale,
        a_show_that_rouses_the_favourite,
        armor_that_is_sundered_first,
        a_net_on_the_next_cell,
    ],
)
def test_the_odds_are_those_of_play(position):
    sand, command = position()
    world = sand.world
    world.body[0] = replace(world.body[0], life=8)
    shown = perils_before_next_turn(world, command, None).together
    rounds = [played(world, command, seed) for seed in range(PLAYS)]
    hit = sum(any(each.hit for each in blows) for blows in rounds) / PLAYS
    fell = sum(any(each.outcome.fell for each in blows) for blows in rounds) / PLAYS
    assert (shown.hit, shown.fells) == pytest.approx((hit, fell), abs=NOISE)
