"""The first screen. It imports nothing of the game until something is chosen."""

from importlib import import_module
from typing import NamedTuple

from textual import events

from arena.storage.career_folder import has_career_in_progress
from arena.ui.canvas import PictureScreen, key_of
from arena.view.palette import CHOSEN, KEY, PLAIN, QUIET
from arena.view.picture import Line, Picture, box, centre, fit, hint_line, line
from arena.view.title import draw_title

_ITEM_WIDTH = 68
_HINTS = hint_line((("↑↓", "choose"), ("Enter", "open"), ("q", "quit")))


class _Item(NamedTuple):
    key: str
    name: str
    about: str
    # The screen, as module.Class under arena.ui.
    screen: str


_CONTINUE = _Item("c", "Continue", "your latest career", "career.saved.ContinueScreen")
_ITEMS = (
    _Item("n", "New career", "fight your way to the wooden sword", "career.new.NewCareerScreen"),
    _Item("s", "Saved careers", "pick up another gladiator", "career.saved.CareersScreen"),
    _Item("e", "Exhibition", "any fighters, teams and rules", "exhibition.screen.ExhibitionScreen"),
    _Item("d", "Demo", "both house rules, in a minute", "demo.screen.DemoScreen"),
    _Item("l", "Lab", "what does this rule do to my table?", "lab.screen.LabScreen"),
    _Item("r", "Replays", "watch, take over or export a bout", "replay.library.LibraryScreen"),
    _Item("f", "Hall of fame", "the freed and the fallen", "career.fame.HallOfFameScreen"),
    _Item("o", "Options", "animation, the lesson, the rules handout", "options.OptionsScreen"),
)


class MenuScreen(PictureScreen[None]):
    def __init__(self) -> None:
        super().__init__()
        self._items = self._offered()
        self._chosen = self._items[0]

    @staticmethod
    def _offered() -> tuple[_Item, ...]:
        return (_CONTINUE, *_ITEMS) if has_career_in_progress() else _ITEMS

    def on_screen_resume(self) -> None:
        if (items := self._offered()) != self._items:
            self._items, self._chosen = items, items[0]
        self.redraw()

    def _top(self, height: int) -> int:
        return height - len(self._items) - 2 - (height - 24) // 4

    def draw(self, width: int, height: int) -> Picture:
        items = [centre(self._row(item), width) for item in self._items]
        rows = [*draw_title(width, self._top(height) - 1), (), *items]
        return [*box(rows, width, height - 1), fit(_HINTS, width)]

    def _row(self, item: _Item) -> Line:
        parts = (f"  {item.key}  ", f"{item.name:<18}", item.about)
        if item is self._chosen:
            return fit(line(("".join(parts), CHOSEN)), _ITEM_WIDTH, CHOSEN)
        return fit(line(*zip(parts, (KEY, PLAIN, QUIET), strict=True)), _ITEM_WIDTH)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        key, items = key_of(event).lower(), self._items
        if key in ("up", "k", "down", "j", "tab"):
            by = -1 if key in ("up", "k") else 1
            self._chosen = items[(items.index(self._chosen) + by) % len(items)]
            self.redraw()
        elif key in ("enter", "space"):
            self._open(self._chosen)
        elif key == "q":
            self.leave(None)
        elif keyed := [item for item in items if item.key == key.replace("?", "d")]:
            self._open(keyed[0])

    def clicked(self, x: int, y: int, button: int) -> None:
        if 0 <= (row := y - self._top(self.app.size.height)) < len(self._items):
            self._open(self._items[row])

    def _open(self, item: _Item) -> None:
        if self.app.screen is self:
            self._chosen = item
            module, _, screen = item.screen.rpartition(".")
            self.app.push_screen(getattr(import_module(f"arena.ui.{module}"), screen)())
