"""The shape of the career's screens: a heading, a list, and more about the chosen line."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, ParamSpec

from rich.cells import cell_len
from textual.screen import Screen

from arena.ui.career.art import stands
from arena.ui.list_screen import ListScreen
from arena.view.hints import Hint, hint_line
from arena.view.palette import FAINT, KEY, QUIET
from arena.view.picture import Line, Picture, box, clip, fit, line, title_bar

P = ParamSpec("P")

_ASIDE = 40
_WIDE, _WIDEST, _TALL = 122, 150, 32


class ListEntry(NamedTuple):
    row: Line
    act: Callable[[], object] | None = None
    # What is shown under the list while this is chosen, at a given width.
    detail: Callable[[int], Picture] = lambda width: []
    key: str = ""


class ListWithDetail(ListScreen[None]):
    """Subclasses give `entries`, and call `relist` when they have changed."""

    HINTS: ClassVar[tuple[Hint, ...]] = (("↑↓", "choose"), ("Enter", "select"), ("Esc", "back"))
    # Other keys, and the names of the methods that they call.
    KEYS: ClassVar[dict[str, str]] = {}
    # The rows that a long list leaves free for the detail.
    DETAIL_ROWS = 7
    columns = ""

    def titles(self) -> tuple[str, str]:
        """The two ends of the title bar."""
        raise NotImplementedError

    def heading(self, width: int) -> Picture:
        return []

    def entries(self) -> list[ListEntry]:
        raise NotImplementedError

    def hints(self) -> tuple[Hint, ...]:
        return self.HINTS

    def aside(self, width: int) -> Picture:
        """A column for wide terminals."""
        return []

    def backdrop(self, width: int) -> Picture:
        """For the foot of a tall terminal. It is left out if it does not fit whole."""
        return []

    @cached_property
    def listed(self) -> list[ListEntry]:
        entries = self.entries()
        self.chosen = max(0, min(self.chosen, len(entries) - 1))
        return entries

    @property
    def wide(self) -> bool:
        return self.app.size.width >= _WIDE

    def show(self, screen: Callable[P, Screen[Any]], *arguments: P.args, **named: P.kwargs) -> None:
        """For an entry to act with: the screen is not made until then."""
        self.app.push_screen(screen(*arguments, **named))

    def relist(self) -> None:
        vars(self).pop("listed", None)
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
        return [*top, *body, fit(hint_line(self.hints()), width)]

    def _main(self, width: int, height: int, top: int) -> Picture:
        entries = self.listed
        heading = self.heading(width)
        columns = [line(("   " + self.columns, QUIET))] if entries and self.columns else []
        room = max(3, height - len(heading) - len(columns) - self.DETAIL_ROWS)
        # Rows to spare become gaps: under the heading, under the list, then at the top.
        gaps: list[Picture] = [[()] if room - len(entries) > place else [] for place in range(3)]
        rows = gaps[2] + heading + gaps[0] + columns
        rows += self.list_rows(top + len(rows), width, room)
        if entries:
            rows += gaps[1] + entries[self.chosen].detail(width)
        if height > _TALL and len(below := self.backdrop(width)) <= height - len(rows):
            rows += [()] * (height - len(rows) - len(below) - 1) + below
        return box(rows, width, height)

    def length(self) -> int:
        return len(self.listed)

    def row(self, place: int, width: int) -> Line:
        entry = self.listed[place]
        if place == self.chosen:
            mark = entry.key or ">"
        elif place == self.shown[0] > 0:
            mark = "↑"
        elif place == self.shown[-1] < self.length() - 1:
            mark = "↓"
        else:
            mark = entry.key or " "
        return line((f" {mark} ", KEY), entry.row)

    def keys(self) -> list[str]:
        return [entry.key for entry in self.listed]

    def pressed(self, key: str) -> None:
        if key in self.KEYS:
            getattr(self, self.KEYS[key])()
        else:
            super().pressed(key)

    def select(self) -> None:
        if act := self.listed[self.chosen].act:
            act()
