"""The frame of a screen made of widgets."""

from collections.abc import Iterable
from typing import ClassVar

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from arena.ui.app import T
from arena.ui.screen import ArenaScreen
from arena.view.hints import Hint, hint_line
from arena.view.picture import printable, text_of


class FormScreen(ArenaScreen[T | None]):
    """Subclasses set HINTS and write `body`. Escape dismisses with None."""

    HINTS: ClassVar[tuple[Hint, ...]] = (("Esc", "back"),)
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back"),
        Binding("up", "app.focus_previous"),
        Binding("down", "app.focus_next"),
    ]

    def body(self) -> ComposeResult:
        raise NotImplementedError


class Page(FormScreen[T]):
    """A title bar, the body and a line of keys."""

    DEFAULT_CSS = """
    Page #title-bar { height: 1; background: $surface; padding: 0 1; }
    Page #title { width: 1fr; color: $primary; text-style: bold; }
    Page #status { width: auto; }
    Page #body { height: 1fr; padding: 1 1 0 1; }
    Page #hints { height: 1; }
    Page .panel { border: round $border-blurred; border-title-color: $primary; padding: 0 1; }
    Page .note { color: $text-muted; }
    """

    def __init__(self, title: str, status: str | Text = "") -> None:
        super().__init__()
        self._title_text = Static(Text(printable(title), no_wrap=True), id="title")
        self._status_text = Static(Text.assemble(status), id="status")
        self._hint_text = Static(text_of([hint_line(self.HINTS)]), id="hints")

    def compose(self) -> ComposeResult:
        yield Horizontal(self._title_text, self._status_text, id="title-bar")
        with Vertical(id="body"):
            yield from self.body()
        yield self._hint_text

    def show_status(self, status: str | Text) -> None:
        self._status_text.update(Text.assemble(status))

    def show_hints(self, hints: Iterable[Hint]) -> None:
        self._hint_text.update(text_of([hint_line(hints)]))

    def action_read(self, id_: str, move: str) -> None:
        """Scroll a part that never has the focus."""
        getattr(self.get_widget_by_id(id_), f"scroll_{move}")(animate=False)


class Reader(Page[None]):
    """Text to read and scroll."""

    HINTS = (("↑↓ PgUp PgDn", "scroll"), ("Esc", "back"))
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,q,question_mark", "back")]
    DEFAULT_CSS = "Reader #text { max-width: 100; }"

    def __init__(self, title: str, text: RenderableType) -> None:
        super().__init__(title)
        self._text = Text(text) if isinstance(text, str) else text

    def body(self) -> ComposeResult:
        yield VerticalScroll(Static(self._text, id="text"))
