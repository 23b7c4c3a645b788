"""Small questions over the current screen. A held key answers none of them."""

from typing import ClassVar, Generic, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from arena.ui.app import ArenaApp
from arena.ui.rows import Field, Row
from arena.view.picture import hint_line, text_of

Result = TypeVar("Result")


class Dialog(ModalScreen[Result | None], Generic[Result]):
    """A box with a title. Subclasses write `body`. Escape dismisses with None."""

    app: ArenaApp

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "answer(None)"),
        Binding("up", "app.focus_previous"),
        Binding("down", "app.focus_next"),
    ]
    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 50%; }
    Dialog > #box {
        width: 62; max-width: 100%; height: auto; max-height: 100%; padding: 1 2;
        background: $background; border: round $primary; border-title-style: bold;
    }
    Dialog #question { margin-bottom: 1; }
    """

    def __init__(self, title: str) -> None:
        super().__init__()
        self._box_title = title

    def compose(self) -> ComposeResult:
        with Vertical(id="box") as box:
            box.border_title = Text(self._box_title)
            yield from self.body()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def on_screen_resume(self) -> None:
        self.app.latch()

    def action_answer(self, answer: Result | None) -> None:
        if self.app.screen is self:
            self.dismiss(answer)


class Confirm(Dialog[bool]):
    """Asks before something that cannot be undone. Enter alone says no."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y,Y", "answer(True)"),
        Binding("n,N", "answer(False)"),
    ]

    def __init__(self, title: str, question: str | Text, yes: str = "Yes", no: str = "No") -> None:
        super().__init__(title)
        self._question, self._yes, self._no = Text.assemble(question), yes, no

    def body(self) -> ComposeResult:
        yield Static(self._question, id="question")
        yield Row("n", self._no, id="no", label_width=3)
        yield Row("y", self._yes, id="yes", label_width=3)

    def on_row_pressed(self, event: Row.Pressed) -> None:
        self.action_answer(event.row.id == "yes")


class Prompt(Dialog[str]):
    """Asks for a line of text."""

    def __init__(self, title: str, question: str | Text, value: str = "") -> None:
        super().__init__(title)
        self._question, self._value = Text.assemble(question), value

    def body(self) -> ComposeResult:
        yield Static(self._question, id="question")
        yield Field(">", self._value, label_width=2)
        yield Static(Text("\n") + text_of([hint_line([("Enter", "accept"), ("Esc", "cancel")])]))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.action_answer(event.value.strip())
