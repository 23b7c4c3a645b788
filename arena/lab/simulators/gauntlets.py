"""Many runs of a gauntlet, under several rulesets on the same dice. Its figures come from sums."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple, Self

from arena.gauntlet.course import Course
from arena.gauntlet.rulings import left_out
from arena.gauntlet.run import FightResult, Run
from arena.lab.reports.wording import told_apart
from arena.lab.statistics.gauntlet_results import (
    FIGURES,
    MEANS,
    SHARES,
    Difference,
    FightFigures,
    GauntletResult,
    MemberFate,
)
from arena.lab.statistics.intervals import (
    bounded,
    difference_interval,
    mean_interval,
    share_interval,
)
from arena.lab.statistics.results import median_of
from arena.lab.statistics.trials import check_count, trial_seed
from arena.lab.workers import Progress, in_batches
from arena.value import first_copy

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


def result_from(
    counts: RunCounts, entry: CourseEntry, seed: int, label: str, values: dict[str, int | str]
) -> GauntletResult:
    course, n = entry.course, counts.whole.n
    names = told_apart([each.fighter.name for each in course.party])
    fights = [
        FightFigures(name=fight.name, reached=sums.n / n, **_party_figures(sums, names))
        for fight, sums in zip(course.fights, counts.fights, strict=True)
    ]
    of_fights = [
        _intervals(sums, names) | {"reached": share_interval(sums.n / n, n)}
        for sums in counts.fights
    ]
    unplayed = left_out(course)
    return GauntletResult(
        rules=course.rules.id,
        edition=course.rules.edition.id,
        label=label,
        values=values,
        seed=seed,
        **_party_figures(counts.whole, names),
        fights=tuple(fights),
        left_out=tuple(dict.fromkeys(name for each in unplayed.values() for name in each)),
        left_out_by=unplayed,
        intervals=_intervals(counts.whole, names) | {"fights": of_fights},
        difference=None if entry.control is None else _difference(counts, entry.control),
        notable=_notable(counts),
    )


def _party_figures(sums: Sums, names: Sequence[str]) -> dict[str, Any]:
    members = [
        MemberFate(name, sums.mean(("fell", who)), sums.mean(("dead", who)))
        for who, name in enumerate(names)
    ]
    return {"n": sums.n, "members": tuple(members)} | {each: sums.mean(each) for each in FIGURES}


def _intervals(sums: Sums, names: Sequence[str]) -> dict[str, Any]:
    n = sums.n
    own = {each: share_interval(sums.mean(each), n) for each in SHARES}
    own |= {each: mean_interval(sums.totals[each], sums.squares[each], n) for each in MEANS}
    members = [
        {fate: share_interval(sums.mean((fate, who)), n) for fate in ("fell", "dead")}
        for who in range(len(names))
    ]
    return {**bounded(own), "members": members}


def _difference(counts: RunCounts, control: int) -> Difference:
    sums, means, intervals = counts.less_control, {}, {}
    for each in FIGURES:
        means[each] = sums.mean(each)
        intervals[each] = difference_interval(sums.totals[each], sums.squares[each], sums.n)
    return Difference(control, means, bounded(intervals))


def _notable(counts: RunCounts) -> dict[str, int]:
    """Runs are ranked by their deaths, and then by their length."""
    ranked, first = sorted(counts.ranks), counts.first
    numbers = {
        "median": first[median_of(counts.ranks)],
        "wipe": first.get("wipe"),
        "save": first.get("spared") or first.get("lived") or first.get("caught"),
        "shortest": first[min(ranked, key=lambda each: each[::-1])],
        "longest": first[max(ranked, key=lambda each: each[::-1])],
    }
    return {name: number for name, number in numbers.items() if number}
