import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from arena.career.programme import gather
from arena.career.schools import schools
from arena.career.start import every_fall_is_fatal
from arena.career.steward import Steward
from arena.catalog.catalog import Catalog
from arena.errors import Refusal
from arena.lab.simulators.careers import plan_careers
from arena.rules.fighter import total
from arena.rules.knacks import NO_KNACKS
from arena.view.career.morgue import morgue_text
from arena.view.career.playtest import playtest_rows
from tests.career.playing import BUILT_IN, career_of, changed, felled_by
from tests.strategies import rulesets


@settings(max_examples=8)
@given(rulesets(), st.integers(0, 1000), st.booleans())
def test_a_career_ends_under_any_rules_with_its_laurels_accounted_for(rules, number, as_written):
    career = plan_careers(BUILT_IN, rules, Steward("plain"), 1, as_written=as_written).career(
        number
    )
    assert career.laurels == sum(total(result.laurels) for result in career.results) >= 0
    assert (career.ending == "died") == career.results[-1].killed_the_lead
    assert all(member.name in morgue_text(career) for member in career.everyone)
    assert rules.drzhp or not career.tally.saves
    assert morgue_text(career).count(". day ") == career.fought


def test_a_gladiator_with_nothing_and_a_debt_can_still_fight_to_an_end():
    career = Steward("plain").play(changed(career_of(gold=-10_000), hp=100))
    assert career.ending
    assert career.gold > -10_000


@pytest.mark.parametrize(
    ("rules", "edition", "fatal"),
    [
        ("classic", "bx", True),
        ("contested", "0e", True),
        ("drzhp", "bx", False),
        ("classic", "1e", False),
    ],
)
def test_rules_under_which_every_fall_kills_are_known(rules, edition, fatal):
    career = career_of(rules, edition)
    assert every_fall_is_fatal(career.lead.fighter, career.rules) == fatal


def test_the_playtest_report_counts_the_save_and_the_luck():
    career = felled_by(career_of(edition="bx"), 4)
    rows, taken = playtest_rows(career), career.tally.taken
    assert ("Saves by armor", "1 in 1 fall; 1 would have killed outright") in rows
    assert (taken.made, taken.hits, taken.harm, taken.expected) == (1, 1, 25, pytest.approx(0.95))


def test_the_content_is_as_broad_as_promised_and_all_of_it_does_something():
    programme = career_of().programme
    assert len(schools(BUILT_IN)) >= 6
    assert len(programme.cast) >= 30
    assert len(programme.talents) >= 15
    assert len(programme.injuries) >= 8
    traits = [trait.knacks for trait in programme.talents + programme.injuries]
    assert len(set(traits) - {NO_KNACKS}) == len(traits)
    weapons = {(w.damage, w.critical, w.finesse, w.knacks) for w in programme.wares.weapon}
    assert len(weapons) == len(programme.wares.weapon) >= 20


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("finales", '[odd]\nneeds = 1\nfoes = ["nobody"]', "the card 'odd'.*nobody"),
        ("finales", '[odd]\nneeds = 4\nuntil = 4\nfoes = ["felix"]', "until must be more"),
        ("smiths", '[odd]\nfraction = "1/0"\ndays = [1]', "fraction must be a number"),
    ],
)
def test_a_pack_that_would_break_a_career_is_refused_at_the_start(tmp_path, file, text, cause):
    (tmp_path / f"{file}.toml").write_text(text)
    with pytest.raises(Refusal, match=cause):
        gather(Catalog([tmp_path]), BUILT_IN.ruleset())


def test_the_command_gives_the_same_figures_on_any_number_of_cores(arena):
    words = ("careers", "-n", 5, "--tactics", "plain", "--seed", 5, "--json", "--jobs")
    alone, shared = arena(*words, 1), arena(*words, 2)
    figures = json.loads(alone[1])
    assert alone == shared
    assert (figures["n"], figures["seed"]) == (5, 5)
    assert figures["freed"] + figures["died"] + figures["unfreed"] == pytest.approx(1)
    for key in ("freed", "died", "bouts", "defeats", "drzhp_saves", "repair_spend"):
        low, high = figures["intervals"][key]
        assert low <= figures[key] <= high
    assert figures["repair_spend"] > 0
    assert 0 <= figures["idle_turns"] < 1 and 0 < figures["won_with_a_fall"] < 1
    assert figures["comrades_lost"] > 0


def test_two_in_three_of_experts_bouts_are_team_fights_and_few_turns_are_idle(arena):
    figures = json.loads(arena("careers", "-n", 7, "--seed", 1, "--json", "--jobs", 1)[1])
    assert figures["team_fights"] >= 2 / 3
    assert figures["idle_turns"] <= 0.15


def test_the_late_tactic_plays_the_last_third_and_no_earlier_bout():
    sturdy = changed(career_of(), hp=2000, combat_bonus=30, strength=40)
    # With no quarter, it could not yield.
    sturdy = replace(sturdy, calendar=tuple(replace(each, clauses=()) for each in sturdy.calendar))
    always, late = Steward("plain").play(sturdy), Steward("plain", late="only-yield").play(sturdy)
    first_two_thirds = 2 * sturdy.length // 3
    assert late.results[:first_two_thirds] == always.results[:first_two_thirds]
    assert late.results[first_two_thirds].outcome == "yielded"


def test_a_released_pack_still_loads_and_its_cards_are_for_one_of_the_troupe(tmp_path):
    (tmp_path / "venues.toml").write_text(
        "[ostia]\nstage = 0\ngames = 1\npurse = 20\nwares = 100\nsurgeon = 2\n"
        'champion = { name = "The docker", foes = ["gaius"], laurels = 4 }\n'
        'cards = [{ name = "A brawl", foes = ["convict", "convict"], allies = ["tiro"] }]'
    )
    (tmp_path / "finales.toml").write_text('[mine]\nneeds = 1\nfoes = ["felix"]')
    (tmp_path / "gladiators.toml").write_text("[veteran]\nschooling = { hp = 3 }")
    catalog = Catalog([tmp_path])
    career = plan_careers(catalog, catalog.ruleset(), Steward("plain"), 1, type_="veteran").career(
        0
    )
    assert career.ending and len(career.results[0].showings) == 1


def test_no_repairs_spends_nothing_at_the_smithy(arena, tmp_path):
    report = tmp_path / "careers.md"
    _, out, _ = arena("careers", "-n", 2, "--no-repairs", "--seed", 1, "--json", "--report", report)
    assert json.loads(out)["repair_spend"] == 0
    assert "--no-repairs" in report.read_text()


@pytest.mark.parametrize("option", ["--tactics", "--late", "--type", "--smith", "--speed", "-n"])
def test_a_wrong_word_is_refused_by_name(arena, option):
    status, out, err = arena("careers", option, "nonesuch")
    assert (status, out) == (2, "")
    assert "nonesuch" in err
