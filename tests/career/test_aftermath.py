import pytest
from msgspec.structs import replace

from arena.career import aftermath, days, surgeon
from arena.career.settlement import settle
from arena.career.smithy import damaged, quotes
from arena.engine.components import Gift
from arena.engine.events import Gathered
from arena.errors import Refusal
from tests.career.playing import beating, career_of, changed, felled_by, foe, fought, turns_of


def own(career):
    return career.results[-1].showings[0]


def paid(career):
    return {reason: amount for amount, reason in career.results[-1].gold}


def test_a_fall_that_armor_catches_costs_the_purse_and_damages_the_chain():
    career = felled_by(career_of(), 4)
    result = career.results[-1]
    assert (result.outcome, own(career).fate.body.state, own(career).injury) == (
        "lost",
        "out",
        None,
    )
    assert (career.lead.fighter.armor.wear, career.lead.fighter.armor.drzhp) == (40, 1)
    assert (result.tally.saves, result.tally.absorbed) == (1, 4)
    assert "purse" not in paid(career)
    assert aftermath.move_on(career).ending is None


def test_the_same_blow_without_drzhp_brings_a_bill_and_a_lasting_injury():
    career = felled_by(career_of("classic", gold=0), 4)
    assert own(career).fate.body.state == "dying"
    assert paid(career)["surgeon's bill"] == -surgeon.bill(career)
    assert career.gold < 0
    assert days.injuries(career, career.lead) == [own(career).injury]


@pytest.mark.parametrize(("margin", "ending"), [(1, None), (0, "died")])
def test_the_dying_bleed_until_the_surgeon_comes(margin, ending):
    start = career_of("classic", "2e")
    wait = start.venue.surgeon
    career = felled_by(start, 10 - wait - margin)
    lives = [gasp.body.life for gasp in own(career).fate.gasps]
    assert lives == list(range(wait + margin - 11, margin - 11, -1))
    assert aftermath.move_on(career).ending == ending


def test_a_surgeon_at_the_gate_comes_in_one_round_and_for_one_bout():
    career = felled_by(surgeon.retain(career_of("classic", "2e", gold=500)), 8)
    assert [gasp.body.life for gasp in own(career).fate.gasps] == [-9]
    assert not career.retainer


def test_a_killing_blow_ends_the_career_and_pays_nothing():
    start = career_of()
    career = aftermath.move_on(felled_by(start, 15))
    assert (career.ending, career.gold, career.offers) == ("died", start.gold, ())


def test_yielding_costs_more_than_a_fall_that_armor_catches():
    start = career_of(laurels=5, gold=100)
    yielded, fell = fought(start, foe(), yields=True), aftermath.move_on(felled_by(start, 4))
    cheapest = min(quote.cost for quote in quotes(fell, *damaged(fell)))
    assert yielded.results[-1].outcome == "yielded"
    assert yielded.gold < fell.gold - cheapest
    assert (yielded.laurels, fell.laurels) == (4, 5)


def test_a_foe_felled_alive_pays_better_than_a_dead_one():
    start = career_of(edition="bx")
    alive, dead = beating(start, hp=5, armor="leather"), beating(start, hp=5)
    assert [each.aftermath.fates[0].dead for each in (alive, dead)] == [False, True]
    assert paid(alive)[aftermath.ALIVE] == 30
    assert aftermath.ALIVE not in paid(dead)
    assert (alive.laurels, dead.laurels) == (2, 2)


def test_the_crowd_pays_a_loser_by_its_favour():
    start = career_of("classic", gold=0)
    loved, ignored = (fought(start, foe(25), favour=favour) for favour in (9, 1))
    assert paid(loved)["thrown by the crowd"] > paid(ignored)["thrown by the crowd"] > 0


@pytest.mark.parametrize(("brutus", "laurels"), [(foe(attack=-50, hp=7), 3), (foe(21), 0)])
def test_coins_that_were_picked_up_are_kept_but_the_wreath_counts_only_in_a_win(brutus, laurels):
    career, turns = turns_of(career_of(), brutus)
    gifts = (0, Gift("coins", 12, 2)), (0, Gift("wreath", 0, 2)), (1, Gift("coins", 9, 2))
    turns[0] += tuple(Gathered(*each) for each in gifts)
    after = settle(career, turns)
    assert (paid(after)["picked up"], after.laurels) == (12, laurels)


def test_armor_comes_off_the_dead_broken_and_the_spoils_leave_out_what_nobody_could_use():
    battered = aftermath.finish(beating(career_of(), hp=4, armor="banded"))
    assert [(each.id, each.wear) for each in battered.aftermath.spoils.items] == [("banded", 60)]
    assert not aftermath.finish(beating(career_of(), armor="leather")).aftermath.spoils.items


def test_the_living_pay_a_ransom_and_only_the_dead_leave_their_armor():
    won = beating(career_of(), armor="banded")
    spared, finished = aftermath.spare(won), aftermath.finish(won)
    (banded,) = finished.aftermath.spoils.items
    with pytest.raises(Refusal, match="not yours"):
        aftermath.move_on(spared, banded)
    assert aftermath.move_on(finished, banded).chest.items == (banded,)
    assert spared.gold - finished.gold == 30
    assert (len(spared.rivals), len(finished.rivals)) == (1, 0)


@pytest.mark.parametrize(("call", "laurels"), [("death", 4), ("mercy", 1)])
def test_a_killing_wins_two_laurels_or_loses_one_as_the_crowd_called(call, laurels):
    won = beating(career_of())
    won = replace(won, aftermath=replace(won.aftermath, call=call))
    assert aftermath.finish(won).laurels == laurels


def test_a_bout_is_settled_once_and_a_verdict_given_once():
    won = beating(career_of())
    with pytest.raises(Refusal, match="verdict"):
        aftermath.move_on(won)
    with pytest.raises(Refusal, match="no finished bout"):
        settle(won, [])
    with pytest.raises(Refusal, match="Nobody"):
        aftermath.finish(aftermath.finish(won))


def test_one_who_falls_while_an_ally_wins_is_paid_and_carried_off():
    friend = foe(1000, name="Friend", hp=30)
    career = fought(
        changed(career_of(), hp=1), foe(2, hp=1500, dex=30), foe(2, dex=30), allies=(friend,)
    )
    result = career.results[-1]
    assert (result.outcome, own(career).fate.body.state) == ("won", "out")
    assert paid(career)["purse"] == 90
