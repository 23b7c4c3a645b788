"""The bout screen's input: keys and clicks become commands, or ways to look at the bout."""

from typing import TYPE_CHECKING

from textual import events

from arena.dice.seeds import fresh_seed
from arena.engine.actions import ACTIONS
from arena.engine.commands import Command
from arena.engine.grid import Cell
from arena.engine.legality import objection
from arena.rules.ruleset import Ruleset
from arena.ui.bout import prompts
from arena.ui.bout.draft_turn import DraftTurn
from arena.ui.bout.keys import ACTIONS_OF, ARROW_KEYS, DIRECTION_OF, HAND_OVER
from arena.ui.bout.showing import ShownBout
from arena.view.bout.examine import describe
from arena.view.bout.log_pane import SCROLL_KEYS
from arena.view.bout.moments import STILL
from arena.view.log.narration import LogEntry
from arena.view.palette import BAD
from arena.view.picture import line

if TYPE_CHECKING:
    from arena.ui.bout.questions import Instruction

_ALL_SAVED = (
    "Every turn so far is saved. A career picks up here; an exhibition can be taken over from its"
    " replay."
)
_NOT_SAVED = "The last turn could not be saved, and will be lost."


class BoutScreen(ShownBout):
    """Dismisses with the whole recording."""

    _hovered: Cell | None = None
    # Whether the key before this one was answered with the warning of a marked cell.
    _warned = False

    def order(self, command: Command) -> None:
        """Carry out the player's command, or say why not. What may be regretted asks first."""
        if not (choice := self.choice):
            return
        if reason := objection(self.world, choice.who, command):
            if choice.step and not self.world.free(choice.step):
                choice.place(None)
            elif (other := choice.other_target(command)) is not None:
                choice.pick(other)
                reason = f"Target is now {self.cast.labels[other]}: press again. {reason}"
            self.message = line((reason, BAD))
            return
        action = ACTIONS[command.verb]
        commits = not action.strikes_at_once and choice.ends_in_danger(command)
        if action.question or commits or choice.comrades_caught(command):
            from arena.ui.bout.questions import question_before

            if question := question_before(choice, command):
                self.app.ask(question, self._answered)
                return
        self._act(command)

    def _answered(self, answer: "Command | Instruction") -> None:
        """From another screen, so no key of this one draws the result."""
        if isinstance(answer, Command):
            self._act(answer)
        elif self.running.save():
            if answer.order:
                self.running.orders.give(answer.order, answer.fighters)
            else:
                self.running.orders.cancel(answer.fighters)
            self._play_on()
        self.redraw()

    def _chosen(self, command: Command) -> None:
        self.order(command)
        self.redraw()

    def _act(self, command: Command) -> None:
        # A turn that could not be saved is not followed by another.
        if not self.running.save():
            return
        who = self.world.actor
        if command.target is not None and command.target in self.world.foes(who):
            self._last_targets[who] = command.target
        elif self.choice:
            self._last_targets[who] = self.choice.target
        self._scrolled = 0
        if self._lesson:
            self._lesson.move_on()
        self.running.play(command)
        self._play_on()
        if self.world.ending:
            self.app.latch(firm=True)

    def pressed(self, key: str) -> None:
        self._warned, self.message = self.message == prompts.STILL_MARKED, ()
        if self.choice:
            self._beat = STILL
        if self.running.unattended:
            self._spectator_key(key)
        elif self._skip() and not self._look(key):
            if self.choice:
                self._player_key(self.choice, key)
            elif key in ("enter", "space"):
                self._leave()

    def _spectator_key(self, key: str) -> None:
        if key == "space":
            self._paused = not self._paused
        elif key in (HAND_OVER, "escape"):
            if not self.running.only_watching:
                self.running.orders.cancel(self.running.under_orders)
                self._skip()
        elif not self._look(key) and (key == "enter" or self.running.only_watching):
            self._skip()

    def _player_key(self, choice: DraftTurn, key: str) -> None:
        if key in DIRECTION_OF:
            self._push(choice, DIRECTION_OF[key], key in ARROW_KEYS or choice.pinned)
        elif key in ACTIONS_OF:
            self.order(choice.command(*ACTIONS_OF[key]))
        elif key == "enter":
            self._do_the_obvious(choice)
        elif key in ("tab", "shift+tab"):
            choice.pick_next(1 if key == "tab" else -1)
        elif key == "space":
            from arena.ui.bout.actions import ActionsScreen

            self.app.ask(ActionsScreen(self.scene(), choice), self._chosen)
        elif key == HAND_OVER:
            self._ask_who_commands(choice)
        elif key in ("escape", "backspace") and (choice.ghost or choice.leaning):
            choice.place(None)
        elif key == "escape":
            self._lesson, self._scrolled = None, 0

    def _do_the_obvious(self, choice: DraftTurn) -> None:
        """An Enter from habit must not leave a fighter under a blow that they could step from."""
        command = choice.obvious()
        heedless = not (choice.ghost or choice.pinned or self._warned) and choice.allows(command)
        if heedless and choice.ends_in_danger(command):
            self.message = prompts.STILL_MARKED
        else:
            self.order(command)

    def _ask_who_commands(self, choice: DraftTurn) -> None:
        from arena.ui.bout.questions import ask_who_commands

        team = self.world.team[self.world.side[choice.who]]
        ours = [who for who in self.running.people if who in team]
        question = ask_who_commands(self.world, ours, self.running.under_orders)
        self.app.ask(question, self._answered)

    def _push(self, choice: DraftTurn, direction: Cell, lean: bool) -> None:
        """One arrow too many must not throw a blow away, or end a turn under an attack."""
        if choice.ghost and not choice.pinned:
            choice.place(None)
        command = choice.push(direction, lean=lean)
        if command and command.target is None and choice.obvious().target is not None:
            self.message = prompts.ONE_STEP
        elif command and choice.ends_in_danger(command):
            choice.pick(choice.target if command.target is None else command.target)
            self.message = prompts.STILL_MARKED
        elif command:
            self.order(command)

    def _look(self, key: str) -> bool:
        """The keys that spend no turn and work at any time. False for any other."""
        if key == "x":
            self._examine(self.world.cell[self.choice.target if self.choice else self.world.actor])
        elif key in SCROLL_KEYS:
            self._scroll(SCROLL_KEYS[key] * max(1, self._plan().log.height - 1))
        elif key == "v":
            self._show_rolls()
        elif key in ("?", "f1"):
            from arena.ui.bout.help import help_screen

            self.app.push_screen(help_screen(self.world, self._rules_may_change))
        elif key == "R" and self._rules_may_change and not self.world.ending:
            from arena.ui.rules_editor import RulesEditor

            self.app.push_screen(RulesEditor(self.world.rules), self._change_rules)
        elif key == "A":
            self.app.change_settings(animation=not self.app.settings.animation)
            self.message = line(f"Animation is {'on' if self.app.animated else 'off'}.")
        elif key in ("q", "Q") and self.world.ending:
            self._leave()
        elif key in ("q", "Q"):
            question = _ALL_SAVED if self.running.save() else _NOT_SAVED
            self.app.confirm("Leave the bout", question, self._leave, "Leave", "Fight on")
        else:
            return False
        return True

    def _change_rules(self, rules: Ruleset | None) -> None:
        if rules and rules != self.world.rules and not self.world.ending and self.running.save():
            self.running.change_rules(rules, fresh_seed())
            self.match = self.running.match
            self._play_on()
            self.redraw()

    def _leave(self) -> None:
        self.running.save()
        self.leave(self.running.recording)

    def _examine(self, cell: Cell) -> None:
        from arena.ui.bout.examine import ExamineScreen

        self.app.push_screen(ExamineScreen(self.scene(), cell), self._choose_target)

    def _show_rolls(self, entry: LogEntry | None = None) -> None:
        from arena.ui.bout.rolls import RollsScreen

        self.app.push_screen(RollsScreen(self.world, self.running.turns, entry))

    def _choose_target(self, who: int | None) -> None:
        if self.choice and who is not None and who in self.world.foes(self.choice.who):
            self.choice.pick(who)

    def scrolled(self, by: int) -> None:
        self._scroll(-by)

    def _scroll(self, rows: int) -> None:
        self._scrolled = self.scene().scrolled(self._plan(), rows)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """Over the nine cells the ghost follows, and over any other the rule says what is there."""
        cell, choice = self._plan().cell_at(event.screen_x, event.screen_y), self.choice
        if cell == self._hovered:
            return
        self._hovered = cell
        self.message = describe(self.world, cell, self.viewer)[0] if cell else ()
        if choice:
            choice.hover(cell)
            self.message = () if cell == choice.ghost else self.message
        self.redraw()

    def clicked(self, x: int, y: int, button: int) -> None:
        self.message = ()
        if not (self.running.unattended or self._skip()):
            return
        scene, plan, choice = self.scene(), self._plan(), self.choice
        listed, cell = scene.fighter_at(plan, x, y), scene.cell_at(plan, x, y)
        if entry := scene.entry_at(plan, x, y):
            self._show_rolls(entry)
        elif cell and choice and button == 1 and choice.takes_a_click(cell, listed):
            if command := choice.click(cell):
                self.order(command)
        elif cell:
            self._examine(cell)
