"""The shape of the career's screens: a heading, a list, and more about the chosen line."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

from rich.cells import cell_len
from textual import events

from arena.ui.canvas import PictureScreen, key_of
from arena.ui.career.art import stands
from arena.view.palette import CHOSEN, FAINT, KEY, QUIET
from arena.view.picture import (
    Hint,
    Line,
    Picture,
    box,
    clip,
    fit,
    hint_line,
    line,
    title_bar,
    window,
    words_of,
)

_ASIDE = 40
_WIDE, _WIDEST, _TALL = 122, 150, 32
_MOVES = {
    **dict.fromkeys(("up", "k", "shift+tab"), -1),
    **dict.fromkeys(("down", "j", "tab"), 1),
}
_LEAPS = {"pageup": -10, "pagedown": 10, "home": -1_000_000, "end": 1_000_000}


def _nothing(width: int) -> Picture:
    return []


class Entry(NamedTuple):
    row: Line
    act: Callable[[], object] | None = None
    # What is shown under the list while this is chosen, at a given width.
    detail: Callable[[int], Picture] = _nothing
    key: str = ""


class Listing(PictureScreen[None]):
    """Subclasses give `entries`, and call `relist` when they have changed."""

    HINTS: ClassVar[tuple[Hint, ...]] = (("↑↓", "choose"), ("Enter", "select"), ("Esc", "back"))
    # Other keys, and the names of the methods that they call.
    KEYS: ClassVar[dict[str, str]] = {}
    # The rows that a long list leaves free for the detail.
    DETAIL_ROWS = 7
    columns = ""

    def __init__(self) -> None:
        super().__init__()
        self.chosen = 0
        self._entries: list[Entry] | None = None
        self._entry_at: dict[int, int] = {}

    def titles(self) -> tuple[str, str]:
        """The two ends of the title bar."""
        raise NotImplementedError

    def heading(self, width: int) -> Picture:
        return []

    def entries(self) -> list[Entry]:
        raise NotImplementedError

    def aside(self, width: int) -> Picture:
        """A column for wide terminals."""
        return []

    def backdrop(self, width: int) -> Picture:
        """For the foot of a tall terminal. It is left out if it does not fit whole."""
        return []

    @property
    def listed(self) -> list[Entry]:
        if self._entries is None:
            self._entries = self.entries()
            self.chosen = max(0, min(self.chosen, len(self._entries) - 1))
        return self._entries

    @property
    def wide(self) -> bool:
        return self.app.size.width >= _WIDE

    def relist(self) -> None:
        self._entries = None
        self.redraw()

    def draw(self, width: int, height: int) -> Picture:
        title, status = self.titles()
        top = [title_bar(clip(title, width - cell_len(status) - 4), status, width)]
        if height >= _TALL:
            top += stands(width)
        rows = height - len(top) - 1
        used = min(width, _WIDEST) - (6 if self.wide else 2)
        aside = self.aside(_ASIDE) if self.wide else []
        main = self._main(used - (_ASIDE + 5 if aside else 0), rows, len(top))
        if aside:
            beside = zip(main, box(aside, _ASIDE, rows), strict=True)
            main = [line(left, ("  │  ", FAINT), right) for left, right in beside]
        margin = " " * ((width - used) // 2)
        body = [fit(line(margin, row), width) for row in main]
        return [*top, *body, fit(hint_line(self.HINTS), width)]

    def _main(self, width: int, height: int, top: int) -> Picture:
        entries = self.listed
        heading = self.heading(width)
        columns = [line(("   " + self.columns, QUIET))] * bool(entries and self.columns)
        room = max(3, height - len(heading) - len(columns) - self.DETAIL_ROWS)
        # Rows to spare become gaps: under the heading, under the list, then at the top.
        gaps: list[Picture] = [[()] * (room - len(entries) > place) for place in range(3)]
        rows = gaps[2] + heading + gaps[0] + columns
        shown = window(self.chosen, len(entries), room)
        self._entry_at = dict(enumerate(shown, top + len(rows)))
        rows += [self._row(place, shown, width) for place in shown]
        if entries:
            rows += gaps[1] + entries[self.chosen].detail(width)
        if height > _TALL and len(below := self.backdrop(width)) < height - len(rows):
            rows += [()] * (height - len(rows) - len(below) - 1) + below
        return box(rows, width, height)

    def _row(self, place: int, shown: range, width: int) -> Line:
        entry = self.listed[place]
        above = place == shown[0] > 0
        below = place == shown[-1] < len(self.listed) - 1
        mark = "↑" if above else "↓" if below else entry.key or " "
        if place == self.chosen:
            words = f" {entry.key or '>'} {words_of(entry.row)}"
            return fit(line((words, CHOSEN)), width, CHOSEN)
        return line((f" {mark} ", KEY), entry.row)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if self.app.screen is self:
            self.pressed(key_of(event))
            self.redraw()

    def pressed(self, key: str) -> None:
        entries = self.listed
        keyed = [place for place, entry in enumerate(entries) if entry.key == key]
        if key in self.KEYS:
            getattr(self, self.KEYS[key])()
        elif key in ("escape", "q"):
            self.leave(None)
        elif keyed:
            self._select(keyed[0])
        elif entries and key in _MOVES:
            self.chosen = (self.chosen + _MOVES[key]) % len(entries)
        elif entries and key in _LEAPS:
            self.chosen = max(0, min(len(entries) - 1, self.chosen + _LEAPS[key]))
        elif entries and key in ("enter", "space"):
            self._select(self.chosen)

    def clicked(self, x: int, y: int, button: int) -> None:
        """One click chooses a line, and a second selects it."""
        place = self._entry_at.get(y)
        if place is not None and (place == self.chosen or self.listed[place].key):
            self._select(place)
        elif place is not None:
            self.chosen = place
        self.redraw()

    def _select(self, place: int) -> None:
        self.chosen = place
        if act := self.listed[place].act:
            act()
