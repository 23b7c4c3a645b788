import pytest
from msgspec.structs import replace

from arena.career import surgeon, trainer
from arena.career.start import recruit, schools
from arena.errors import Refusal
from arena.odds.tables import check_chance
from arena.rules.checks import perception_check
from tests.career.playing import BUILT_IN, beating, career_of, felled_by


def test_the_first_win_brings_a_level_and_a_choice_of_three_talents():
    career = beating(career_of())
    assert (career.fighter.level, career.fighter.combat_bonus) == (4, 4)
    assert career.fighter.hp > 21
    offered = trainer.talents_offered(career)
    taught = trainer.learn(career, offered[1])
    assert (len(offered), taught.fighter.traits) == (3, (offered[1],))
    with pytest.raises(Refusal, match="not offering"):
        trainer.learn(taught, offered[0])


@pytest.mark.parametrize("as_written", [False, True])
def test_every_level_has_a_talent_that_is_new_and_would_be_felt(as_written):
    career = trainer.gain_experience(career_of(as_written=as_written), 100)
    while offered := trainer.talents_offered(career):
        career = trainer.learn(career, offered[0])
    assert len(set(career.fighter.traits)) == len(trainer.LEVELS)
    assert not as_written or all(map(trainer.always_felt, career.fighter.traits))


def test_there_is_one_drill_before_each_games_and_each_costs_more():
    start = career_of(gold=5000)
    drilled = trainer.take_drill(start, trainer.DRILLS[0])
    assert drilled.fighter.strength == 18
    assert trainer.drill_price(drilled) > trainer.drill_price(start) == start.gold - drilled.gold
    with pytest.raises(Refusal, match="only one drill"):
        trainer.take_drill(drilled, trainer.DRILLS[1])


def test_the_surgeon_mends_an_injury_for_his_price():
    hurt = replace(felled_by(career_of("classic"), 2), gold=100)
    (injury,) = surgeon.injuries(hurt)
    well = surgeon.treat(hurt, injury)
    assert (well.fighter.traits, well.gold) == ((), 100 - surgeon.treatment_price(hurt))


@pytest.mark.parametrize(("level", "foe"), [(3, "felix"), (8, "flamma")])
def test_a_bareheaded_gladiator_reads_about_three_turns_in_four_at_any_level(level, foe):
    rules = career_of().rules
    for school in schools(BUILT_IN):
        reader = replace(trainer.at_level(recruit(BUILT_IN, school, rules), level), helmet=None)
        assert 0.69 < check_chance(perception_check(reader, BUILT_IN.fighter(foe, rules))) < 0.81
