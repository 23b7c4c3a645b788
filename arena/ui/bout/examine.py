"""A cursor on the sand that tells what is under it."""

from arena.engine.grid import Cell, shift
from arena.engine.layout import HEIGHT, WIDTH
from arena.ui.bout.keys import DIRECTION_OF
from arena.ui.canvas import PictureScreen
from arena.view.bout.examine import describe, who_is_at
from arena.view.bout.log_pane import SCROLL_KEYS
from arena.view.bout.moments import STILL
from arena.view.bout.scene import Scene, draw_scene
from arena.view.hints import hint, hint_line
from arena.view.palette import KEY
from arena.view.picture import Picture, line, wrap

_HINTS = hint_line(
    (
        ("←↑↓→", "look"),
        ("Tab", "next fighter"),
        ("s", "sheet"),
        ("Enter", "target"),
        ("Esc", "back"),
    )
)


class ExamineScreen(PictureScreen[int | None]):
    """Dismisses with the fighter to target, if one was chosen."""

    def __init__(self, scene: Scene, cursor: Cell) -> None:
        super().__init__()
        self._scene, self._cursor = scene, cursor
        # The first row of the description that is on show.
        self._first = 0

    def draw(self, width: int, height: int) -> Picture:
        scene = self._scene
        log = scene.plan(width, height).log
        told = describe(scene.world, self._cursor, scene.viewer)
        rows = [row for each in told for row in wrap(line(" ", each), log.width - 1, 3)]
        self._first = min(self._first, max(0, len(rows) - log.height))
        more = hint(">", "more") if len(rows) > self._first + log.height else ()
        scene = scene._replace(
            cursor=self._cursor,
            beat=STILL,
            message=line(("Examine", KEY), "  " if more else "", more),
            pane=rows[self._first :],
            footer=[*[()] * (len(scene.footer) - 1), _HINTS],
        )
        return draw_scene(scene, width, height)

    def pressed(self, key: str) -> None:
        world = self._scene.world
        who = who_is_at(world, self._cursor)
        self._first = max(0, self._first - 2 * SCROLL_KEYS[key]) if key in SCROLL_KEYS else 0
        if key in DIRECTION_OF:
            x, y = shift(self._cursor, DIRECTION_OF[key])
            self._cursor = max(0, min(WIDTH - 1, x)), max(0, min(HEIGHT - 1, y))
        elif key in ("tab", "shift+tab"):
            cells = list(dict.fromkeys([world.cell[each] for each in world.side]))
            place = -1 if who is None else cells.index(self._cursor)
            self._cursor = cells[(place + (1 if key == "tab" else -1)) % len(cells)]
        elif key == "s" and who is not None:
            from arena.ui.sheet import sheets

            self.app.push_screen(sheets(world.fighter[who].name, [world.fighter[who]], world.rules))
        elif key in ("enter", "escape", "x", "q"):
            self.leave(who if key == "enter" else None)

    def clicked(self, x: int, y: int, button: int) -> None:
        if cell := self._scene.cell_at(self._scene.plan(*self.app.size), x, y):
            self._cursor = cell
        else:
            self.leave(None)
