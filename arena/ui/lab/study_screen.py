"""What the Lab and the Gauntlet share: a form, and a report that is worked out elsewhere."""

from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar

from rich.text import Text
from textual import events, work
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Static

from arena.export.report.files import FORMATS, study_bytes
from arena.export.report.terminal import block_lines, note_lines
from arena.export.report.text_layout import wrapped
from arena.lab.reports.report import Report
from arena.lab.statistics.trials import Trials
from arena.lab.workers import Progress
from arena.storage.output import Output
from arena.ui.lab.runner import Runner
from arena.ui.lab.studies import Answer
from arena.ui.page import Page
from arena.view.palette import BLOOD, FADED, KEY, WHITE
from arena.view.picture import bar, line, printable, text_of

ROOMY = 110


class Results(VerticalScroll, can_focus=False):
    """The right of the screen: a report, or why there is none."""

    DEFAULT_CSS = "Results { width: 1fr; height: 1fr; padding-left: 1; scrollbar-gutter: stable; }"

    def __init__(self) -> None:
        self._sheet = Static()
        super().__init__(self._sheet, id="results")
        self._shown: Report | Text = Text()

    def show(self, shown: Report | Text) -> None:
        self._shown = shown
        self.on_resize()

    def say(self, words: str, *, bad: bool = False) -> None:
        self.show(Text(printable(words), BLOOD if bad else FADED))

    def show_progress(self, done: int, total: int) -> None:
        counted = line(f"Working it out: {done:,} of {total:,}")
        self.show(text_of([counted, bar(done, total, 40, KEY)]))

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


@dataclass
class Advanced(Message):
    """So much of the question with this number has been worked out."""

    asked: int
    done: int
    total: int


class StudyScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("pagedown", "read('results', 'page_down')", priority=True),
        Binding("pageup", "read('results', 'page_up')", priority=True),
        Binding("e", "export"),
        Binding("w", "watch"),
        Binding("z", "zoom"),
    ]
    DEFAULT_CSS = """
    StudyScreen #body { padding: 0; }
    StudyScreen #help { height: 1; padding: 0 1; }
    """

    _form: Widget
    # What is being studied, which also names an export.
    study: str

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.answer: Answer | None = None
        self._results = Results()
        self._help = Static(id="help", classes="note", markup=False)
        # Watching and exporting never wait for a study.
        self._studies, self._sidework = Runner(), Runner()
        # Counts the questions asked, so that news of an old one is ignored.
        self._asked = 0

    def on_unmount(self) -> None:
        self._studies.close()
        self._sidework.close()

    def on_resize(self, event: events.Resize) -> None:
        self._form.set_class(event.size.width >= ROOMY, "roomy")

    def _progress(self) -> Progress:
        """Posts `Advanced` for the question that is now being asked."""
        asked = self._asked

        def tell(done: int, total: int) -> None:
            self.post_message(Advanced(asked, done, total))

        return tell

    def action_watch(self) -> None:
        from arena.ui.lab.which_bout import WhichBout

        if self.answer and (trials := self.answer.trials):
            self.app.ask(WhichBout(trials), partial(self._play_again, trials))

    @work(group="watch", exclusive=True)
    async def _play_again(self, trials: Trials, number: int) -> None:
        with self.app.refusing():
            self.show_trial(await self._sidework.run(trials.again, number))

    def show_trial(self, trial: Any) -> None:
        self.app.watch_replay(trial)

    def action_export(self) -> None:
        from arena.ui.destination import Destination

        if self.answer:
            where = Destination(FORMATS, self.study.lower())
            self.app.ask(where, partial(self._export, self.answer))

    @work(group="export")
    async def _export(self, answer: Answer, output: Output) -> None:
        from arena.ui.destination import delivering

        self.app.notify("Writing…", timeout=1)
        with self.app.refusing(), delivering(self.app, output) as file:
            file.write(await self._sidework.run(study_bytes, answer, file.path.suffix))
