"""Lab work in another process, so that keys and quitting never wait for it."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from arena.lab.workers import Progress, Worker, WorkerLost

R = TypeVar("R")

# An unwanted call may run this long, since a fresh process takes a moment to load.
_GRACE = 0.6


class Runner:
    """One call at a time. Cancel the task that awaits it, and the work stops too."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._lock = threading.Lock()
        self._worker: Worker | None = None
        self._closed = False
        self._began = 0.0

    async def run(
        self, work: Callable[..., R], *arguments: Any, progress: Progress | None = None
    ) -> R:
        """`progress` is called from another thread."""
        job = self._thread.submit(self._call, work, arguments, progress)
        try:
            return await asyncio.wrap_future(job)
        except asyncio.CancelledError:
            wait = max(0.0, self._began + _GRACE - time.monotonic())
            asyncio.get_running_loop().call_later(wait, self._stop, job.running)
            raise

    def close(self) -> None:
        self._closed = True
        self._stop()
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _call(
        self, work: Callable[..., R], arguments: tuple[Any, ...], progress: Progress | None
    ) -> R:
        with self._lock:
            if self._closed:
                raise WorkerLost("the lab has closed")
            self._began = time.monotonic()
            worker = self._worker = self._worker or Worker()
        try:
            return worker.call(work, *arguments, progress=progress)
        except WorkerLost:
            self._stop()
            raise

    def _stop(self, if_still: Callable[[], bool] = lambda: True) -> None:
        with self._lock:
            if self._worker and if_still():
                self._worker.close()
                self._worker = None
