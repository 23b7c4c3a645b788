"""Playing a gauntlet: the party between its fights, and the smithy."""

from collections.abc import Sequence
from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.widgets import Static

from arena.dice.seeds import fresh_seed
from arena.engine.events import Turn
from arena.gauntlet import telling
from arena.gauntlet.course import Course, roll_call
from arena.gauntlet.plan import days_of
from arena.gauntlet.run import MendedSlot, Run
from arena.gauntlet.smithy import Rate
from arena.lab.reports.wording import told_apart
from arena.replay.recording import Recording, recording_of
from arena.storage.journal import Journal, new_replay_path
from arena.tactics.match import Match
from arena.ui.bout.screen import BoutScreen
from arena.ui.page import Page
from arena.ui.rows import Choice, Row, RowList
from arena.view.palette import BLOOD, FADED, GOLD
from arena.view.picture import clip, printable
from arena.view.wording import count

_LABEL = 24


class CampScreen(Page[None]):
    HINTS = (("↑↓", "choose"), ("←→", "change"), ("Enter", "go"), ("Esc", "leave"))
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("pagedown", "read('camp', 'page_down')"),
        Binding("pageup", "read('camp', 'page_up')"),
    ]
    DEFAULT_CSS = """
    CampScreen VerticalScroll { max-width: 100; }
    CampScreen #story { margin: 1 1; }
    CampScreen #smithy { margin-top: 1; }
    """

    def __init__(self, course: Course, seed: int | None = None) -> None:
        super().__init__(course.name, printable(course.rules.title))
        self.run = Run(course, fresh_seed() if seed is None else seed)
        self._names = told_apart([printable(each.fighter.name) for each in course.party])
        self._party, self._story = Static(classes="panel"), Static(id="story")
        self._go = Row("", id="go", label_width=0)
        self._smithy = VerticalGroup(id="smithy", classes="panel")
        self._jobs: dict[tuple[int, MendedSlot], Choice[Rate | None]] = {}
        self._news: list[str] = [*filter(None, [printable(course.about)])]
        # A fight that was left before its end, with its turns so far.
        self._fight: tuple[Match, Journal] | None = None
        self._so_far: Sequence[Turn] = ()

    def body(self) -> ComposeResult:
        self._party.border_title, self._smithy.border_title = "The party", "The smithy"
        yield RowList(self._party, self._story, self._go, self._smithy, id="camp")

    def on_mount(self) -> None:
        self._show()

    def _show(self) -> None:
        run = self.run
        party = Table.grid(padding=(0, 2))
        for who, name in enumerate(self._names):
            style = {"standing": "", "dead": BLOOD}.get(run.party[who].body.state, GOLD)
            cells = name, *telling.member_row(run, who)
            party.add_row(*[Text(printable(cell), style) for cell in cells])
        self._party.update(party)
        self._story.update(Text("\n").join([*map(Text, self._news), *self._what_comes()]))
        self._go.show("Leave" if run.over else "Fight on" if self._fight else "Fight")
        self._go.focus()
        self._offer_repairs()

    def _what_comes(self) -> list[Text]:
        run, gap = self.run, [Text()] if self._news else []
        if run.over:
            return [*gap, Text(telling.ending_words(run), f"bold {GOLD}")]
        fight, number = run.fight, len(run.results) + 1
        heading = f"Fight {number} of {len(run.course.fights)}: {printable(fight.name)}"
        foes = printable(roll_call([each.fighter for each in fight.foes]))
        told = [] if foes == fight.name else [Text(foes, FADED)]
        return [*gap, Text(heading, f"bold {GOLD}"), *told]

    def _offer_repairs(self) -> None:
        run = self.run
        rates = [] if run.over or self._fight else run.rates()
        self._jobs = {}
        for who, slot, piece in run.damaged() if rates else ():
            quotes: dict[Rate | None, str] = {
                rate: f"{rate.bill(piece):,} gold: {rate.smith}, {count(rate.days, 'day')}"
                for rate in rates
            }
            label = clip(f"{self._names[who]}'s {piece.name}", _LABEL - 1)
            options = quotes | {None: "leave it as it is"}
            self._jobs[who, slot] = Choice(label, options, rates[0], label_width=_LABEL)
        self._smithy.remove_children()
        self._smithy.mount(*self._jobs.values())
        self._smithy.display = bool(self._jobs)

    def on_row_pressed(self, event: Row.Pressed) -> None:
        if event.row is not self._go:
            self._go.focus()
        elif self.run.over:
            self.leave()
        else:
            with self.app.refusing():
                self._take_the_field()

    def _take_the_field(self) -> None:
        if self._fight is None:
            for (who, slot), job in self._jobs.items():
                if job.value:
                    self.run.mend(who, slot, job.value)
            self._jobs = {}
            match = self.run.match(by_hand=True)
            journal = Journal.begin(new_replay_path(), recording_of(match))
            self._fight, self._so_far = (match, journal), ()
        match, journal = self._fight
        self.app.push_screen(BoutScreen(match, self._so_far, journal), self._back_from_the_field)

    def _back_from_the_field(self, recording: Recording | None) -> None:
        assert self._fight and recording
        run, world, self._so_far = self.run, self._fight[0].world, recording.turns
        if world.ending:
            self._fight = None
            self._news = [telling.fight_words(run.settle(world, recording.turns), self._names)]
            if not run.over:
                rest = run.fight.rest
                long = count(days_of(rest), "day") if days_of(rest) else "a night"
                if rest != "none":
                    self._news.append(f"The party rests for {long}.")
                self._news += telling.camp_words(run.make_camp(), self._names)
        self._show()

    def action_back(self) -> None:
        if self.run.over or not (self.run.results or self._fight):
            self.leave()
        else:
            question = "A run cannot be taken up again. Its fights are kept as replays."
            self.app.confirm("Leave", question, self.leave, "Leave it", "Stay")
