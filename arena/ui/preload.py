"""Loading Textual without what the game never uses, which is a tenth of the time to start."""

import sys
from contextlib import suppress
from importlib import import_module
from types import SimpleNamespace
from typing import Any

# What the rest of Textual takes from its command palette, and uses only once that is opened.
_OF_THE_PALETTE = (
    "CommandListItem", "CommandPalette", "DiscoveryHit", "Hit", "Hits", "Provider",
    "SimpleProvider",
)  # fmt: skip
_STAND_INS: dict[str, Any] = {
    # The real one brings a dozen widgets with it.
    "textual.command": SimpleNamespace(**dict.fromkeys(_OF_THE_PALETTE, object)),
    # None means that there is no such module, and asyncio then does without TLS.
    "ssl": None,
}


def load_textual() -> None:
    """The stand-ins last for this one import. If they will not do, a screen loads it whole."""
    absent = {name: each for name, each in _STAND_INS.items() if name not in sys.modules}
    sys.modules.update(absent)
    with suppress(ImportError):
        import_module("textual.app")
    for name in absent:
        del sys.modules[name]
