"""Several faults of one table. A command tells the first, and `arena check` tells them all."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from arena.errors import Refusal

T = TypeVar("T")

# A file of junk has a fault in every key, and nobody reads that many.
_MOST_PROBLEMS = 20


class Problems(Refusal):
    def __init__(self, first: str, *others: str) -> None:
        super().__init__(first)
        self.others = others


class BrokenEntry(Problems):
    """The fault is in the file that it names, and not in whichever entry asked for this one."""


def problems_in(refusal: Refusal) -> list[str]:
    return [str(refusal), *(refusal.others if isinstance(refusal, Problems) else ())]


@contextmanager
def blaming(source: str) -> Iterator[None]:
    """Each problem that is found within is told as one of `source`."""
    try:
        yield
    except BrokenEntry:
        raise
    except Refusal as refusal:
        raise Problems(*(f"{source}: {problem}" for problem in problems_in(refusal))) from None


@contextmanager
def entry_at_fault() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise BrokenEntry(*problems_in(refusal)) from None


def attempt_all(steps: Iterable[Callable[[], T]]) -> list[T]:
    """The result of each step, or one refusal for all that failed."""
    results: list[T] = []
    problems: list[str] = []
    for step in steps:
        try:
            results.append(step())
        except BrokenEntry:
            raise
        except Refusal as refusal:
            problems += problems_in(refusal)
            if len(problems) >= _MOST_PROBLEMS:
                break
    if problems:
        raise Problems(*problems[:_MOST_PROBLEMS])
    return results
