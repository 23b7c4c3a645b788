"""The lab's form: the rows of the study in view, then the rules and the fighters."""

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import VerticalGroup

from arena.catalog.fighters import MOST_HP
from arena.lab.question import FIRSTS, Question
from arena.tactics.roster import TACTICS
from arena.ui.lab.controls import YES_NO, AmountRow, CountRow, Pick, TeamRow, seed_row
from arena.ui.lab.groups import FighterGroup, RulesGroup, StudyForm
from arena.ui.lab.studies import Options
from arena.ui.pickers import FighterPicker
from arena.ui.rows import Row
from arena.view.handout.switches import SWITCH_WORDS

_AXES = {
    "a.armor=all": "A's armor",
    "b.armor=all": "B's armor",
    "both.armor=all": "both armors",
    "a.helmet=all": "A's helmet",
    "a.weapon=all": "A's weapon",
    "a.hp=5..60": "A's hp",
    "b.hp=5..60": "B's hp",
    "a.level=1..20": "A's level",
    "both.level=1..20": "both levels",
    "a.str=3..18": "A's STR",
    "a.dex=3..18": "A's DEX",
    "a.con=3..18": "A's CON",
    "a.armor.bonus=0..10": "A's armor +",
    "a.weapon.damage=d4..d12": "A's damage",
    "drzhp=all": "DRZhp",
    "drzhp_bonus=-5..10": "DRZhp bonus",
    "soak_medium=d2..d12": "medium soak",
    "attack_roll=all": "attack dice",
    "armor=all": "armor rule",
    "rules=all": "ruleset",
    "edition=all": "edition",
}
# It does not begin with what "Vary" begins with.
_SECOND_AXES = {"": "nothing", "b.armor=all": ""} | _AXES
_OWN_AXIS = "What to vary, such as b.hp=5..40, a.armor.bonus=0..10 or soak_heavy=d4..d12:"
_AIMS = {
    "": "nothing",
    "a.wins=50%": "even odds",
    "rounds=classic": "classic pace",
    "rounds=4": "4 rounds",
    "loser_dies=10%": "1 in 10 die",
    "a.dies_unaided=5%": "A dies 5%",
}
_OWN_AIM = "A figure and its value, such as a.wins=60%, rounds=5, or rounds=classic:"
# By the id of the row.
HELP = {switch: words.help for switch, words in SWITCH_WORDS.items()} | {
    "ruleset": "A set of switches. Enter opens a house rule of your own.",
    "edition": "Its book's attack bonus and gear, its criticals, and who is out, dying or dead.",
    "first": "Who strikes first in the stand-up duel.",
    **dict.fromkeys(("a-who", "b-who"), "Enter chooses a fighter, or takes one of your own."),
    "attacker": "Whose attacks to look at, for one turn.",
    "left": "The hit points that the target has left.",
    "vary": "The odds are solved for each value. Enter takes a range of your own.",
    "vary-too": "A second thing to vary makes a map. Enter takes a range of your own.",
    "aim": "It names the value that comes nearest. Enter takes an aim of your own.",
    **dict.fromkeys(
        ("a-tactics", "b-tactics", "tactics"),
        "How the computer plays: plain only walks up and strikes.",
    ),
    "allies": "Enter adds a fighter to A's side, and left takes one away.",
    "foes": "Enter adds a fighter to B's side, and left takes one away.",
    "as-written": "As written turns off manoeuvres, weapon specials and hazards.",
    "repairs": "Whether the gladiator ever visits the smithy.",
    "seed": "The same seed rolls the same dice.",
    **dict.fromkeys(
        ("duels", "bouts", "careers"), "Ten times as many narrows the intervals to a third."
    ),
}
_STUDY_ROWS = {
    "Duel": ("first",),
    "Blow": ("attacker", "left"),
    "Rulesets": ("first",),
    "Sweep": ("vary", "vary-too", "aim", "first"),
    "Simulate": ("duels", "seed", "first"),
    "Bouts": ("a-tactics", "b-tactics", "allies", "foes", "as-written", "bouts", "seed"),
    "Careers": ("tactics", "repairs", "careers", "seed"),
}


class QuestionForm(StudyForm):
    DEFAULT_CSS = "QuestionForm { width: 29; height: 1fr; } QuestionForm.roomy { width: 36; }"

    def compose(self) -> ComposeResult:
        app = self.app
        self._rows = {row.id: row for row in _study_rows(app.seed)}
        self._rules = RulesGroup(app.catalog, app.default_rules)
        self._fighters = [
            FighterGroup(side, source, app.catalog, self._rules.rules)
            for side, source in (("a", "rodrick"), ("b", "brixa"))
        ]
        yield VerticalGroup(*self._rows.values())
        yield from (self._rules, *self._fighters, self._rules.more)
        yield from (group.more for group in self._fighters)

    def on_mount(self) -> None:
        for group in self._fighters:
            with self.app.refusing():
                group.become(group.source, self.app.default_rules)

    def turn_to(self, study: str) -> None:
        for id_, own in self._rows.items():
            own.display = id_ in _STUDY_ROWS[study]
        for group in self._fighters:
            group.display = group.more.display = study != "Careers"
        self._rules.show_edition_alone(study == "Rulesets")
        first = _STUDY_ROWS[study][0]
        # At once, since the next key may already be waiting.
        row = self.query_one("#drzhp" if study == "Duel" else f"#{first}")
        self.screen.set_focus(row, scroll_visible=False)
        self.scroll_home(animate=False)

    def question(self, study: str) -> Question:
        asked = self._rules.question(edition_alone=study == "Rulesets")
        if study == "Careers":
            return asked
        a, b = self._fighters
        first = self.options(study).get("first", "initiative")
        return replace(asked, a=a.source, b=b.source, changes=a.changes + b.changes, first=first)

    def options(self, study: str) -> Options:
        return {id_: self._rows[id_].value for id_ in _STUDY_ROWS[study]}

    def on_row_pressed(self, event: Row.Pressed) -> None:
        if isinstance(event.row, TeamRow):
            with self.app.refusing():
                self.app.ask(FighterPicker(self._rules.rules()), event.row.enlist)


def _study_rows(seed: int | None) -> list[Pick | TeamRow]:
    firsts = {first: first.upper() if len(first) == 1 else first for first in FIRSTS}
    return [
        Pick("Attacker", {"a": "A", "b": "B"}, "b", "attacker"),
        AmountRow("HP left", 4, "left", 1, MOST_HP),
        Pick("Vary", _AXES, "a.armor=all", "vary", asks=_OWN_AXIS),
        Pick("And", _SECOND_AXES, "", "vary-too", asks=_OWN_AXIS),
        Pick("Aim for", _AIMS, "", "aim", asks=_OWN_AIM),
        Pick("A plays", list(TACTICS), "expert", "a-tactics"),
        Pick("B plays", list(TACTICS), "expert", "b-tactics"),
        TeamRow("With A", "allies"),
        TeamRow("With B", "foes"),
        Pick("Moves", {False: "all", True: "as written"}, False, "as-written"),
        Pick("Played by", list(TACTICS), "expert", "tactics"),
        Pick("Repairs", YES_NO, True, "repairs"),
        CountRow("Duels", 1_000_000, "duels", 1, 10**10),
        CountRow("Bouts", 500, "bouts", 1, 10**7),
        CountRow("Careers", 20, "careers", 1, 10**6),
        seed_row(seed),
        Pick("First", firsts, "initiative", "first"),
    ]
