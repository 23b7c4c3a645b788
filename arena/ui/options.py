"""Settings, which last, and the way to the rules handout."""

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
        settings, rules = self.app.settings, self.app.default_rules
        on_off, lesson = {True: "on", False: "off"}, {False: "show it", True: "skip it"}
        yield Choice("Animation", on_off, settings.animation, id="animation", label_width=_LABEL)
        yield _note("Any key skips it. In a bout, A turns it on or off.")
        yield Choice("Lesson", lesson, settings.lesson_seen, id="lesson_seen", label_width=_LABEL)
        yield _note("Tips in the first bout of your next career.")
        yield Row("Rules handout", rules.title, id="handout", label_width=_LABEL)
        yield _note("The rules as you would hand them to your table.")
        if not visiting():
            yield _note(f"Your files are in {printable(str(saves_folder()))}")

    def on_choice_changed(self, event: Choice.Changed) -> None:
        self.app.change_settings(**{event.choice.id or "": event.choice.value})

    def on_row_pressed(self, event: Row.Pressed) -> None:
        if isinstance(event.row, Choice):
            event.row.action_turn(1)
        else:
            self.app.push_screen(handout_screen(self.app.default_rules, self.app.catalog))


def _note(words: str) -> Static:
    return Static(words, classes="note", markup=False)
