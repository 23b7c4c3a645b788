import asyncio

import pytest

from arena.engine.conditions import PARALYSED
from arena.gauntlet.run import Run
from arena.replay.recording import recording_of
from arena.storage.journal import replays_folder
from arena.storage.replays import read_replay
from arena.ui.replay import exporting
from arena.ui.replay.versus import VersusScreen
from arena.ui.replay.viewer import ReplayScreen
from arena.view.playback.timeline import LEAD, column_of
from tests.gauntlet.parties import course, member, table
from tests.recordings import AWKWARD_NAMES, FROZEN, awkwardly_named, unplayed, with_a_save
from tests.ui.driving import driving, shown, type_in


def paused(recording, position=0, **options):
    return driving(lambda: ReplayScreen(recording, position), **options)


async def until(pilot, words):
    async with asyncio.timeout(20):
        while words not in shown(pilot):
            await pilot.pause(0.02)


async def test_it_plays_by_itself_to_the_end_and_space_pauses():
    recording = with_a_save()
    async with driving(lambda: ReplayScreen(recording)) as pilot:
        assert "Playing" in shown(pilot)
        await pilot.press("space")
        assert "Paused" in shown(pilot)
        await pilot.press("+", "+", "+", "+", "space")
        await until(pilot, "End 16x")
        assert "CAUGHT BY THE ARMOR" in shown(pilot)


async def test_keys_step_and_seek_both_ways():
    async with paused(read_replay(FROZEN)) as pilot:
        screen, start = pilot.app.screen, shown(pilot)
        stops, rounds = list(screen.reel.highlights), screen.reel.rounds
        for key, position in [
            ("left", 0), ("right", 1), ("down", rounds.index(2)), ("n", stops[0]), ("n", stops[1]),
            ("p", stops[0]), ("5", screen.last // 2), ("end", screen.last), ("right", screen.last),
            ("home", 0),
        ]:  # fmt: skip
            await pilot.press(key)
            assert screen.position == position, key
        assert shown(pilot) == start


async def test_a_click_on_the_timeline_seeks_and_one_on_the_log_opens_the_roll_card():
    recording = with_a_save()
    last = len(recording.turns)
    async with paused(recording) as pilot:
        await pilot.click(offset=(LEAD + column_of(last - 1, last, 80), 21))
        assert pilot.app.screen.position == last - 1
        await pilot.click(offset=(10, 20))
        assert "Roll card" in shown(pilot) and "d20 shows" in shown(pilot)
        await pilot.press("escape", "x")
        assert "level 3" in shown(pilot)


async def test_an_unfinished_recording_says_so():
    async with paused(unplayed()) as pilot:
        await pilot.press("space", "end", "v", "escape", "c", "enter")
        assert "No difference" in shown(pilot)
        await pilot.press("escape")
        assert "The recording stops here" in shown(pilot)


async def test_names_are_text_in_the_viewer_its_dialogs_and_side_by_side():
    async with paused(awkwardly_named(), size=(140, 45)) as pilot:
        await pilot.press("end")
        assert all(name in shown(pilot) for name in AWKWARD_NAMES)
        await pilot.press("home", "t")
        assert "‹ <b>Rex</b> ›" in shown(pilot)
        await pilot.press("escape", "c", "enter", "end")
        assert "<b>Rex</b>" in shown(pilot) and "[/" in shown(pilot)


async def test_taking_over_makes_a_new_replay_under_the_chosen_side_and_rules():
    recording = with_a_save()
    async with paused(recording, 2) as pilot:
        await pilot.press("t", "right", "down", "right", "enter")
        await until(pilot, "Space actions")
        await pilot.press("enter", "q", "y")
        assert pilot.app.screen.reel.recording == recording
    (new,) = map(read_replay, replays_folder().iterdir())
    assert new.turns[:2] == recording.turns[:2] and len(new.turns) > 3
    assert new.seats[1] == "person" and new.turns[2][0].rules != recording.setup.rules


async def test_side_by_side_opens_on_the_first_difference(catalog):
    recording = with_a_save()
    async with driving(lambda: VersusScreen(recording, catalog.ruleset("classic"))) as pilot:
        opening = shown(pilot)
        left, right = map(
            " ".join,
            zip(*[row.split("│") for row in opening.split("\n") if "│" in row], strict=True),
        )
        assert "DRZhp (3.5)" in left and "0, out, alive" in left and "≠" in left
        assert "Classic (3.5)" in right and "dying" in right and "≠" in right
        await pilot.press("home")
        assert "The same so far" in shown(pilot)
        await pilot.press("d")
        assert shown(pilot) == opening
        await pilot.press("b")
        assert pilot.app.screen.reel.end.rules.id == "classic"


async def test_side_by_side_exports_both_bouts(catalog, tmp_path):
    async with driving(lambda: VersusScreen(with_a_save(), catalog.ruleset("classic"))) as pilot:
        assert "e export" in shown(pilot) and "? help" in shown(pilot)
        await pilot.press("e")
        assert ".gif" in shown(pilot) and ".md" not in shown(pilot)
        await pilot.press("down", "enter")
        await type_in(pilot, str(tmp_path / "both"))
        await pilot.press("enter")
        await until(pilot, "Wrote")
    assert "Classic (3.5)" in (tmp_path / "both.html").read_text(encoding="utf-8")


async def test_an_export_asks_before_it_replaces_a_file(tmp_path):
    path = tmp_path / "report.md"
    path.write_text("mine")
    async with paused(with_a_save()) as pilot:
        await pilot.press("e", "up", "up", "enter")
        await type_in(pilot, str(tmp_path / "report"))
        await pilot.press("enter", "enter")
        assert path.read_text() == "mine"
        await pilot.press("enter", "y")
        await until(pilot, "Wrote")
    assert path.read_text(encoding="utf-8").startswith("# Rodrick against Rodrick 2")


@pytest.mark.parametrize("key", ["escape", "ctrl+c"])
async def test_stopping_or_quitting_in_an_export_leaves_no_file(saves, monkeypatch, key):
    monkeypatch.setattr(exporting, "_SECONDS_FOR_KEYS", 60)
    async with paused(with_a_save()) as pilot:
        await pilot.press("e", "enter", "enter")
        assert "Exporting" in shown(pilot) and list((saves / "exports").iterdir())
        await pilot.press(key)
    assert not list((saves / "exports").iterdir())


async def test_an_export_that_cannot_be_written_says_why(tmp_path):
    (tmp_path / "file").touch()
    async with paused(with_a_save()) as pilot:
        await pilot.press("e", "enter")
        await type_in(pilot, str(tmp_path / "file" / "bout.gif"))
        await pilot.press("enter")
        await until(pilot, "cannot write")


async def test_the_paralysed_are_marked_and_given_no_odds_to_hit():
    ghoul = "Ghoul: AC 6 [13], HD 9, Att 2 x claw (1 + paralysis)"
    match = Run(course(table([member("Ann", 50)], [ghoul])), 1).match()
    turns = []
    for turn in match.run():
        turns.append(turn)
        if match.world.actor == 0 and PARALYSED in match.world.conditions[0]:
            break
    async with paused(recording_of(match, turns), len(turns)) as pilot:
        assert "@=" in shown(pilot) and "@ cannot act" in shown(pilot)
        assert "if in reach" not in shown(pilot)
