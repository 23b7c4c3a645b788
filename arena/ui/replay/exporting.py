"""Exporting from the viewer. The work is done in slices between keys, so it can always stop."""

import asyncio
import time
from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import ProgressBar, Static

from arena.catalog.spelling import shown
from arena.errors import Refusal
from arena.export.replay.formats import FORMATS, export, format_of
from arena.paths import saves_folder
from arena.replay.reel import Reel
from arena.storage.files import writing
from arena.storage.replays import typed_path
from arena.ui.dialogs import Confirm, Dialog, Prompt
from arena.ui.rows import Row
from arena.view.picture import hint_line, text_of
from arena.visitors import visiting

_SECONDS_OF_WORK = 0.03
_SECONDS_FOR_KEYS = 0.002


class ExportDialog(Dialog[None]):
    """Asks for a format and a place. In a browser, the file is a download."""

    def __init__(self, reel: Reel) -> None:
        super().__init__("Export")
        self._reel = reel

    def body(self) -> ComposeResult:
        for suffix, format_ in FORMATS.items():
            yield Row(suffix, format_.about, id=suffix[1:], label_width=8)
        hints = hint_line((("↑↓", "choose"), ("Enter", "export"), ("Esc", "cancel")))
        yield Static(Text("\n") + text_of([hints]))

    def on_row_pressed(self, event: Row.Pressed) -> None:
        self._suffix = f".{event.row.id}"
        name = f"bout-{time.strftime('%Y%m%d-%H%M%S')}{self._suffix}"
        if visiting():
            self._begin(Path(name))
        else:
            self._ask_where(str(saves_folder() / "exports" / name))

    def _ask_where(self, offer: str) -> None:
        self.app.push_screen(Prompt("Export", "Write it to:", offer), self._check)

    def _check(self, typed: str | None) -> None:
        if not typed:
            return
        path = typed_path(typed)
        try:
            if not path.suffix:
                path = Path(f"{path}{self._suffix}")
            format_of(path)
            with writing(path):
                taken = path.exists()
        except Refusal as refusal:
            self.app.refuse(refusal)
            self._ask_where(typed)
            return
        if taken:
            question = Confirm("Replace", f"{shown(path)} is there already.", "Replace", "Keep it")
            self.app.push_screen(
                question, lambda yes: self._begin(path) if yes else self._ask_where(typed)
            )
        else:
            self._begin(path)

    def _begin(self, path: Path) -> None:
        self.app.push_screen(_Exporting(self._reel, path), self._end)

    def _end(self, written: bool | None) -> None:
        if written:
            self.action_answer(None)


class _Exporting(Dialog[bool]):
    DEFAULT_CSS = "_Exporting Bar { width: 1fr; }"

    def __init__(self, reel: Reel, path: Path) -> None:
        super().__init__("Exporting")
        self._reel, self._path = reel, path
        self._bar = ProgressBar(max(1, reel.last))

    def body(self) -> ComposeResult:
        yield Static(Text(shown(self._path)), id="question")
        yield self._bar
        yield Static(Text("\n") + text_of([hint_line([("Esc", "stop, and leave no file")])]))

    def on_mount(self) -> None:
        # Textual cancels the worker when this dialog, or the application, closes.
        self.run_worker(self._work())

    async def _work(self) -> None:
        try:
            await (self._download() if visiting() else self._save())
        except Refusal as refusal:
            self.app.refuse(refusal)
            self.action_answer(False)
        else:
            self.action_answer(True)

    async def _save(self) -> None:
        await self._write(self._path)
        self.app.notify(f"Wrote {shown(self._path.resolve())}", markup=False, timeout=10)

    async def _download(self) -> None:
        with TemporaryDirectory() as folder:
            path = Path(folder, self._path.name)
            await self._write(path)
            self.app.deliver_binary(BytesIO(path.read_bytes()), save_filename=path.name)

    async def _write(self, path: Path) -> None:
        until = 0.0
        with closing(export(self._reel, path)) as steps:
            for position in steps:
                if time.monotonic() > until:
                    self._bar.progress = position
                    await asyncio.sleep(_SECONDS_FOR_KEYS)
                    until = time.monotonic() + _SECONDS_OF_WORK
