"""What holds on every screen of the tour."""

import pkgutil
import re
from importlib import import_module

import pytest
from textual import events

import arena.ui
from arena.ui.screen import ArenaScreen
from tests.ui.driving import click_on, send_click, settle, shown
from tests.ui.tour import TOUR, arriving

NAMES = {
    "↑": "up", "↓": "down", "←": "left", "→": "right", "Esc": "escape", "Enter": "enter",
    "Space": "space", "Tab": "tab", "PgUp": "pageup", "PgDn": "pagedown", "Ctrl+S": "ctrl+s",
    "?": "question_mark", "/": "slash", "+": "plus", "-": "minus",
}  # fmt: skip
KEY = "|".join([*map(re.escape, NAMES), r"\w"])
# As a reader finds them: keys, a space and words, with two spaces before the next.
KEYS = rf"(?:yubn|{KEY}|[↑↓←→]+)(?: PgUp PgDn| yubn| a-z|-\d)?"
HINT = re.compile(rf"(?:^ |  )({KEYS}) ([a-z]\S*(?: \S+)*)")
WAYS_OUT = r"Esc (?:back|cancel|leave|menu|decide)|(?<=[a-z]  )q (?:leave|quit)|n  No"
# This is gone as soon as it appears.
FLEETING = {"_Exporting"}

reached = {}


def hints_on(pilot):
    """Each hint in the foot of the screen or of its box: (column, row, the key expected)."""
    rows = list(enumerate(shown(pilot).splitlines()))
    if boxes := pilot.app.screen.query("#box"):
        box = boxes.first().content_region
        rows = [(y, " " * box.x + row[box.x : box.right]) for y, row in rows[box.y : box.bottom]]
        rows = [(y, row) for y, row in rows[-1:] if "Esc" in row]
    else:
        rows = rows[-2:] if hasattr(pilot.app.screen, "world") else rows[-1:]
    for y, row in rows:
        for hint in HINT.finditer(row):
            for key in re.finditer(KEY, re.sub(r"(?<=\w)-", " ", hint[1])):
                name = NAMES.get(key[0], key[0])
                yield hint.start(1) + key.start(), y, name
            yield hint.end(2) - 1, y, name


async def keys_pressed_by(pilot, places):
    pressed = []

    def note(key, now):
        pressed.append(key)
        return "held"

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pilot.app.held_key, "judge", note)
        for x, y in places:
            send_click(pilot, x, y)
        await settle(pilot)
    return pressed


async def check_hints(pilot):
    hints = list(hints_on(pilot))
    assert hints or not pilot.app.screen.HINTS
    assert await keys_pressed_by(pilot, [hint[:2] for hint in hints]) == [key for *_, key in hints]


async def check_nothing_acts_behind_the_notice(pilot, saves):
    def state():
        files = {path: path.read_bytes() for path in saves.rglob("*.*") if path.is_file()}
        return pilot.app.screen, shown(pilot), files

    before = state()
    await pilot.resize_terminal(79, 24)
    await settle(pilot)
    assert shown(pilot).split() == ["Arena", "needs", "80x24.", "This", "terminal", "is", "79x24."]
    for key in ("down", "right", "enter", "y", "escape"):
        pilot.app.simulate_key(key)
    pilot.app.post_message(events.Paste("pasted"))
    for y in range(0, 24, 3):
        send_click(pilot, 12, y)
    await settle(pilot)
    await pilot.resize_terminal(80, 24)
    await settle(pilot)
    assert state() == before


@pytest.mark.parametrize("stop", TOUR)
async def test_hints_can_be_clicked_nothing_acts_unseen_and_a_click_leads_out(stop, saves):
    async with arriving(stop) as pilot:
        screen = pilot.app.screen
        reached[stop] = type(screen)
        await check_hints(pilot)
        await check_nothing_acts_behind_the_notice(pilot, saves)
        await click_on(pilot, re.search(WAYS_OUT, shown(pilot))[0])
        assert pilot.app.screen is not screen or pilot.app.return_code == 0


def test_the_tour_misses_no_screen():
    if len(reached) < len(TOUR):
        pytest.skip("needs the whole tour to have run")
    for module in pkgutil.walk_packages(arena.ui.__path__, "arena.ui."):
        import_module(module.name)

    def last_of(kind):
        kinds = kind.__subclasses__()
        return set().union(*map(last_of, kinds)) if kinds else {kind}

    assert {kind.__name__ for kind in last_of(ArenaScreen) - set(reached.values())} <= FLEETING


@pytest.mark.parametrize("stop", ["options", "bout"])
async def test_hints_can_be_clicked_without_colour_and_in_a_large_terminal(stop, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with arriving(stop, size=(140, 45)) as pilot:
        await check_hints(pilot)


@pytest.mark.parametrize(
    ("stop", "hint", "then"),
    [
        ("lab", "export", "Esc cancel"),
        ("rules_editor", "rules in full", "The rules in force"),
        ("hub", "w the sword", "The wooden sword"),
        ("viewer", "v rolls", "Roll card"),
        ("library", "/ find", "Part of a name"),
        ("fighter_editor", "Ctrl+S", "Replace it?"),
    ],
)
async def test_a_click_on_a_hint_does_what_it_says(stop, hint, then):
    async with arriving(stop) as pilot:
        assert then not in shown(pilot)
        await click_on(pilot, hint)
        assert then in shown(pilot)


async def test_a_click_on_the_logs_hint_opens_the_roll_card():
    async with arriving("viewer") as pilot:
        for _ in range(12):
            if "v every die" not in shown(pilot):
                await pilot.press("right")
        assert "Roll card" not in shown(pilot)
        await click_on(pilot, "v every die")
        assert "Roll card" in shown(pilot)


async def test_the_demo_goes_back_and_the_lesson_ends_by_a_click():
    async with arriving("demo") as pilot:
        await click_on(pilot, "next")
        await click_on(pilot, "next")
        await click_on(pilot, "back")
        assert pilot.app.screen.place == 1
    async with arriving("lesson") as pilot:
        await click_on(pilot, "ends it")
        assert "Lesson" not in shown(pilot)
