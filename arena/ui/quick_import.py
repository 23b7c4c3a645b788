"""Importing Textual without the parts that the game never starts, which take a tenth of a start."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from types import ModuleType
from typing import Any

_PALETTE = "textual.command"


class _Postponed:
    """Stands for a name in the command palette's module, and imports that when it is used."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(self._real(), attribute)

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return self._real()(*arguments, **named)

    def __mro_entries__(self, bases: object) -> tuple[()]:
        """A class that extends it is another part of the palette, and is never used."""
        return ()

    def _real(self) -> Any:
        return getattr(import_module(_PALETTE), self._name)


class _PostponedPalette(ModuleType):
    def __getattr__(self, name: str) -> _Postponed:
        if name.startswith("__"):
            raise AttributeError(name)
        return _Postponed(name)


def import_textual() -> None:
    """Whoever imports either module afterwards gets the real one."""
    # asyncio does without TLS where `ssl` is missing.
    with _replaced("ssl", None):
        import_module("asyncio")
    # A Textual that needs more of its palette than this is imported whole by the first screen.
    with suppress(Exception), _replaced(_PALETTE, _PostponedPalette(_PALETTE)):
        import_module("textual.app")


@contextmanager
def _replaced(name: str, stand_in: Any) -> Iterator[None]:
    sys.modules.setdefault(name, stand_in)
    try:
        yield
    finally:
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
