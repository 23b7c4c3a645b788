"""A picture is rows of styled text: what a screen, a cast, a GIF and a web page all draw."""

import re
from collections.abc import Iterable, Sequence

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from arena.view.palette import BONE, FADED, FAINT, GOLD, NIGHT, PLAIN, SHADE, ink

Line = tuple[Segment, ...]
Picture = list[Line]

_CONTROL = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"
_WORD = re.compile(r"[^ ]+ *| +")


def line(*parts: str | tuple[str, Style] | Line) -> Line:
    """Join plain text, (text, style) pairs and other lines. No text is ever markup."""
    segments: list[Segment] = []
    for part in parts:
        if isinstance(part, str):
            segments.append(Segment(printable(part), PLAIN))
        elif part and isinstance(part[0], str):
            segments.append(Segment(printable(part[0]), part[1]))
        else:
            segments += part
    return tuple(segments)


def printable(text: str) -> str:
    return text if text.isprintable() else re.sub(_CONTROL, "?", text)


def width_of(row: Line) -> int:
    return sum([len(text) if text.isascii() else cell_len(text) for text, _, _ in row])


def words_of(row: Line) -> str:
    return "".join([segment.text for segment in row])


def text_of(rows: Iterable[Line]) -> Text:
    """The same lines for a widget that brings its own background."""
    return Text("\n").join(
        Text.assemble(*[(text, _on_nothing(style or PLAIN)) for text, style, _ in row])
        for row in rows
    )


def _on_nothing(style: Style) -> Style:
    if style.bgcolor != PLAIN.bgcolor:
        return style
    return Style(color=style.color, bold=style.bold, meta=style.meta or None)


def clip(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1) + "…" if width > 1 else ""


def fit(row: Line, width: int, fill: Style = PLAIN) -> Line:
    """Pad or crop to exactly this width."""
    spare = width - width_of(row)
    if spare < 0:
        return tuple(Segment.adjust_line_length(list(row), width))
    return (*row, Segment(" " * spare, fill)) if spare else row


def spread(left: Line, right: Line, width: int, fill: Style = PLAIN) -> Line:
    return fit(left, max(0, width - width_of(right)), fill) + right


def centre(row: Line, width: int, fill: Style = PLAIN) -> Line:
    return fit((Segment(" " * max(0, (width - width_of(row)) // 2), fill), *row), width, fill)


def wrap(row: Line, width: int, indent: int = 0, *, phrases: bool = False) -> Picture:
    """Break at spaces or, with `phrases`, between segments. Later lines are indented."""
    if width_of(row) <= width:
        return [row]
    rows: list[list[Segment]] = [[]]
    used = 0
    for text, style, _ in row:
        whole = phrases and cell_len(text.rstrip()) <= width - indent
        for word in [text] if whole else _WORD.findall(text):
            if used + cell_len(word.rstrip()) > width and used > indent:
                rows.append([Segment(" " * indent, style)])
                used = indent
            if rows[-1] and rows[-1][-1].style is style:
                rows[-1][-1] = Segment(rows[-1][-1].text + word, style)
            else:
                rows[-1].append(Segment(word, style))
            used += cell_len(word)
    return [tuple(each) for each in rows]


def shorten(row: Line, width: int) -> Line:
    """As many whole words as fit."""
    return wrap(row, width)[0]


def whole_clauses(row: Line, width: int) -> Line:
    """As many as fit, where a stop, a comma or a wide gap parts them."""
    if width_of(row) <= width:
        return row
    fitting = words_of(fit(row, width + 2))
    end = max([fitting.rfind(f"{mark} ") for mark in ".,:; "])
    return fit(row, cell_len(fitting[:end])) if end > 0 else shorten(row, width)


def flow(parts: Iterable[Line], width: int, between: str) -> Picture:
    """As many whole parts on each row as fit."""
    rows: Picture = []
    for part in parts:
        if rows and width_of(rows[-1]) + len(between) + width_of(part) <= width:
            rows[-1] = line(rows[-1], between, part)
        else:
            rows.append(part)
    return rows


def box(rows: Sequence[Line], width: int, height: int) -> Picture:
    """Exactly this size."""
    return [fit(row, width) for row in rows[:height]] + [fit((), width)] * (height - len(rows))


def overlay(picture: Picture, rows: Sequence[Line], left: int, top: int) -> Picture:
    """A copy with `rows` laid over it."""
    covered = list(picture)
    for y, row in enumerate(rows[: len(picture) - top], top):
        cuts = [left, left + width_of(row), width_of(picture[y])]
        before, _, *after = Segment.divide(picture[y], cuts)
        covered[y] = (*before, *row, *(after[0] if after else ()))
    return covered


def bar(value: float, most: float, width: int, style: Style) -> Line:
    """Anything above 0 shows, and anything short of full shows too."""
    full = round(width * value / most) if most > 0 else 0
    fewest, fullest = 1 if value > 0 else 0, width - 1 if value < most else width
    full = max(fewest, min(fullest, full))
    faded = ink(FADED, style.bgcolor.name if style.bgcolor else NIGHT)
    return Segment("■" * full, style), Segment("·" * (width - full), faded)


def rule(label: Line, width: int) -> Line:
    start = line(("─ ", FAINT), label, " ") if label else ()
    return fit(line(start, ("─" * max(0, width - width_of(start)), FAINT)), width)


def heading(title: str, after: str, right: str, width: int) -> Line:
    """Over a table: its title, and the names of its columns."""
    shaded = ink(FADED, SHADE)
    left = line((title, ink(GOLD, SHADE)), (after, shaded))
    return spread(left, line((right, shaded)), width, shaded)


def title_bar(title: str, status: str, width: int) -> Line:
    plain = ink(BONE, SHADE)
    left = line((f" {title}", ink(GOLD, SHADE, bold=True)))
    return spread(left, line((f" {status} ", plain)), width, plain)
