"""Whole bouts on the grid, played by the computer."""

from functools import partial

from arena.errors import Refusal
from arena.lab.simulators.bout_figures import bouts_from
from arena.lab.simulators.lineup import Lineup
from arena.lab.simulators.scoring import BoutCounts, score_bouts
from arena.lab.statistics.results import Bouts
from arena.lab.statistics.trials import check_choice, check_count
from arena.lab.workers import Progress, in_batches

MOST_BOUTS = 100_000_000
NOTABLE = {
    "median": "of the median length",
    "upset": "the underdog's most crushing win",
    "closest": "won with the least to spare",
    "save": "the first with an armor save",
    "shortest": "the shortest",
    "longest": "the longest",
}

# A batch is a hundredth of the run, within these sizes.
_LEAST_BATCH, _MOST_BATCH = 10, 200


def simulate_bouts(
    lineup: Lineup, n: int, jobs: int | None = None, progress: Progress | None = None
) -> Bouts:
    check_count(n, MOST_BOUTS, "bouts")
    counts = BoutCounts()
    size = max(_LEAST_BATCH, min(_MOST_BATCH, n // 100))
    for batch in in_batches(partial(score_bouts, lineup), n, size, jobs, progress):
        counts.add(batch)
    return bouts_from(counts, lineup, n)


def bout_number(bouts: Bouts, which: str) -> int:
    """The bout that a word such as `median`, or a number, picks out."""
    check_choice(which, bouts.n, NOTABLE, "bout")
    if which in NOTABLE and which not in bouts.notable:
        raise Refusal(f"none of the {bouts.n:,} bouts was {NOTABLE[which]}")
    return bouts.notable.get(which) or int(which)
