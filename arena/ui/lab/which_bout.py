"""Choosing a simulated bout or run to watch."""

from textual.app import ComposeResult
from textual.widgets import Input, Static

from arena.lab.statistics.trials import Trials
from arena.ui.dialogs import Dialog
from arena.ui.rows import Field, Row


class WhichBout(Dialog[int]):
    """Dismisses with its number."""

    def __init__(self, trials: Trials) -> None:
        super().__init__(f"Watch a {trials.noun}")
        self._trials = trials

    def body(self) -> ComposeResult:
        for name, number in self._trials.notable.items():
            row = Row(name.capitalize(), self._trials.about[name], id=name, label_width=10)
            yield self.answering(row, number)
        yield Static()
        yield Field("Number", placeholder=f"1 to {self._trials.n:,}", max_length=12, label_width=10)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        with self.app.refusing():
            self.leave(self._trials.number(event.value.strip().replace(",", "")))
