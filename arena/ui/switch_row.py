"""One switch of the rules, as a row of a form."""

from typing import Any, ClassVar

from textual.binding import Binding, BindingType

from arena.catalog.rulesets import is_choice, switch_values
from arena.dice.notation import Pool
from arena.errors import Refusal
from arena.rules.ruleset import Ruleset
from arena.ui.app import ArenaApp
from arena.ui.dialogs import Prompt
from arena.ui.rows import Choice
from arena.view.handout.switches import SWITCH_WORDS, value_words


class SwitchRow(Choice[Any]):
    """It is shown only while it can make a difference. A number or dice can also be typed."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("equals_sign", "type")]

    app: ArenaApp

    def __init__(self, switch: str, rules: Ruleset, label: str, label_width: int) -> None:
        self.switch = switch
        options = {value: value_words(value) for value in switch_values(switch)}
        super().__init__(label, options, getattr(rules, switch), id=switch, label_width=label_width)
        self.follow(rules)

    def follow(self, rules: Ruleset) -> None:
        self.choose(getattr(rules, self.switch))
        self.display = SWITCH_WORDS[self.switch].matters(rules)

    def choose(self, value: Any) -> None:
        values = list(dict.fromkeys([*self.options, value]))
        if not is_choice(self.switch):
            values.sort(key=lambda each: each.mean if isinstance(each, Pool) else each)
        self.options = {each: value_words(each) for each in values}
        super().choose(value)

    def action_type(self) -> None:
        if is_choice(self.switch):
            self.action_turn(1)
        else:
            asks = SWITCH_WORDS[self.switch].help
            self.app.ask(Prompt(self.switch, asks, value_words(self.value)), self._typed)

    def _typed(self, text: str) -> None:
        try:
            rules = self.app.catalog.ruleset("classic", None, {self.switch: text})
        except Refusal as refusal:
            self.app.refuse(str(refusal).removeprefix("--set: "))
        else:
            self.change(getattr(rules, self.switch))
