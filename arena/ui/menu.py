"""The first screen. It imports nothing of the game until it has been drawn."""

from typing import Any, NamedTuple

from arena.importing import imported_from
from arena.storage.career_folder import latest_in_progress
from arena.ui.list_screen import ListScreen
from arena.view.hints import hint_line
from arena.view.palette import KEY, QUIET
from arena.view.picture import Line, Picture, box, centre, fit, line
from arena.view.title import draw_title

_ITEM_WIDTH = 68
_HINTS = hint_line((("↑↓", "choose"), ("Enter", "open"), ("q", "quit")))


class _Item(NamedTuple):
    key: str
    name: str
    about: str
    # The screen, as module.Class under arena.ui.
    screen: str

    def load(self) -> Any:
        return imported_from("arena.ui", self.screen)


_CONTINUE = _Item("c", "Continue", "your latest career", "career.hub.latest_career")
_ITEMS = (
    _Item("n", "New career", "fight your way to the wooden sword", "career.new.NewCareerScreen"),
    _Item("s", "Saved careers", "pick up another gladiator", "career.saved.CareersScreen"),
    _Item("e", "Exhibition", "any fighters, teams and rules", "exhibition.screen.ExhibitionScreen"),
    _Item("g", "Gauntlet", "should my party adopt this rule?", "gauntlet.screen.GauntletScreen"),
    _Item("d", "Demo", "both house rules, in a minute", "demo.screen.DemoScreen"),
    _Item("l", "Lab", "what does this rule do to my table?", "lab.screen.LabScreen"),
    _Item("r", "Replays", "watch, take over or export a bout", "replay.library.LibraryScreen"),
    _Item("f", "Hall of fame", "the freed and the fallen", "career.saved.HallOfFameScreen"),
    _Item("o", "Options", "animation, the lesson, the rules handout", "options.OptionsScreen"),
)
# These open on the default rules, which a user's broken file can take away.
_NEED_RULES = ("New career", "Exhibition", "Gauntlet", "Lab", "Options")


class MenuScreen(ListScreen[None]):
    def __init__(self) -> None:
        super().__init__()
        self._items = self._offered()

    @staticmethod
    def _offered() -> tuple[_Item, ...]:
        return (_CONTINUE, *_ITEMS) if latest_in_progress() else _ITEMS

    def on_ready(self) -> None:
        # While the player reads the menu. Any other choice needs most of the same modules.
        self._items[0].load()

    def on_screen_resume(self) -> None:
        if (items := self._offered()) != self._items:
            self._items, self.chosen = items, 0

    def draw(self, width: int, height: int) -> Picture:
        top = height - self.length() - 2 - (height - 24) // 4
        items = self.list_rows(top, _ITEM_WIDTH, self.length())
        rows = [*draw_title(width, top - 1), (), *[centre(item, width) for item in items]]
        return [*box(rows, width, height - 1), fit(_HINTS, width)]

    def length(self) -> int:
        return len(self._items)

    def row(self, place: int, width: int) -> Line:
        item = self._items[place]
        return fit(line((f"  {item.key}  ", KEY), f"{item.name:<18}", (item.about, QUIET)), width)

    def keys(self) -> list[str]:
        return [item.key for item in self._items]

    def pressed(self, key: str) -> None:
        if key != "escape":
            super().pressed("d" if key == "?" else key.lower())

    def select(self) -> None:
        item = self._items[self.chosen]
        with self.app.refusing():
            rules = self.app.default_rules if item.name in _NEED_RULES else None
            if rules and item.name == "Exhibition":
                self.app.catalog.fighter_or_another("rodrick", rules)
            self.app.push_screen(item.load()())
            return
        if item is _CONTINUE:
            # Their list offers the save before.
            self.pressed("s")
