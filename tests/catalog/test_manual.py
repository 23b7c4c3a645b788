"""The manual's files are written out, and its commands must print what it shows."""

import re
import shlex
from pathlib import Path

import pytest

from arena.catalog.fighters import FIGHTER_KEYS
from arena.rules.ruleset import SWITCHES

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["rules", "fighters", "house-rules", "packs"])
def test_the_examples_print_what_the_page_shows(name, arena, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for file, text in re.findall(r"```toml file=(\S+)\n(.*?)```", page(name), re.DOTALL):
        write(file, text)
    examples = re.findall(r"^\$ arena (.*)\n((?:[^$`].*\n)*)", page(name), re.MULTILINE)
    assert examples
    for command, shown in examples:
        _, out, err = arena(*shlex.split(command))
        for line in shown.splitlines():
            assert line.strip(".") in err + out


@pytest.mark.parametrize(("name", "keys"), [("fighters", FIGHTER_KEYS), ("house-rules", SWITCHES)])
def test_every_key_is_in_the_manual(name, keys):
    assert [key for key in keys if f"`{key}`" not in page(name)] == []
