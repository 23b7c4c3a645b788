import pytest
from msgspec.structs import replace

from arena.career import aftermath
from arena.career.offers import sign, squads
from arena.career.prospects import prospect
from arena.errors import Refusal
from tests.career.playing import (
    BUILT_IN,
    after_bouts,
    beating,
    career_of,
    changed,
    felled_by,
    foe,
    hurt,
    troupe_of,
)


def test_a_seed_fixes_the_career_and_another_changes_it():
    assert troupe_of(seed=7) == troupe_of(seed=7)
    assert len({troupe_of(seed=seed).offers for seed in range(10)}) > 5


def test_richer_bouts_are_offered_for_more_laurels():
    offers = troupe_of().offers
    assert [offer.laurels for offer in offers] == [1, 2, 3]
    assert offers[0].purse < offers[1].purse < offers[2].purse


def test_every_bout_but_a_champions_is_a_team_fight():
    programme = troupe_of().programme
    cards = [card for venue in programme.venues for card in venue.cards]
    assert all(card.places > 1 for card in (*cards, *programme.finales))


def test_any_one_of_the_troupe_can_meet_a_venues_champion():
    career = after_bouts(beating(troupe_of()), 2)
    champion = career.offers[-1]
    assert (champion.kind, squads(career, champion)) == ("champion", [(0,), (1,), (2,)])
    assert (
        sign(career, champion, (2,)).engagement.setup.entrants[0].fighter
        == career.member(2).fighter
    )
    with pytest.raises(Refusal, match="cannot be the ones"):
        sign(career, champion, (0, 1))


def test_one_who_beat_you_comes_back_stronger():
    offer = after_bouts(felled_by(career_of(), 1), 3).offers[-1]
    assert (offer.kind, offer.title) == ("rival", "Revenge on Brutus")
    assert offer.foes[0].level > foe().level


def test_the_dead_do_not_come_back():
    career = after_bouts(aftermath.finish(beating(career_of())), 3)
    assert "rival" not in [offer.kind for offer in career.offers]


@pytest.mark.parametrize("rules", ["drzhp", "contested", "wounds-vigor"])
def test_the_odds_follow_wounds_armor_and_who_goes_in(rules):
    career = troupe_of(rules)
    offer = career.offers[-1]
    everyone, two = squads(career, offer)[:2]
    odds = prospect(career, offer, everyone)
    assert prospect(career, offer, two) < odds
    assert prospect(hurt(career, 0, 10), offer, everyone) < odds
    assert prospect(changed(career, 1, armor=BUILT_IN.armor("full-plate")), offer, two) > prospect(
        career, offer, two
    )


def test_as_written_the_same_foes_have_fewer_hit_points():
    full, written = [troupe_of(as_written=mode).offers[0].leader for mode in (False, True)]
    assert written.hp < full.hp and replace(written, hp=full.hp) == full
