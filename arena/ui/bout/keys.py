"""The keys of the bout screen."""

from arena.engine.commands import Verb
from arena.engine.grid import Cell
from arena.view.verbs import VERB_WORDS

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

VERBS_OF: dict[str, list[Verb]] = {"5": ["wait"]}
for verb, words in VERB_WORDS.items():
    VERBS_OF.setdefault(words.key, []).append(verb)
