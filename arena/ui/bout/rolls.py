"""The whole log, with the roll card of the chosen line."""

from collections.abc import Sequence

from textual import events

from arena.engine.events import Began, Struck, Turn
from arena.engine.world import World
from arena.ui.canvas import PictureScreen, key_of
from arena.view.cast import cast_of
from arena.view.narration import Entry, tell
from arena.view.palette import CHOSEN, KEY, QUIET
from arena.view.picture import (
    Line,
    Picture,
    box,
    clip,
    fit,
    hint_line,
    line,
    rule,
    title_bar,
    window,
    words_of,
)
from arena.view.roll_card import roll_card

_HINTS = hint_line((("↑↓ PgUp PgDn", "choose a line"), ("Esc", "back")))
_CARD_HEIGHT = 11


class RollsScreen(PictureScreen[None]):
    """Opens on `entry`, or else on the latest swing."""

    def __init__(self, world: World, turns: Sequence[Turn], entry: Entry | None = None) -> None:
        super().__init__()
        self._cast, self._edition = cast_of(world.setup), world.rules.edition
        self._entries: list[tuple[int, Entry]] = []
        round_ = 1
        for turn in turns:
            self._entries += [(round_, each) for each in tell(turn, self._cast, self._edition)]
            round_ = next((event.round for event in turn if isinstance(event, Began)), round_)
        wanted = [
            index
            for index, (_, each) in enumerate(self._entries)
            if (each.event == entry.event if entry else isinstance(each.event, Struck))
        ]
        self._chosen = wanted[-1] if wanted else max(0, len(self._entries) - 1)

    def draw(self, width: int, height: int) -> Picture:
        shown = self._shown()
        chosen = self._entries[self._chosen : self._chosen + 1]
        card = [
            row
            for _, each in chosen
            for row in roll_card(each, self._cast, self._edition, width - 1)
        ]
        rows = [
            title_bar("Rolls", f"line {self._chosen + 1} of {len(self._entries)}", width),
            *box([self._row(index, width) for index in shown], width, self._list_height()),
            rule(line(("Roll card", KEY)), width),
            *card,
        ]
        return [*box(rows, width, height - 1), fit(_HINTS, width)]

    def _list_height(self) -> int:
        return max(1, self.app.size.height - max(_CARD_HEIGHT, self.app.size.height // 2 - 5) - 3)

    def _shown(self) -> range:
        return window(self._chosen, len(self._entries), self._list_height())

    def _row(self, index: int, width: int) -> Line:
        round_, entry = self._entries[index]
        row = line((f" {round_:>3} ", QUIET), entry.lines[0])
        if index == self._chosen:
            return fit(line((clip(words_of(row), width), CHOSEN)), width, CHOSEN)
        return row

    def on_key(self, event: events.Key) -> None:
        event.stop()
        key, page, every = key_of(event), self._list_height(), len(self._entries)
        moves = {"up": -1, "k": -1, "down": 1, "j": 1, "pageup": -page, "pagedown": page}
        moves |= {"home": -every, "end": every}
        if key in moves:
            self.scrolled(moves[key])
        elif key in ("escape", "enter", "v", "q"):
            self.leave(None)

    def scrolled(self, by: int) -> None:
        self._chosen = max(0, min(len(self._entries) - 1, self._chosen + by))
        self.redraw()

    def clicked(self, x: int, y: int, button: int) -> None:
        if 0 <= y - 1 < len(shown := self._shown()):
            self.scrolled(shown[y - 1] - self._chosen)
