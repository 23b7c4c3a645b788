"""The bout for the wooden sword, and the freedom of comrades."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from arena.career import aftermath, days, freedom, smithy, surgeon
from arena.career.offers import sign, squads
from arena.career.prospects import weigh_up
from arena.career.steward import Steward
from arena.career.sword import sword_bout
from arena.career.sword_odds import by_the_sword, sword_prospect
from arena.errors import Refusal
from arena.view.career.morgue import morgue_text
from tests.career.playing import (
    at_school,
    at_the_sword,
    beating,
    changed,
    felled_by,
    foe,
    fought,
    hurt,
    troupe_of,
)


def test_every_laurel_makes_the_sword_easier():
    careers = [troupe_of(laurels=laurels) for laurels in range(60)]
    leads = [weigh_up(each, sword_bout(each), (0, 1, 2)).lead for each in careers]
    assert all(fewer < more for fewer, more in pairwise(leads))


def test_the_odds_that_are_shown_never_fall_with_more_laurels():
    odds = [sword_prospect(troupe_of(), more) for more in range(120)]
    assert odds == sorted(odds) and odds[-1] > odds[0] + 0.3
    assert max(more - fewer for fewer, more in pairwise(odds)) < 0.08


def test_terms_with_no_until_leave_the_foes_as_they_are():
    start = troupe_of(laurels=60)
    terms = replace(start.programme.finales[0], until=None)
    career = replace(start, programme=replace(start.programme, finales=(terms,)))
    assert sword_bout(career).foes == start.programme.fighters(terms.foes)


def test_the_odds_on_the_sword_count_armor_that_a_slow_smith_has():
    ruined = replace(at_school(felled_by(troupe_of(), 7)), gold=100)
    slowest = smithy.quotes(ruined, smithy.damaged(ruined)[0])[0]
    away = smithy.order_repair(ruined, slowest)
    assert away.lead.fighter.armor is None and not by_the_sword(away).lead.fighter.armor.wear
    assert sword_prospect(away, 35) == sword_prospect(ruined, 35)


@pytest.mark.parametrize(("wear", "more"), [(0, 3), (1, 0)])
def test_unmarked_mail_counts_as_three_laurels_against_the_last_foes(wear, more):
    career = at_the_sword(laurels=30)
    career = changed(career, armor=replace(career.lead.fighter.armor, wear=wear))
    bout = sign(career, career.offers[0], (0, 1, 2)).engagement
    expected = sword_bout(replace(career, laurels=30 + more)).foes
    assert bout.offer.foes == expected == tuple(each.fighter for each in bout.setup.entrants[3:])


@pytest.mark.parametrize("seed", range(10))
def test_the_surgeon_has_time_to_heal_any_wound_before_the_sword(seed):
    career = replace(at_the_sword(gold=100), calendar=troupe_of(seed=seed).calendar)
    career = hurt(career, 0, career.lead.fighter.hp - 1)
    assert not days.on_the_day(career, replace(career.lead, regimen="surgeon")).hurt


def test_the_lead_must_fight_for_it_and_gets_one_more_try():
    once = aftermath.move_on(felled_by(at_the_sword(), 0))
    assert (once.ending, once.offers[0].kind) == (None, "sword")
    assert all(0 in squad for squad in squads(once, once.offers[0]))
    assert aftermath.move_on(felled_by(once, 0)).ending == "unfreed"


@pytest.mark.parametrize(
    ("gold", "freed", "left"), [(399, (), 399), (400, (1,), 0), (1250, (1, 2), 450)]
)
def test_the_gold_that_is_left_frees_comrades_beside_the_lead(gold, freed, left):
    won = fought(at_the_sword(), foe(attack=-50, hp=1), kind="sword")
    ended = aftermath.move_on(replace(won, gold=gold))
    assert (ended.ending, ended.freed, ended.gold) == ("freed", freed, left)


def test_a_comrade_who_is_bought_free_leaves_their_gear_and_stays_free_if_the_lead_dies():
    start = troupe_of(gold=410)
    comrade, career = start.member(1), freedom.release(start, 1)
    assert (career.gold, [each.number for each in career.troupe]) == (10, [0, 2])
    assert comrade.fighter.weapon in career.chest.weapon
    ended = aftermath.move_on(felled_by(career, 200))
    assert ended.freed == (1,) and f"{comrade.name} was bought free at Capua" in morgue_text(ended)


@pytest.mark.parametrize(("number", "gold", "cause"), [(0, 999, "wooden sword"), (1, 399, "400")])
def test_freedom_is_not_sold_to_the_lead_or_on_credit(number, gold, cause):
    with pytest.raises(Refusal, match=cause):
        freedom.release(troupe_of(gold=gold), number)


@pytest.mark.parametrize(("call", "price"), [("death", 380), ("mercy", 400)])
def test_foes_spared_against_the_crowds_call_plead_for_the_comrades(call, price):
    won = beating(troupe_of())
    spared = aftermath.spare(replace(won, aftermath=replace(won.aftermath, call=call)))
    assert freedom.freedom_price(spared) == price


def test_with_no_hope_at_the_last_try_the_steward_frees_a_comrade():
    last = changed(aftermath.move_on(felled_by(at_the_sword(), 0)), hp=1)
    assert Steward("plain").prepare(replace(last, gold=400)).freed == (1,)


def test_no_surgeons_bill_comes_out_of_the_purse_that_frees_a_comrade():
    start = changed(troupe_of("classic"), hp=1)
    foes, friend = (foe(2, hp=1500, dex=30), foe(2, dex=30)), foe(1000, name="Friend", hp=30)
    ordinary, sword = [
        fought(start, *foes, squad=(0,), allies=(friend,), kind=kind) for kind in ("team", "sword")
    ]
    assert sword.gold - ordinary.gold == surgeon.bill(start)


def test_spending_before_the_sword_names_the_comrade_whose_freedom_it_costs():
    career = at_the_sword()
    enough = replace(career, gold=800 - career.offers[0].purse)
    short = replace(enough, gold=enough.gold - 1)
    assert freedom.would_forfeit(enough, short) == [career.member(2)]
    assert not freedom.would_forfeit(replace(enough, gold=enough.gold + 1), enough)
    assert not freedom.would_forfeit(troupe_of(gold=800), troupe_of(gold=0))
