"""The demo: slides that play themselves or wait for Enter, and then bouts between computers."""

from collections import deque

from arena.ui.canvas import PictureScreen
from arena.ui.demo.script import Script
from arena.ui.demo.slides import CHAPTERS
from arena.ui.demo.stage import Slide, captioned_scene, draw_slide
from arena.view.bout.scene import Scene, draw_scene
from arena.view.hints import hint_line
from arena.view.palette import KEY, QUIET
from arena.view.picture import Line, Picture, fit, line, title_bar
from arena.view.playback.reel import Reel

# After so many bouts, the slides come round again for whoever has just walked up.
BOUTS = 4

_STEPS = {"enter": 1, "right": 1, "pagedown": 1, "l": 1, "down": 1}
_STEPS |= {"left": -1, "backspace": -1, "pageup": -1, "h": -1, "up": -1}
# Someone who is stepping through is reading, and must not be hurried.
_SECONDS_FOR_A_READER = 30


class DemoScreen(PictureScreen[None]):
    def __init__(self) -> None:
        super().__init__()
        self.place = 0
        self._script = Script()
        self._paused = False
        self._coming: deque[tuple[float, Slide | Scene]] = deque()
        self._shown: Slide | Scene = Slide([])

    def on_mount(self) -> None:
        self._go(0, by_hand=False)

    def _go(self, place: int, *, by_hand: bool) -> None:
        self.place = max(0, place) % (len(CHAPTERS) + BOUTS)
        self._coming.clear()
        if self.place < len(CHAPTERS):
            self._queue_chapter(by_hand)
        else:
            self._queue_bout()
        self._show_next()

    def _queue_chapter(self, by_hand: bool) -> None:
        *shots, last = CHAPTERS[self.place](self._script)
        seconds = last.seconds
        if self._paused or not self.app.animated:
            shots, seconds = [], seconds + sum(shot.seconds for shot in shots)
        self._coming += [(shot.seconds, shot.slide) for shot in shots if shot.whole or not by_hand]
        self._coming.append((_SECONDS_FOR_A_READER if by_hand else seconds, last.slide))

    def _queue_bout(self) -> None:
        script = self._script
        rules = (script.drzhp, script.contested)[(self.place - len(CHAPTERS)) % 2]
        reel = Reel(script.computer_bout(rules))
        for position in range(reel.last + 1):
            scene = reel.scene_at(position)._replace(news=1, scrolls=False)
            beats = reel.beats_at(position, self.app.animated)
            self._coming += [(beat.seconds, scene._replace(beat=beat)) for beat in beats]

    def _show_next(self) -> None:
        seconds, self._shown = self._coming.popleft()
        self.after(seconds, self._on_time)
        self.redraw()

    def _on_time(self) -> None:
        if self._paused:
            return
        if self._coming:
            self._show_next()
        else:
            self._go(self.place + 1, by_hand=False)

    def draw(self, width: int, height: int) -> Picture:
        shown = self._shown
        if isinstance(shown, Scene):
            rules = shown.world.rules
            about = line((f" {rules.name}: ", KEY), (rules.about, QUIET))
            return draw_scene(shown._replace(footer=[about, self._hints()]), width, height)
        if shown.scene:
            scene = shown.scene._replace(footer=[self._hints()])
            return draw_scene(captioned_scene(shown, scene, width, height), width, height)
        dots = " ".join("●" if at <= self.place else "○" for at in range(len(CHAPTERS)))
        return [
            title_bar("Arena", f"paused  {dots}" if self._paused else dots, width),
            *draw_slide(shown, width, height - 2),
            fit(self._hints(), width),
        ]

    def _hints(self) -> Line:
        pause = "play on" if self._paused else "pause"
        return hint_line((("Enter", "next"), ("←", "back"), ("Space", pause), ("Esc", "leave")))

    def pressed(self, key: str) -> None:
        if key in _STEPS:
            self._go(self.place + _STEPS[key], by_hand=True)
        elif key == "home":
            self._go(0, by_hand=True)
        elif key == "space":
            self._paused = not self._paused
            self._pause_or_play()
        elif key in ("escape", "q"):
            self.leave(None)

    def _pause_or_play(self) -> None:
        if not self._paused:
            self._on_time()
        elif isinstance(self._shown, Slide):
            self._go(self.place, by_hand=True)

    def clicked(self, x: int, y: int, button: int) -> None:
        self._go(self.place + (1 if button == 1 else -1), by_hand=True)
