"""Importing Textual without the parts that no first screen uses, which take a tenth of a start."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from importlib import import_module
from types import ModuleType
from typing import Any

# For the command palette, which is off, and for downloads, toasts and a chart of a theme's colours.
POSTPONED = ("textual.command", "platformdirs", "uuid", "rich.table")


class _PostponedName:
    """Stands for a class or a function, and imports its module when it is used."""

    def __init__(self, module: str, name: str) -> None:
        self._module, self._name = module, name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(self._real(), attribute)

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return self._real()(*arguments, **named)

    def __mro_entries__(self, bases: object) -> tuple[()]:
        """Only another part of the palette extends one."""
        return ()

    def _real(self) -> Any:
        return getattr(import_module(self._module), self._name)


class _PostponedModule(ModuleType):
    def __getattr__(self, name: str) -> _PostponedName:
        if name.startswith("__"):
            raise AttributeError(name)
        return _PostponedName(self.__name__, name)


def import_textual() -> None:
    """Whoever imports any of these modules afterwards gets the real one."""
    # asyncio does without TLS where `ssl` is missing.
    with _standing_in({"ssl": None}):
        import_module("asyncio")
    # A Textual that needs more of them than this is imported whole by the first screen.
    with suppress(Exception), _standing_in({name: _PostponedModule(name) for name in POSTPONED}):
        import_module("textual.app")


@contextmanager
def _standing_in(stand_ins: Mapping[str, Any]) -> Iterator[None]:
    missing = stand_ins.keys() - sys.modules.keys()
    sys.modules.update({name: stand_ins[name] for name in missing})
    try:
        yield
    finally:
        for name in missing:
            del sys.modules[name]
