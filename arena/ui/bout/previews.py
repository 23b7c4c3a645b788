"""A turn's pictures, drawn while the player is thinking, so that the odds keep up with an arrow."""

from collections.abc import Callable, Hashable, Sequence
from copy import copy
from functools import partial
from typing import Any

from textual.timer import Timer

from arena.engine.grid import Cell, neighbours
from arena.ui.bout.draft_turn import DraftTurn
from arena.ui.screen import ArenaScreen
from arena.view.picture import Picture

# Long enough for the last picture to reach the terminal, and for the next key to get in between.
_FIRST_PAUSE, _PAUSE = 0.015, 0.001

Chore = Callable[[], object]


class Previews:
    """`afterwards` gives other work that can be got ahead with, once the pictures are drawn."""

    def __init__(
        self,
        screen: ArenaScreen[Any],
        draw: Callable[[DraftTurn], Picture],
        afterwards: Callable[[], Sequence[Chore]],
    ) -> None:
        self._screen, self._draw, self._afterwards = screen, draw, afterwards
        self._pictures: dict[Hashable, Picture] = {}
        self._chores: list[Chore] = []
        self._timer: Timer | None = None

    def of(self, choice: DraftTurn) -> Picture:
        key = choice.ghost, choice.pinned, choice.leaning, choice.target, self._screen.app.size
        if key not in self._pictures:
            self._pictures[key] = self._draw(choice)
        return self._pictures[key]

    def begin(self, choice: DraftTurn | None) -> None:
        """Forget the last turn, and start on the nine cells of this one."""
        if self._timer:
            self._timer.stop()
        self._pictures, self._chores = {}, []
        if choice:
            cells = [choice.home, *neighbours(choice.home)]
            self._chores = [*self._afterwards(), *[partial(self._try, choice, it) for it in cells]]
            self._timer = self._screen.set_timer(_FIRST_PAUSE, self._do_one)

    def _try(self, choice: DraftTurn, cell: Cell) -> None:
        tried = copy(choice)
        tried.place(cell)
        self.of(tried)

    def _do_one(self) -> None:
        if self._chores and self._screen.in_view:
            self._chores.pop()()
            self._timer = self._screen.set_timer(_PAUSE, self._do_one)
