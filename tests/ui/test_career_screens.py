import pytest
from msgspec.structs import replace

from arena.career import aftermath
from arena.career.rack import Rack
from arena.career.steward import Steward
from arena.career.sword_odds import sword_prospect
from arena.storage.career_file import list_careers
from arena.storage.careers import CareerSave
from arena.tactics.match import PERSON
from arena.ui.bout.screen import BoutScreen
from arena.ui.career.aftermath import AftermathScreen
from arena.ui.career.history import BoutsScreen
from arena.ui.career.hub import HubScreen
from arena.ui.career.offers import OffersScreen
from arena.ui.menu import MenuScreen
from arena.view.wording import percent
from tests.career.playing import (
    BUILT_IN,
    at_school,
    beating,
    career_of,
    changed,
    felled_by,
    foe,
    fought,
    offering,
    troupe_of,
)
from tests.ui.driving import driving, shown, type_in


def kept(career):
    save = CareerSave.create(career)
    save.close()
    return save.path


def saved():
    return list_careers()[0].career


async def press(pilot, *keys):
    for key in keys:
        await pilot.press(key)
        await pilot.pause()


async def fight_it_out(pilot):
    for _ in range(100):
        if pilot.app.screen.world.ending:
            return
        await pilot.press("enter")
    pytest.fail("the bout never ended")


async def test_enter_alone_starts_a_saved_career_and_reaches_the_lesson():
    async with driving(MenuScreen) as pilot:
        await press(pilot, *["enter"] * 5)
        assert isinstance(pilot.app.screen, BoutScreen)
        assert "Lesson" in shown(pilot)
    assert (saved().rules.id, saved().lead.school) == ("drzhp", "Murmillo")


async def test_a_lost_bout_a_damaged_chain_mail_a_repair_a_restart_and_the_next_bout():
    kept(offering(career_of(gold=200, as_written=True), foe(25)))
    async with driving(MenuScreen) as pilot:
        await press(pilot, "c", "enter", "enter")
        await fight_it_out(pilot)
        await press(pilot, "enter")
        assert "DEFEAT" in shown(pilot) and "Caught by armor" in shown(pilot)
        await press(pilot, "enter")
        assert "! chain damaged" in shown(pilot)
        await press(pilot, "s")
        assert "10/50" in shown(pilot) and "1 → 5" in shown(pilot)
        await press(pilot, "enter", "end", "enter", "y")
        assert "has the chain until day" in shown(pilot)
    assert saved().jobs and saved().gold < 200
    async with driving(MenuScreen) as pilot:
        await press(pilot, "c")
        assert "bout 2 of 12" in shown(pilot)
        await press(pilot, "enter", "enter")
        assert "Lesson" not in shown(pilot)
        assert pilot.app.screen.world.fighter[0].armor.drzhp == 5


async def test_a_bout_that_is_left_is_picked_up_where_it_was():
    kept(career_of())
    async with driving(MenuScreen) as pilot:
        await press(pilot, "c", "enter", "enter", "enter", "enter")
        turns = pilot.app.screen.running.turns
        await press(pilot, "q", "y")
        assert isinstance(pilot.app.screen, MenuScreen)
        await press(pilot, "c")
        assert pilot.app.screen.running.turns == turns


async def test_a_held_key_neither_signs_for_a_bout_nor_gives_a_verdict():
    path = kept(career_of())
    async with driving(lambda: HubScreen(CareerSave.open(path)), held_keys=True) as pilot:
        await press(pilot, *["enter"] * 4)
        assert isinstance(pilot.app.screen, OffersScreen)
    kept(beating(career_of()))
    async with driving(MenuScreen, held_keys=True) as pilot:
        await press(pilot, *["enter"] * 4)
        assert "Your verdict?" in shown(pilot)


async def test_a_killing_asks_first_and_a_level_brings_the_choice_of_a_talent():
    kept(beating(career_of(), armor="banded"))
    async with driving(MenuScreen) as pilot:
        await press(pilot, "c", "down", "enter", "enter")
        assert not saved().results[-1].finished
        await press(pilot, "enter", "y")
        assert "Take the banded" in shown(pilot)
        await press(pilot, "enter", "enter", "enter")
        assert not saved().lead.fighter.traits
        await press(pilot, "enter", "y")
        assert isinstance(pilot.app.screen, HubScreen)
    assert (len(saved().chest.armor), len(saved().lead.fighter.traits)) == (1, 1)


async def test_dying_is_told_round_by_round_and_death_leads_to_the_hall_of_fame():
    kept(felled_by(career_of("classic", "2e", name="[/b]Rex"), 8))
    async with driving(MenuScreen, animation=True) as pilot:
        await press(pilot, "c")
        assert "DYING" in shown(pilot) and "DEATH" not in shown(pilot)
        await press(pilot, "space")
        assert isinstance(pilot.app.screen, AftermathScreen) and "came too late" in " ".join(
            shown(pilot).split()
        )
        await press(pilot, "enter")
        assert "gate of Libitina" in " ".join(shown(pilot).split())
        await press(pilot, "r")
        assert "Saves by armor" in shown(pilot)
        await press(pilot, "escape", "m")
        assert "[/b]Rex, Rodrick of level 3, was killed at Capua by Brutus" in shown(pilot)
        await press(pilot, "escape", "escape", "f")
        assert "[/b]Rex" in shown(pilot) and "died" in shown(pilot)


async def test_the_new_career_screen_warns_when_every_fall_is_fatal():
    async with driving(MenuScreen, rules=career_of("classic", "bx").rules) as pilot:
        await press(pilot, "n")
        assert "Every fall is fatal" in shown(pilot)
        await press(pilot, "down", "down", "left", "left")
        assert "DRZhp (bx)" in shown(pilot) and "Every fall is fatal" not in shown(pilot)


async def test_a_name_and_a_seed_are_taken_as_typed_or_refused():
    async with driving(MenuScreen) as pilot:
        await press(pilot, "n")
        await type_in(pilot, "Rex [the Bold]")
        await press(pilot, *["down"] * 6)
        await type_in(pilot, "lucky")
        await press(pilot, "enter")
        assert "whole number" in shown(pilot) and not list_careers()
        await type_in(pilot, "42")
        await press(pilot, "enter")
        await press(pilot, "x")
        assert "Rex [the Bold]" in shown(pilot)
    assert saved().seed == 42


async def test_a_damaged_save_is_marked_and_the_previous_one_is_offered():
    save = CareerSave.create(career_of())
    save.commit(replace(save.career, gold=999))
    save.close()
    save.path.write_bytes(b"")
    async with driving(MenuScreen) as pilot:
        await press(pilot, "c")
        assert "! this file is empty" in shown(pilot)
        await press(pilot, "enter", "y")
        assert "bout 1 of 12" in shown(pilot) and "30 gold" in shown(pilot)


async def test_a_bout_can_be_watched_again_from_the_record():
    kept(offering(career_of(), foe(25)))
    async with driving(MenuScreen) as pilot:
        await press(pilot, "c", "enter", "enter")
        await fight_it_out(pilot)
        await press(pilot, "enter", "enter", "r", "enter")
        assert type(pilot.app.screen).__name__ == "ReplayScreen"


@pytest.mark.parametrize(
    ("rules", "edition", "size"), [("hybrid", "1e", (80, 24)), ("wounds-vigor", "5e", (140, 45))]
)
async def test_looking_into_every_room_changes_nothing(rules, edition, size):
    hurt = felled_by(changed(troupe_of(gold=300), name="漢" * 60), 9)
    hurt = replace(hurt, rules=BUILT_IN.ruleset(rules, edition))
    career = Steward("plain").leave_the_sand(hurt)
    kept(career)
    async with driving(MenuScreen, size) as pilot:
        await press(pilot, "c")
        for key in "ghdtasmrxw?":
            await press(pilot, key, "up")
            assert not isinstance(pilot.app.screen, HubScreen)
            await press(pilot, "escape")
    assert saved() == career == aftermath.move_on(hurt)


async def test_the_one_mail_shirt_is_handed_to_whoever_goes_in():
    start = kept(offering(troupe_of(), foe(25))) and saved()
    async with driving(MenuScreen) as pilot:
        await press(pilot, "c", "g", "enter", "end")
        assert "Verus's chain could go to" in shown(pilot)
        await press(pilot, "a", "enter", "down")
        assert f"> To {start.member(2).name}, for the" in shown(pilot)
        assert "DRZhp" in shown(pilot).split("What would change")[1]
        await press(pilot, "enter", "escape", "enter")
        assert pilot.app.screen.world.fighter[0].armor.id == "chain"
    assert saved().engagement.squad == (2,)
    assert saved().lead.fighter.armor == start.member(2).fighter.armor


@pytest.mark.parametrize(("keys", "people"), [((), 3), (("c",), 1)])
async def test_comrades_are_commanded_or_left_to_the_computer(keys, people):
    kept(offering(troupe_of(), foe(1)))
    async with driving(MenuScreen) as pilot:
        await press(pilot, "c", "g", "enter", *keys, "enter")
        assert pilot.app.screen.match.seats.count(PERSON) == people


async def test_a_comrade_is_mourned_and_a_raw_one_is_bought():
    dead = troupe_of().member(1).name
    kept(felled_by(troupe_of(gold=100), 200, 1))
    async with driving(MenuScreen) as pilot:
        await press(pilot, "c")
        assert "A GRAVE TO DIG" in shown(pilot) and "Killed by Brutus" in shown(pilot)
        await press(pilot, "enter")
        assert "a place is empty" in shown(pilot) and dead not in shown(pilot)
        await press(pilot, "t", "end", "enter", "y")
    assert [member.number for member in saved().troupe] == [0, 2, 3]


async def test_the_surgeon_is_booked_after_his_work_is_shown():
    kept(at_school(felled_by(troupe_of(), 0), days=3, gold=100))
    async with driving(MenuScreen) as pilot:
        await press(pilot, "c", "h")
        assert "Verus: hp " in shown(pilot) and "odds, down the bill" in shown(pilot)
        await press(pilot, "enter", "y")
        assert "with the surgeon:" in shown(pilot)
    assert (saved().lead.regimen, saved().gold < 100) == ("surgeon", True)


async def test_one_key_mends_all_that_can_be_back_in_time():
    kept(at_school(felled_by(troupe_of(as_written=True), 7), days=4, gold=100))
    async with driving(MenuScreen) as pilot:
        await press(pilot, "c", "s", "a", "y")
        assert "nothing to mend" in shown(pilot)
    assert len({job.smith for job in saved().jobs}) == 2


async def test_broken_armor_is_bought_mended_and_put_on_in_one_errand():
    broken = replace(BUILT_IN.armor("banded"), wear=60)
    kept(at_school(beating(troupe_of()), days=4, gold=300, stock=Rack().plus(broken)))
    async with driving(MenuScreen) as pilot:
        await press(pilot, "c", "m", "right", "enter", "y")
        assert f"for {saved().member(1).name}" in shown(pilot)
        await press(pilot, "end", "enter", "y")
    assert saved().member(1).fighter.armor == BUILT_IN.armor("banded")


async def test_a_spare_is_mended_for_whoever_is_chosen():
    broken = replace(BUILT_IN.armor("banded"), wear=60)
    kept(at_school(beating(troupe_of()), days=4, gold=300, stock=Rack().plus(broken)))
    async with driving(MenuScreen) as pilot:
        await press(pilot, "c", "m", "right", "enter", "y", "right")
        assert f"for {saved().member(2).name}" in shown(pilot)
        await press(pilot, "end", "enter", "y")
    assert saved().member(2).fighter.armor == BUILT_IN.armor("banded")


async def test_the_market_says_what_knack_a_new_weapon_gives_up():
    career = changed(beating(troupe_of()), weapon=BUILT_IN.weapon("hasta"))
    kept(at_school(career, gold=300, stock=Rack().plus(BUILT_IN.weapon("battleaxe"))))
    async with driving(MenuScreen) as pilot:
        await press(pilot, "c", "m")
        assert "drives the foe back" in " ".join(shown(pilot).split())


async def test_the_schools_help_puts_each_of_the_terms_on_a_line():
    kept(career_of())
    async with driving(MenuScreen) as pilot:
        await press(pilot, "c", "question_mark")
        assert any(row.strip().startswith("Parade:") for row in shown(pilot).splitlines())


async def test_the_final_can_be_studied_on_the_first_day_and_not_fought():
    kept(career_of())
    async with driving(MenuScreen) as pilot:
        await press(pilot, "c", "w")
        assert "Flamma and" in shown(pilot) and "yours today" in shown(pilot)
        assert "one more try" in shown(pilot)
        await press(pilot, "enter")
        assert "twin swords" in shown(pilot)
    assert saved().engagement is None


async def test_the_school_shows_the_games_after_the_next_and_the_odds_on_the_sword():
    career = at_school(beating(troupe_of()))
    kept(career)
    async with driving(MenuScreen) as pilot:
        await press(pilot, "c")
        assert ", ".join(["Crixus the champion", *career.games_after.clauses]) in shown(pilot)
        assert f"win {percent(sword_prospect(career))} with 2 laurels" in shown(pilot)
        assert "The troupe  " in shown(pilot) and "If played expertly" in shown(pilot)


async def test_a_comrade_is_bought_free_and_leaves():
    kept(at_school(beating(troupe_of(), squad=(1,)), gold=400))
    async with driving(MenuScreen) as pilot:
        await press(pilot, "c", "t", "end")
        assert "safe for good" in shown(pilot)
        await press(pilot, "enter", "y", "escape")
        assert "a place is empty" in shown(pilot)
    assert (saved().freed, saved().gold, len(saved().troupe)) == ((2,), 0, 2)


async def test_an_offers_terms_are_explained_and_set_who_would_go_in():
    kept(offering(troupe_of(), foe(1), clause="stay out"))
    async with driving(MenuScreen) as pilot:
        await press(pilot, "c", "g")
        assert "2+1" in shown(pilot) and "win it without you" in shown(pilot)
        await press(pilot, "enter", "enter")
    assert saved().engagement.squad == (1, 2)


async def test_drill_that_brings_a_level_goes_on_to_the_talent():
    kept(at_school(beating(troupe_of(), squad=(1,)), days=4, gold=100))
    async with driving(MenuScreen) as pilot:
        await press(pilot, "c")
        assert "! a level for Verus" in shown(pilot)
        await press(pilot, "d", "enter", "y", "enter", "y")
        assert "at drill" in shown(pilot)
    assert len(saved().lead.fighter.traits) == len(troupe_of().lead.fighter.traits) + 1


@pytest.mark.parametrize(
    ("damage", "brief", "whole"),
    [
        (15, "lost, 2 lay dying", "lost, Verus and Eros lay dying."),
        (28, "lost, Verus killed", "lost, Verus killed, Eros lay dying."),
    ],
)
async def test_the_record_names_everyone_who_lay_dying(damage, brief, whole):
    career = fought(troupe_of(), foe(damage), squad=(0, 1))
    async with driving(lambda: BoutsScreen(career)) as pilot:
        assert brief in shown(pilot) and whole in shown(pilot)
