"""The exact odds over a grid of values, as a study."""

import time
from collections.abc import Sequence
from functools import partial
from itertools import product
from math import prod
from operator import attrgetter
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from arena.lab.question import FILE_KINDS, Bench, Matchup, settings_text
from arena.lab.reports.findings import Rivals, length, symmetric
from arena.lab.reports.provenance import Provenance
from arena.lab.reports.report import CsvRow, Report, Staging, Study, flat
from arena.lab.reports.sweep_blocks import sweep_blocks, sweep_finding
from arena.lab.studies.aim import Aimable, Benchmark, Goal, read_goal
from arena.lab.studies.axes import Axis, cells_of, common_book, read_axes
from arena.lab.workers import Progress, over_cores
from arena.odds.duel import solve
from arena.odds.figures import Odds
from arena.rules.book import Book
from arena.rules.ruleset import SWITCHES
from arena.view.wording import listed

# Beyond this many mixes of rules, a report sets out each value alone.
_MOST_MIXES = 32

_LARGEST_BATCH = 200
_BATCH_SECONDS = 0.3

# The figures that a sweep can aim at.
_LOSER_DIES = "loser_dies"
_OF_THE_DUEL = {
    "rounds": Aimable("{} rounds"),
    _LOSER_DIES: Aimable("a {} chance that the loser dies", True),
    "draw": Aimable("a {} chance of a draw", True),
    "empty_swings": Aimable("{} of swings doing nothing", True),
    "dice_per_round": Aimable("{} dice a round"),
}
_OF_A_FIGHTER = {
    "wins": Aimable("a {} chance that NAME wins", True),
    "dies_unaided": Aimable("a {} chance that NAME dies with no help", True),
    "out": Aimable("a {} chance that NAME is left out and stable", True),
    "dying": Aimable("a {} chance that NAME is left dying", True),
    "dead": Aimable("a {} chance that NAME is killed outright", True),
    "caught": Aimable("a {} chance that DRZhp saves NAME", True),
    "hit": Aimable("{} of NAME's swings hitting", True),
    "harm": Aimable("{} of NAME's swings doing harm", True),
    "empty_swings": Aimable("{} of NAME's swings doing nothing", True),
    "mean_damage": Aimable("{} harm from each of NAME's swings"),
    "soaked": Aimable("{} points soaked by NAME's armor"),
    "absorbed": Aimable("{} points absorbed by NAME's armor"),
    "wear": Aimable("{} wear on NAME's armor"),
    "repair": Aimable("a repair bill of {} gold for NAME"),
}


class Sweep(Study, frozen=True):
    """`odds` has one entry for each cell, with the last axis turning fastest."""

    bench: Bench
    # The axes, as they were typed and as they were read.
    varied: Sequence[str]
    axes: tuple[Axis, ...]
    odds: Sequence[Odds]
    # The aim, as it was typed and as it was read.
    aim: str | None = None
    goal: Goal | None = None

    def data(self) -> Any:
        keys = [axis.key for axis in self.axes]
        cells = product(*[axis.steps or axis.values for axis in self.axes])
        data = [
            {"values": dict(zip(keys, values, strict=True))} | _without_spreads(odds)
            for values, odds in zip(cells, self.odds, strict=True)
        ]
        return self.goal.marked(data, self._aimed(self.goal)) if self.goal else data

    def _aimed(self, goal: Goal) -> list[float | None]:
        return [_amount_of(odds, goal.key) for odds in self.odds]

    def _finding(self, axes: Sequence[Axis], rivals: Rivals) -> str:
        if self.goal is None:
            return sweep_finding(axes, self.odds, rivals)
        cells = product(*[[f"{key}={value}" for value in values] for key, values in axes])
        return self.goal.finding(list(map(listed, cells)), self._aimed(self.goal))

    def _aim_for_others(self, source: Provenance) -> str | None:
        if not (self.aim and self.goal and self.goal.like):
            return self.aim
        return f"{self.goal.key}={source.name('rulesets', self.aim.partition('=')[2].strip())}"

    def rows(self) -> list[CsvRow]:
        return [cell.pop("values") | flat(cell) for cell in self.data()]

    def without_paths(self) -> Self:
        source = Provenance(self.bench)
        axes = [Axis(key, tuple(source.value(key, v) for v in values)) for key, values in self.axes]
        return replace(self, axes=tuple(axes))

    def report(self) -> Report:
        mixes = _mixes_of_rules(self.axes)
        bases = [self.bench.matchup(mix.items()) for mix in mixes]
        first, source = bases[0], Provenance(self.bench)
        axes = self.without_paths().axes
        labels = [settings_text((k, source.value(k, v)) for k, v in mix.items()) for mix in mixes]
        rivals = Rivals(*first.names, all(map(symmetric, self.odds)))
        keys, titles = {axis.key for axis in axes}, [axis.title(first.names) for axis in axes]
        rules = "" if keys & FILE_KINDS.keys() else f": {self.bench.ruleset().title}"
        return Report(
            title=f"{first.a.name} against {first.b.name}, by {listed(titles)}{rules}",
            finding=self._finding(axes, rivals),
            method=source.method(
                f"Exact odds of a stand-up duel in every cell: {len(self.odds):,} in all.",
                "" if "first" in keys else first.opening,
                rivals.caveat,
            ),
            notes=source.notes(),
            blocks=sweep_blocks(axes, self.odds, rivals),
            names=rivals.names,
            stagings=tuple(
                Staging(label or base.rules.name, base.rules, (base.a, base.b))
                for label, base in zip(labels, bases, strict=True)
            ),
            about_sheets="Before the sweep changes them." if any("." in k for k in keys) else "",
            command=source.command(
                "sweep",
                vary=[
                    f"{axis.key}={','.join(axis.values)}" if axis.key in FILE_KINDS else typed
                    for axis, typed in zip(axes, self.varied, strict=True)
                ],
                aim=self._aim_for_others(source),
            ),
        )


def study_sweep(
    bench: Bench,
    varied: Sequence[str],
    jobs: int | None = None,
    progress: Progress | None = None,
    aim: str | None = None,
) -> Sweep:
    axes = read_axes(varied, bench.catalog)
    first_cell = [(axis.key, axis.values[0]) for axis in axes]
    first = bench.matchup(first_cell)
    axes = read_axes(varied, bench.catalog, books=_books(first))
    goal = None if aim is None else _duel_goal(aim, bench, first.names)
    return Sweep(bench, varied, axes, sweep(bench, axes, jobs, progress), aim, goal)


def _books(matchup: Matchup) -> dict[str, Book]:
    owned = {"a": [matchup.a], "b": [matchup.b], "both": [matchup.a, matchup.b]}
    return {owner: common_book(each, matchup.rules.edition) for owner, each in owned.items()}


def _mixes_of_rules(axes: Sequence[Axis]) -> list[dict[str, str]]:
    """The settings of the axes that change the rules, rather than a fighter."""
    ruling = {key: values for key, values in axes if key in (*FILE_KINDS, *SWITCHES)}
    if prod(map(len, ruling.values())) <= _MOST_MIXES:
        return [dict(zip(ruling, mix, strict=True)) for mix in product(*ruling.values())]
    first = {key: values[0] for key, values in ruling.items()}
    return [first, *[first | {key: each} for key, values in ruling.items() for each in values[1:]]]


def _without_spreads(odds: Odds) -> dict[str, Any]:
    data: dict[str, Any] = msgspec.to_builtins(odds)
    del data["lengths"], data["a"]["hp_left"], data["b"]["hp_left"]
    return data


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
    solved = {order[0]: _solve_each([matchups[order[0]]])[0]}
    size = int(min(_LARGEST_BATCH, 1 + _BATCH_SECONDS / (time.process_time() - began + 1e-6)))
    batches = [order[start : start + size] for start in range(1, len(order), size)]
    tasks = ([matchups[cell] for cell in batch] for batch in batches)
    for batch, odds in zip(batches, over_cores(_solve_each, tasks, jobs), strict=True):
        solved.update(zip(batch, odds, strict=True))
        if progress:
            progress(len(solved), len(cells))
    return tuple(solved[cell] for cell in range(len(cells)))


def _solve_each(matchups: list[Matchup]) -> list[Odds]:
    return [solve(matchup.duel(), spreads=False) for matchup in matchups]


def _longest_axis_slowest(axes: Sequence[Axis]) -> list[int]:
    """In this order, what the short axes share is still in the solver's caches when it recurs."""
    places = list(product(*[range(len(axis.values)) for axis in axes]))
    longest = max(range(len(axes)), key=lambda at: len(axes[at].values))
    return sorted(range(len(places)), key=lambda cell: places[cell][longest])


def _duel_goal(typed: str, bench: Bench, names: tuple[str, str]) -> Goal:
    figures = dict(_OF_THE_DUEL)
    for side, name in zip("ab", names, strict=True):
        # A brace in a name is not a place for the amount.
        name = name.replace("{", "{{").replace("}", "}}")
        for key, figure in _OF_A_FIGHTER.items():
            figures[f"{side}.{key}"] = figure._replace(words=figure.words.replace("NAME", name))
    return read_goal(typed, figures, partial(_under, bench))


def _amount_of(odds: Odds, key: str) -> float | None:
    """None for what a fight that does not end has not got."""
    if key == "rounds":
        return length(odds)
    if key == _LOSER_DIES:
        return None if length(odds) is None else odds.loser("dies_unaided")
    amount: float = attrgetter(key)(odds)
    return amount


def _under(bench: Bench, rules: str, key: str) -> Benchmark:
    """The same fighters in the same edition, under a ruleset as it is written."""
    plain = Bench(replace(bench.question, switches=(), defined=()), bench.catalog)
    matchup = plain.matchup()._replace(
        rules=replace(plain.ruleset(rules=rules), edition=bench.ruleset().edition)
    )
    return Benchmark(matchup.rules.name, _amount_of(solve(matchup.duel(), spreads=False), key))
