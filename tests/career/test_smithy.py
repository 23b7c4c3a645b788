import pytest
from msgspec.structs import replace

from arena.career import armory, smithy
from arena.career.armory import Holding
from arena.errors import Refusal
from tests.career.playing import (
    BUILT_IN,
    at_school,
    beating,
    career_of,
    changed,
    felled_by,
    troupe_of,
)

CHAIN, LEATHER = BUILT_IN.armor("chain"), BUILT_IN.armor("leather")


def battered(days, gold=500, start=career_of):
    """After the lead's chain has absorbed 4, with the next games so many days off."""
    return at_school(felled_by(start(), 4), days, gold=gold)


def quote_from(career, smith, speed, place=0):
    found = smithy.quotes(career, smithy.damaged(career)[place])
    return next(each for each in found if (each.smith.id, each.speed.id) == (smith, speed))


def ordered(career, smith, speed, place=0):
    return smithy.order_repair(career, quote_from(career, smith, speed, place))


def test_three_smiths_quote_at_three_speeds_by_the_rule():
    career = battered(5)
    costs = [quote.cost for quote in smithy.quotes(career, *smithy.damaged(career))]
    assert costs == [12, 18, 30, 24, 36, 60, 40, 60, 100]


def test_a_piece_that_will_be_ready_in_time_is_worn_at_the_games():
    career = ordered(battered(5), "armorer", "brisk")
    assert (career.gold, career.lead.fighter.armor, smithy.away(career)) == (500 - 36, CHAIN, [])


def test_cheap_and_slow_means_fighting_without_it_until_it_is_done():
    career = ordered(battered(5), "apprentice", "rushed")
    assert (career.lead.fighter.armor, len(smithy.away(career))) == (None, 1)
    assert at_school(beating(career), 2).lead.fighter.armor == CHAIN


def test_a_spare_stands_in_and_goes_back_in_the_chest():
    career = ordered(armory.stow(battered(5), LEATHER), "apprentice", "rushed")
    assert career.lead.fighter.armor == LEATHER
    later = at_school(beating(career), 2)
    assert (later.lead.fighter.armor, later.chest.items) == (CHAIN, (LEATHER,))


def test_a_mended_piece_does_not_push_out_a_better_one():
    banded = BUILT_IN.armor("banded")
    career = armory.stow(ordered(battered(5), "apprentice", "rushed"), banded)
    later = at_school(beating(armory.hand(career, Holding(banded), 0)), 2)
    assert (later.lead.fighter.armor, later.chest.items) == (banded, (CHAIN,))


def test_a_piece_comes_back_to_the_chest_if_its_wearer_has_died():
    career = battered(5, start=troupe_of)
    career = armory.hand(career, Holding(career.lead.fighter.armor, 0), 1)
    career = at_school(felled_by(ordered(career, "apprentice", "rushed"), 200, 1), 2)
    assert CHAIN in career.chest.armor


def test_a_smith_takes_one_piece_at_a_time():
    career = armory.stow(battered(5), replace(LEATHER, wear=10))
    stale = quote_from(career, "master", "steady", 1)
    busy = ordered(career, "master", "steady")
    assert (stale.misses, quote_from(busy, "master", "steady").misses) == (0, 1)
    assert quote_from(busy, "master", "steady").ready == stale.ready + 4
    with pytest.raises(Refusal, match="other work"):
        smithy.order_repair(busy, stale)


def test_a_repair_must_be_paid_for():
    with pytest.raises(Refusal, match="costs 12 gold, and you have 11"):
        ordered(battered(5, gold=11), "apprentice", "steady")


def test_haste_that_gains_nothing_is_not_offered():
    career = battered(14)
    offered = smithy.useful_quotes(career, *smithy.damaged(career))
    assert [quote.speed.id for quote in offered] == ["steady"] * 3


def test_every_smith_and_every_speed_is_the_best_choice_on_some_day():
    best = []
    for career in map(battered, range(1, 15)):
        offered = smithy.quotes(career, *smithy.damaged(career))
        best.append(min(offered, key=lambda quote: (quote.misses, quote.cost)))
    assert len({quote.smith for quote in best}) == len({quote.speed for quote in best}) == 3


def test_short_of_gold_mending_all_takes_broken_armor_before_a_dented_helmet():
    career = battered(9, start=troupe_of)
    helmet = replace(BUILT_IN.helmet("full-helmet"), wear=5)
    broken = replace(LEATHER, wear=LEATHER.durability)
    career = changed(career, armor=broken, helmet=helmet)
    armor_dent = next(each for each in smithy.damaged(career) if each.piece == broken)
    price = min(each.cost for each in smithy.quotes(career, armor_dent) if not each.misses)
    after = smithy.mend_in_time(replace(career, gold=price))
    assert [job.piece.id for job in after.jobs] == ["leather"]
