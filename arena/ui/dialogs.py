"""Small questions over the current screen."""

from collections.abc import Mapping
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from arena.ui.app import T
from arena.ui.page import FormScreen
from arena.ui.rows import Field, Row
from arena.view.hints import Hint, hint_line
from arena.view.picture import text_of


class Dialog(FormScreen[T], ModalScreen[T | None]):
    """A box with a title and, above its body, any question."""

    HINTS: ClassVar[tuple[Hint, ...]] = (("Esc", "cancel"),)
    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 50%; }
    Dialog > #box {
        width: 62; max-width: 100%; height: auto; max-height: 100%; padding: 1 2;
        background: $background; border: round $primary; border-title-style: bold;
    }
    Dialog #question { margin-bottom: 1; }
    Dialog RowList { height: auto; max-height: 12; }
    """

    def __init__(self, title: str, question: str | Text = "") -> None:
        super().__init__()
        self._box_title, self._question = title, question
        self._answer_rows: dict[Row, T | None] = {}

    def compose(self) -> ComposeResult:
        with Vertical(id="box") as box:
            box.border_title = Text(self._box_title)
            if self._question:
                yield Static(Text.assemble(self._question), id="question")
            yield from self.body()
            if self.HINTS:
                yield Static(text_of([(), hint_line(self.HINTS)]))

    def on_screen_suspend(self) -> None:
        """Its edges would show round a smaller box."""
        self.query("#box").set_styles(opacity=0)

    def on_screen_resume(self) -> None:
        self.query("#box").set_styles(opacity=1)

    def answering(self, row: Row, answer: T | None) -> Row:
        """The row, which now dismisses with this answer."""
        self._answer_rows[row] = answer
        return row

    def on_row_pressed(self, event: Row.Pressed) -> None:
        if event.row in self._answer_rows:
            self.leave(self._answer_rows[event.row])


class Ask(Dialog[T]):
    """A question and its answers, each under a letter. Enter alone gives the first."""

    HINTS = ()

    def __init__(
        self, title: str, question: str | Text, answers: Mapping[str, tuple[str, T | None]]
    ) -> None:
        """For each letter, `answers` has the words to show and the value to dismiss with."""
        super().__init__(title, question)
        self._answers = answers

    def body(self) -> ComposeResult:
        for letter, (words, answer) in self._answers.items():
            yield self.answering(Row(letter, words, id=letter, label_width=3), answer)

    def on_key(self, event: events.Key) -> None:
        if (letter := (event.character or "").lower()) in self._answers:
            event.stop()
            self.leave(self._answers[letter][1])


class Confirm(Ask[bool]):
    """Asks before something that cannot be undone. Enter alone says no."""

    def __init__(self, title: str, question: str | Text, yes: str = "Yes", no: str = "No") -> None:
        super().__init__(title, question, {"n": (no, False), "y": (yes, True)})


class Prompt(Dialog[str]):
    """Asks for a line of text."""

    HINTS = (("Enter", "accept"), ("Esc", "cancel"))

    def __init__(self, title: str, question: str | Text, value: str = "") -> None:
        super().__init__(title, question)
        self._value = value

    def body(self) -> ComposeResult:
        yield Field(">", self._value, label_width=2)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.leave(event.value.strip())
