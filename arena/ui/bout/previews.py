"""A turn's pictures, drawn while the player is thinking, so that the odds keep up with an arrow."""

from collections.abc import Callable, Hashable, Iterator
from copy import copy
from time import monotonic
from typing import Any

from textual.timer import Timer

from arena.engine.grid import neighbours
from arena.ui.bout.draft_turn import DraftTurn
from arena.ui.screen import ArenaScreen
from arena.view.picture import Picture

# Long enough for the last picture to reach the terminal, and for the next key to get in between.
_FIRST_PAUSE, _PAUSE = 0.008, 0.001
# Chores quicker than this are done together.
_STINT = 0.002


class Previews:
    """`think_ahead` does the work that the turn is likely to bring on, a little at a time."""

    def __init__(
        self,
        screen: ArenaScreen[Any],
        draw: Callable[[DraftTurn], Picture],
        think_ahead: Callable[[DraftTurn | None], Iterator[object]],
    ) -> None:
        self._screen, self._draw, self._think_ahead = screen, draw, think_ahead
        self._pictures: dict[Hashable, Picture] = {}
        self._chores: Iterator[object] = iter(())
        self._timer: Timer | None = None

    def of(self, choice: DraftTurn) -> Picture:
        key = choice.pose, self._screen.app.size
        if key not in self._pictures:
            self._pictures[key] = self._draw(choice)
        return self._pictures[key]

    def begin(self, choice: DraftTurn | None) -> None:
        """Forget the last turn, and start on the nine cells of this one."""
        if self._timer:
            self._timer.stop()
        self._pictures = {}
        self._chores = self._get_ahead(choice)
        self._timer = self._screen.set_timer(_FIRST_PAUSE, self._do_some)

    def _get_ahead(self, choice: DraftTurn | None) -> Iterator[object]:
        yield from self._think_ahead(choice)
        if choice is None:
            return
        for cell in (*neighbours(choice.home), choice.home):
            tried = copy(choice)
            tried.place(cell)
            yield self.of(tried)

    def _do_some(self) -> None:
        until = monotonic() + _STINT
        for _ in self._chores if self._screen.in_view else ():
            if monotonic() > until:
                self._timer = self._screen.set_timer(_PAUSE, self._do_some)
                return
