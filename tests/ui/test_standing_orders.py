"""Handing fighters to the computer, taking them back, and yielding for them all."""

from arena.dice.rollers import ScriptedDice, SeededDice
from arena.engine.apply import world_after
from arena.engine.events import Acted
from arena.replay.recording import Recording, decode
from arena.storage.journal import Journal
from arena.tactics.match import Match
from arena.ui.bout.screen import BoutScreen
from tests.sand import Sand, fighter
from tests.ui.driving import driving, shown
from tests.ui.test_bout_choices import troupes

TOUGH = {name: fighter(hp=300) for name in "abA"}


def two_on_one(sand, seats=("person", "person", "plain"), **script):
    match = Match(sand.world, seats, ScriptedDice(SeededDice(1), **script))
    return driving(lambda: BoutScreen(match))


def acts(screen):
    return [turn[0] for turn in screen.running.turns if isinstance(turn[0], Acted)]


async def test_a_comrade_who_is_handed_over_asks_for_no_key_until_taken_back():
    sand = Sand("aAb", **TOUGH)
    async with two_on_one(sand) as pilot:
        screen = pilot.app.screen
        assert "o auto" in shown(pilot)
        await pilot.press("enter", "o", "o", "enter")
        assert [each.who for each in acts(screen)] == [0, 1, 2, 0, 1, 2]
        assert "o take back" in shown(pilot)
        await pilot.press("o", "t", "enter")
        assert screen.choice.who == 1


async def test_with_everyone_handed_over_one_key_takes_them_back_and_no_intent_is_given_away():
    sand = Sand("aAb", **TOUGH)
    async with two_on_one(sand) as pilot:
        screen = pilot.app.screen
        await pilot.press("o", "a")
        assert "The computer has your side" in shown(pilot) and screen.scene().viewer == 0
        await pilot.press("g", "o")
        assert screen.choice and not sand.world.ending and "o auto" in shown(pilot)


async def test_a_fall_gives_the_command_back():
    sand = Sand("b.. aA.", **TOUGH)
    sand.hurt("a", 1)
    sand.hurt("b", 1)
    async with two_on_one(sand, mercy=[1] * 9) as pilot:
        await pilot.press("o", "a", "enter")
        assert "you are back in command" in shown(pilot)
        assert pilot.app.screen.choice and not sand.world.ending


async def test_one_answer_yields_for_all_and_they_ask_again_if_refused():
    sand = Sand("a.A b..", **TOUGH)
    async with two_on_one(sand, ("person", "expert", "plain"), mercy=[1, 20, 20]) as pilot:
        screen = pilot.app.screen
        await pilot.press("Y", "a", "enter")
        pleas = [each.who for each in acts(screen) if each.command.verb == "yield"]
    assert pleas == [0, 1, 0] and sand.world.ending.winner == "b"


async def test_the_computers_turns_are_saved_and_a_resumed_bout_waits_for_the_player(tmp_path):
    match, path = troupes(2), tmp_path / "bout.arena"
    journal = Journal.begin(path, Recording(match.world.setup, match.seats))
    async with driving(lambda: BoutScreen(match, (), journal)) as pilot:
        await pilot.press("o", "o", "enter", "enter", "enter")
        played = pilot.app.screen.running.recording
    saved = decode(path.read_bytes())
    assert saved == played and saved.seats[:3] == ("person",) * 3
    resumed = Match(world_after(saved.setup, saved.turns), saved.seats)
    async with driving(lambda: BoutScreen(resumed, saved.turns)) as pilot:
        assert pilot.app.screen.running.recording == saved and "o auto" in shown(pilot)
