from functools import partial

from arena.gauntlet.plan import find_plan
from arena.ui.bout.screen import BoutScreen
from arena.ui.exhibition.screen import ExhibitionScreen
from arena.ui.exhibition.team import FighterRow
from arena.ui.gauntlet.camp import CampScreen
from arena.ui.gauntlet.screen import GauntletScreen, WhichFight
from arena.ui.lab.screen import LabScreen
from arena.ui.replay.viewer import ReplayScreen
from tests.gauntlet.parties import course, member, table
from tests.ui.driving import driving, settle, shown, type_in
from tests.ui.test_lab_screen import until

RAT = "Rat: AC 9 [10], hp 1, HD 1/2, Att bite (1)"


async def verdict(pilot, screen):
    await settle(pilot)
    await until(pilot, lambda: screen.answer)
    await pilot.pause()
    return screen.answer.json[-1]


async def press_on(pilot, row, *keys):
    row.focus()
    await pilot.pause()
    await pilot.press(*keys)
    await settle(pilot)


async def test_a_gauntlet_is_put_together_run_saved_and_watched(catalog):
    async with driving(ExhibitionScreen, seed=1) as pilot:
        await pilot.press("g")
        await settle(pilot)
        screen = pilot.app.screen
        await press_on(pilot, screen.query_one("#runs"), "left")
        await press_on(pilot, screen.query(FighterRow).first(), "right", "b")
        assert "2 x Rodrick, 21 hp, back" in shown(pilot)
        await press_on(pilot, screen.query_one("#add-fight"), "enter")
        await type_in(pilot, RAT)
        await pilot.press("enter")
        result = await verdict(pilot, screen)
        assert (result["n"], len(result["members"])) == (100, 2)
        assert [each["name"] for each in result["fights"]] == ["Brixa", "Rat"]
        assert "DRZhp " in shown(pilot) and "Comes through" in shown(pilot)

        await pilot.press("escape")
        assert "not saved" in shown(pilot)
        await pilot.press("n", "ctrl+s", "enter")
        await settle(pilot)
        assert len(find_plan(catalog.shelves, "my-gauntlet").fights) == 2

        await pilot.press("w", "enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, WhichFight))
        await settle(pilot)
        await pilot.press("enter")
        assert isinstance(pilot.app.screen, ReplayScreen)


async def test_the_lab_opens_an_example_whose_fights_can_be_dropped():
    async with driving(LabScreen, seed=1) as pilot:
        assert "8 Gauntlet" in shown(pilot)
        await pilot.press("8")
        await settle(pilot)
        screen = pilot.app.screen
        assert isinstance(screen, GauntletScreen)
        await press_on(pilot, screen.query_one("#open"), "enter", "down", "enter")
        await press_on(pilot, screen.query_one("#runs"), "left", "left")
        await press_on(pilot, screen.query(FighterRow).last(), "x")
        result = await verdict(pilot, screen)
        assert (result["edition"], len(result["fights"])) == ("5e", 2)


async def fight_it_out(pilot):
    await pilot.press("enter")
    assert isinstance(pilot.app.screen, BoutScreen)
    while isinstance(pilot.app.screen, BoutScreen):
        await pilot.press("enter")
    await settle(pilot)


async def test_a_run_is_played_by_hand_with_the_smithy_between_its_fights(saves):
    party = [member("Ann [b]", 50, armor_wear=30), member("Bo", rank="back", missiles=["sling"])]
    made = course(table(party, [RAT], {"foes": [RAT], "rest": 4}))
    async with driving(partial(CampScreen, made, 1)) as pilot:
        camp = pilot.app.screen
        assert "Ann [b]" in shown(pilot) and "The smithy" not in shown(pilot)
        await fight_it_out(pilot)
        assert "rests for 4 days" in shown(pilot) and "10 gold: Old Daedalus, 4 days" in shown(
            pilot
        )
        await pilot.press("down", "right", "up")
        await fight_it_out(pilot)
        assert "comes through, with 0 deaths, 0 armor saves and 15 gold" in shown(pilot)
        assert camp.run.party[0].fighter.armor.wear == 0
    assert len(list((saves / "replays").iterdir())) == 2


async def test_a_head_count_is_of_one_creature():
    made = course(
        table([member("Ann")], [RAT.replace("Rat", "Wolves (2)"), RAT, member("Achilles", count=2)])
    )
    async with driving(partial(CampScreen, made, 1)) as pilot:
        assert "Fight 1 of 1: 2 x Wolf, Rat, 2 x Achilles" in shown(pilot)
    async with driving(GauntletScreen) as pilot:
        await settle(pilot)
        assert "6 x Goblin, 3 hp" in shown(pilot)
