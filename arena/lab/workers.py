"""Work done in other processes.

A worker is a fresh interpreter that runs this module. Unlike `multiprocessing`, it never imports
the caller's main module, so it works from any script or notebook and under a full-screen app.
It ends when its input closes, and so cannot outlive its owner by more than one task.
"""

import gc
import os
import pickle
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import chain
from typing import IO, Any, TypeVar

from arena.errors import Refusal

T = TypeVar("T")
R = TypeVar("R")

# Told how much is done, and out of how much.
Progress = Callable[[int, int], None]

# A run that is over within this many seconds would gain nothing from starting workers.
_WORTH_SHARING = 0.5
_AHEAD = 4


class WorkerLost(Refusal):
    """The worker was stopped, or died, before it answered."""


class Worker:
    """One process that makes calls in turn. Functions and arguments travel by pickle."""

    def __init__(self) -> None:
        from subprocess import DEVNULL, PIPE, Popen

        settings = {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
        self._process = Popen(
            [sys.executable, "-P", "-c", f"import {__name__} as w; w.serve()"],
            stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=os.environ | settings,
        )  # fmt: skip

    def call(self, work: Callable[..., R], *arguments: Any, progress: Progress | None = None) -> R:
        """`work(*arguments)`, or `work(*arguments, progress=...)` if there is one to tell."""
        process = self._process
        assert process.stdin and process.stdout
        try:
            _send(process.stdin, (work, arguments, progress is not None))
            while (message := pickle.load(process.stdout))[0] == "progress" and progress:
                progress(*message[1])
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            raise WorkerLost("a worker process stopped before it had finished") from None
        if message[0] == "error":
            raise message[1]
        result: R = message[1]
        return result

    def close(self) -> None:
        """Stop at once, whatever it is doing. Any thread may call this."""
        self._process.kill()
        self._process.wait()
        for pipe in (self._process.stdin, self._process.stdout):
            assert pipe
            with suppress(OSError):
                pipe.close()


def serve() -> None:
    answers, sys.stdout = sys.stdout.buffer, sys.stderr

    def tell(done: int, total: int) -> None:
        _send(answers, ("progress", (done, total)))

    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        work, arguments, reports = pickle.load(sys.stdin.buffer)
        try:
            answer = "result", work(*arguments, progress=tell) if reports else work(*arguments)
        except Exception as error:
            from traceback import format_exc

            error.add_note(f"In a worker process:\n{format_exc()}")
            answer = "error", error
        _send(answers, answer)


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def cores() -> int:
    return os.cpu_count() or 1


def over_cores(work: Callable[[T], R], tasks: Iterable[T], jobs: int | None = None) -> Iterator[R]:
    """`map(work, tasks)`, in order, over `jobs` processes.

    With no `jobs`, the run moves to every core once it has proved slow. Only a few tasks are in
    hand at a time. `work` is a module's function, or a `partial` of one.
    """
    if jobs is not None and jobs < 1:
        raise Refusal(f"jobs must be at least 1, not {jobs}")
    count = min(jobs or cores(), cores() * 2)
    alone = float("inf") if count == 1 else 0.0 if jobs else _WORTH_SHARING
    left, until = iter(tasks), time.monotonic() + alone
    for task in left:
        if time.monotonic() >= until:
            yield from _shared(work, chain([task], left), count)
            return
        yield work(task)


def _shared(work: Callable[[T], R], tasks: Iterable[T], jobs: int) -> Iterator[R]:
    from concurrent.futures import Future, ThreadPoolExecutor
    from queue import SimpleQueue

    idle: SimpleQueue[Worker] = SimpleQueue()

    def on_a_worker(task: T) -> R:
        worker = idle.get()
        try:
            return worker.call(work, task)
        finally:
            idle.put(worker)

    # The workers are stopped first, which frees the threads that wait on them.
    with ThreadPoolExecutor(jobs) as threads, ExitStack() as workers:
        pending: deque[Future[R]] = deque()
        for count, task in enumerate(tasks):
            if count < jobs:
                idle.put(workers.enter_context(closing(Worker())))
            pending.append(threads.submit(on_a_worker, task))
            if len(pending) > _AHEAD * jobs:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def _uncollected(work: Callable[[range], R], batch: range) -> R:
    """A batch fills caches and makes few cycles, so the collector can wait until it is over."""
    if not gc.isenabled():
        return work(batch)
    gc.disable()
    try:
        return work(batch)
    finally:
        gc.enable()


def in_batches(
    work: Callable[[range], R],
    n: int,
    size: int,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Iterator[R]:
    """The result of `work` on each run of `size` numbers from `range(n)`, in order.

    The batches do not depend on `jobs`, so neither does anything added up from them.
    """
    batches = (range(start, min(n, start + size)) for start in range(0, n, size))
    jobs = jobs and min(jobs, -(-n // size))
    for count, result in enumerate(over_cores(partial(_uncollected, work), batches, jobs), 1):
        if progress:
            progress(min(n, count * size), n)
        yield result
