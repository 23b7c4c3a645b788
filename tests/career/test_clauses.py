import pytest
from msgspec.structs import replace

from arena.career import surgeon
from arena.career.offers import draw_offers, sign
from arena.career.settlement import settle
from arena.career.steward import Steward
from arena.engine.actions import ACTIONS
from arena.engine.events import Granted
from arena.engine.legality import action_objection
from arena.engine.world import World
from arena.rules.fighter import total
from tests.career.playing import (
    BUILT_IN,
    after_bouts,
    at_school,
    beating,
    career_of,
    changed,
    foe,
    fought,
    offering,
    troupe_of,
    turns_of,
)

CHAIN = BUILT_IN.armor("chain")


def with_next_games(career, *clauses):
    calendar = tuple(replace(games, clauses=clauses) for games in career.calendar)
    career = replace(career, calendar=calendar)
    return replace(career, offers=draw_offers(career))


def laurels_won(career, clause, squad):
    won = fought(career, foe(attack=-50, hp=1), clause=clause, squad=squad)
    return total(won.results[-1].laurels)


@pytest.mark.parametrize("seed", range(5))
def test_the_terms_that_were_announced_are_the_ones_on_the_bill(seed):
    won = beating(troupe_of(seed=seed))
    assert not won.calendar[0].clauses
    for count in range(1, won.length - 1):
        career = after_bouts(won, count)
        billed = [offer.clause for offer in career.offers if offer.clause]
        assert billed and sorted(billed) == sorted(career.games.clauses)


def test_no_quarter_pays_a_laurel_more_and_forbids_either_side_to_yield():
    plain, career = troupe_of(), with_next_games(troupe_of(), "no quarter")
    (offer,) = [each for each in career.offers if each.clause]
    assert offer.laurels == plain.offers[career.offers.index(offer)].laurels + 1
    world = World(sign(career, offer, (0,)).engagement.setup)
    assert all("no quarter" in action_objection(world, who, ACTIONS["yield"]) for who in (0, 1))


@pytest.mark.parametrize(
    ("rules", "clause", "dies"),
    [("classic", None, False), ("classic", "no quarter", True), ("drzhp", "no quarter", False)],
)
def test_with_no_quarter_only_armor_stops_a_fall_from_killing(rules, clause, dies):
    start = surgeon.retain(career_of(rules, "2e"))
    after = fought(start, foe(start.lead.fighter.hp + 3), clause=clause)
    assert after.results[-1].killed_the_lead == dies
    assert after.retainer == bool(clause)


@pytest.mark.parametrize(
    ("armor", "laurels"), [(CHAIN, 3), (replace(CHAIN, wear=1), 2), (BUILT_IN.armor("leather"), 2)]
)
def test_a_parade_pays_for_unmarked_mail(armor, laurels):
    assert laurels_won(changed(troupe_of(), 1, armor=armor), "parade", (1, 2)) == laurels


def test_a_parade_judges_armor_as_it_goes_in_and_pays_only_for_a_win():
    start = career_of("contested")
    won = fought(start, foe(6, hp=20), clause="parade")
    assert won.lead.fighter.armor.wear and won.laurels == 3
    assert fought(start, foe(25), clause="parade").laurels == 0


@pytest.mark.parametrize(("squad", "laurels"), [((1, 2), 3), ((0, 1), 2)])
def test_staying_out_pays_a_laurel(squad, laurels):
    assert laurels_won(troupe_of(), "stay out", squad) == laurels


def test_one_who_is_alone_is_not_asked_to_stay_out():
    assert not any(offer.clause for offer in with_next_games(career_of(), "stay out").offers)


@pytest.mark.parametrize(("clauses", "mends"), [(("parade",), True), ((), False)])
def test_the_steward_has_a_scratch_mended_only_for_a_parade(clauses, mends):
    career = at_school(beating(troupe_of()), days=4, gold=5)
    career = with_next_games(changed(career, armor=replace(CHAIN, wear=4)), *clauses)
    assert bool(Steward("expert").prepare(career).jobs) == mends


@pytest.mark.parametrize(("wear", "dares"), [(0, True), (80, False)])
def test_the_steward_dares_no_quarter_only_in_sound_armor(wear, dares):
    career = changed(career_of(), armor=replace(BUILT_IN.armor("full-plate"), wear=wear))
    (safe,) = offering(career, foe(8, attack=6, hp=30)).offers
    career = replace(career, offers=(safe, replace(safe, clause="no quarter", laurels=3)))
    assert bool(Steward("expert").sign(career).engagement.offer.clause) == dares


def test_foes_give_up_unless_there_is_no_quarter():
    career = with_next_games(troupe_of(), "no quarter")
    for offer in career.offers:
        setup = sign(career, offer, (0,)).engagement.setup
        assert setup.foes_give_up == (offer.clause != "no quarter")


def test_the_crowd_has_a_wish_at_every_games_but_the_first_and_the_last():
    won = beating(troupe_of())
    careers = [troupe_of(), *[after_bouts(won, count) for count in range(1, won.length)]]
    wishes = [sign(each, each.offers[0], (0,)).engagement.setup.wish for each in careers]
    assert [bool(wish) for wish in wishes] == [False, *[True] * 10, False]
    assert len({(wish.deed, wish.how) for wish in wishes[1:-1]}) > 3


@pytest.mark.parametrize(("foe_keys", "laurels"), [({"attack": -50, "hp": 1}, 3), ({}, 0)])
def test_a_wish_that_is_granted_pays_a_laurel_but_only_to_a_winner(foe_keys, laurels):
    career, turns = turns_of(career_of(), foe(5, **foe_keys))
    turns[1] = (*turns[1], Granted())
    assert total(settle(career, turns).results[-1].laurels) == laurels
