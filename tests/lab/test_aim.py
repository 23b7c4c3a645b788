import pytest

from arena.errors import Refusal
from arena.lab import odds
from arena.lab.question import Bench, Question
from arena.lab.studies.sweep import study_sweep


def aimed(aim, *varied, b="rodrick", **asked):
    return study_sweep(Bench(Question("rodrick", b, **asked)), varied, 1, aim=aim)


def test_it_names_the_setting_that_comes_nearest():
    study = aimed("a.wins=50%", "a.armor.bonus=0..10")
    assert study.report().finding == (
        "For a 50.0% chance that Rodrick (A) wins, use a.armor.bonus=5: "
        "it comes nearest, with 50.0%."
    )
    nearest = [cell["values"] for cell in study.data() if cell["aim"]["nearest"]]
    assert nearest == [{"a.armor.bonus": 5}]


def test_it_says_when_none_is_near():
    study = aimed("rounds=classic", "soak_medium=d2..d12", rules="contested")
    assert study.report().finding == (
        "No setting comes near 3.95 rounds, as under Classic: "
        "the nearest is soak_medium=d2, with 5.96."
    )
    assert not any(cell["aim"]["near"] for cell in study.data())
    assert "--aim rounds=classic" in study.report().command


def test_a_ruleset_is_taken_as_written_in_the_same_edition_with_the_same_fighters():
    study = aimed(
        "rounds=classic", "ties=all", edition="bx",
        switches=(("exploding", "true"),), changes=(("a.hp", "40"),),
    )  # fmt: skip
    control = odds("rodrick", "rodrick", rules="classic", edition="bx", changes={"a.hp": 40})
    assert study.goal.amount == control.rounds


def test_a_fight_that_does_not_end_is_never_the_nearest():
    changes = (("both.weapon", "dagger"), ("both.str", "10"))
    asked = {"rules": "always-hit", "changes": changes}
    study = aimed("rounds=9000", "both.armor.bonus=3..5", **asked)
    assert "the nearest is both.armor.bonus=3" in study.report().finding
    finding = aimed("rounds=9000", "both.armor.bonus=4..5", **asked).report().finding
    assert "none of these fights ends" in finding


@pytest.mark.parametrize(
    ("aim", "cause"),
    [
        ("wins=0.5", "a.wins or b.wins"),
        ("rouns=4", "rounds"),
        ("a.wins=50", "0% to 100%"),
        ("rounds=40%", "not a chance"),
        ("rounds", "KEY=VALUE"),
        ("rounds=clasic", "classic"),
        ("rounds=nan", "0 or more"),
    ],
)
def test_an_aim_that_cannot_be_read_is_refused_with_the_cause(aim, cause):
    with pytest.raises(Refusal, match=cause):
        aimed(aim, "a.hp=3,4")
