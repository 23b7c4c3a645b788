"""The keys of the bout screen."""

from arena.engine.actions import offered
from arena.engine.actions.action import Action
from arena.engine.grid import Cell

_MOVES = {
    (-1, 0): ("left", "h", "4"),
    (1, 0): ("right", "l", "6"),
    (0, -1): ("up", "k", "8"),
    (0, 1): ("down", "j", "2"),
    (-1, -1): ("home", "y", "7"),
    (1, -1): ("pageup", "u", "9"),
    (-1, 1): ("end", "b", "1"),
    (1, 1): ("pagedown", "n", "3"),
}
DIRECTION_OF: dict[str, Cell] = {key: way for way, keys in _MOVES.items() for key in keys}
# These have no diagonals, so a first one may be only half of a step.
ARROW_KEYS = ("left", "right", "up", "down")
HAND_OVER = "o"

ACTIONS_OF: dict[str, list[Action]] = {}
for action in offered(as_written=False):
    ACTIONS_OF.setdefault(action.key, []).append(action)
NO_ACTION = next(key for key, actions in ACTIONS_OF.items() if actions[0].idle)
# The middle of the number pad.
ACTIONS_OF["5"] = ACTIONS_OF[NO_ACTION]
