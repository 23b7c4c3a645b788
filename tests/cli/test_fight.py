import json
import os
import subprocess
import sys

import pytest

from arena.replay.recording import decode


def test_a_bout_with_no_screen_prints_its_result_and_is_recorded(arena, saves):
    status, out, _ = arena("fight", "rodrick", "brixa", "--ally", "thraex", "--auto", "--json")
    result = json.loads(out)
    assert status == 0
    assert [each["name"] for each in result["fighters"]] == ["Rodrick", "Thraex", "Brixa"]
    (replay,) = saves.glob("replays/*")
    ending = decode(replay.read_bytes()).turns[-1][-1]
    assert (result["winner"], result["rounds"]) == (ending.winner, ending.rounds)


def test_one_seed_gives_one_bout_in_any_process(tmp_path):
    for hash_seed in "12":
        words = f"fight murmillo retiarius --foe bear --auto --seed 9 --record {hash_seed}.arena"
        subprocess.run(
            [sys.executable, "-m", "arena", *words.split()],
            cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": hash_seed}, check=True,
        )  # fmt: skip
    assert (tmp_path / "1.arena").read_bytes() == (tmp_path / "2.arena").read_bytes()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["fight", "rodrick", "brixa"], "needs a terminal"),
        ([], "needs a terminal"),
        (["fihgt"], "Did you mean fight?"),
        (["fight", "rodrik", "brixa", "--auto"], "Did you mean rodrick?"),
        (["fight", "rodrick"], "required: B"),
        (["fight", "rodrick", "brixa", "--seed", "x"], "--seed"),
        (["fight", "rodrick", "brixa", "--tactics", "plain,clever"], "unknown tactic"),
        (["fight", "rodrick", "brixa", *["--foe", "brixa"] * 39], "at most 40 fighters"),
    ],
)
def test_bad_input_gets_a_plain_message_and_leaves_nothing_behind(arena, saves, words, cause):
    status, out, err = arena(*words)
    assert (status, out) == (2, "")
    assert cause in err
    assert len(err.splitlines()) <= 2
    assert not saves.exists()


@pytest.mark.parametrize(
    "words",
    [
        "fight rodrick brixa --auto",
        "blow rodrick --damage 3",
        "odds rodrick brixa",
        "sim rodrick brixa -n 100",
        "careers -n 1 --tactics plain",
        "show rodrick",
        "rules",
    ],
)
def test_a_command_with_no_screen_does_not_import_textual(words):
    program = f"""
import sys
from arena.cli.main import main
sys.exit(main({words.split()}) or "textual" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_a_bout_on_screen_has_the_packs_that_were_named(arena, tmp_path, monkeypatch):
    """So that their house rules are offered when the rules are changed in mid-bout."""
    (tmp_path / "pack" / "rulesets").mkdir(parents=True)
    (tmp_path / "pack" / "rulesets" / "ours.toml").write_text("splinter = true")
    apps = []
    monkeypatch.setattr("arena.cli.fight.need_terminal", lambda _: None)
    monkeypatch.setattr("arena.ui.launch.launch", lambda app: apps.append(app) or 0)
    assert arena("fight", "rodrick", "brixa", "--pack", str(tmp_path / "pack"))[0] == 0
    assert "ours" in apps[0].catalog.ids("rulesets")
