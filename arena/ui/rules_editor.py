"""Choosing the rules: a ruleset, an edition and every switch. A mix can be saved."""

from typing import ClassVar

from msgspec.structs import replace
from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Static

from arena.catalog.rulesets import is_choice
from arena.catalog.writing import ruleset_to_table
from arena.errors import Refusal
from arena.rules.ruleset import SWITCHES, Ruleset
from arena.ui.dialogs import Prompt
from arena.ui.page import Page
from arena.ui.rows import Choice, RowList
from arena.ui.sheet import handout_screen
from arena.ui.switch_row import SwitchRow
from arena.view.handout.switches import SWITCH_WORDS, switch_name
from arena.view.handout.whole import handout_lines
from arena.view.palette import GOLD
from arena.view.picture import printable
from arena.view.sheets.blow import first_swing_words
from arena.visitors import visiting

_OPEN = ("o", "open file")
_LABEL = 25
_ROOM_FOR_THE_HANDOUT = 110


class RulesEditor(Page[Ruleset]):
    HINTS = (
        ("←→", "change"), ("Enter", "use"), ("s", "save as"), _OPEN,
        ("?", "rules in full"), ("Esc", "back"),
    )  # fmt: skip
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s", "save"),
        Binding("o", "open"),
        Binding("question_mark", "handout"),
    ]
    DEFAULT_CSS = """
    RulesEditor #switches { width: 50; }
    RulesEditor #edition { margin-bottom: 1; }
    RulesEditor #about { width: 1fr; max-width: 100; margin-left: 1; }
    """

    def __init__(self, rules: Ruleset) -> None:
        super().__init__("Rules", rules.title)
        self.rules = self._base = rules
        self._about = Static()

    def body(self) -> ComposeResult:
        rules, catalog = self.rules, self.app.catalog
        with Horizontal():
            with RowList(id="switches"):
                for row, chosen in (("ruleset", rules.id), ("edition", rules.edition.id)):
                    ids = {id_: id_ for id_ in catalog.ids(f"{row}s")}
                    yield Choice(row.capitalize(), ids, chosen, id=row, label_width=_LABEL)
                for switch in SWITCH_WORDS:
                    yield SwitchRow(switch, rules, switch_name(switch), _LABEL)
            yield VerticalScroll(self._about, id="about", classes="panel", can_focus=False)

    def on_mount(self) -> None:
        if visiting():
            self.show_hints(hint for hint in self.HINTS if hint != _OPEN)

    def on_choice_changed(self, event: Choice.Changed) -> None:
        row, value, catalog = event.choice.id or "", event.choice.value, self.app.catalog
        with self.app.refusing():
            if row == "ruleset":
                self._start_from(value)
            elif row == "edition":
                self._show(replace(self.rules, edition=catalog.edition(value)))
            else:
                self._show(self._renamed(replace(self.rules, **{row: value})))

    def _start_from(self, name: str) -> None:
        """The chosen edition stays, unless the ruleset names one of its own."""
        catalog = self.app.catalog
        rules = catalog.ruleset(name)
        if rules.edition == catalog.ruleset("classic").edition:
            rules = replace(rules, edition=self.rules.edition)
        self._base = rules
        self._show(rules)

    def _renamed(self, rules: Ruleset) -> Ruleset:
        base = self._base
        if not rules.switches_unlike(base):
            return replace(base, edition=rules.edition)
        return replace(rules, name=f"{base.name}, changed", about="")

    def _show(self, rules: Ruleset) -> None:
        self.rules = rules
        for row, value in (("ruleset", rules.id), ("edition", rules.edition.id)):
            self.query_one(f"#{row}", Choice).choose(value)
        for switch in self.query(SwitchRow):
            switch.follow(rules)
        self.show_status(printable(rules.title))
        self._explain()

    @on(events.DescendantFocus)
    def _explain(self) -> None:
        rules, row = self.rules, self.focused.id if self.focused else None
        about = {
            "ruleset": rules.about or "Your own mix of switches.",
            "edition": f"{rules.edition.name}. The edition gives fighters the attack bonus and"
            " gear of its book, and decides criticals and who is out, dying or dead."
            " Press ? to read it all.",
        } | {switch: _help(switch) for switch in SWITCHES}
        wide = self.app.size.width >= _ROOM_FOR_THE_HANDOUT
        try:
            rodrick = self.app.catalog.fighter("rodrick", rules)
            example = first_swing_words(rodrick, rodrick, rules)
        except Refusal as refusal:
            example = printable(str(refusal))
        self._about.update(
            Text.assemble(
                printable(about.get(row or "", "")),
                ("\n\nRodrick on his double\n", GOLD),
                example,
                *[Text("\n") + each for each in ([Text(), *handout_lines(rules)] if wide else ())],
            )
        )

    def on_row_pressed(self) -> None:
        self.leave(self.rules)

    def action_handout(self) -> None:
        self.app.push_screen(handout_screen(self.rules, self.app.catalog))

    def action_open(self) -> None:
        if not visiting():
            self.app.ask(Prompt("Open", "The path of a house rule's TOML file:"), self._start_from)

    def action_save(self) -> None:
        self.app.ask(Prompt("Save as a house rule", "Its name:"), self._save)

    def _save(self, name: str) -> None:
        from arena.ui.saving import save_to_own_pack

        table = ruleset_to_table(replace(self.rules, name=name), self.app.catalog)
        save_to_own_pack(self.app, "rulesets", table, lambda path: self._start_from(path.stem))


def _help(switch: str) -> str:
    words = SWITCH_WORDS[switch].help
    return words if is_choice(switch) else f"{words} Press = to type any value."
