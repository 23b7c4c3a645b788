"""What every screen that plays a bout back shares: play, pause, speed, step and seek."""

from collections import deque
from collections.abc import Collection

from textual import events

from arena.ui.canvas import PictureScreen
from arena.view.bout.moments import Beat
from arena.view.palette import KEY, QUIET
from arena.view.picture import Line, line
from arena.view.playback.timeline import position_at

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_QUICKEST_BEAT = 0.02
_STEPS = {"right": 1, "l": 1, ".": 1, "left": -1, "h": -1, ",": -1}
_ROUNDS = {"down": 1, "j": 1, "up": -1, "k": -1}
_JUMPS = {"n": 1, "]": 1, "tab": 1, "p": -1, "N": -1, "[": -1, "shift+tab": -1}
_PAGES = {"pagedown": 1, "pageup": -1}
_PACES = {"+": 1, "=": 1, "-": -1, "_": -1}


class PlayerScreen(PictureScreen[None]):
    """Moves `position` through the positions of `rounds`, which gives the round at each."""

    def __init__(self, rounds: list[int], stops: Collection[int], position: int = 0) -> None:
        super().__init__()
        self.position, self.last = position, len(rounds) - 1
        self.playing = False
        # The frame of animation on show, if any.
        self.beat: Beat | None = None
        self._round_starts = [at for at in range(1, len(rounds)) if rounds[at] != rounds[at - 1]]
        self._stops = stops
        self._speed = SPEEDS.index(1)
        self._beats: deque[Beat] = deque()
        self._dragging = False

    def beats_at(self, position: int) -> list[Beat]:
        raise NotImplementedError

    def timeline_rows(self) -> range:
        """The rows of the screen where the mouse seeks."""
        raise NotImplementedError

    def status(self) -> Line:
        state = "▶ Playing" if self.playing else "■ End" if self.position == self.last else "Paused"
        speed = f" {SPEEDS[self._speed]:g}x"
        return line((state, KEY), speed, (f"  turn {self.position}/{self.last}", QUIET))

    def play(self) -> None:
        self.seek(0 if self.position == self.last else self.position)
        self.playing = True
        self._beats.extend(self.beats_at(0) if self.position == 0 else ())
        self._tick()

    def seek(self, position: int) -> None:
        """Go there and pause."""
        self.stop_clock()
        self._beats.clear()
        self.playing, self.beat = False, None
        self.position = max(0, min(self.last, position))

    def on_screen_suspend(self) -> None:
        self.seek(self.position)
        self.redraw()

    def _tick(self) -> None:
        seconds = 0.0
        # At speed, beats too brief to see are passed over.
        while seconds < _QUICKEST_BEAT and (self._beats or self.position < self.last):
            if not self._beats:
                self.position += 1
                self._beats.extend(self.beats_at(self.position))
            self.beat = self._beats.popleft()
            seconds += self.beat.seconds / SPEEDS[self._speed]
        if seconds:
            self.after(seconds, self._on_time)
        else:
            self.seek(self.last)

    def _on_time(self) -> None:
        if not self.in_view:
            self.seek(self.position)
        elif self.playing:
            self._tick()
            self.redraw()

    def pressed(self, key: str) -> None:
        if (goal := self._goal(key)) is not None:
            self.seek(goal)
        elif key in ("space", "enter") and self.playing:
            self.seek(self.position)
        elif key in ("space", "enter"):
            self.play()
        elif key in _PACES:
            self._speed = max(0, min(len(SPEEDS) - 1, self._speed + _PACES[key]))
        elif key in ("escape", "q"):
            self.leave(None)

    def _goal(self, key: str) -> int | None:
        if key in _STEPS:
            return self.position + _STEPS[key]
        if key in _ROUNDS:
            return self._next_of(self._round_starts, _ROUNDS[key])
        if key in _JUMPS:
            return self._next_of(self._stops, _JUMPS[key])
        if key in _PAGES:
            return self.position + _PAGES[key] * max(1, self.last // 10)
        if key in tuple("0123456789"):
            return self.last * int(key) // 10
        return {"home": 0, "g": 0, "end": self.last, "G": self.last}.get(key)

    def _next_of(self, stops: Collection[int], way: int) -> int:
        if way > 0:
            return min((stop for stop in stops if stop > self.position), default=self.last)
        return max((stop for stop in stops if stop < self.position), default=0)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._dragging = event.screen_y in self.timeline_rows()
        self._drag(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.button:
            self._drag(event)

    def on_mouse_up(self) -> None:
        self._dragging = False

    def _drag(self, event: events.MouseEvent) -> None:
        if self._dragging:
            self.seek(position_at(event.screen_x, self.last, self.app.size.width))
            self.redraw()

    def scrolled(self, by: int) -> None:
        self.seek(self.position + by)
