"""Work done a little at a time while the player is thinking, so that no key waits for it."""

from collections.abc import Iterator
from time import monotonic
from typing import Any

from textual.timer import Timer

from arena.ui.screen import ArenaScreen

# Long enough for the last picture to reach the terminal, and for the next key to get in between.
_FIRST_PAUSE, _PAUSE = 0.008, 0.001
# Chores quicker than this are done together.
_STINT = 0.002


class Chores:
    def __init__(self, screen: ArenaScreen[Any]) -> None:
        self._screen = screen
        self._left: Iterator[object] = iter(())
        self._timer: Timer | None = None

    def begin(self, chores: Iterator[object]) -> None:
        """In place of any that are left."""
        if self._timer:
            self._timer.stop()
        self._left = chores
        self._timer = self._screen.set_timer(_FIRST_PAUSE, self._do_some)

    def _do_some(self) -> None:
        until = monotonic() + _STINT
        for _ in self._left if self._screen.in_view else ():
            if monotonic() > until:
                self._timer = self._screen.set_timer(_PAUSE, self._do_some)
                return
