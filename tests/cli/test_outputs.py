"""One rule for every file that a command writes."""

import io
import json
import sys
from pathlib import Path

import pytest

from arena.cli import fight
from arena.errors import Refusal
from arena.storage.output import FileTaken, Output
from arena.storage.replays import read_replay

WRITERS = [
    "fight rodrick bear --auto --record old.arena",
    "fight rodrick bear --auto --versus classic --record old.arena",
    "fight rodrick bear --auto --out old.txt",
    "sim rodrick bear --tactics plain -n 2 --record old.toml",
    "sim rodrick bear -n 20 --report old.json",
    "odds rodrick bear --report old.md",
    "compare rodrick bear drzhp --report old.csv",
    "sweep rodrick bear --vary a.hp=4,5 --out old.csv",
    "careers -n 1 --tactics plain --report old.md",
    "replay armor-save --export old.md",
    "replay armor-save --out old.txt",
    "rules --report old.md",
    "rules --out old.toml",
    "show rodrick --out old.toml",
    "blow rodrick --damage 3 --out old.json",
]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def precious(name):
    Path(name).write_text("precious")
    return Path(name)


@pytest.mark.parametrize("command", WRITERS)
def test_a_file_is_replaced_only_by_force(arena, command):
    old = precious(command.split()[-1])
    status, out, err = arena(*command.split())
    assert (status, out, old.read_text()) == (2, "", "precious")
    assert old.name in err and "--force" in err
    assert list(Path().iterdir()) == [old]
    assert arena(*command.split(), "--force")[0] == 0
    assert old.stat().st_size > len("precious")


@pytest.mark.parametrize(
    ("answer", "status"), [("y\n", 0), (" Yes\n", 0), ("\n", 2), ("no\n", 2), ("", 2)]
)
def test_a_terminal_is_asked(arena, monkeypatch, answer, status):
    old = precious("old.md")
    monkeypatch.setattr(sys, "stdin", io.StringIO(answer))
    for stream in (sys.stdin, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    got, _, err = arena("rules", "--report", old)
    assert "old.md is there already. Replace it? [y/N]" in err
    assert (got, old.read_text() == "precious") == (status, status == 2)


def test_a_yes_through_a_pipe_is_no_answer(arena, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("y\n"))
    assert arena("rules", "--report", precious("old.md"))[0] == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--report one.md --record ./one.md", "a file of their own"),
        ("--record old.md/bout.arena", "old.md is not a folder"),
        ("--record .", "it is a folder"),
        ("--record new/", "not a folder"),
        ("--out x.toml", ".json, .csv or .txt"),
    ],
)
def test_a_hopeless_name_is_refused_before_the_work(arena, words, cause):
    precious("old.md")
    long_run = ["sim", "rodrick", "bear", "--tactics", "plain", "-n", "100000", "--force"]
    status, out, err = arena(*long_run, *words.split())
    assert (status, out) == (2, "")
    assert cause in err


def test_a_forced_command_that_fails_keeps_the_file(arena):
    old = precious("old.toml")
    assert arena("show", "nobody", "--out", old, "--force")[0] == 2
    assert old.read_text() == "precious"


@pytest.mark.parametrize("finished", [False, True])
def test_only_a_finished_bout_replaces_a_replay(arena, monkeypatch, saves, finished):
    def play(screen, *_, **__):
        match, _, journal = screen.args
        turns = list(match.run())
        journal.add(turns if finished else turns[:1])
        return 0 if finished else 130

    monkeypatch.setattr(fight, "need_terminal", lambda _: None)
    monkeypatch.setattr(fight, "open_screen", play)
    old = precious("old.arena")
    _, _, err = arena("fight", "rodrick", "bear", "--control", "none", "--record", old, "--force")
    if finished:
        assert read_replay(old).turns[-1][-1].rounds > 0
        assert list(saves.glob("replays/*")) == []
    else:
        (kept,) = saves.glob("replays/*")
        assert (old.read_text(), len(read_replay(kept).turns)) == ("precious", 1)
        assert str(kept) in err


def test_out_writes_utf8_in_the_form_that_the_name_asks_for(arena):
    assert arena("show", "Ægir: AC 13; HD 1; Dmg 1d8", "--out", "new/a.TOML")[:2] == (0, "")
    assert 'name = "Ægir"'.encode() in Path("new/a.TOML").read_bytes()
    arena("show", "new/a.TOML", "--out", "a.json")
    assert json.loads(Path("a.json").read_bytes())["ac"] == 13


def test_an_interrupted_write_leaves_the_old_file_and_nothing_else():
    old = precious("old.md")
    with pytest.raises(KeyboardInterrupt), Output(old, may_replace=True).drafting() as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert (old.read_text(), list(Path().iterdir())) == ("precious", [old])


def test_a_file_that_appears_during_the_work_is_kept():
    with pytest.raises(FileTaken), Output(Path("new.md")).drafting():
        precious("new.md")
    assert Path("new.md").read_text() == "precious"


def test_a_private_file_stays_private():
    old = precious("old.md")
    old.chmod(0o600)
    Output(old, may_replace=True).write(b"new")
    assert (old.read_text(), old.stat().st_mode & 0o777) == ("new", 0o600)


def test_a_link_counts_as_the_file_that_it_leads_to():
    Path("link.md").symlink_to(precious("old.md"))
    with pytest.raises(Refusal, match="there already"):
        Output(Path("link.md")).write(b"new")
