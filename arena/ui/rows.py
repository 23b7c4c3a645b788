"""One-line controls for forms. Up and down move between them on any page."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, Static

from arena.ui.app import T
from arena.ui.screen import Request
from arena.view.picture import printable

LABEL_WIDTH = 12


class Altered(Message):
    """A part of a form has changed what the form asks."""


class Row(Widget, can_focus=True):
    """A label and a value. Enter or a click posts `Row.Pressed`."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "press")]
    DEFAULT_CSS = """
    Row { height: 1; padding: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }
    Row:hover { background: $surface; }
    Row:focus { background: $primary; color: $background; text-style: bold; }
    """

    @dataclass
    class Pressed(Request):
        row: "Row"

    def __init__(
        self, label: str, text: str = "", *, id: str | None = None, label_width: int = LABEL_WIDTH
    ) -> None:
        super().__init__(id=id)
        self._label = label.ljust(label_width)
        self._text = text

    def show(self, text: str) -> None:
        self._text = text
        self.refresh()

    def render(self) -> Text:
        return Text(printable(self._label + self._text))

    def action_press(self) -> None:
        self.post_message(self.Pressed(self))

    def on_click(self, event: events.Click) -> None:
        self.clicked(event.x)

    def clicked(self, x: int) -> None:
        self.action_press()


class Choice(Row, Generic[T]):
    """One of a few values, turned with left and right. Each turn posts `Choice.Changed`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)"),
        Binding("right,space", "turn(1)"),
    ]

    @dataclass
    class Changed(Message):
        choice: "Choice[Any]"

    def __init__(
        self,
        label: str,
        options: Mapping[T, str],
        value: T,
        *,
        id: str | None = None,
        label_width: int = LABEL_WIDTH,
    ) -> None:
        super().__init__(label, id=id, label_width=label_width)
        self.options = options
        self.choose(value)

    def choose(self, value: T) -> None:
        """Set the value without posting a change. One that is not yet an option becomes one."""
        if value not in self.options:
            self.options = {**self.options, value: str(value)}
        self.value = value
        self.show(f"‹ {self.options[value]} ›")

    def change(self, value: T) -> None:
        self.choose(value)
        self.post_message(self.Changed(self))

    def action_turn(self, by: int) -> None:
        values = list(self.options)
        self.change(values[(values.index(self.value) + by) % len(values)])

    def clicked(self, x: int) -> None:
        self.action_turn(-1 if 0 <= x - len(self._label) <= 2 else 1)


class RowList(VerticalScroll, can_focus=False, inherit_bindings=False):
    """It scrolls to follow the focus, so up and down are left to the page."""


class Field(Horizontal):
    """A label and a line to type in. The `Input` inside has the id, and posts its own messages."""

    DEFAULT_CSS = """
    Field { height: 1; }
    Field > Static { width: auto; padding-left: 1; }
    /* Textual restyles the label only if the field has a focus-within rule of its own. */
    Field:focus-within { background: transparent; }
    Field:focus-within > Static { background: $primary; color: $background; text-style: bold; }
    Field > Input { width: 1fr; }
    """

    def __init__(
        self,
        label: str,
        value: str = "",
        *,
        id: str | None = None,
        placeholder: str = "",
        max_length: int = 0,
        label_width: int = LABEL_WIDTH,
    ) -> None:
        self.input = _PasteKeeper(value, placeholder, max_length=max_length, id=id, compact=True)
        super().__init__(Static(Text(label.ljust(label_width))), self.input)

    def on_click(self) -> None:
        self.input.focus()


class _PasteKeeper(Input):
    """A paste of several lines is kept whole, as a stat block from a PDF needs."""

    # What stands for the end of a line.
    line_break = " "

    class Submitted(Input.Submitted, Request, namespace="input"):
        pass

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
        event.stop()
        lines = [" ".join(each.split()) for each in event.text.strip().splitlines()]
        self.replace(printable(self.line_break.join(lines)), *self.selection)
