import pytest

from arena.career import aftermath, recruits
from arena.errors import Refusal
from arena.view.career.lives import record_words
from arena.view.career.morgue import morgue_text
from tests.career.playing import (
    after_bouts,
    at_school,
    beating,
    changed,
    felled_by,
    foe,
    fought,
    troupe_of,
)


@pytest.mark.parametrize("seed", range(5))
def test_two_comrades_come_with_a_name_a_type_and_a_trait_of_their_own(seed):
    lead, *comrades = troupe = troupe_of(seed=seed).troupe
    assert len({each.name[0] for each in troupe}) == len({each.school for each in troupe}) == 3
    assert len({each.fighter.traits for each in comrades}) == 2
    for comrade in comrades:
        assert len(comrade.fighter.traits) == 1
        assert comrade.fighter.armor.bonus < lead.fighter.armor.bonus


def test_a_comrade_dies_for_good_and_leaves_their_gear():
    start = troupe_of()
    dead = start.member(1)
    career = at_school(felled_by(start, 200, 1))
    assert (career.ending, [each.number for each in career.troupe]) == (None, [0, 2])
    assert dead.fighter.weapon in career.chest.weapon and career.chest.armor[0].broken
    assert f"{dead.name} was killed at Capua by Brutus." in morgue_text(career)


def test_a_replacement_is_raw_costs_gold_and_needs_an_empty_place():
    career = at_school(felled_by(troupe_of(), 200, 1), gold=100)
    first, second = recruits.recruits(career)
    hired = recruits.hire(career, first)
    assert (hired.gold, hired.troupe[-1].number) == (100 - recruits.recruit_price(career), 3)
    assert (first.experience, record_words(hired, first)) == (0, "No bouts yet.")
    with pytest.raises(Refusal, match="not for sale"):
        recruits.hire(hired, second)


def test_a_late_replacement_is_nearly_a_match_for_the_old_hands_and_has_talents_to_choose():
    bereft = at_school(felled_by(troupe_of(), 200, 1))
    early, late = [recruits.recruits(each)[0] for each in (bereft, after_bouts(bereft, 9))]
    assert (late.fighter.level - early.fighter.level, late.talents_due) == (4, 2)


def test_a_comrade_left_unbound_can_bleed_to_death_after_a_win():
    start = changed(troupe_of("classic", "2e"), 1, hp=1)
    foes, friend = (foe(9, hp=1500, dex=30), foe(9, dex=30)), foe(1000, name="Friend")
    won = fought(start, *foes, squad=(1,), allies=(friend,))
    result = won.results[-1]
    assert (result.outcome, [each.member for each in result.dead]) == ("won", [1])


def test_the_killer_of_a_comrade_comes_back():
    start = troupe_of()
    career = at_school(felled_by(start, 200, 1))
    for _ in range(2):
        career = at_school(fought(career, foe(attack=-50, hp=1, name="Nobody")))
    hardest, grudge = career.offers[-2:]
    assert (grudge.title, grudge.foes[0].name) == (
        f"Vengeance for {start.member(1).name}",
        "Brutus",
    )
    assert grudge.laurels > hardest.laurels


def test_each_has_a_record():
    career = felled_by(at_school(beating(troupe_of(), squad=(0,))), 3)
    assert record_words(career, career.lead) == (
        "Won 1 of 2, felled 1 foe, fell once, was caught by armor once."
    )


def test_the_ending_tells_what_became_of_each():
    career = aftermath.move_on(felled_by(troupe_of(), 200))
    for comrade in career.troupe[1:]:
        assert f"{comrade.name} lived, and was sold" in morgue_text(career)
