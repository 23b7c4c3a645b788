"""What can happen to a game in a real terminal."""

import signal
import sys

import pytest

from arena.engine.events import Acted
from arena.replay.recording import decode

termios = pytest.importorskip("termios")
resource = pytest.importorskip("resource")

from tests.terminal import ARENA, Terminal  # noqa: E402

FIGHT = [*ARENA, "fight", "rodrick", "brixa", "--seed", "1"]
BACK_FROM_FULL_SCREEN = b"\x1b[?1049l"


def recorded(saves):
    (replay,) = saves.glob("replays/*.arena")
    return decode(replay.read_bytes())


def is_usable(terminal):
    echoes = termios.tcgetattr(terminal.slave)[3] & termios.ECHO
    return echoes and BACK_FROM_FULL_SCREEN in terminal.raw


@pytest.mark.parametrize("how", ["ctrl+c", signal.SIGTERM, signal.SIGHUP])
def test_stopping_in_mid_animation_leaves_the_terminal_usable_and_the_bout_whole(saves, how):
    with Terminal([*FIGHT, "--control", "none"]) as terminal:
        terminal.until("round 2")
        terminal.press(how) if how == "ctrl+c" else terminal.process.send_signal(how)
        assert terminal.until_exit() == (0 if how == "ctrl+c" else 128 + how)
        assert is_usable(terminal)
    assert len(recorded(saves).turns) >= 3


def test_a_yes_and_then_ctrl_c_leaves_the_old_replay_whole(arena, saves, tmp_path):
    keep = tmp_path / "keep.arena"
    arena("fight", "rodrick", "bear", "--auto", "--record", keep)
    whole = keep.read_bytes()
    with Terminal([*FIGHT, "--record", str(keep)]) as terminal:
        terminal.until("[y/N]")
        terminal.press("y", "enter")
        terminal.until("round 1")
        terminal.press("ctrl+c")
        terminal.until_exit()
    assert keep.read_bytes() == whole
    assert recorded(saves).setup.seed == 1


def test_closing_the_terminal_ends_the_process(saves):
    with Terminal([*FIGHT, "--control", "none"]) as terminal:
        terminal.until("round 2")
        terminal.hang_up()
        terminal.until_exit()
    assert len(recorded(saves).turns) >= 3


def test_500_keys_at_once_lose_none(saves):
    with Terminal([*FIGHT, "--control", "both", "--as-written"]) as terminal:
        terminal.until("to act")
        terminal.press(*["up", ".", "up", ".", "down", ".", "down", "."] * 64)
        terminal.until("round 129")
    acts = [turn[0] for turn in recorded(saves).turns if isinstance(turn[0], Acted)]
    assert [act.command.cell[1] for act in acts] == [4, 4, 5, 5] * 64


def test_a_full_disk_stops_play_at_the_last_whole_turn_until_there_is_room(saves):
    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (8000, resource.RLIM_INFINITY))

    command = [*FIGHT, "--control", "both", "--as-written"]
    with Terminal(command, before_start=little_room) as terminal:
        terminal.until("to act")
        terminal.press(*["."] * 100)
        terminal.until("Not saved")
        terminal.until_quiet(0.5)
        saved = len(recorded(saves).turns)
        assert 1 < saved < 100
        if hasattr(resource, "prlimit"):
            resource.prlimit(
                terminal.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2
            )
            terminal.press(".", ".", ".")
            terminal.until("to act")
            terminal.until_quiet(0.5)
            assert len(recorded(saves).turns) == saved + 4


def test_an_unexpected_error_says_where_its_report_is_and_exits_non_zero(saves):
    program = """
import sys
from arena.cli.main import main
from arena.tactics.match import Match
Match.run = lambda self, secret="hunter" + "2": 1 / 0
sys.exit(main(sys.argv[1:]))"""
    with Terminal([sys.executable, "-c", program, *FIGHT[3:]], size=(200, 24)) as terminal:
        assert terminal.until_exit() == 1
        assert is_usable(terminal)
        (report,) = saves.glob("crash-*.txt")
        assert str(report) in terminal.text
    assert "ZeroDivisionError" in report.read_text() and "<lambda>" in report.read_text()
    assert "hunter2" not in report.read_text() + terminal.text


def test_a_refusal_that_stops_a_screen_is_one_plain_line(saves):
    program = """
import sys
from arena.cli.main import main
from arena.errors import Refusal
from arena.tactics.match import Match
def refuse(self): raise Refusal("the [gate] is shut")
Match.run = refuse
sys.exit(main(sys.argv[1:]))"""
    with Terminal([sys.executable, "-c", program, *FIGHT[3:]]) as terminal:
        assert terminal.until_exit() == 2
        assert is_usable(terminal) and "arena: the [gate] is shut" in terminal.text
    assert not list(saves.glob("crash-*.txt"))


def test_no_color_sends_no_colour():
    with Terminal(FIGHT, env={"NO_COLOR": "1"}) as terminal:
        terminal.until("Space actions")
        terminal.press("?")
        terminal.until("A diagonal")
        assert b"38;" not in terminal.raw
        assert b"48;" not in terminal.raw
