"""Wins running bring more foes."""

import pytest
from msgspec.structs import replace

from arena.career.offers import draw_offers
from arena.ui.career.bill import emperor_line, streak_line
from arena.view.picture import words_of
from tests.career.playing import beating, career_of, troupe_of


def with_record(career, record):
    """One letter for each bout: won or lost."""
    result = career.results[0]
    results = [replace(result, outcome="won" if each == "w" else "lost") for each in record]
    return replace(career, results=tuple(results))


def team_fights(career):
    return [each for each in draw_offers(career) if each.kind == "team"]


@pytest.mark.parametrize(
    ("record", "added"), [("llww", 0), ("lwww", 1), ("wwwwwwl", 0), ("wwwwww", 2), ("w" * 9, 2)]
)
def test_every_three_wins_running_add_a_foe_and_a_laurel(record, added):
    career = beating(troupe_of())
    hot, cold = with_record(career, record), with_record(career, "l" * len(record))
    assert team_fights(hot)
    for harder, plain in zip(team_fights(hot), team_fights(cold), strict=True):
        assert len(harder.foes) == len(plain.foes) + added
        assert set(harder.foes) == set(plain.foes)
        assert harder.laurels == plain.laurels + added
    assert (f"{record.count('w')} wins running" in words_of(streak_line(hot))) == bool(added)


def test_a_champion_and_a_lone_gladiator_meet_no_more():
    troupe, alone = (with_record(beating(each), "wwww") for each in (troupe_of(), career_of()))
    assert [len(each.foes) for each in draw_offers(troupe) if each.kind == "champion"] == [1]
    assert not streak_line(alone)


def test_the_last_games_before_the_sword_pay_twice_the_laurels():
    won = beating(troupe_of())
    before, last = (with_record(won, "l" * bouts) for bouts in (9, 10))
    assert min(each.laurels for each in team_fights(before)) <= 2
    assert [each.laurels for each in draw_offers(last) if each.kind == "champion"] == [8]
    assert emperor_line(last) and not emperor_line(before)
