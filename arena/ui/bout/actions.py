"""Every action with its odds, or the reason that it cannot be done. The panel follows along."""

from textual import events

from arena.engine.commands import MANOEUVRES, Command
from arena.engine.legality import objection, verb_objection
from arena.ui.bout.keys import VERBS_OF
from arena.ui.canvas import PictureScreen, key_of
from arena.view.moments import STILL
from arena.view.palette import CHOSEN, KEY, PLAIN, QUIET, STRONG
from arena.view.picture import Line, Picture, fit, hint_line, line, window
from arena.view.prospects import chance_of, command_for
from arena.view.scene import Scene, draw_scene, plan_for
from arena.view.verbs import VERB_WORDS
from arena.view.wording import percent

_HINTS = hint_line((("↑↓", "compare the odds"), ("Enter", "do it"), ("Esc", "back")))


class ActionsScreen(PictureScreen[Command | None]):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene, world = scene, scene.world
        commands = [
            command_for(world, world.actor, verb, scene.target)
            for verb in VERB_WORDS
            if not (world.as_written and verb in MANOEUVRES)
        ]
        self._reasons = {command: objection(world, world.actor, command) for command in commands}
        # What can be done, then what needs only a better position, then the rest.
        self._commands = sorted(
            commands,
            key=lambda command: (
                self._reasons[command] is not None,
                verb_objection(world, world.actor, command.verb) is not None,
            ),
        )
        self._chosen = 0

    def draw(self, width: int, height: int) -> Picture:
        command = self._commands[self._chosen]
        legal = sum(reason is None for reason in self._reasons.values())
        scene = self._scene._replace(
            aim="strike" if self._reasons[command] else command.verb,
            beat=STILL,
            message=line(("Actions", KEY), (f"  {legal} possible now", QUIET)),
            pane=[self._row(index, width) for index in self._shown()],
            footer=[(), _HINTS],
        )
        return draw_scene(scene, width, height)

    def _shown(self) -> range:
        return window(self._chosen, len(self._commands), plan_for(*self.app.size).log_height)

    def _row(self, index: int, width: int) -> Line:
        command, world = self._commands[index], self._scene.world
        words, reason = VERB_WORDS[command.verb], self._reasons[command]
        chance = chance_of(world, world.actor, command)
        parts = (
            f" {words.key:>5} ",
            f"{words.name:<14}",
            f"{'' if chance is None else percent(chance):>4}  ",
            f"Not now. {reason}" if reason else words.about,
        )
        styles = (QUIET,) * 4 if reason else (KEY, STRONG, PLAIN, PLAIN)
        if index == self._chosen:
            return fit(line(("".join(parts), CHOSEN)), width, CHOSEN)
        return line(*zip(parts, styles, strict=True))

    def on_key(self, event: events.Key) -> None:
        event.stop()
        key = key_of(event)
        keyed = [command for command in self._commands if command.verb in VERBS_OF.get(key, ())]
        if key in ("up", "k", "down", "j"):
            self.scrolled(-1 if key in ("up", "k") else 1)
        elif key == "enter" or keyed:
            self.leave(keyed[0] if keyed else self._commands[self._chosen])
        elif key in ("escape", "space", "q"):
            self.leave(None)

    def scrolled(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(self._commands)
        self.redraw()

    def clicked(self, x: int, y: int, button: int) -> None:
        shown, row = self._shown(), y - plan_for(*self.app.size).log_top
        if not 0 <= row < len(shown):
            self.leave(None)
        elif shown[row] == self._chosen:
            self.leave(self._commands[self._chosen])
        else:
            self.scrolled(shown[row] - self._chosen)
