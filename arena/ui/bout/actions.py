"""Every action, with what it would deal, cost and gain, or the reason that it cannot be done."""

from functools import cache

from arena.engine.actions import ACTIONS, offered
from arena.engine.commands import Command
from arena.engine.foresight import chance_of
from arena.engine.legality import action_objection, objection
from arena.ui.bout.draft_turn import DraftTurn
from arena.ui.bout.hints import step_arrow, warning_of
from arena.ui.bout.keys import ACTIONS_OF
from arena.ui.list_screen import ListScreen
from arena.view.bout.gains import gains_of
from arena.view.bout.moments import STILL
from arena.view.bout.scene import Scene, draw_scene
from arena.view.bout.turn_odds import figure, outlook_of
from arena.view.cast import cast_of
from arena.view.hints import hint_line
from arena.view.palette import BAD, GOOD, KEY, QUIET, STRONG
from arena.view.picture import Line, Picture, line, shorten, whole_clauses
from arena.view.wording import percent

_HINTS = hint_line((("↑↓", "compare the odds"), ("Enter", "do it"), ("Esc", "back")))
_HEADING = line(("Actions", KEY), ("        works deals takes falls", QUIET))


class ActionsScreen(ListScreen[Command | None]):
    def __init__(self, scene: Scene, choice: DraftTurn) -> None:
        super().__init__()
        self._scene, self._choice, world = scene, choice, scene.world
        self._actions = {
            command: action
            for action in offered(world.as_written)
            for command in choice.commands(action)
        }
        self._reasons = {each: objection(world, choice.who, each) for each in self._actions}
        self._row = cache(self._whole_row)
        # What can be done, then what needs only a better position, then the rest.
        self._commands = sorted(
            self._actions,
            key=lambda command: (
                self._reasons[command] is not None,
                action_objection(world, choice.who, ACTIONS[command.verb]) is not None,
                self._actions[command].key != "Enter",
            ),
        )

    def draw(self, width: int, height: int) -> Picture:
        command, log = self._commands[self.chosen], self._scene.plan(width, height).log
        scene = self._scene._replace(
            aim=self._scene.aim if self._reasons[command] else command,
            beat=STILL,
            message=_HEADING,
            pane=self.list_rows(log.top, log.width, log.height),
            footer=[whole_clauses(line(" ", self._actions[command].about), width), _HINTS],
        )
        return draw_scene(scene, width, height)

    def length(self) -> int:
        return len(self._commands)

    def row(self, place: int, width: int) -> Line:
        command = self._commands[place]
        # Part of a reason is better than none.
        cut = shorten if self._reasons[command] else whole_clauses
        return cut(self._row(command), width)

    def _whole_row(self, command: Command) -> Line:
        choice, world, action = self._choice, self._scene.world, self._actions[command]
        # Here Enter takes the chosen line, which at first is the top one.
        misleads = action.key == "Enter" and command != self._commands[0]
        key = f"{'' if misleads else action.key:>5} "
        name = f"{action.label(world, choice.who).partition(' (')[0]:<9}"
        if reason := self._reasons[command]:
            return line((f"{key} {name}   Not now. {reason}", QUIET))
        outlook = outlook_of(world, command, choice.target, choice.who)
        chance, own = chance_of(world, choice.who, command), outlook.own
        # An attack that waits on the foe may never be made.
        deals = figure(own, "mean") if action.manners else ""
        deals += "?" if deals and own.supposed else ""
        takes, falls = (figure(outlook.together, each) for each in ("mean", "fells"))
        gains, warning = gains_of(world, command), warning_of(choice, command)
        row = line(
            (key, KEY),
            (f"{step_arrow(choice, command):1}{name}", STRONG),
            f"{'' if chance is None else percent(chance):>6}{deals:>6}{takes:>6}",
            (f"{'' if falls == '0%' else falls:>6}  ", BAD),
            warning,
            (", ".join(gains.words), GOOD),
        )
        about = "" if gains.words or warning else action.about
        about = f": {gains.meaning}" if gains.meaning else about
        if command.target is not None and not action.at_a_foe:
            return line(row, cast_of(world.setup).name(command.target))
        return line(row, about.removesuffix("."))

    def pressed(self, key: str) -> None:
        if key in ACTIONS_OF:
            self.leave(self._choice.command(*ACTIONS_OF[key]))
        elif key in ("space", "left", "right"):
            self.leave()
        else:
            super().pressed(key)

    def select(self) -> None:
        self.leave(self._commands[self.chosen])

    def clicked(self, x: int, y: int, button: int) -> None:
        if self.place_at(y) is None:
            self.leave()
        else:
            super().clicked(x, y, button)
