"""Many runs of a gauntlet, under several rulesets on the same dice. Only sums are kept."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, Self

from arena.gauntlet.course import Course
from arena.gauntlet.run import FightResult, Run
from arena.lab.statistics.gauntlet_results import FIGURES
from arena.lab.statistics.trials import check_count, trial_seed
from arena.lab.workers import Progress, first_copy, in_batches

MOST_RUNS = 10_000_000

# About five seconds of play on two cores.
_USUAL_TURNS = 240_000
_USUAL_RUNS = (
    10_000, 8_000, 6_000, 5_000, 4_000, 3_000, 2_500, 2_000, 1_500, 1_000,
    750, 500, 300, 200, 100, 50, 30,
)  # fmt: skip
_PILOT_RUNS = 8
_BATCHES = 100
_MOST_IN_A_BATCH = 250

# One of `FIGURES`, or `("fell", who)` or `("dead", who)` for a member of the party.
SummedFigure = str | tuple[str, int]
RunFigures = dict[SummedFigure, int]


class CourseEntry(NamedTuple):
    """A course to be run, and the place of the one that it is compared with, if any."""

    course: Course
    control: int | None = None


class Sums:
    """Of whole numbers, so that they add up the same in any order."""

    def __init__(self) -> None:
        self.n = 0
        self.totals: Counter[SummedFigure] = Counter()
        self.squares: Counter[SummedFigure] = Counter()

    def count(self, figures: RunFigures) -> None:
        self.n += 1
        for figure, amount in figures.items():
            if amount:
                self.totals[figure] += amount
                self.squares[figure] += amount * amount

    def mean(self, figure: SummedFigure) -> float:
        return self.totals[figure] / max(1, self.n)

    def add(self, more: Self) -> None:
        self.n += more.n
        self.totals.update(more.totals)
        self.squares.update(more.squares)


class RunCounts:
    """All that is kept of the runs of one course."""

    def __init__(self, fights: int) -> None:
        self.whole, self.less_control = Sums(), Sums()
        self.fights = [Sums() for _ in range(fights)]
        # A run's rank is its deaths and its rounds. How many had each, and the first that did.
        self.ranks: Counter[tuple[int, int]] = Counter()
        self.first: dict[tuple[int, int] | str, int] = {}

    def count(self, run: Run, number: int, control: RunFigures | None) -> RunFigures:
        """`control` has the figures of the same run under the rules that it is compared with."""
        for sums, fight in zip(self.fights, run.results, strict=False):
            sums.count(_figures([fight], fight.repair))
        own = _figures(run.results, run.bill)
        self.whole.count(own)
        rank = own["deaths"], own["rounds"]
        self.ranks[rank] += 1
        self.first.setdefault(rank, number)
        if own["wiped"]:
            self.first.setdefault("wipe", number)
        if own["saves"]:
            self.first.setdefault("caught" if own["wiped"] else "lived", number)
        if control:
            self.less_control.count({figure: own[figure] - control[figure] for figure in FIGURES})
            if own["saves"] and own["deaths"] < control["deaths"]:
                self.first.setdefault("spared", number)
        return own

    def add(self, later: Self) -> None:
        self.whole.add(later.whole)
        self.less_control.add(later.less_control)
        for own, more in zip(self.fights, later.fights, strict=True):
            own.add(more)
        self.ranks.update(later.ranks)
        self.first = later.first | self.first


def numbered_run(course: Course, seed: int, number: int) -> Run:
    """Runs are numbered from 1. Nothing is kept of one: its seed plays it again, die for die."""
    return Run(course, trial_seed(seed, number), f", run {number:,}")


def usual_runs(entries: Sequence[CourseEntry]) -> int:
    """As many as take a few seconds. It goes by turns, and so is the same on any machine."""
    turns = runs = 0
    while runs < _PILOT_RUNS and turns < _USUAL_TURNS / 50:
        run = numbered_run(entries[-1 - runs % len(entries)].course, 0, runs)
        turns += sum([len(fight.turns) for fight in run.play_out()])
        runs += 1
    # Where many settings are tried, each still needs enough runs to be told from the next.
    affordable = _USUAL_TURNS * runs / turns / min(len(entries), 4)
    return next((n for n in _USUAL_RUNS if n <= affordable), _USUAL_RUNS[-1])


def count_runs(
    entries: Sequence[CourseEntry], n: int, seed: int, jobs: int | None, progress: Progress | None
) -> list[RunCounts]:
    check_count(n, MOST_RUNS, "runs")
    counts = [RunCounts(len(each.course.fights)) for each in entries]
    size = max(1, min(_MOST_IN_A_BATCH, n // _BATCHES))
    for batch in in_batches(partial(_count_batch, tuple(entries), seed), n, size, jobs, progress):
        for own, more in zip(counts, batch, strict=True):
            own.add(more)
    return counts


def _count_batch(entries: tuple[CourseEntry, ...], seed: int, batch: range) -> list[RunCounts]:
    counted = [RunCounts(len(each.course.fights)) for each in entries]
    # By the entry's place and the run's number.
    seen: dict[tuple[int | None, int], RunFigures] = {}
    for place, (course, control) in enumerate(first_copy(entries)):
        for number in range(batch.start + 1, batch.stop + 1):
            run = numbered_run(course, seed, number)
            for _ in run.play_out():
                pass
            seen[place, number] = counted[place].count(run, number, seen.get((control, number)))
    return counted


def _figures(fights: Sequence[FightResult], repair: int) -> RunFigures:
    fell = [("fell", who) for each in fights for who in each.fell]
    dead = [("dead", who) for each in fights for who in each.died]
    return {
        "cleared": fights[-1].won,
        "wiped": fights[-1].wiped,
        "any_death": bool(dead),
        "deaths": len(dead),
        "falls": len(fell),
        "saves": sum([each.saves for each in fights]),
        "rounds": sum([each.rounds for each in fights]),
        "dice": sum([each.dice for each in fights]),
        "repair": repair,
        **dict.fromkeys(fell + dead, 1),
    }
