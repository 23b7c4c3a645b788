"""Starting a career. Enter alone takes the defaults."""

import secrets
from datetime import date

from msgspec.structs import replace
from rich.console import Group
from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Input, Static

from arena.career.programme import gather
from arena.career.schools import School, schooled, schools
from arena.career.start import every_fall_is_fatal, new_career, seed_of_the_day
from arena.catalog.fighters import WrittenFighter
from arena.catalog.fitting import fit_key
from arena.catalog.rulesets import DEFAULT_EDITION
from arena.dice.seeds import typed_seed
from arena.errors import Refusal
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.storage.careers import CareerSave
from arena.ui.career.art import signboard
from arena.ui.career.cards import vitals
from arena.ui.career.hub import HubScreen
from arena.ui.page import Page
from arena.ui.rows import Choice, Field, Row
from arena.ui.rules_editor import RulesEditor
from arena.ui.sheet import sheet_text
from arena.view.palette import BAD, KEY, QUIET, STRONG
from arena.view.picture import Line, line, text_of
from arena.view.wording import capital

_NAMES = ("Verus", "Amazonia", "Tetraites", "Mevia", "Attilius", "Ursa", "Columbus", "Sabina")
_PITCH = (
    "You have been sold to a school in Capua. Lead two comrades down the road to Rome, keep them"
    " alive and their armor mended, and fight there for the wooden sword that sets you free."
)
_FIRST_RULESETS = ("drzhp", "contested", "classic")
_ROOM_FOR_A_SHEET = 34
_MODES = {False: "the full game", True: "as written"}


class NewCareerScreen(Page[None]):
    HINTS = (("↑↓", "choose"), ("←→", "change"), ("Enter", "begin"), ("Esc", "back"))
    DEFAULT_CSS = """
    NewCareerScreen #pitch { height: auto; margin-bottom: 1; }
    NewCareerScreen #form { width: 36; }
    NewCareerScreen #type, NewCareerScreen #mode, NewCareerScreen #daily { margin-bottom: 1; }
    NewCareerScreen .panel { width: 1fr; max-width: 90; max-height: 24; margin-left: 1; }
    """

    def __init__(self) -> None:
        super().__init__("New career")
        self._about = Static()

    def body(self) -> ComposeResult:
        catalog, seed = self.app.catalog, self.app.seed
        self._rules = rules = self.app.default_rules
        # An edition that the player asked for stays, whatever the ruleset.
        self._edition = None if rules.edition.id == DEFAULT_EDITION else rules.edition
        self._name_field = Field("Name", secrets.choice(_NAMES), id="name", max_length=60)
        self._seed = Field(
            "Seed", "" if seed is None else str(seed), placeholder="any", max_length=18
        )
        types = {id_: capital(id_) for id_ in catalog.ids("gladiators")}
        self._type = Choice("Type", types, next(iter(types)), id="type")
        self._mode = Choice("Play", _MODES, False, id="mode")
        words = [line(("The wooden sword", STRONG)), line((_PITCH, QUIET))]
        yield Static(text_of(signboard("freed", words, 78)), id="pitch")
        with Horizontal():
            with Vertical(id="form"):
                yield self._name_field
                yield self._type
                for row, chosen in (("ruleset", rules.id), ("edition", rules.edition.id)):
                    first = _FIRST_RULESETS if row == "ruleset" else ()
                    ids = {id_: id_ for id_ in (*first, *catalog.ids(f"{row}s"), chosen)}
                    yield Choice(row.capitalize(), ids, chosen, id=row)
                yield Row("House rule", "every switch…", id="switches")
                yield self._mode
                yield self._seed
                yield Row("", "the seed of the day", id="daily")
                yield Row("Begin the career", id="begin")
            yield VerticalScroll(self._about, classes="panel", can_focus=False)

    def on_choice_changed(self, event: Choice.Changed) -> None:
        catalog, choice = self.app.catalog, event.choice
        with self.app.refusing():
            if choice.id == "ruleset":
                rules = catalog.ruleset(choice.value)
                self._use(replace(rules, edition=self._edition or rules.edition))
            elif choice.id == "edition":
                self._edition = catalog.edition(choice.value)
                self._use(replace(self._rules, edition=self._edition))
        self._describe()

    def on_row_pressed(self, event: Row.Pressed) -> None:
        if event.row.id == "switches":
            self.app.ask(RulesEditor(self._rules), self._use)
        elif event.row.id == "daily":
            self._seed.input.value = str(seed_of_the_day(date.today()))
            self.query_one("#begin").focus()
        else:
            self._begin()

    def _use(self, rules: Ruleset) -> None:
        self._rules = rules
        self.query_one("#ruleset", Choice).choose(rules.id)
        self.query_one("#edition", Choice).choose(rules.edition.id)
        self._describe()

    @on(events.Resize)
    def _describe(self) -> None:
        self.show_status(text_of([line(self._rules.title)]))
        try:
            (school,) = schools(self.app.catalog, self._type.value)
            fighter = schooled(self.app.catalog, school, self._rules)
            words = text_of(self._description(school, fighter))
            sheet = Group(words, Text(), sheet_text(replace(fighter, about=""), self._rules))
            self._about.update(sheet if self.app.size.height >= _ROOM_FOR_A_SHEET else words)
        except Refusal as refusal:
            self._about.update(Text(str(refusal)))

    def _description(self, school: School, fighter: Fighter) -> list[Line]:
        rules = self._rules
        worn = [gear.name for gear in (fighter.armor, fighter.helmet, fighter.shield) if gear]
        fatal = "Every fall is fatal under these rules. To lose and live, you must yield in time."
        as_written = "As written: no manoeuvres, weapon specials, hazards or crowd."
        rows = [
            line((fighter.name, KEY)),
            line(f"{fighter.about} {school.about}"),
            line((capital(", ".join(worn)), QUIET)),
            line((vitals(fighter, rules), QUIET)),
            (),
            line((rules.title, KEY)),
            line(rules.about or "Your own mix of switches."),
        ]
        if every_fall_is_fatal(fighter, rules):
            rows[:0] = [line((fatal, BAD)), ()]
        if self._mode.value:
            rows.append(line(as_written))
        return rows

    @on(Input.Submitted)
    def _begin(self) -> None:
        catalog, rules = self.app.catalog, self._rules
        with self.app.refusing():
            name = fit_key(WrittenFighter, "name", self._name_field.input.value, "New career")
            (school,) = schools(catalog, self._type.value)
            career = new_career(
                name, schooled(catalog, school, rules), gather(catalog, rules), rules,
                typed_seed(self._seed.input.value), as_written=self._mode.value,
            )  # fmt: skip
            self.app.push_screen(HubScreen(CareerSave.create(career)), self.leave)
