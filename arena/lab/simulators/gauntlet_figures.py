"""The figures of a gauntlet, from what was counted in its runs."""

from collections.abc import Sequence
from typing import Any

from arena.gauntlet.rulings import left_out
from arena.lab.reports.wording import told_apart
from arena.lab.simulators.gauntlets import CourseEntry, RunCounts, Sums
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
