"""Writing Markdown in which users' text stays text."""

import re
from collections.abc import Sequence

# Marks that act anywhere in a line, and those that act only at its start.
_MARKS = re.compile(r"[\\`*_\[\]<>|&~#$@!]|^[-+=]|:(?=//)|(?<=www)\.")
_NUMBERED = re.compile(r"^(\d+)([.)])(?=\s|$)")


def plain(text: str) -> str:
    """Text that shows as it was typed."""
    return _NUMBERED.sub(r"\1\\\2", _MARKS.sub(r"\\\g<0>", " ".join(text.split())))


def table(rows: Sequence[Sequence[str]], labels: int | None = None) -> str:
    """The first row is the heading. Columns after the first `labels` are figures."""
    alignment = ["---" if labels is None or at < labels else "--:" for at in range(len(rows[0]))]
    heading, *body = [list(map(plain, row)) for row in rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in (heading, alignment, *body))


def fenced(text: str) -> str:
    fence = "`" * max([3, *[len(run) + 1 for run in re.findall("`+", text)]])
    return f"{fence}\n{text}\n{fence}"
