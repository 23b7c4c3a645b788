"""Exporting from the viewer. The work is done in slices between keys, so it can always stop."""

import asyncio
import time
from contextlib import closing

from textual.app import ComposeResult
from textual.widgets import ProgressBar

from arena.catalog.spelling import shown
from arena.export.replay.formats import export, formats_for
from arena.storage.output import Output
from arena.ui.app import ArenaApp
from arena.ui.destination import Destination, delivering
from arena.ui.dialogs import Dialog
from arena.view.playback.reel import Reel
from arena.view.playback.versus import Versus

_SECONDS_OF_WORK = 0.03
_SECONDS_FOR_KEYS = 0.002


def offer_export(app: ArenaApp, subject: Reel | Versus) -> None:
    """Ask for a format and a place, and write it. In a browser, the file is a download."""
    formats = {suffix: format_.about for suffix, format_ in formats_for(subject).items()}
    stem = "bout" if isinstance(subject, Reel) else "comparison"
    app.ask(Destination(formats, stem), lambda output: app.push_screen(_Exporting(subject, output)))


class _Exporting(Dialog[None]):
    HINTS = (("Esc", "stop, and leave no file"),)
    DEFAULT_CSS = "_Exporting Bar { width: 1fr; }"

    def __init__(self, subject: Reel | Versus, output: Output) -> None:
        super().__init__("Exporting", shown(output.path))
        self._subject, self._output = subject, output
        self._bar = ProgressBar(max(1, subject.last))

    def body(self) -> ComposeResult:
        yield self._bar

    def on_mount(self) -> None:
        # Textual cancels the worker when this dialog, or the application, closes.
        self.run_worker(self._work())

    async def _work(self) -> None:
        with self.app.refusing(), delivering(self.app, self._output) as output:
            await self._write(output)
        self.leave()

    async def _write(self, output: Output) -> None:
        until = 0.0
        with closing(export(self._subject, output.path, may_replace=output.may_replace)) as steps:
            for position in steps:
                if time.monotonic() > until:
                    self._bar.progress = position
                    await asyncio.sleep(_SECONDS_FOR_KEYS)
                    until = time.monotonic() + _SECONDS_OF_WORK
