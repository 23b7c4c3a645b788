"""The library of recorded bouts. Files are read just ahead of the eye, or all for a search."""

from contextlib import suppress
from pathlib import Path
from time import monotonic

from arena.errors import Refusal
from arena.storage.files import writing
from arena.storage.replays import Kept, Listing, kept_replays, listing_of, read_replay, typed_path
from arena.ui.dialogs import Prompt
from arena.ui.list_screen import ListScreen
from arena.ui.replay import shelf
from arena.view.hints import hint_line
from arena.view.palette import KEY, QUIET
from arena.view.picture import Line, Picture, box, line, rule, title_bar
from arena.view.playback.reel import Reel
from arena.view.wording import count
from arena.visitors import visiting

_SECONDS_OF_READING = 0.003
_SECONDS_BETWEEN_READINGS = 0.005
_LIST_TOP = 2


class LibraryScreen(ListScreen[None]):
    WRAPS = False

    def __init__(self) -> None:
        super().__init__()
        self._kept: list[Kept] = []
        self._listings: dict[Kept, Listing] = {}
        self._findable: dict[Kept, str] = {}
        self._sought = ""
        self._listed: list[Kept] = []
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
        self._sift()
        self.choose(self._listed.index(chosen) if chosen in self._listed else 0)

    def _read_on(self) -> None:
        until = monotonic() + _SECONDS_OF_READING
        ahead = self._kept[self.chosen :][: 2 * self.app.size.height]
        for kept in self._kept if self._sought else ahead:
            self._listing(kept)
            if monotonic() > until:
                break
        else:
            self._reader.pause()
        if self._sought:
            self._sift()
            self.redraw()

    def _listing(self, kept: Kept) -> Listing:
        if kept not in self._listings:
            self._listings[kept] = listing = listing_of(kept)
            self._findable[kept] = shelf.findable(kept, listing)
        return self._listings[kept]

    def _sift(self) -> None:
        self._listed = self._kept
        for word in self._sought.casefold().split():
            self._listed = [kept for kept in self._listed if word in self._findable.get(kept, "")]

    def _current(self) -> Kept | None:
        return self._listed[self.chosen] if self.chosen < self.length() else None

    def length(self) -> int:
        return len(self._listed)

    def row(self, place: int, width: int) -> Line:
        return shelf.shelf_row(self._listed[place], self._listing(self._listed[place]), width)

    def draw(self, width: int, height: int) -> Picture:
        listed, tall = self._listed, height - shelf.PREVIEW_HEIGHT - _LIST_TOP - 2
        rows = self.list_rows(_LIST_TOP, width, tall)
        nothing = "Nothing matches." if self._sought else "Every bout that you fight is kept here."
        status = f"{self.chosen + 1} of {count(len(listed), 'bout')}" if listed else ""
        hints = [("↑↓", "choose"), ("Enter", "watch"), ("/", "find")]
        # A visitor has no other way to make room, and no file to open.
        hints.append(("d", "delete") if visiting() else ("o", "open a file"))
        picture = [
            title_bar("Replays", status, width),
            shelf.heading(width),
            *box(rows or [line((f" {nothing}", QUIET))], width, tall),
            rule(line((f"Found with: {self._sought}", KEY)) if self._sought else (), width),
            *box(self._preview(width), width, shelf.PREVIEW_HEIGHT),
            hint_line([*hints, ("Esc", "back")]),
        ]
        return box(picture, width, height)

    def _preview(self, width: int) -> Picture:
        kept = self._current()
        if kept is None:
            return []
        if self._previewed is None or self._previewed[0] != kept:
            self._previewed = kept, None
            # The listing says why a file cannot be read.
            with suppress(Refusal):
                self._previewed = kept, Reel(read_replay(kept.path)) if kept.brief else None
        return shelf.preview(kept, self._listing(kept), self._previewed[1], width)

    def pressed(self, key: str) -> None:
        if key == "/":
            question = "Part of a name, ruleset, result or date:"
            self.app.push_screen(Prompt("Find", question, self._sought), self._find)
        elif key == "o" and not visiting():
            prompt = Prompt("Open", "The path of a replay file:")
            self.app.ask(prompt, lambda typed: self._watch(typed_path(typed)))
        elif key == "d" and visiting():
            self._offer_to_delete()
        elif key == "escape" and self._sought:
            self._find("")
        else:
            super().pressed(key)

    def choose(self, place: int) -> None:
        super().choose(place)
        self._reader.resume()

    def _find(self, sought: str | None) -> None:
        if sought is not None:
            self._sought = sought
            self._sift()
            self.choose(0)
            self.redraw()

    def _offer_to_delete(self) -> None:
        kept = self._current()
        if kept is None or kept.written is None:
            self.app.refuse("Only your own replays can be deleted.")
            return
        question = "Delete this replay for good?"
        self.app.confirm("Delete", question, lambda: self._delete(kept.path), "Yes, delete it")

    def _delete(self, path: Path) -> None:
        with writing(path):
            path.unlink()
        self._look_again()
        self.redraw()

    def select(self) -> None:
        if (kept := self._current()) and not self._watch(kept.path):
            self._listings[kept] = listing_of(kept, thorough=True)

    def _watch(self, path: Path) -> bool:

        with self.app.refusing():
            self.app.watch_replay(read_replay(path))
            return True
        return False
