"""The gauntlet's form: what to do, the rules, the party and each fight."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.message import Message

from arena.catalog.definitions import definition
from arena.errors import Refusal
from arena.gauntlet.course import plans_edition, teams_of
from arena.gauntlet.plan import MOST_FIGHTS, Plan, PlannedFight, find_plan, plan_to_table
from arena.lab.question import Question
from arena.lab.simulators.gauntlets import MOST_RUNS
from arena.lab.studies.gauntlet_question import GauntletOptions
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.ui.gauntlet.panels import FightPanel, SidePanel
from arena.ui.lab.controls import LABEL, CountRow, GroupHeading, Pick, seed_row
from arena.ui.lab.form import HELP as LAB_HELP
from arena.ui.lab.groups import RulesGroup, StudyForm
from arena.ui.lab.studies import PLAN_ID
from arena.ui.pickers import FighterPicker
from arena.ui.rows import Altered, Row

_AXES = {
    "": "nothing",
    "drzhp_bonus=0..10": "DRZhp bonus",
    "soak_medium=d2..d12": "medium soak",
    "party.helmet=all": "helmets",
    "party.potions=0..3": "potions",
    "rules=all": "ruleset",
}
_AIMS = {
    "": "nothing",
    "deaths=0.1": "0.1 deaths",
    "deaths=0.5": "0.5 deaths",
    "wiped=5%": "5% wiped",
    "rounds=classic": "classic pace",
}
# By the id of the row.
HELP = LAB_HELP | {
    "play": "Fight it yourself, under the rules below.",
    "open": "Start from an example, or from a gauntlet of your own.",
    "save": "Keep it in your saves folder, where `arena gauntlet` finds it by name.",
    "add": "Enter adds a fighter: choose one, or paste a stat block.",
    "add-fight": "Enter adds a fight. To drop one, remove its last foe.",
    "targets": "Whom this side attacks, of the foes in reach.",
    "rest": "Before this fight. Any rest brings healing back, and a smith needs days.",
    "vary": "It is run for each value. Enter takes a range of your own.",
    "runs": LAB_HELP["duels"],
}


class GauntletForm(StudyForm):
    """It starts from a gauntlet's id, or from a party and its first foes."""

    DEFAULT_CSS = "GauntletForm { width: 31; height: 1fr; } GauntletForm.roomy { width: 42; }"

    class Opened(Message):
        pass

    def __init__(self, start: str | Sequence[list[Fighter]], rules: Ruleset | None = None) -> None:
        super().__init__()
        self._start, self._first_rules = start, rules
        self.plan_name, self._about = "My gauntlet", ""
        self._sides = VerticalGroup()
        self._party: SidePanel | None = None
        self._fights: list[FightPanel] = []

    def compose(self) -> ComposeResult:
        app = self.app
        self._rules = RulesGroup(app.catalog, self._first_rules or app.default_rules)
        self._vary = Pick("Vary", _AXES, "", "vary", asks="What to vary, such as foes.hp=4..12:")
        self._aim = Pick("Aim for", _AIMS, "", "aim", asks="A figure and its value, as deaths=0.2:")
        self._runs = CountRow("Runs", 1_000, "runs", 1, MOST_RUNS)
        self._seed = seed_row(app.seed)
        for label in ("Play", "Open", "Save"):
            yield Row(label, id=label.lower(), label_width=LABEL)
        yield from (self._rules, self._sides, Row("+ add a fight", id="add-fight"))
        yield from (GroupHeading("The runs"), self._vary, self._aim, self._runs, self._seed)
        yield self._rules.more

    def on_mount(self) -> None:
        self._rules.show_what_matters()
        if not isinstance(self._start, str):
            self._lay_out(Plan(self.plan_name, (), (PlannedFight(),)), self._start)
            return
        with self.app.refusing():
            self.open(find_plan(self.app.catalog.shelves, self._start))

    def open(self, plan: Plan) -> None:
        catalog = self.app.catalog
        edition = plans_edition(plan, catalog) or self.rules().edition
        teams = teams_of(plan, catalog, replace(self.rules(), edition=edition))
        own_file = edition.id not in catalog.ids("editions")
        self._rules.edition.choose(str(plan.folder / plan.edition) if own_file else edition.id)
        self._lay_out(plan, teams)

    def _lay_out(self, plan: Plan, teams: Sequence[list[Fighter]]) -> None:
        self.plan_name, self._about = plan.name, plan.about
        self._party = SidePanel(teams[0], plan.targets, self.rules)
        pairs = zip(plan.fights, teams[1:], strict=True)
        self._fights = [FightPanel(fight, foes, self.rules) for fight, foes in pairs]
        self._sides.remove_children()
        self._sides.mount(self._party, *self._fights)
        self._renumber()
        self.post_message(self.Opened())

    def rules(self) -> Ruleset:
        """The last that could be read, while a name on the form cannot."""
        with suppress(Refusal):
            self._first_rules = self._rules.rules()
        return self._first_rules or self.app.default_rules

    def plan(self) -> Plan:
        if self._party is None:
            raise Refusal("there is no gauntlet yet: open one")
        fights = tuple(panel.fight for panel in self._fights)
        edition, targets = self._rules.edition.value, self._party.targets.value
        return Plan(self.plan_name, self._party.tables, fights, edition, targets, self._about)

    def question(self) -> Question:
        """The plan travels as a definition, edition and all, and so a report's command holds it."""
        plan = definition("gauntlets", PLAN_ID, plan_to_table(self.plan()))
        return replace(self._rules.question(), edition=None, defined=(plan,))

    def options(self) -> GauntletOptions:
        varied, aim = [self._vary.value] if self._vary.value else [], self._aim.value or None
        return GauntletOptions(self._seed.value, n=self._runs.value, varied=varied, aim=aim)

    def on_fight_panel_emptied(self, event: FightPanel.Emptied) -> None:
        if len(self._fights) == 1:
            self.app.refuse("A gauntlet needs a fight. Enter chooses another foe.")
            return
        self._fights.remove(event.panel)
        self.query_one("#add-fight").focus()
        event.panel.remove()
        self._renumber()
        self.post_message(Altered())

    def on_row_pressed(self, event: Row.Pressed) -> None:
        if event.row.id == "add-fight" and len(self._fights) == MOST_FIGHTS:
            self.app.refuse(f"A gauntlet has at most {MOST_FIGHTS} fights.")
        elif event.row.id == "add-fight":
            self.app.ask(FighterPicker(self.rules()), self._add_fight)

    def _add_fight(self, foe: str) -> None:
        foes = [self.app.catalog.fighter(foe, self.rules())]
        self._fights.append(FightPanel(PlannedFight(), foes, self.rules))
        self._sides.mount(self._fights[-1])
        self._renumber()
        self.post_message(Altered())

    def _renumber(self) -> None:
        for number, panel in enumerate(self._fights, 1):
            panel.number(number)
