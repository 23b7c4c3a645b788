import json

from arena.ui.lab.screen import LabScreen
from arena.ui.replay.viewer import ReplayScreen
from arena.visitors import VISITOR_FLAG
from tests.ui.driving import driving, shown, type_in


async def until(pilot, ready):
    for _ in range(1500):
        await pilot.pause(0.02)
        if ready():
            return
    raise AssertionError(shown(pilot))


async def answered(pilot, *keys):
    """Press the keys, wait for the answer to them, and read the screen."""
    await pilot.press(*keys)
    await until(pilot, lambda: not pilot.app.screen.running)
    await pilot.pause()
    return shown(pilot)


async def enter(pilot, row, text):
    pilot.app.screen.query_one(f"#{row}").focus()
    await pilot.press("enter")
    await type_in(pilot, text)
    await pilot.press("enter")


async def test_the_charts_follow_a_switch_armor_and_a_pasted_fighter():
    async with driving(LabScreen) as pilot:
        lab = pilot.app.screen
        assert "Brixa 26%" in await answered(pilot)
        assert "Brixa 39%" in await answered(pilot, "right")
        await answered(pilot, "down", "down", "down", "right")
        assert lab.answer.told.command.endswith("--set drzhp=false --with a.armor=banded")
        await enter(pilot, "b-who", "Rex [/: AC 7 [12], HD 2, Att bite (1d6)")
        assert "Rodrick against Rex [/" in await answered(pilot)


async def test_every_study_answers_and_a_bout_opens_as_a_replay():
    async with driving(LabScreen, seed=1) as pilot:
        assert "What it leaves of 4 hp" in await answered(pilot, "2")
        assert "Wounds and vigor" in await answered(pilot, "3")
        assert "full-plate" in await answered(pilot, "4")
        await answered(pilot, "5")
        assert pilot.app.screen.answer.json["n"] == 1_000_000
        await pilot.press("7")
        await enter(pilot, "careers", "1")
        assert "How careers end" in await answered(pilot)
        await pilot.press("6")
        await enter(pilot, "bouts", "5")
        assert "w watch" in await answered(pilot)
        await pilot.press("w", "enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, ReplayScreen))


async def test_a_long_run_shows_progress_and_escape_stops_it():
    async with driving(LabScreen) as pilot:
        await pilot.press("5")
        await enter(pilot, "duels", "10,000,000,000")
        await until(pilot, lambda: "of 10,000,000,000" in shown(pilot))
        assert "Stopped" in await answered(pilot, "escape")
        assert "How it ends" in await answered(pilot, "1")


async def test_what_cannot_be_worked_out_says_why():
    async with driving(LabScreen) as pilot:
        await pilot.press("4")
        await enter(pilot, "vary", "a.hp=1..99999")
        assert "99,999 cells" in await answered(pilot)


async def test_the_second_thing_to_vary_may_pass_over_the_first():
    async with driving(LabScreen) as pilot:
        await answered(pilot, "4")
        assert "Brixa's armor" in await answered(pilot, "down", "right")
        assert "full-plate" in await answered(pilot, "right")


async def test_the_end_of_a_path_too_long_for_its_box_is_shown():
    async with driving(LabScreen) as pilot:
        await answered(pilot)
        await pilot.press("e", "enter")
        await type_in(pilot, "far/" * 30 + "duel.html")
        await pilot.press("end")
        await until(pilot, lambda: "far/duel.html" in shown(pilot))


async def test_an_export_asks_before_it_replaces_a_file(tmp_path):
    path = tmp_path / "duel.json"
    async with driving(LabScreen) as pilot:

        async def export():
            await pilot.press("e", "enter")
            await type_in(pilot, str(path))
            await pilot.press("enter")

        await answered(pilot)
        await export()
        await until(pilot, path.exists)
        assert json.loads(path.read_text())["a"]["name"] == "Rodrick"
        path.write_text("mine")
        await export()
        assert "Replace" in shown(pilot)
        await pilot.press("escape", "escape", "escape")
        assert path.read_text() == "mine"


async def test_a_visitor_gets_a_download_and_names_no_file(monkeypatch, tmp_path):
    monkeypatch.setenv(VISITOR_FLAG, "1")
    secret = tmp_path / "secret.toml"
    secret.write_text("drzhp = true")
    downloads = []
    async with driving(LabScreen) as pilot:
        pilot.app.deliver_binary = lambda data, **_: downloads.append(data.read())
        await answered(pilot)
        await pilot.press("e", "down", "enter")
        await until(pilot, lambda: downloads)
        assert downloads[0].startswith(b"# Rodrick against Brixa")
        await enter(pilot, "ruleset", str(secret))
        await answered(pilot)
        assert pilot.app.screen.answer is None
