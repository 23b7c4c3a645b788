"""Saving from an editor into the player's own pack."""

from collections.abc import Callable
from pathlib import Path

from arena.catalog.spelling import Table
from arena.errors import Refusal
from arena.storage.own_pack import Kind, NameTaken, save
from arena.ui.app import ArenaApp
from arena.view.wording import capital
from arena.visitors import visiting


def save_to_own_pack(app: ArenaApp, kind: Kind, table: Table, then: Callable[[Path], None]) -> None:
    """Asks before it replaces anything, and says where the file went."""

    def write(overwrite: bool) -> None:
        try:
            path = save(app.catalog, kind, table, overwrite=overwrite)
        except NameTaken as taken:
            question = f"{capital(str(taken))}. Replace it?"
            app.confirm("Replace", question, lambda: write(True), "Replace", "Keep it")
        except Refusal as refusal:
            app.refuse(refusal)
        else:
            app.notify("Saved." if visiting() else f"Saved as {path}", markup=False)
            then(path)

    write(False)
