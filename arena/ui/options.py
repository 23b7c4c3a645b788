"""Settings, which last, and the way to the rules handout."""

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Static

from arena.paths import saves_folder
from arena.ui.page import Page
from arena.ui.rows import Choice, Row
from arena.ui.sheet import handout_screen
from arena.view.picture import printable
from arena.visitors import visiting

_LABEL = 16


class OptionsScreen(Page[None]):
    HINTS = (("↑↓", "choose"), ("←→", "change"), ("Enter", "open"), ("Esc", "back"))
    DEFAULT_CSS = """
    OptionsScreen Row { max-width: 78; }
    OptionsScreen .note { padding: 0 1 1 17; }
    """

    def __init__(self) -> None:
        super().__init__("Options")

    def body(self) -> ComposeResult:
        settings = self.app.settings
        yield Choice(
            "Animation",
            {True: "on", False: "off"},
            settings.animation,
            id="animation",
            label_width=_LABEL,
        )
        yield Static("Any key skips it. In a bout, A turns it on or off.", classes="note")
        lesson = {False: "show it", True: "skip it"}
        yield Choice("Lesson", lesson, settings.lesson_seen, id="lesson_seen", label_width=_LABEL)
        yield Static("Tips in the first bout of your next career.", classes="note")
        yield Row(
            "Rules handout",
            printable(self.app.default_rules.title),
            id="handout",
            label_width=_LABEL,
        )
        yield Static("The rules as you would hand them to your table.", classes="note")
        if not visiting():
            yield Static(
                Text(f"Your files are in {printable(str(saves_folder()))}"), classes="note"
            )

    def on_choice_changed(self, event: Choice.Changed) -> None:
        self.app.change_settings(**{event.choice.id or "": event.choice.value})

    def on_row_pressed(self, event: Row.Pressed) -> None:
        if isinstance(event.row, Choice):
            event.row.action_turn(1)
        else:
            self.app.push_screen(handout_screen(self.app.default_rules, self.app.catalog))
