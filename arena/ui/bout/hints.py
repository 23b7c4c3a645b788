"""The last two rows of a bout: only what can be done now, with its odds and what it would gain."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from arena.engine.actions import ACTIONS, blow_at, cells_under, offered
from arena.engine.actions.action import standing_on
from arena.engine.commands import Command
from arena.engine.foresight import chance_of
from arena.engine.grid import heading
from arena.engine.legality import action_objection
from arena.ui.bout.draft_turn import DraftTurn
from arena.ui.bout.keys import HAND_OVER, NO_ACTION
from arena.view.bout.gains import gains_of
from arena.view.bout.tiles import ARROWS, MARKED
from arena.view.cast import cast_of
from arena.view.hints import afterword, hint, hint_line
from arena.view.palette import BAD, GOOD
from arena.view.picture import Line, line, width_of
from arena.view.wording import percent

MARK = line((MARKED.face, MARKED.style))

_STEP, _DIAGONAL = ("←↑↓→", "step"), ("yubn", "diagonal")
_ANY_STEP = ("←↑↓→ yubn", "step")
_TARGET, _ACTIONS = ("Tab", "target"), ("Space", "actions")
_EXAMINE, _ROLLS, _RULES = ("x", "examine"), ("v", "rolls"), ("R", "rules")
_AUTO, _TAKE_BACK = (HAND_OVER, "auto"), (HAND_OVER, "take back")
_LEAVE, _HELP = ("q", "leave"), ("?", "help")
_WITH_A_GHOST = ((NO_ACTION, "only step"), ("Esc", "undo"))
# In a narrow window these give way, in this order. Help lists them all.
_SPARED = (_RULES, _DIAGONAL, _ROLLS, _LEAVE, _EXAMINE, _AUTO, _TAKE_BACK)
_LONGEST_NAME = 14

_LOOKING_ON = (("Space", "pause"), ("Enter", "skip"), _EXAMINE, _ROLLS, _LEAVE, _HELP)
WATCHING = [(), hint_line(_LOOKING_ON)]
UNATTENDED = [(), hint_line((_TAKE_BACK, *_LOOKING_ON))]
ENDED = [(), hint_line((("Enter", "continue"), _EXAMINE, _ROLLS, _HELP))]


class _Offer(NamedTuple):
    """The parts of one action's hint."""

    key: str
    name: str
    whom: str
    chance: str
    gain: str
    warning: Line
    # Whether this very position makes it worth a look.
    timely: bool

    def drawn(self, *, brief: bool = False) -> Line:
        in_full = self.timely or not brief
        parts = self.name, "" if brief else self.whom, self.chance if in_full else ""
        words = " ".join(filter(None, parts))
        gain = (f"{self.gain} ", GOOD) if self.gain else ()
        return line(_hint_words(self.key, words), afterword(self.key, line(gain, self.warning)))


def action_hints(choice: DraftTurn, width: int) -> Line:
    """A full row loses names and chances before actions, and keeps the timely to the last."""
    offers = _offers(choice)
    kept = {each: each.drawn() for each in offers}
    if _fits(kept.values(), width):
        return line(*kept.values())
    kept = {each: each.drawn(brief=True) for each in offers}
    by_worth = sorted(offers, key=lambda each: not each.timely)
    for each in by_worth[::-1]:
        if not _fits(kept.values(), width):
            del kept[each]
    for each in sorted(kept, key=lambda each: bool(each.whom)):
        if _fits((kept | {each: each.drawn()}).values(), width):
            kept[each] = each.drawn()
    return line(*kept.values())


def _fits(hints: Iterable[Line], width: int) -> bool:
    """The last one's margin need not."""
    return sum(map(width_of, hints)) <= width + 1


def _offers(choice: DraftTurn) -> list[_Offer]:
    world, obvious = choice.world, choice.obvious()
    commands = {"Enter": obvious} if choice.allows(obvious) else {}
    # Enter is taken, so the strike is reached through the list of actions, which opens on it.
    if ACTIONS[obvious.verb].cures and choice.allows(blow := blow_at(choice.target, choice.step)):
        commands["Space"] = blow
    for action in offered(world.as_written):
        shown = action.hint != "none" or (action.cures and action.verb != obvious.verb)
        if shown and action.key not in commands and not action_objection(world, choice.who, action):
            command = choice.command(action)
            if choice.allows(command) and not _falls_on_no_foe(choice, command):
                commands[action.key] = command
    return [_offer(choice, key, command) for key, command in commands.items()]


def _falls_on_no_foe(choice: DraftTurn, command: Command) -> bool:
    world, action = choice.world, ACTIONS[command.verb]
    if action.strikes_at_once or not action.at_a_foe:
        return False
    caught = standing_on(world, cells_under(world, choice.who, command))
    return set(caught).isdisjoint(world.foes(choice.who))


def _offer(choice: DraftTurn, key: str, command: Command) -> _Offer:
    """`↗shove 60% into pit`, where the arrow is a step that the ghost does not already show."""
    world, action, cast = choice.world, ACTIONS[command.verb], cast_of(choice.world.setup)
    arrow = step_arrow(choice, command)
    name = (arrow if choice.ghost is None else "") + action.label(world, choice.who)
    if action.at == "cell":
        name = f"{action.name} {arrow}"
    whom = ""
    if key == "Enter" and command.target is not None and len(world.side) > 2:
        whom = cast.short_label(command.target, _LONGEST_NAME)
    chance = None if action.hint == "name" else chance_of(world, choice.who, command)
    gains = gains_of(world, command)
    gain = gains.words[0] if gains.timely else ""
    timely = gains.timely or key in ("Enter", "Space") or (action.aimed and not action.at_a_foe)
    warning = warning_of(choice, command)
    return _Offer(key, name, whom, "" if chance is None else percent(chance), gain, warning, timely)


def warning_of(choice: DraftTurn, command: Command) -> Line:
    """Whom of their own a legal command would catch, if it is dodged, or ends under an attack."""
    words: Line = ()
    if caught := choice.comrades_caught(command):
        tokens = [line(cast_of(choice.world.setup).token(who), " ") for who in caught]
        words = line(("hits ", BAD), *tokens)
    if choice.would_be_dodged(command):
        words = line(words, ("likely dodged ", BAD))
    return line(words, MARK, " ") if choice.ends_in_danger(command) else words


@lru_cache(maxsize=256)
def _hint_words(key: str, words: str) -> Line:
    return hint(key, words, margin=" ")


@lru_cache(maxsize=32)
def other_hints(
    width: int, *, with_ghost: bool, many_foes: bool, handed_over: bool, rules_may_change: bool
) -> Line:
    hints = [_STEP, _DIAGONAL, *(_WITH_A_GHOST if with_ghost else ())]
    hints += [*([_TARGET] if many_foes else []), _ACTIONS, _TAKE_BACK if handed_over else _AUTO]
    hints += [_EXAMINE, _ROLLS, *([_RULES] if rules_may_change else []), _LEAVE, _HELP]
    for spared in _SPARED:
        if spared in hints and width_of(hint_line(hints)) > width + 1:
            hints.remove(spared)
            hints[0] = _STEP if _DIAGONAL in hints else _ANY_STEP
    return hint_line(hints)


def step_arrow(choice: DraftTurn, command: Command) -> str:
    return ARROWS[heading(choice.home, command.cell)] if command.cell else ""
