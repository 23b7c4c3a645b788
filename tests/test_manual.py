"""The manual's files are written out, and its commands must print what it shows."""

import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest

from arena.catalog.fighters import FIGHTER_KEYS
from arena.cli.main import COMMANDS
from arena.rules.ruleset import SWITCHES
from arena.view.handout.sources import POSTS

ROOT = Path(__file__).parents[1]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
EXAMPLE = re.compile(r"^\$ arena (.*)\n((?:[^$`\n].*\n)*)", re.MULTILINE)


@pytest.mark.parametrize("name", [name for name, page in PAGES.items() if EXAMPLE.search(page)])
def test_the_examples_print_what_the_page_shows(name, arena, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for file, text in re.findall(r"```toml file=(\S+)\n(.*?)```", PAGES[name], re.DOTALL):
        Path(file).parent.mkdir(parents=True, exist_ok=True)
        Path(file).write_text(text, encoding="utf-8")
    for command, shown in EXAMPLE.findall(PAGES[name]):
        status, out, err = arena(*shlex.split(command))
        # A refusal is an example only where the page shows it.
        assert status == 0 or shown, err
        assert [line for line in shown.splitlines() if line.strip(".") not in err + out] == []


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("docs/fighters.md", [f"`{key}`" for key in FIGHTER_KEYS]),
        ("docs/house-rules.md", [f"`{switch}`" for switch in SWITCHES]),
        ("docs/commands.md", COMMANDS),
    ],
)
def test_every_key_switch_and_command_is_in_the_manual(name, words):
    assert [word for word in words if word not in PAGES[name]] == []


@pytest.mark.parametrize("name", ["README.md", "docs/rules.md"])
def test_both_posts_are_named_and_linked(name):
    assert [post for post in POSTS if f"[{post.title}]({post.url})" not in PAGES[name]] == []


@pytest.mark.parametrize("name", PAGES)
def test_every_link_leads_somewhere(name):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[name]):
        target = (ROOT / name).parent / file if file else ROOT / name
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize("name", PAGES)
def test_no_command_needs_what_windows_powershell_lacks(name):
    """There `>` writes UTF-16, and neither `&&` nor a backslash joins lines."""
    commands = re.findall(r"(?:^|`|\$ )(?:arena|uv|python3?|py|\.uv\S*) [^`\n]*", PAGES[name], re.M)
    assert [command for command in commands if re.search(r" >|&&|\\$", command)] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_no_example_in_the_help_redirects(command):
    assert not re.search(r" >|&&", import_module(f"arena.cli.{command}").EXAMPLES)
