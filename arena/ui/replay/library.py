"""The library of recorded bouts. Files are read just ahead of the eye, or all for a search."""

from pathlib import Path
from time import monotonic

from textual import events

from arena.errors import Refusal
from arena.replay.reel import Reel
from arena.storage.listing import Listing, listing_of
from arena.storage.replays import Kept, kept_replays, read_replay, typed_path
from arena.ui.canvas import PictureScreen, key_of
from arena.ui.dialogs import Prompt
from arena.ui.replay import shelf
from arena.view.palette import KEY, QUIET
from arena.view.picture import Picture, box, hint_line, line, rule, title_bar, window
from arena.view.wording import count
from arena.visitors import visiting

_SECONDS_OF_READING = 0.003
_SECONDS_BETWEEN_READINGS = 0.005
_LIST_TOP = 2


class LibraryScreen(PictureScreen[None]):
    def __init__(self) -> None:
        super().__init__()
        self._kept: list[Kept] = []
        self._listings: dict[Kept, Listing] = {}
        self._findable: dict[Kept, str] = {}
        self._chosen = 0
        self._sought = ""
        self._previewed: tuple[Kept, Reel | None] | None = None

    def on_mount(self) -> None:
        self._reader = self.set_interval(_SECONDS_BETWEEN_READINGS, self._read_on)
        self._look_again()

    def on_screen_resume(self) -> None:
        self._look_again()

    def on_screen_suspend(self) -> None:
        self._reader.pause()

    def _look_again(self) -> None:
        chosen = self._current()
        self._kept = kept_replays()
        listed = self._listed()
        self._chosen = listed.index(chosen) if chosen in listed else 0
        self._reader.resume()

    def _read_on(self) -> None:
        until = monotonic() + _SECONDS_OF_READING
        ahead = self._kept[self._chosen :][: 2 * self._list_height()]
        for kept in self._kept if self._sought else ahead:
            self._listing(kept)
            if monotonic() > until:
                break
        else:
            self._reader.pause()
        if self._sought:
            self.redraw()

    def _listing(self, kept: Kept) -> Listing:
        if kept not in self._listings:
            self._listings[kept] = listing = listing_of(kept)
            self._findable[kept] = shelf.findable(kept, listing)
        return self._listings[kept]

    def _listed(self) -> list[Kept]:
        listed = self._kept
        for word in self._sought.casefold().split():
            listed = [kept for kept in listed if word in self._findable.get(kept, "")]
        return listed

    def _current(self) -> Kept | None:
        return next(iter(self._listed()[self._chosen :]), None)

    def _list_height(self) -> int:
        return max(1, self.app.size.height - shelf.PREVIEW_HEIGHT - _LIST_TOP - 2)

    def draw(self, width: int, height: int) -> Picture:
        listed, tall = self._listed(), self._list_height()
        rows = [
            shelf.shelf_row(listed[at], self._listing(listed[at]), width, at == self._chosen)
            for at in window(self._chosen, len(listed), tall)
        ]
        nothing = "Nothing matches." if self._sought else "Every bout that you fight is kept here."
        status = f"{self._chosen + 1} of {count(len(listed), 'bout')}" if listed else ""
        hints = [("↑↓", "choose"), ("Enter", "watch"), ("/", "find")]
        hints += [("o", "open a file")] * (not visiting()) + [("Esc", "back")]
        picture = [
            title_bar("Replays", status, width),
            shelf.heading(width),
            *box(rows or [line((f" {nothing}", QUIET))], width, tall),
            rule(line((f"Found with: {self._sought}", KEY)) if self._sought else (), width),
            *box(self._preview(width), width, shelf.PREVIEW_HEIGHT),
            hint_line(hints),
        ]
        return box(picture, width, height)

    def _preview(self, width: int) -> Picture:
        kept = self._current()
        if kept is None:
            return []
        if self._previewed is None or self._previewed[0] != kept:
            self._previewed = kept, self._reel(kept) if kept.brief else None
        return shelf.preview(kept, self._listing(kept), self._previewed[1], width)

    def _reel(self, kept: Kept) -> Reel | None:
        try:
            return Reel(read_replay(kept.path))
        except Refusal:
            return None

    def on_key(self, event: events.Key) -> None:
        event.stop()
        key, page, every = key_of(event), self._list_height(), len(self._kept)
        moves = {"up": -1, "k": -1, "down": 1, "j": 1, "pageup": -page, "pagedown": page}
        moves |= {"home": -every, "end": every}
        if self.app.screen is not self:
            return
        if key in moves:
            self.scrolled(moves[key])
        elif key in ("enter", "space"):
            self._watch_chosen()
        elif key == "/":
            question = "Part of a name, ruleset, result or date:"
            self.app.push_screen(Prompt("Find", question, self._sought), self._find)
        elif key == "o" and not visiting():
            self.app.push_screen(Prompt("Open", "The path of a replay file:"), self._open)
        elif key == "escape" and self._sought:
            self._find("")
        elif key in ("escape", "q"):
            self.leave(None)

    def scrolled(self, by: int) -> None:
        self._chosen = max(0, min(len(self._listed()) - 1, self._chosen + by))
        self._reader.resume()
        self.redraw()

    def _find(self, sought: str | None) -> None:
        if sought is not None:
            self._sought, self._chosen = sought, 0
            self.scrolled(0)

    def _open(self, typed: str | None) -> None:
        if typed:
            self._watch(typed_path(typed))

    def _watch_chosen(self) -> None:
        if (kept := self._current()) and not self._watch(kept.path):
            self._listings[kept] = listing_of(kept, thorough=True)
            self.redraw()

    def _watch(self, path: Path) -> bool:
        from arena.ui.replay.viewer import ReplayScreen

        try:
            self.app.push_screen(ReplayScreen(read_replay(path)))
        except Refusal as refusal:
            self.app.refuse(refusal)
            return False
        return True

    def clicked(self, x: int, y: int, button: int) -> None:
        """One click chooses a bout, and another watches it."""
        shown = window(self._chosen, len(self._listed()), self._list_height())
        if 0 <= y - _LIST_TOP < len(shown):
            if by := shown[y - _LIST_TOP] - self._chosen:
                self.scrolled(by)
            else:
                self._watch_chosen()
