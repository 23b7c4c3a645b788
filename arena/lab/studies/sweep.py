"""The exact odds over a grid of values."""

import time
from collections.abc import Sequence
from itertools import product

from arena.lab.question import Bench, Matchup
from arena.lab.studies.axes import Axis, cells_of
from arena.lab.workers import Progress, over_cores
from arena.odds.duel import solve
from arena.odds.figures import Odds

_LARGEST_BATCH = 200
_BATCH_SECONDS = 0.3


def sweep(
    bench: Bench, axes: Sequence[Axis], jobs: int | None = None, progress: Progress | None = None
) -> tuple[Odds, ...]:
    """One for each cell, with the last axis turning fastest."""
    cells = cells_of(axes)
    # Reading every cell first refuses a bad one before any time is spent.
    matchups = [bench.matchup(cell) for cell in cells]
    order = _longest_axis_slowest(axes)
    # One cell, timed, says how many make a batch. The batches change no result.
    began = time.process_time()
    solved = {order[0]: solve_each([matchups[order[0]]])[0]}
    size = int(min(_LARGEST_BATCH, 1 + _BATCH_SECONDS / (time.process_time() - began + 1e-6)))
    batches = [order[start : start + size] for start in range(1, len(order), size)]
    tasks = ([matchups[cell] for cell in batch] for batch in batches)
    for batch, odds in zip(batches, over_cores(solve_each, tasks, jobs), strict=True):
        solved.update(zip(batch, odds, strict=True))
        if progress:
            progress(len(solved), len(cells))
    return tuple(solved[cell] for cell in range(len(cells)))


def solve_each(matchups: list[Matchup]) -> list[Odds]:
    return [solve(matchup.duel(), spreads=False) for matchup in matchups]


def _longest_axis_slowest(axes: Sequence[Axis]) -> list[int]:
    """In this order, what the short axes share is still in the solver's caches when it recurs."""
    places = list(product(*[range(len(axis.values)) for axis in axes]))
    longest = max(range(len(axes)), key=lambda at: len(axes[at].values))
    return sorted(range(len(places)), key=lambda cell: places[cell][longest])
