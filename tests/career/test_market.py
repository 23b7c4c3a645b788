import pytest
from msgspec.structs import replace

from arena.career import armory, market
from arena.career.armory import Holding
from arena.career.market import relic
from arena.career.offers import sign
from arena.career.rack import Rack
from arena.errors import Refusal
from tests.career.playing import BUILT_IN, at_school, beating, career_of, changed, troupe_of

BANDED, GREATSWORD = BUILT_IN.armor("banded"), BUILT_IN.weapon("greatsword")
SHIELD = BUILT_IN.shield("heavy")


def stalls(*gear, gold=1000):
    return career_of(gold=gold, stock=Rack().plus(*gear))


def test_a_purchase_is_put_on_and_leaves_the_stall():
    career = market.buy(stalls(BANDED), BANDED, 0)
    assert (career.lead.fighter.armor, career.gold, career.stock.items) == (BANDED, 0, ())
    assert [gear.id for gear in career.chest.items] == ["chain"]


def test_nothing_is_sold_on_credit():
    with pytest.raises(Refusal, match="you owe 5"):
        market.buy(stalls(BANDED, gold=-5), BANDED)


def test_a_two_handed_weapon_and_a_shield_are_never_held_together():
    career = market.buy(changed(stalls(GREATSWORD), shield=SHIELD), GREATSWORD, 0)
    assert (career.lead.fighter.shield, career.chest.shield) == (None, (SHIELD,))
    with pytest.raises(Refusal, match="both hands"):
        armory.hand(career, Holding(SHIELD), 0)


def test_no_piece_can_be_bought_and_sold_at_a_profit():
    for seed in range(20):
        start = career_of(seed=seed, gold=5000)
        for gear in start.stock.items:
            assert market.sell(market.buy(start, gear), Holding(gear)).gold < start.gold


def test_a_weapon_that_someone_needs_cannot_be_sold_even_from_the_chest():
    start = troupe_of()
    sword = start.lead.fighter.weapon
    with pytest.raises(Refusal, match="someone needs"):
        market.sell(armory.hand(start, Holding(sword, 0), None), Holding(sword))


def test_second_hand_armor_is_damaged_and_cheaper_unless_nothing_wears():
    start = troupe_of()
    battered = start.stock.armor[-1]
    assert battered.wear and market.asking_price(battered) < battered.price
    unwearing = replace(start, rules=replace(start.rules, wear=False))
    assert not any(piece.wear for piece in market.draw_stock(unwearing).armor)


@pytest.mark.parametrize(("rules", "useful"), [("drzhp", True), ("contested", False)])
def test_helmets_are_sold_and_issued_only_where_they_protect(rules, useful):
    assert bool(career_of(rules).stock.helmet) == useful
    assert any(member.fighter.helmet for member in troupe_of(rules).troupe) == useful


def test_nothing_is_for_sale_that_would_do_nobody_any_good():
    plated = changed(career_of(), armor=BUILT_IN.armor("full-plate"), weapon=GREATSWORD)
    stock = market.draw_stock(replace(plated, as_written=True))
    assert (stock.armor, stock.shield, stock.weapon) == ((), (), ())


def test_each_city_has_one_famous_weapon_with_a_trick_until_it_is_bought():
    start = troupe_of(gold=1000)
    (famous,) = relic(start)
    assert famous in start.stock.weapon and famous.plus == 1
    assert famous.knacks not in [each.knacks for each in start.programme.wares.weapon]
    assert famous in at_school(beating(start)).stock.weapon
    armed = market.buy(start, famous, 0)
    assert not relic(at_school(beating(armed)))
    on_the_sand = sign(armed, armed.offers[0], (0,)).engagement.setup.entrants[0].fighter
    assert on_the_sand.weapon == famous


def test_one_whose_weapon_is_sold_takes_up_the_spare():
    spare = BUILT_IN.weapon("longsword")
    career = armory.stow(troupe_of(), spare)
    after = market.sell(career, armory.Holding(career.lead.fighter.weapon, 0))
    assert (after.lead.fighter.weapon, after.chest.weapon) == (spare, ())
