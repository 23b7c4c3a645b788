import pytest

pytest.importorskip("termios")

from tests.faults.killer import kill_often
from tests.terminal import ARENA, Terminal


def test_a_killed_career_resumes_with_the_same_dice_and_is_paid_once():
    _, careers = kill_often(6)
    assert sum(career.fought for career in careers) >= 1


def test_a_career_opens_in_one_terminal_at_a_time():
    with Terminal(ARENA) as first:
        first.until("New career")
        first.press("n")
        first.until("Begin the career")
        first.press("enter")
        first.until("Smithy")
        with Terminal(ARENA) as second:
            second.until("Continue")
            second.press("c")
            second.until("open in another window")
    with Terminal(ARENA) as third:
        third.until("Continue")
        third.press("c")
        assert third.until("Smithy")
