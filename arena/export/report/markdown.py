"""A report as Markdown, with its charts drawn in characters."""

from collections.abc import Iterable, Iterator

from arena.export.markdown import fenced, plain, table
from arena.export.report.appendix import SheetRow, fighter_sheets, rules_in_force
from arena.export.report.terminal import body_lines
from arena.lab.reports.report import Block, FigureTable, Heat, Notes, Report
from arena.view.handout.sources import POSTS, POSTS_HEADING
from arena.view.handout.whole import LEGEND, point_text

_CHART_WIDTH = 80
_MOST_COLUMNS = 14


def markdown_text(report: Report) -> str:
    parts = [f"# {plain(report.title)}", f"**{plain(report.finding)}**", plain(report.method)]
    parts.append(_listed(f"Note: {note}" for note in report.notes))
    for block in report.blocks:
        parts += [f"## {plain(block.title)}", *_block(block)]
    parts += ["## Who fought", plain(report.about_sheets)]
    for title, rows in fighter_sheets(report):
        parts += [f"### {plain(title)}", _listed(map(_sheet_line, rows))]
    parts += ["## The rules in force", plain(LEGEND)]
    for book in rules_in_force(report):
        parts += [f"### {plain(book.title)}", *map(plain, (book.about, *book.shared))]
        for section in book.sections:
            points = [point_text(point).plain for point in section.points]
            parts += [f"**{plain(section.title)}**", _listed(points)]
    posts = [f"- {plain(post.rule)}: [{plain(post.title)}]({post.url})" for post in POSTS]
    parts += [f"### {POSTS_HEADING}", "\n".join(posts), "## Run it again", fenced(report.command)]
    return "\n\n".join(filter(None, parts)) + "\n"


def _sheet_line(row: SheetRow) -> str:
    label = f"{row.label}, under {row.under}" if row.under else row.label
    return f"{label}: {'; '.join(row.words.splitlines())}"


def _block(block: Block) -> Iterator[str]:
    match block:
        case Notes():
            yield _listed(block.sentences)
        case FigureTable():
            yield table([block.columns or ("",) * len(block.rows[0]), *block.rows], block.labels)
            yield plain(block.note)
        case Heat():
            for heat in block.as_tables(_MOST_COLUMNS):
                corner = f"{heat.row_axis} (down) by {heat.column_axis} (across)"
                cells = zip(heat.rows, heat.amounts, strict=True)
                rows = [(label, *map(heat.scale.told, amounts)) for label, amounts in cells]
                yield table([(corner, *heat.columns), *rows], 1)
            yield plain(block.note)
        case _:
            lines = body_lines(block, _CHART_WIDTH)
            yield fenced("\n".join(line.plain.rstrip() for line in lines))


def _listed(sentences: Iterable[str]) -> str:
    return "\n".join(f"- {plain(sentence)}" for sentence in sentences)
