"""Dialogs in which other rules are chosen for a recorded bout."""

from contextlib import suppress

from msgspec.structs import replace
from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Static

from arena.errors import Refusal
from arena.rules.ruleset import Ruleset
from arena.ui.dialogs import Dialog
from arena.ui.rows import Choice, Row
from arena.view.picture import printable


class RulesDialog(Dialog[Ruleset]):
    """Offers every ruleset under the recorded edition, and the editor for anything else."""

    HINTS = (("↑↓", "choose"), ("←→", "change"), ("Enter", "go"), ("Esc", "cancel"))
    DEFAULT_CSS = "RulesDialog #about { height: 3; margin: 1 1 0 1; color: $text-muted; }"

    def __init__(self, title: str, question: str, recorded: Ruleset) -> None:
        super().__init__(title, printable(question))
        self.recorded = recorded

    def others(self) -> list[Ruleset]:
        catalog, found = self.app.catalog, []
        for name in catalog.ids("rulesets"):
            # The editor, which also lists a broken one, says what is wrong with it.
            with suppress(Refusal):
                rules = replace(catalog.ruleset(name), edition=self.recorded.edition)
                if rules.switches_unlike(self.recorded):
                    found.append(rules)
        return sorted(found, key=lambda rules: rules.name)

    def rules_rows(self, options: dict[Ruleset, str], chosen: Ruleset) -> ComposeResult:
        self._choice = Choice("Rules", options, chosen, id="rules")
        self._about = Static(Text(printable(chosen.about)), id="about")
        yield self._choice
        yield Row("", "Another edition or switch…", id="editor")
        yield Row("Begin", id="go")
        yield self._about

    def on_choice_changed(self) -> None:
        self._about.update(Text(printable(self._choice.value.about)))

    def on_row_pressed(self, event: Row.Pressed) -> None:
        if event.row.id == "editor":
            from arena.ui.rules_editor import RulesEditor

            self.app.ask(RulesEditor(self._choice.value), self._edited)
        else:
            self.leave(self._choice.value)

    def _edited(self, rules: Ruleset) -> None:
        self._choice.options = {rules: rules.title, **self._choice.options}
        self._choice.choose(rules)
        self._choice.focus()
        self.on_choice_changed()


class CompareDialog(RulesDialog):
    def __init__(self, recorded: Ruleset) -> None:
        question = f"Fight it again on the same dice, beside {recorded.title}, under:"
        super().__init__("Same fight, other rule", question, recorded)

    def body(self) -> ComposeResult:
        others = self.others() or [self.recorded]
        control = next((rules for rules in others if rules.id in ("classic", "drzhp")), others[0])
        yield from self.rules_rows({rules: rules.title for rules in others}, control)
