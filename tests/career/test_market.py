import pytest
from msgspec.structs import replace

from arena.career import chest, market
from arena.career.prospects import appraise, next_yardstick, trying_on
from arena.career.rack import Rack, with_gear
from arena.career.start import recruit, schools
from arena.errors import Refusal
from arena.odds.duel import solve
from arena.odds.figures import square_off
from tests.career.playing import BUILT_IN, career_of, changed

BANDED, GREATSWORD = BUILT_IN.armor("banded"), BUILT_IN.weapon("greatsword")
SHIELD = BUILT_IN.shield("heavy")


def stalls(*gear, gold=1000):
    return career_of(gold=gold, stock=Rack().plus(*gear))


def test_a_purchase_is_put_on_and_leaves_the_stall():
    career = market.buy(stalls(BANDED), BANDED)
    assert (career.fighter.armor, career.gold, career.stock.items) == (BANDED, 0, ())
    assert [gear.id for gear in career.chest.items] == ["chain"]


def test_nothing_is_sold_on_credit():
    with pytest.raises(Refusal, match="you owe 5"):
        market.buy(stalls(BANDED, gold=-5), BANDED)


def test_a_two_handed_weapon_and_a_shield_are_never_held_together():
    career = market.buy(changed(stalls(GREATSWORD), shield=SHIELD), GREATSWORD)
    assert (career.fighter.shield, career.chest.shield) == (None, (SHIELD,))
    with pytest.raises(Refusal, match="both hands"):
        chest.put_on(career, SHIELD)


def test_no_piece_can_be_bought_and_sold_at_a_profit():
    for seed in range(20):
        start = career_of(seed=seed, gold=5000)
        for gear in start.stock.items:
            assert market.sell(market.buy(start, gear), gear, worn=True).gold < start.gold


def test_the_last_weapon_cannot_be_sold_even_from_the_chest():
    start = career_of()
    sword = start.fighter.weapon
    with pytest.raises(Refusal, match="only weapon"):
        market.sell(chest.take_off(start, sword), sword)


def test_second_hand_armor_is_damaged_and_cheaper_unless_nothing_wears():
    start = career_of()
    battered = start.stock.armor[-1]
    assert battered.wear and market.asking_price(battered) < battered.price
    unwearing = replace(start, rules=replace(start.rules, wear=False))
    assert not any(piece.wear for piece in market.draw_stock(unwearing).armor)


@pytest.mark.parametrize("rules", ["drzhp", "contested"])
def test_a_piece_is_appraised_by_the_exact_duel_under_the_rules_in_force(rules):
    career = career_of(rules, as_written=True)
    dressed = with_gear(career.fighter, BANDED)
    exact = solve(square_off(dressed, career.yardstick, career.rules))
    assert appraise(career, dressed).a.wins == pytest.approx(exact.a.wins)


def test_an_appraisal_counts_what_a_weapon_does_to_a_plain_strike():
    careers = [career_of(as_written=as_written) for as_written in (False, True)]
    armed = with_gear(careers[0].fighter, BUILT_IN.weapon("twin-swords"))
    twice, once = [appraise(replace(each, yardstick=armed), armed).rounds for each in careers]
    assert twice < once


def test_gear_is_measured_against_a_foe_on_offer_or_if_asked_the_last_of_all():
    career = career_of()
    coming = {offer.leader.name for offer in career.offers}
    assert career.yardstick.name in coming
    seen = {(career := next_yardstick(career)).yardstick.name for _ in range(len(coming) + 1)}
    assert seen == coming | {"Flamma"}


def test_a_shield_is_tried_on_with_the_one_handed_weapon_in_the_chest():
    fighter = trying_on(market.buy(stalls(GREATSWORD), GREATSWORD), SHIELD)
    assert (fighter.shield, fighter.weapon.id) == (SHIELD, "longsword")


@pytest.mark.parametrize(("rules", "useful"), [("drzhp", True), ("contested", False)])
def test_helmets_are_sold_and_issued_only_where_they_protect(rules, useful):
    career = career_of(rules)
    murmillo = recruit(BUILT_IN, schools(BUILT_IN, "murmillo")[0], career.rules)
    assert bool(career.stock.helmet) == bool(murmillo.helmet) == useful
