"""The Lab screen."""

from functools import partial
from typing import ClassVar

from rich.text import Text
from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from arena.errors import Refusal
from arena.ui.lab.form import HELP, QuestionForm
from arena.ui.lab.studies import STUDIES, answer
from arena.ui.lab.study_screen import Advanced, StudyScreen
from arena.ui.rows import Altered
from arena.ui.sheet import handout_screen
from arena.view import palette
from arena.view.picture import printable
from arena.view.wording import capital

# Until a run has taken this long, the last answer stays up and nothing flickers.
_PATIENCE = 0.25
# The gauntlet has a screen of its own.
_TABS = (*STUDIES, "Gauntlet")


class Tabs(Static):
    """The studies, by number. A click chooses one too."""

    DEFAULT_CSS = "Tabs { height: 1; text-wrap: nowrap; }"

    def mark(self, chosen: str) -> None:
        tabs = Text()
        for number, study in enumerate(_TABS, 1):
            tab = Text(f" {number} {study} ", palette.CHOSEN if study == chosen else "")
            if study != chosen:
                tab.stylize(f"bold {palette.GOLD}", 1, 2)
            tab.apply_meta({"study": study})
            tabs += tab
        self.update(tabs)


class LabScreen(StudyScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        *[
            Binding(str(number), f"study('{study}')", priority=True)
            for number, study in enumerate(_TABS, 1)
        ],
        Binding("home", "read('results', 'home')"),
        Binding("end", "read('results', 'end')"),
        Binding("r", "rerun"),
        Binding("question_mark", "rules"),
    ]

    _form: QuestionForm

    def __init__(self) -> None:
        super().__init__("The lab")
        self.study = "Duel"
        self.running = False
        # The run has taken long enough to be shown as running, and Escape now stops it.
        self._slow = False
        self._tabs, self._form = Tabs(), QuestionForm()

    def body(self) -> ComposeResult:
        yield self._tabs
        yield self._help
        yield Horizontal(self._form, self._results)

    def on_mount(self) -> None:
        self.action_study(self.study)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        self._help.update(HELP.get(event.widget.id or "", ""))

    def on_click(self, event: events.Click) -> None:
        if study := event.style.meta.get("study"):
            self.action_study(study)

    def action_study(self, study: str) -> None:
        if study not in STUDIES:
            from arena.ui.gauntlet.screen import GauntletScreen

            self.app.push_screen(GauntletScreen())
            return
        self.study = study
        self._tabs.mark(study)
        self._form.turn_to(study)
        self._results.scroll_home(animate=False)
        self.action_rerun()

    @on(Altered)
    def action_rerun(self) -> None:
        self._asked += 1
        self.answer, self.running = None, True
        self.set_timer(_PATIENCE, partial(self._say_working, self._asked))
        self._work_out()

    @work(group="study", exclusive=True)
    async def _work_out(self) -> None:
        study, progress = self.study, self._progress()
        question, options = self._form.question(study), self._form.options(study)
        try:
            self.answer = await self._studies.run(
                answer, study, question, options, progress=progress
            )
        except Refusal as refusal:
            self._results.say(capital(str(refusal)), bad=True)
            self._settle("")
        else:
            self._results.show(self.answer.told)
            self._settle(self.answer.told.title)

    def _say_working(self, asked: int) -> None:
        if self.running and asked == self._asked:
            self._slow = True
            self._results.say("Working it out…")
            self.show_status("")
            self.show_hints([("←→", "change"), ("1-8", "study"), ("Esc", "stop")])

    def on_advanced(self, event: Advanced) -> None:
        if self._slow and event.asked == self._asked:
            self._results.show_progress(event.done, event.total)

    def _settle(self, title: str) -> None:
        self.running = self._slow = False
        status = Text(printable(title))
        status.truncate(self.size.width - 12, overflow="ellipsis")
        self.show_status(status)
        answer = self.answer
        watch = ("w", "watch") if answer and answer.trials else ("?", "rules")
        on_an_answer = [("PgDn", "more"), ("z", "wide"), ("e", "export"), watch]
        keys = on_an_answer if answer else [("r", "run")]
        self.show_hints([("←→", "change"), ("Enter", "choose"), *keys, ("Esc", "back")])

    def action_back(self) -> None:
        if not self._slow:
            self.leave()
            return
        self.workers.cancel_group(self, "study")
        self._results.say("Stopped. Press r to run it again.")
        self._settle("")

    def action_zoom(self) -> None:
        self._form.display = not self._form.display
        if self._form.display:
            self._form.turn_to(self.study)

    def action_rules(self) -> None:
        if self.answer:
            self.app.push_screen(handout_screen(self.answer.told.stagings[0].rules))
