"""`expert` weighs a new manoeuvre with no word of it in `tactics/`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.tactics.additions import BOUTS

ROOT = Path(__file__).parents[2]


def played_with(*addition):
    command = [sys.executable, "-m", "tests.tactics.additions", *addition]
    return json.loads(subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout)


@pytest.mark.parametrize(
    "addition", ["Focus", "SecondWind", "Rally", "Stun", "DazeOnce", "Execute"]
)
def test_a_strong_manoeuvre_is_used_and_wins(addition):
    played = played_with(addition)
    assert played["verbs"]["new"] >= BOUTS / 2
    assert played["wins"] >= BOUTS - 1


def test_a_useless_one_and_conditions_that_nothing_gives_change_no_attack():
    before, after = played_with()["verbs"], played_with("Useless")["verbs"]
    assert after.pop("new", 0) <= before.get("step", 0) + before.get("wait", 0)
    attacks = "strike", "charge", "heavy", "shove"
    assert [after[verb] for verb in attacks] == [before[verb] for verb in attacks]
