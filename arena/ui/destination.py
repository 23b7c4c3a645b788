"""Asking what form an export takes, and where it goes, and getting it there."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from textual.app import ComposeResult

from arena.catalog.spelling import shown
from arena.errors import Refusal
from arena.paths import saves_folder
from arena.storage.output import FileTaken, Output
from arena.storage.replays import typed_path
from arena.ui.app import ArenaApp
from arena.ui.dialogs import Confirm, Dialog, Prompt
from arena.ui.rows import Row
from arena.visitors import visiting


class Destination(Dialog[Output]):
    """Dismisses with a file that may be written. A visitor's is only the name of a download."""

    HINTS = (("↑↓", "choose"), ("Enter", "export"), ("Esc", "cancel"))

    def __init__(self, formats: Mapping[str, str], stem: str) -> None:
        """`formats` says what each suffix is."""
        super().__init__("Export")
        self._formats, self._stem = formats, stem

    def body(self) -> ComposeResult:
        for suffix, about in self._formats.items():
            yield Row(suffix, about, id=suffix[1:], label_width=8)

    def on_row_pressed(self, event: Row.Pressed) -> None:
        self._suffix = f".{event.row.id}"
        name = f"{self._stem}-{time.strftime('%Y%m%d-%H%M%S')}{self._suffix}"
        if visiting():
            self.leave(Output(Path(name)))
        else:
            self._ask_where(str(saves_folder() / "exports" / name))

    def _ask_where(self, offer: str) -> None:
        self.app.ask(Prompt("Export", "Write it to:", offer), self._check)

    def _check(self, typed: str) -> None:
        path = typed_path(typed)
        if path.suffix.lower() not in self._formats:
            path = Path(f"{path}{self._suffix}")
        try:
            Output(path).check()
        except FileTaken as taken:
            agreed = Output(path, may_replace=True)
            self.app.push_screen(
                Confirm("Replace", shown(str(taken)), "Replace", "Keep it"),
                lambda yes: self.leave(agreed) if yes else self._ask_where(typed),
            )
        except Refusal as refusal:
            self.app.refuse(refusal)
            self._ask_where(typed)
        else:
            self.leave(Output(path))


@contextmanager
def delivering(app: ArenaApp, output: Output) -> Iterator[Output]:
    """The file to write an export to. After the block, a visitor gets it as a download."""
    if visiting():
        with TemporaryDirectory() as folder:
            path = Path(folder, output.path.name)
            yield Output(path)
            app.deliver_binary(BytesIO(path.read_bytes()), save_filename=path.name)
    else:
        yield output
        app.notify(f"Wrote {shown(output.path.resolve())}", markup=False, timeout=10)
