import pytest
from msgspec.structs import asdict, replace

from arena.career import trainer
from arena.career.member import with_trait
from arena.career.schools import schooled, schools
from arena.errors import Refusal
from arena.odds.tables import check_chance
from arena.rules.checks import perception_check
from tests.career.playing import BUILT_IN, beating, career_of, troupe_of


def test_the_first_win_brings_a_level_and_a_choice_of_three_talents():
    career = beating(career_of())
    assert (career.lead.fighter.level, career.lead.fighter.combat_bonus) == (4, 4)
    assert career.lead.fighter.hp > 21
    offered = trainer.talents_offered(career, career.lead)
    taught = trainer.learn(career, 0, offered[1])
    assert (len(offered), taught.lead.fighter.traits) == (3, (offered[1],))
    with pytest.raises(Refusal, match="not offering"):
        trainer.learn(taught, 0, offered[0])


def test_only_those_who_go_in_gain_experience():
    career = beating(troupe_of(), squad=(0, 2))
    assert [member.experience for member in career.troupe] == [2, 0, 2]


def test_a_comrade_learns_a_talent_at_every_other_level():
    lead, comrade, _ = [trainer.gain_experience(each, 100) for each in troupe_of().troupe]
    assert (lead.talents_due, comrade.talents_due) == (6, 3)


@pytest.mark.parametrize("as_written", [False, True])
def test_every_level_has_a_talent_that_is_new_and_would_be_felt(as_written):
    career = career_of(as_written=as_written)
    career = career.with_member(trainer.gain_experience(career.lead, 100))
    while offered := trainer.talents_offered(career, career.lead):
        career = trainer.learn(career, 0, offered[0])
    assert len(set(career.lead.fighter.traits)) == len(trainer.LEVELS)
    assert not as_written or all(map(trainer.always_felt, career.lead.fighter.traits))


@pytest.mark.parametrize(
    ("level", "foes_bonus", "helmet", "chance"),
    [(3, 4, None, 0.9), (3, 4, "full-helmet", 0.75), (8, 10, "full-helmet", 0.85)],
)
def test_any_type_reads_most_turns_at_any_level(level, foes_bonus, helmet, chance):
    rules = career_of().rules
    foe = replace(BUILT_IN.fighter("tiro", rules), combat_bonus=foes_bonus)
    for school in schools(BUILT_IN):
        reader = trainer.at_level(schooled(BUILT_IN, school, rules), level)
        reader = replace(reader, helmet=helmet and BUILT_IN.helmet(helmet))
        assert check_chance(perception_check(reader, foe)) == pytest.approx(chance)


@pytest.mark.parametrize("seed", range(20))
def test_talents_on_offer_are_unlike_each_other_and_repeat_no_trick(seed):
    start = troupe_of(seed=seed)
    deserter = next(quirk for quirk in start.programme.quirks if quirk.knacks.wary)
    pupil = replace(start.lead, fighter=with_trait(start.lead.fighter, deserter), talents_due=1)
    offered = [asdict(talent.knacks) for talent in trainer.talents_offered(start, pupil)]
    gifts = [knack for knacks in offered for knack in knacks if knacks[knack] > 0]
    assert len(offered) == 3 and len(gifts) == len(set(gifts)) and "wary" not in gifts
