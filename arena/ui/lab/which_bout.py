"""Choosing a simulated bout to watch."""

from textual.app import ComposeResult
from textual.widgets import Input, Static

from arena.errors import quote
from arena.lab.simulators.bouts import NOTABLE
from arena.ui.dialogs import Dialog
from arena.ui.rows import Field, Row


class WhichBout(Dialog[int]):
    """Dismisses with a bout's number."""

    def __init__(
        self, notable: dict[str, int], n: int, about: dict[str, str] = NOTABLE, noun: str = "bout"
    ) -> None:
        super().__init__(f"Watch a {noun}")
        self._about, self._noun = about, noun
        self._notable, self._n = notable, n

    def body(self) -> ComposeResult:
        for name, number in self._notable.items():
            row = Row(name.capitalize(), self._about[name], id=name, label_width=10)
            yield self.answering(row, number)
        yield Static()
        yield Field("Number", placeholder=f"1 to {self._n:,}", max_length=12, label_width=10)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        typed = event.value.strip().replace(",", "")
        if typed.isdecimal() and 1 <= int(typed) <= self._n:
            self.leave(int(typed))
        else:
            self.app.refuse(f"There is no {self._noun} {quote(event.value)}.")
