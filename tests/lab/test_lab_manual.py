"""The lab's pages show what their commands print."""

import re
import shlex
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLES = [
    example
    for name in ("lab", "claims")
    for example in re.findall(
        r"^\$ arena (.*)\n((?:[^$`].*\n)*)",
        (DOCS / f"{name}.md").read_text(encoding="utf-8").replace("\\\n", ""),
        re.MULTILINE,
    )
]


@pytest.mark.parametrize(("command", "shown"), EXAMPLES)
def test_an_example_prints_what_the_page_shows(arena, command, shown):
    status, out, _ = arena(*shlex.split(command))
    assert status == 0
    assert [line for line in shown.splitlines() if line.strip(".") not in out] == []
