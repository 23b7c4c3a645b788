"""The replay viewer."""

from functools import lru_cache

from arena.engine.grid import Cell
from arena.replay.recording import Recording
from arena.rules.ruleset import Ruleset
from arena.ui.replay.player import PlayerScreen
from arena.view.bout.log_pane import SCROLL_KEYS
from arena.view.bout.moments import Beat
from arena.view.bout.scene import Scene, draw_scene
from arena.view.hints import hint_line
from arena.view.log.narration import LogEntry
from arena.view.palette import QUIET
from arena.view.picture import Line, Picture, line, width_of
from arena.view.playback.captions import STOPS_HERE
from arena.view.playback.reel import Reel
from arena.view.playback.timeline import LEGEND, draw_ruler, draw_timeline

_HINTS = (
    ("Space", "play"),
    ("←→", "step"),
    ("t", "take over"),
    ("c", "compare"),
    ("e", "export"),
    ("x", "examine"),
    ("+", "faster"),
    ("-", "slower"),
)
_KEPT_HINTS = (("Esc", "back"), ("?", "help"))
_LOG_HINTS = hint_line((("n", "next"), ("v", "rolls")))
_HEIGHT_FOR_A_RULER = 28


class ReplayScreen(PlayerScreen):
    """Plays from the start, or opens paused at `position`."""

    def __init__(self, recording: Recording, position: int | None = None) -> None:
        self.reel = Reel(recording)
        super().__init__(self.reel.rounds, self.reel.highlights, position or 0)
        self._autoplay = position is None
        # The position at which the log was scrolled back, and by how many rows.
        self._scrolled = 0, 0

    def on_mount(self) -> None:
        if self._autoplay:
            self.play()

    def beats_at(self, position: int) -> list[Beat]:
        return self.reel.beats_at(position, self.app.animated)

    def scene(self) -> Scene:
        width, height = self.app.size
        footer = draw_timeline(self.reel, self.position, width)
        if height >= _HEIGHT_FOR_A_RULER:
            footer.append(draw_ruler(self.reel, width))
        scene = self.reel.scene_at(self.position, [*footer, _hints(self.playing, width)])
        note = line(LEGEND, _LOG_HINTS)
        if self.position == self.last and not scene.world.ending:
            note = line((STOPS_HERE, QUIET))
        at, back = self._scrolled
        scene = scene._replace(
            beat=self.beat or scene.beat, news=1, back=back if at == self.position else 0
        )
        if scene.log(scene.plan(width, height)).way_to_more:
            return scene._replace(message=self.status())
        return scene._replace(message=line(self.status(), "   ", note))

    def draw(self, width: int, height: int) -> Picture:
        return draw_scene(self.scene(), width, height)

    def timeline_rows(self) -> range:
        height = self.app.size.height
        return range(height - len(self.scene().footer), height - 1)

    def pressed(self, key: str) -> None:
        if key == "v":
            self._show_rolls()
        elif key in SCROLL_KEYS:
            self._scroll(SCROLL_KEYS[key])
        elif key == "x":
            world = self.reel.world_at(self.position)
            self._examine(world.cell[world.actor])
        elif key == "t":
            from arena.ui.replay.takeover import TakeOverDialog

            dialog = TakeOverDialog(self.reel, self.position)
            self.app.ask(dialog, dialog.play_on)
        elif key == "c":
            from arena.ui.replay.rules_dialog import CompareDialog

            self.app.ask(CompareDialog(self.reel.end.rules), self._compare)
        elif key == "e":
            from arena.ui.replay.exporting import offer_export

            offer_export(self.app, self.reel)
        elif key in ("?", "f1"):
            from arena.ui.replay import help

            self.app.push_screen(help.help_screen("Replay keys", help.VIEWER))
        else:
            super().pressed(key)

    def clicked(self, x: int, y: int, button: int) -> None:
        scene = self.scene()
        plan = scene.plan(*self.app.size)
        if entry := scene.entry_at(plan, x, y):
            self._show_rolls(entry)
        elif cell := scene.cell_at(plan, x, y):
            self._examine(cell)

    def _scroll(self, pages: int) -> None:
        self.seek(self.position)
        scene = self.scene()
        plan = scene.plan(*self.app.size)
        self._scrolled = self.position, scene.scrolled(plan, pages * max(1, plan.log.height - 1))

    def _show_rolls(self, entry: LogEntry | None = None) -> None:
        from arena.ui.bout.rolls import RollsScreen

        world, turns = self.reel.world_at(self.position), self.reel.turns[: self.position]
        self.app.push_screen(RollsScreen(world, turns, entry))

    def _examine(self, cell: Cell) -> None:
        from arena.ui.bout.examine import ExamineScreen

        self.app.push_screen(ExamineScreen(self.scene(), cell))

    def _compare(self, rules: Ruleset) -> None:
        from arena.ui.replay.versus import VersusScreen

        self.app.push_screen(VersusScreen(self.reel.recording, rules))


@lru_cache(maxsize=8)
def _hints(playing: bool, width: int) -> Line:
    hints = [("Space", "pause") if playing else _HINTS[0], *_HINTS[1:]]
    while width_of(hint_line([*hints, *_KEPT_HINTS])) > width + 1:
        hints.pop()
    return hint_line([*hints, *_KEPT_HINTS])
