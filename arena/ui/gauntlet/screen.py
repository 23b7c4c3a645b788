"""The Gauntlet screen: a party and its fights on the left, and the verdict on the right."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from msgspec.structs import replace
from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Input, Static

from arena.errors import Refusal
from arena.gauntlet.course import course_of
from arena.gauntlet.plan import Plan, find_plan, plan_to_table
from arena.lab.reports.gauntlet_blocks import without_intervals
from arena.lab.reports.report import Report
from arena.lab.studies.gauntlet import Watched
from arena.ui.dialogs import Dialog, Prompt
from arena.ui.exhibition.team import FighterRow
from arena.ui.gauntlet.form import HELP, GauntletForm
from arena.ui.gauntlet.panels import SidePanel
from arena.ui.lab.studies import PLAN_ID, verdict_on
from arena.ui.lab.study_screen import ROOMY, Advanced, StudyScreen
from arena.ui.rows import Field, Row, RowList
from arena.ui.saving import save_to_own_pack
from arena.ui.sheet import sheet_text
from arena.view.picture import clip, printable
from arena.view.wording import capital, count
from arena.visitors import visiting

_EXAMPLE = "crypt"
# So many runs give a first verdict, which stays up while the rest are played.
_ROUGH = 100


class GauntletScreen(StudyScreen):
    """Opens on a plan, or else on an example."""

    HINTS = (
        ("←→", "change"),
        ("p", "play"),
        ("PgDn", "more"),
        ("z", "wide"),
        ("w", "watch"),
        ("e", "export"),
        ("Esc", "back"),
    )
    AUTO_FOCUS = "#play"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "save"),
        Binding("p", "play"),
    ]
    DEFAULT_CSS = "GauntletScreen #sheet { width: 1fr; height: 1fr; display: none; }"

    _form: GauntletForm

    def __init__(self, form: GauntletForm | None = None) -> None:
        super().__init__("Gauntlet")
        self.study = "Gauntlet"
        self._form = form or GauntletForm(_EXAMPLE)
        self._sheet = Static(id="sheet", classes="panel")
        self._told: Report | None = None
        # The plan as it was opened or last saved.
        self._kept: Plan | None = None

    def body(self) -> ComposeResult:
        yield self._help
        yield Horizontal(self._form, self._results, self._sheet)

    def on_resize(self, event: events.Resize) -> None:
        self._show_report()

    def on_descendant_focus(self) -> None:
        row = self.focused
        on_a_side = row is not None and isinstance(row.parent, SidePanel)
        self.show_hints(SidePanel.HINTS if on_a_side else self.HINTS)
        self._help.update(HELP.get(row.id or "", "") if row else "")
        self._sheet.display = isinstance(row, FighterRow)
        self._results.display = not self._sheet.display
        if isinstance(row, FighterRow):
            with self.app.refusing():
                self._sheet.update(sheet_text(row.fighter, self._form.rules()))

    def on_gauntlet_form_opened(self) -> None:
        self._kept = self._form.plan()
        self.on_altered()

    def on_altered(self) -> None:
        self._asked += 1
        self.answer = None
        self.on_descendant_focus()
        self._work_out()

    @work(group="study", exclusive=True)
    async def _work_out(self) -> None:
        progress = self._progress()
        self._told = None
        self._results.say("Working it out…")
        try:
            question, options = self._form.question(), self._form.options()
            for n in dict.fromkeys((min(options.n or _ROUGH, _ROUGH), options.n)):
                asked = question, options._replace(n=n)
                verdict = await self._studies.run(verdict_on, *asked, progress=progress)
                self._told = verdict.told
                self._show_report()
            self.answer = verdict
        except Refusal as refusal:
            cause = str(refusal).removeprefix(f"--define 1 [{PLAN_ID}]: ")
            self._results.say(capital(cause), bad=True)
        self.show_status(printable(self._form.plan_name))

    def _show_report(self) -> None:
        """Its command holds the whole gauntlet, and is left to an export."""
        if self._told:
            narrow = self._form.display and self.size.width < ROOMY
            told = without_intervals(self._told) if narrow else self._told
            self._results.show(replace(told, command=""))

    def on_advanced(self, event: Advanced) -> None:
        if self.answer is None and event.asked == self._asked:
            rough = f"A first look, from {_ROUGH} runs. " if event.total > _ROUGH else ""
            self.show_status(f"{rough}{event.done:,} of {event.total:,}…")

    def on_row_pressed(self, event: Row.Pressed) -> None:
        if event.row.id in ("play", "open", "save"):
            getattr(self, f"action_{event.row.id}")()

    def action_play(self) -> None:
        from arena.ui.gauntlet.camp import CampScreen

        with self.app.refusing():
            course = course_of(self._form.plan(), self.app.catalog, self._form.rules())
            self.app.push_screen(CampScreen(course, self.app.seed))

    def action_open(self) -> None:
        def take(name: str) -> None:
            self._form.open(find_plan(self.app.catalog.shelves, name))

        self._unless_unsaved(lambda: self.app.ask(WhichGauntlet(), take))

    def action_save(self) -> None:
        def save(name: str) -> None:
            plan = replace(self._form.plan(), name=name)
            save_to_own_pack(self.app, "gauntlets", plan_to_table(plan), partial(saved, plan))

        def saved(plan: Plan, _: object) -> None:
            self._form.plan_name, self._kept = plan.name, plan
            self.show_status(printable(plan.name))

        self.app.ask(Prompt("Save", "A name for this gauntlet:", self._form.plan_name), save)

    def action_back(self) -> None:
        self._unless_unsaved(self.leave)

    def _unless_unsaved(self, then: Callable[[], object]) -> None:
        try:
            unchanged = self._kept in (None, self._form.plan())
        except Refusal:
            unchanged = False
        if unchanged:
            then()
        else:
            question = "This gauntlet has changes that are not saved."
            self.app.confirm("Not saved", question, then, "Drop them", "Go back")

    def action_zoom(self) -> None:
        self._form.display = not self._form.display
        self.set_focus(self.query_one("#play") if self._form.display else None)
        self._show_report()
        self.on_descendant_focus()

    def show_trial(self, trial: Watched) -> None:
        self.app.push_screen(WhichFight(trial))


class WhichGauntlet(Dialog[str]):
    """Which to open. Dismisses with an id or a path."""

    HINTS = (("↑↓", "choose"), ("Enter", "open"), ("Esc", "cancel"))

    def __init__(self) -> None:
        super().__init__("Open a gauntlet")

    def body(self) -> ComposeResult:
        yield RowList(*[self.answering(Row(id_), id_) for id_ in self.app.catalog.ids("gauntlets")])
        if not visiting():
            yield Static()
            yield Field("File", placeholder="the path of a .toml file", label_width=6)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.leave(event.value.strip().strip("\"'"))


class WhichFight(Dialog[None]):
    """It stays up, so that a run can be watched from end to end."""

    HINTS = (("↑↓", "choose"), ("Enter", "watch"), ("Esc", "leave"))

    def __init__(self, watched: Watched) -> None:
        super().__init__(f"Run {watched.number:,}")
        self._watched, self._rows, run = watched, [], watched.run
        for place, result in enumerate(run.results):
            costs = {
                "fall": len(result.fell),
                "armor save": result.saves,
                "death": len(result.died),
            }
            told = ", ".join(count(n, noun) for noun, n in costs.items() if n) or "nobody falls"
            label = clip(f"{place + 1}. {run.course.fights[place].name}", 20)
            self._rows.append(Row(label, "wiped" if result.wiped else told, label_width=22))

    def body(self) -> ComposeResult:
        yield RowList(*self._rows)

    def on_mount(self) -> None:
        self._rows[self._watched.telling].focus()

    def on_row_pressed(self, event: Row.Pressed) -> None:

        self.app.watch_replay(self._watched.fights[self._rows.index(event.row)])
