"""Loading Textual without its command palette, which the game does not have."""

import sys
from contextlib import suppress
from importlib import import_module
from types import ModuleType

_PALETTE = "textual.command"
# What the rest of Textual imports from it, and uses only when the palette is opened.
_NAMES = (
    "CommandListItem", "CommandPalette", "DiscoveryHit", "Hit", "Hits", "Provider",
    "SimpleProvider",
)  # fmt: skip


def load_textual() -> None:
    """The palette brings a dozen widgets with it, and they are a tenth of the time to start.

    A stand-in takes its place for this one import. A Textual that wants more of the palette
    than these names fails here, and is loaded whole by the first screen.
    """
    if _PALETTE in sys.modules:
        return
    sys.modules[_PALETTE] = stand_in = ModuleType(_PALETTE)
    vars(stand_in).update(dict.fromkeys(_NAMES, object))
    with suppress(ImportError):
        import_module("textual.app")
    del sys.modules[_PALETTE]
