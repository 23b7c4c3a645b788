"""The right of the screen: a report, or why there is none."""

from rich.text import Text
from textual.containers import VerticalScroll
from textual.widgets import Static

from arena.export.report.terminal import block_lines, note_lines
from arena.export.report.text_layout import wrapped
from arena.lab.reports.report import Report
from arena.view.palette import BLOOD, FADED, KEY, WHITE
from arena.view.picture import bar, line, printable, text_of


class Results(VerticalScroll, can_focus=False):
    DEFAULT_CSS = "Results { width: 1fr; height: 1fr; padding-left: 1; scrollbar-gutter: stable; }"

    def __init__(self) -> None:
        self._sheet = Static()
        super().__init__(self._sheet)
        self._shown: Report | Text = Text()

    def show(self, report: Report) -> None:
        self._shown = report
        self.on_resize()

    def say(self, words: str, *, bad: bool = False) -> None:
        self._shown = Text(printable(words), BLOOD if bad else FADED)
        self.on_resize()

    def show_progress(self, done: int, total: int) -> None:
        counted = line(f"Working it out: {done:,} of {total:,}")
        self._shown = text_of([counted, bar(done, total, 40, KEY)])
        self.on_resize()

    def on_resize(self) -> None:
        if isinstance(self._shown, Text):
            self._sheet.update(self._shown)
            return
        report = self._shown
        width = max(30, self.size.width - 2)
        lines = [
            *wrapped(Text(report.finding, f"bold {WHITE}"), width),
            *note_lines(report, width),
            *block_lines(report.blocks, width),
            Text(),
            *wrapped(Text(f"{report.method}\n{printable(report.command)}", FADED), width),
        ]
        self._sheet.update(Text("\n").join(lines))
