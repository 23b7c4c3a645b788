"""Input that was meant for one screen does not act on the next."""

import pytest

from arena.career.offers import squads
from arena.storage.careers import CareerSave
from arena.ui.bout.screen import BoutScreen
from arena.ui.career.new import NewCareerScreen
from arena.ui.career.smithy import SmithyScreen
from arena.ui.exhibition.screen import ExhibitionScreen
from arena.ui.menu import MenuScreen
from arena.ui.screen import key_press
from tests.career.playing import troupe_of
from tests.ui.driving import driving, place_of, send_click, settle, shown
from tests.ui.tour import after_a_win, arriving, at_school


def screens(pilot):
    return [type(screen) for screen in pilot.app.screen_stack]


@pytest.mark.parametrize("waits", [False, True])
async def test_a_double_click_on_fight_starts_one_bout_and_plays_no_turn(waits, saves):
    async with driving(ExhibitionScreen, held_keys=True, seed=1) as pilot:
        x, y = place_of(pilot, "Fight")
        send_click(pilot, x + 15, y)
        if waits:
            await settle(pilot)
        send_click(pilot, x + 16, y)
        await settle(pilot)
        assert screens(pilot) == [ExhibitionScreen, BoutScreen]
        assert pilot.app.screen.world.round == 1
    assert len(list(saves.glob("replays/*.arena"))) == 1


@pytest.mark.parametrize("row", ["#fight", "#seed"])
async def test_keys_that_arrive_together_start_one_bout(row, saves):
    async with driving(ExhibitionScreen) as pilot:
        pilot.app.screen.query_one(row).focus()
        await pilot.pause()
        for key in ("enter", "enter", "enter"):
            pilot.app.simulate_key(key)
        await settle(pilot)
        assert screens(pilot) == [ExhibitionScreen, BoutScreen]
    assert len(list(saves.glob("replays/*.arena"))) == 1


async def test_a_held_key_opens_one_screen_and_begins_nothing():
    async with driving(MenuScreen, held_keys=True) as pilot:
        await pilot.press(*["enter"] * 5)
        assert screens(pilot) == [MenuScreen, NewCareerScreen]


async def type_ahead(pilot, *keys):
    for key in keys:
        pilot.app.post_message(key_press(key))
    await settle(pilot)


@pytest.mark.parametrize("keys", ["c s", "enter s", "enter enter s", "c r escape s"])
async def test_another_key_typed_ahead_goes_to_the_new_screen_and_a_held_one_does_not(keys):
    CareerSave.create(at_school()).close()
    async with driving(MenuScreen, held_keys=True) as pilot:
        await type_ahead(pilot, *keys.split())
        assert screens(pilot)[2:] == [SmithyScreen]


async def test_a_key_typed_ahead_reaches_the_bout_that_continue_resumes():
    save = CareerSave.create(career := troupe_of())
    save.sign(career.offers[0], squads(career, career.offers[0])[0])
    save.close()
    async with driving(MenuScreen, held_keys=True) as pilot:
        await type_ahead(pilot, "c", "q")
        assert "Leave the bout" in shown(pilot)


async def test_a_double_click_on_a_verdict_does_not_answer_the_next_question():
    CareerSave.create(after_a_win()).close()
    async with driving(MenuScreen, held_keys=True) as pilot:
        await pilot.press("c")
        await settle(pilot)
        send_click(pilot, *(place := place_of(pilot, "Spare them")))
        await settle(pilot)
        after_one = shown(pilot)
        for y in (place[1] - 1, place[1], place[1] + 1):
            send_click(pilot, place[0], y)
        await settle(pilot)
        assert "Spare them" not in after_one and shown(pilot) == after_one


async def test_a_click_that_dismisses_a_toast_does_not_reach_the_screen_behind():
    async with arriving("bout") as pilot:
        pilot.app.notify("A notice over the log")
        await pilot.pause(0.05)
        await settle(pilot)
        send_click(pilot, *place_of(pilot, "over the log"))
        await settle(pilot)
        assert isinstance(pilot.app.screen, BoutScreen) and "A notice" not in shown(pilot)


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
async def test_a_toast_leaves_both_rows_of_a_bouts_hints_in_sight(size):
    async with arriving("bout", size=size) as pilot:
        hints = shown(pilot).splitlines()[-2:]
        pilot.app.notify("Saved as mine.toml")
        await pilot.pause(0.05)
        await settle(pilot)
        assert "Saved as" in shown(pilot) and shown(pilot).splitlines()[-2:] == hints


async def test_a_long_list_stays_still_so_that_a_second_click_is_on_the_same_line():
    async with arriving("actions") as pilot:
        row = shown(pilot).splitlines()[21]
        send_click(pilot, 10, 21)
        await settle(pilot)
        assert pilot.app.screen.chosen > 0 and shown(pilot).splitlines()[21][:20] == row[:20]


async def test_ctrl_c_quits_from_behind_the_notice():
    async with driving(MenuScreen, size=(40, 10)) as pilot:
        await pilot.press("ctrl+c")
        assert pilot.app.return_code == 0
