"""A report as Markdown, with its charts drawn in characters."""

import re
from collections.abc import Iterable, Iterator

from arena.export.report.appendix import fighter_sheets, rules_in_force
from arena.export.report.terminal import body_lines
from arena.lab.report import Block, Notes, Report, Table
from arena.view.handout import LEGEND, point_text

_CHART_WIDTH = 80
# Marks that act anywhere in a line, and those that act only at its start.
_MARKS = re.compile(r"[\\`*_\[\]<>|&~#$@!]|^[-+=]|:(?=//)|(?<=www)\.")
_NUMBERED = re.compile(r"^(\d+)([.)])(?=\s|$)")


def markdown_text(report: Report, command: str) -> str:
    parts = [f"# {plain(report.title)}", f"**{plain(report.finding)}**", plain(report.method)]
    for block in report.blocks:
        parts += [f"## {plain(block.title)}", *_block(block)]
    if report.fighters:
        parts.append("## Who fought")
    for name, rows in fighter_sheets(report):
        parts += [f"### {plain(name)}", _listed(f"{label}: {words}" for label, words in rows)]
    parts += ["## The rules in force", plain(LEGEND)]
    for title, about, sections in rules_in_force(report):
        parts += [f"### {plain(title)}", *[plain(about)] * bool(about)]
        for section in sections:
            points = [point_text(point).plain for point in section.points]
            parts += [f"**{plain(section.title)}**", _listed(points)]
    parts += ["## Run it again", _fenced(command)]
    return "\n\n".join(parts) + "\n"


def plain(text: str) -> str:
    """Text that shows as it was typed."""
    return _NUMBERED.sub(r"\1\\\2", _MARKS.sub(r"\\\g<0>", " ".join(text.split())))


def _block(block: Block) -> Iterator[str]:
    if isinstance(block, Notes):
        yield _listed(block.sentences)
    elif isinstance(block, Table):
        size = len(block.rows[0])
        alignment = ["---" if at < block.labels else "--:" for at in range(size)]
        rows = [map(plain, row) for row in (block.columns or ("",) * size, *block.rows)]
        yield "\n".join(f"| {' | '.join(row)} |" for row in (rows[0], alignment, *rows[1:]))
        yield from [plain(block.note)] * bool(block.note)
    else:
        lines = body_lines(block, _CHART_WIDTH)
        yield _fenced("\n".join(line.plain.rstrip() for line in lines))


def _listed(sentences: Iterable[str]) -> str:
    return "\n".join(f"- {plain(sentence)}" for sentence in sentences)


def _fenced(text: str) -> str:
    fence = "`" * max([3, *[len(run) + 1 for run in re.findall("`+", text)]])
    return f"{fence}\n{text}\n{fence}"
