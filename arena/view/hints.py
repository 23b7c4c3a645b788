"""Hints: a key and what it does. Each one's style carries its key, so that a click presses it."""

import re
from collections.abc import Iterable
from functools import cache

from rich.style import Style

from arena.view.palette import KEY, QUIET
from arena.view.picture import Line, line

Hint = tuple[str, str]

_NAMES = {
    "↑": "up", "↓": "down", "←": "left", "→": "right",
    "Esc": "escape", "PgUp": "pageup", "PgDn": "pagedown",
}  # fmt: skip
# One key of a hint such as "↑↓ PgUp PgDn", "1-7" or "Ctrl+S", with what parts it from the last.
_KEY = re.compile(r"(?:(?<=.)[ -])?(Ctrl\+.|[A-Z][A-Za-z]+|\S)")


def hint_line(hints: Iterable[Hint]) -> Line:
    return line(*[hint(keys, does, margin=" ") for keys, does in hints])


def hint(keys: str, does: str, *, margin: str = "") -> Line:
    """Of several keys, the margin before them presses the first, and the words press the last."""
    found = [(each[0], _name(each[1])) for each in _KEY.finditer(keys)]
    first, last = found[0][1], found[-1][1]
    return line(
        (margin, _pressing(first, QUIET)) if margin else (),
        *[(text, _pressing(key, KEY)) for text, key in found],
        (f" {does}{margin}", _pressing(last, QUIET)),
    )


def afterword(key: str, words: Line) -> Line:
    """More of one key's hint, in styles of its own."""
    return line(*[(text, _pressing(_name(key), style or QUIET)) for text, style, _ in words])


def key_under(style: Style) -> str | None:
    """A character, or a key's name such as `escape`."""
    return style.meta.get("key")


def _name(key: str) -> str:
    return _NAMES.get(key, key if len(key) == 1 else key.lower())


@cache
def _pressing(key: str, style: Style) -> Style:
    return style + Style(meta={"key": key})
