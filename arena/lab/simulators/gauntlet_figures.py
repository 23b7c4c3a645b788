"""The figures of a gauntlet, from what was counted in its runs."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from arena.gauntlet.rulings import left_out
from arena.lab.reports.wording import told_apart
from arena.lab.simulators.gauntlets import CourseEntry, RunCounts, Sums
from arena.lab.statistics.gauntlet_results import (
    FIGURES,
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


def result_from(
    counts: RunCounts, entry: CourseEntry, seed: int, label: str, values: dict[str, int | str]
) -> GauntletResult:
    course, n = entry.course, counts.whole.n
    names = told_apart([each.fighter.name for each in course.party])
    fights = [
        FightFigures(name=fight.name, reached=sums.n / n, **_figures(sums, names))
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
        **_figures(counts.whole, names),
        fights=tuple(fights),
        left_out=tuple(dict.fromkeys(name for each in unplayed.values() for name in each)),
        left_out_by=unplayed,
        intervals=_intervals(counts.whole, names) | {"fights": of_fights},
        difference=None if entry.control is None else _difference(counts, entry.control),
        notable=_notable(counts),
    )


def _figures(sums: Sums, names: Sequence[str]) -> dict[str, Any]:
    runs = max(1, sums.n)
    members = [
        MemberFate(name, sums.fell[who] / runs, sums.dead[who] / runs)
        for who, name in enumerate(names)
    ]
    means = {figure: total / runs for figure, total in zip(FIGURES, sums.totals, strict=True)}
    return {"n": sums.n, **means, "members": tuple(members)}


def _intervals(sums: Sums, names: Sequence[str]) -> dict[str, Any]:
    n, runs = sums.n, max(1, sums.n)
    own = {
        figure: share_interval(total / runs, n)
        if figure in SHARES
        else mean_interval(total, squares, n)
        for figure, total, squares in zip(FIGURES, sums.totals, sums.squares, strict=True)
    }
    members = [
        {
            "fell": share_interval(sums.fell[who] / runs, n),
            "dead": share_interval(sums.dead[who] / runs, n),
        }
        for who in range(len(names))
    ]
    return bounded(own) | {"members": members}


def _difference(counts: RunCounts, control: int) -> Difference:
    sums, means, intervals = counts.less_control, {}, {}
    for figure, total, squares in zip(FIGURES, sums.totals, sums.squares, strict=True):
        means[figure] = total / sums.n
        intervals[figure] = difference_interval(total, squares, sums.n)
    return Difference(control, means, bounded(intervals))


def _notable(counts: RunCounts) -> dict[str, int]:
    """Runs are ranked by their deaths, and then by their length."""
    ranked, first = sorted(counts.courses), counts.first
    reached = accumulate(counts.courses[each] for each in ranked)
    median = next(it for it, n in zip(ranked, reached, strict=True) if 2 * n >= counts.whole.n)
    numbers = {
        "median": first[median],
        "wipe": first.get("wipe"),
        "save": first.get("spared") or first.get("lived") or first.get("caught"),
        "shortest": first[min(ranked, key=lambda each: each[::-1])],
        "longest": first[max(ranked, key=lambda each: each[::-1])],
    }
    return {name: number for name, number in numbers.items() if number}
