import pytest
from msgspec.structs import replace

from arena.career import aftermath, chest, smithy
from arena.career.offers import sign
from arena.errors import Refusal
from tests.career.playing import BUILT_IN, beating, career_of, felled_by


def battered(days, seed=1, gold=500):
    """After Rodrick's chain has absorbed 4, with the next games so many days off."""
    career = aftermath.move_on(felled_by(career_of(seed=seed), 4))
    delay = days - (career.games.day - career.today)
    later = [replace(games, day=games.day + delay) for games in career.calendar[1:]]
    return replace(career, gold=gold, calendar=(career.calendar[0], *later))


def quote_from(career, smith, speed):
    found = smithy.quotes(career, career.fighter.armor)
    return next(each for each in found if (each.smith.id, each.speed.id) == (smith, speed))


def on_the_sand(career):
    return sign(career, career.offers[0]).engagement.setup.entrants[0].fighter


def test_three_smiths_quote_at_three_speeds_by_the_rule():
    career = battered(5)
    costs = [quote.cost for quote in smithy.quotes(career, career.fighter.armor)]
    assert costs == [12, 18, 30, 24, 36, 60, 40, 60, 100]


def test_the_smith_keeps_the_piece_and_it_is_worn_again_if_it_is_ready_in_time():
    career = battered(5)
    ordered = smithy.order_repair(career, quote_from(career, "armorer", "brisk"))
    assert (ordered.gold, ordered.fighter.armor) == (500 - 36, None)
    assert on_the_sand(ordered).armor == BUILT_IN.armor("chain")


def test_cheap_and_slow_means_fighting_without_it_until_it_is_done():
    career = battered(5)
    quote = quote_from(career, "apprentice", "rushed")
    ordered = smithy.order_repair(career, quote)
    assert (quote.misses, on_the_sand(ordered).armor) == (1, None)
    next_games = aftermath.move_on(aftermath.spare(beating(ordered)))
    assert on_the_sand(next_games).armor == BUILT_IN.armor("chain")


def test_a_spare_stands_in_and_goes_back_in_the_chest():
    leather = BUILT_IN.armor("leather")
    career = chest.stow(battered(5), leather)
    ordered = smithy.order_repair(career, quote_from(career, "apprentice", "rushed"))
    assert on_the_sand(ordered).armor == leather
    later = smithy.on_games_day(aftermath.move_on(aftermath.spare(beating(ordered))))
    assert (later.fighter.armor.id, later.chest.items) == ("chain", (leather,))


@pytest.mark.parametrize("bought", ["banded", "leather"])
def test_a_mended_piece_does_not_push_out_what_was_put_on_since(bought):
    career, piece = battered(5), BUILT_IN.armor(bought)
    ordered = smithy.order_repair(career, quote_from(career, "master", "steady"))
    ready = smithy.on_games_day(chest.put_on(chest.stow(ordered, piece), piece))
    assert (ready.fighter.armor, ready.chest.armor[0].id) == (piece, "chain")


def test_a_piece_sent_from_the_chest_is_worn_on_its_return_only_if_that_is_asked_for():
    career, leather = battered(5), BUILT_IN.armor("leather")
    quote = quote_from(career, "master", "steady")
    ordered = smithy.order_repair(chest.put_on(chest.stow(career, leather), leather), quote)
    assert on_the_sand(ordered).armor == leather
    wanted = chest.wear_when_back(ordered, ordered.jobs[0])
    assert on_the_sand(wanted).armor == BUILT_IN.armor("chain")
    assert chest.wear_when_back(wanted, wanted.jobs[0], wanted=False) == ordered


def test_junk_in_the_chest_is_not_worth_mending():
    leather, banded = [replace(BUILT_IN.armor(id_), wear=10) for id_ in ("leather", "banded")]
    career = chest.stow(chest.stow(battered(5), leather), banded)
    assert [piece.id for piece in smithy.worth_mending(career)] == ["chain", "banded"]


def test_a_repair_must_be_paid_for_and_is_ordered_once():
    poor, rich = battered(5, gold=11), battered(5)
    quote = quote_from(poor, "apprentice", "steady")
    with pytest.raises(Refusal, match="costs 12 gold, and you have 11"):
        smithy.order_repair(poor, quote)
    with pytest.raises(Refusal, match="no such chain"):
        smithy.order_repair(smithy.order_repair(rich, quote), quote)


def test_every_smith_and_every_speed_is_the_best_choice_on_some_day():
    careers = [battered(days) for days in range(1, 15)]
    best = [smithy.best_quote(smithy.quotes(each, each.fighter.armor)) for each in careers]
    assert len({quote.smith for quote in best}) == len({quote.speed for quote in best}) == 3
