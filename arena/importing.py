"""Loading a part of the program when it is first wanted."""

import gc
import sys
from importlib import import_module
from types import ModuleType
from typing import Any


def imported(module: str) -> ModuleType:
    """What an import makes lasts the whole run, so the collector need never look at it."""
    if module not in sys.modules:
        gc.disable()
        try:
            import_module(module)
            gc.freeze()
        finally:
            gc.enable()
    return sys.modules[module]


def imported_from(package: str, name: str) -> Any:
    """What is named as `module.Class`."""
    module, _, own = name.rpartition(".")
    return getattr(imported(f"{package}.{module}"), own)
