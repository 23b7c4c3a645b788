"""The Exhibition: any fighters, teams, rules and seed, played by people or the computer."""

from functools import partial
from typing import ClassVar

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Input, Static

from arena.dice.seeds import typed_seed
from arena.engine.setup import SIDES, Setup, Side, set_up
from arena.engine.world import World
from arena.errors import Refusal
from arena.replay.recording import recording_of
from arena.rules.fighter import Fighter, one_by_one
from arena.rules.ruleset import Ruleset
from arena.storage.journal import Journal, new_replay_path
from arena.tactics.match import Match, seats_for
from arena.ui.bout.screen import BoutScreen
from arena.ui.exhibition.team import FighterRow, TeamPanel
from arena.ui.page import Page
from arena.ui.replay.rules_dialog import CompareDialog
from arena.ui.rows import Altered, Choice, Field, Row
from arena.ui.rules_editor import RulesEditor
from arena.ui.sheet import sheet_text
from arena.view.bout.sand import ACROSS, DOWN, draw_sand
from arena.view.cast import cast_of
from arena.view.palette import FADED, GOLD
from arena.view.picture import printable, text_of
from arena.view.sheets.blow import first_swing_words

_CONTROL = {
    "lead": "you lead side A",
    "a": "you are all of A",
    "b": "you are all of B",
    "both": "two people",
    "none": "watch",
}
_MODES = {False: "full game", True: "as written"}
_HELP = {
    "fight": "Onto the sand. Every bout is recorded.",
    "control": "Who plays. Two people take turns at one keyboard; the computer plays the rest.",
    "rules": "The ruleset, the edition and every switch. Your own mix can be saved.",
    "mode": "As written has no manoeuvres, weapon specials, hazards or crowd: only the rules.",
    "seed": "The same seed gives the same arena and the same dice.",
    "versus": "The computer plays this bout twice on the same dice, under these rules and"
    " others that you choose, side by side.",
}


class ExhibitionScreen(Page[None]):
    HINTS = (
        ("↑↓", "choose"),
        ("←→", "change"),
        ("Enter", "go"),
        ("g", "make it a gauntlet"),
        ("Esc", "back"),
    )
    AUTO_FOCUS = "#fight"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("f", "fight"), Binding("g", "gauntlet")]
    DEFAULT_CSS = """
    ExhibitionScreen #form { width: 38; }
    ExhibitionScreen #terms { height: auto; }
    ExhibitionScreen #about { width: 1fr; max-width: 98; }
    """

    def __init__(self) -> None:
        super().__init__("Exhibition")
        self._about = Static()

    def body(self) -> ComposeResult:
        self.rules = self.app.default_rules
        opening = partial(self.app.catalog.fighter_or_another, rules=self.rules)
        self.teams: dict[Side, TeamPanel] = {
            side: TeamPanel(side, [opening(name)], lambda: self.rules)
            for side, name in zip(SIDES, ("rodrick", "brixa"), strict=True)
        }
        seed = "" if self.app.seed is None else str(self.app.seed)
        with Horizontal():
            with VerticalScroll(id="form", can_focus=False):
                with Vertical(id="terms", classes="panel"):
                    yield Row("Fight", id="fight")
                    yield Choice("Players", _CONTROL, "lead", id="control", label_width=9)
                    yield Row("Rules", self.rules.title, id="rules", label_width=9)
                    yield Choice("Mode", _MODES, False, id="mode", label_width=9)
                    yield Field("Seed", seed, id="seed", placeholder="any", label_width=9)
                    yield Row("Same fight, other rule", id="versus")
                yield from self.teams.values()
            yield VerticalScroll(self._about, id="about", classes="panel", can_focus=False)

    @on(Altered)
    @on(Choice.Changed)
    @on(Input.Changed)
    @on(events.Resize)
    @on(events.DescendantFocus)
    def _explain(self) -> None:
        row = self.focused
        in_team = row is not None and isinstance(row.parent, TeamPanel)
        self.show_hints(TeamPanel.HINTS if in_team else self.HINTS)
        if isinstance(row, FighterRow):
            self._about.update(sheet_text(row.fighter, self.rules))
            return
        a, b = (team.fighters[0] for team in self.teams.values())
        about = "Up to 40 fighters in all." if in_team else _HELP.get((row and row.id) or "", "")
        words = Text.assemble(
            about,
            (f"\n\n{printable(self.rules.title)}\n", GOLD),
            (printable(self.rules.about), FADED),
            *[self._swing(*pair) for pair in ((a, b), (b, a))],
        )
        self._about.update(words + self._floor())

    def _floor(self) -> Text:
        """The teams at their gates, where there is room. With no seed, the hazards will differ."""
        scale = min((self.app.size.width - 46) // (2 * ACROSS), (self.app.size.height - 17) // DOWN)
        try:
            setup = self._setup(unseeded="0")
        except Refusal:
            return Text()
        sand = draw_sand(World(setup), cast_of(setup), min(2, scale)) if scale > 0 else []
        return text_of([(), (), *sand])

    def _swing(self, attacker: Fighter, defender: Fighter) -> Text:
        return Text.assemble(
            (f"\n\n{attacker.name} on {defender.name}\n", GOLD),
            first_swing_words(attacker, defender, self.rules),
        )

    def on_row_pressed(self, event: Row.Pressed) -> None:
        if event.row.id == "rules":
            self.app.ask(RulesEditor(self.rules), self._use_rules)
        elif event.row.id == "versus":
            self.app.ask(CompareDialog(self.rules), self._compare)
        else:
            self.action_fight()

    def action_gauntlet(self) -> None:
        """Side A becomes the party, and side B its first fight."""
        from arena.ui.gauntlet.form import GauntletForm
        from arena.ui.gauntlet.screen import GauntletScreen

        teams = [team.fighters for team in self.teams.values()]
        self.app.push_screen(GauntletScreen(GauntletForm(teams, self.rules)))

    def _use_rules(self, rules: Ruleset) -> None:
        self.rules = rules
        self.query_one("#rules", Row).show(self.rules.title)
        self._explain()

    def _setup(self, unseeded: str = "") -> Setup:
        seed = typed_seed(self.query_one("#seed", Input).value or unseeded)
        side_a, side_b = (one_by_one(team.fighters) for team in self.teams.values())
        as_written = self.query_one("#mode", Choice).value
        return set_up(side_a, side_b, self.rules, seed, as_written=as_written)

    def _match(self, control: str) -> Match:
        setup = self._setup()
        return Match(World(setup), seats_for(setup, control))

    @on(Input.Submitted)
    def action_fight(self) -> None:
        with self.app.refusing():
            match = self._match(self.query_one("#control", Choice).value)
            journal = Journal.begin(new_replay_path(), recording_of(match))
            self.app.push_screen(BoutScreen(match, (), journal, rules_may_change=True))

    def _compare(self, other: Ruleset) -> None:
        from arena.ui.replay.versus import VersusScreen

        match = self._match("none")
        recording = recording_of(match, match.run())
        self.app.push_screen(VersusScreen(recording, other))
