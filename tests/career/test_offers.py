import pytest
from msgspec.structs import replace

from arena.career import aftermath
from arena.career.calendar import open_games
from arena.career.offers import finale
from arena.career.prospects import prospect
from arena.career.record import Offer
from arena.career.trainer import at_level
from tests.career.playing import beating, career_of, felled_by, foe, fought


def after_bouts(career, count):
    """As if the last bout had been fought until there were so many."""
    return open_games(replace(career, results=career.results[-1:] * count, aftermath=None))


def at_the_sword(**changes):
    won = replace(beating(career_of()), **changes)
    return after_bouts(won, len(won.calendar) - 2)


def test_a_seed_fixes_the_career_and_another_changes_it():
    assert career_of(seed=7) == career_of(seed=7)
    assert len({career_of(seed=seed).offers for seed in range(10)}) > 5


def test_richer_bouts_are_offered_for_more_laurels():
    offers = career_of().offers
    assert [offer.laurels for offer in offers] == [1, 2, 3]
    assert offers[0].purse < offers[1].purse < offers[2].purse


def test_the_last_games_of_a_venue_adds_its_champion():
    career = after_bouts(beating(career_of()), 2)
    assert career.offers[-1].kind == "champion"


def test_one_who_beat_you_comes_back_stronger_than_you():
    lost = felled_by(career_of(), 1)
    offer = after_bouts(lost, 4).offers[-1]
    assert (offer.kind, offer.title) == ("rival", "Revenge on Brutus")
    assert offer.foes[0].level > lost.fighter.level


def test_the_dead_do_not_come_back():
    career = after_bouts(aftermath.finish(beating(career_of())), 4)
    assert "rival" not in [offer.kind for offer in career.offers]


def test_laurels_buy_better_terms_for_the_wooden_sword():
    seasoned = at_level(career_of().fighter, 16)
    shunned, famous = [at_the_sword(laurels=laurels, fighter=seasoned) for laurels in (0, 99)]
    assert len(finale(shunned).foes) > len(finale(famous).foes) == 1
    assert prospect(shunned, shunned.offers[0]).wins < prospect(famous, famous.offers[0]).wins


def test_winning_the_last_bout_is_freedom():
    won = fought(at_the_sword(), foe(attack=-50, hp=1), kind="sword")
    assert aftermath.move_on(won).ending == "freed"


def test_one_who_loses_it_and_lives_gets_one_more_try():
    once = aftermath.move_on(felled_by(at_the_sword(), 0))
    assert (once.ending, once.offers[0].kind) == (None, "sword")
    assert aftermath.move_on(felled_by(once, 0)).ending == "unfreed"


@pytest.mark.parametrize("rules", ["drzhp", "contested", "wounds-vigor"])
def test_a_rolled_melee_agrees_with_the_exact_duel_when_the_ally_can_do_nothing(rules):
    career = career_of(rules, "5e")
    foes = career.offers[0].foes[:1]
    bystander = foe(0, attack=-100, hp=2000)
    duel = prospect(career, Offer("", "duel", foes, (), 0, 0))
    melee = prospect(career, Offer("", "team", foes, (bystander,), 0, 0))
    assert (duel.exact, melee.exact) == (True, False)
    assert melee.wins == pytest.approx(duel.wins, abs=0.08)
