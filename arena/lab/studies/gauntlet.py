"""A gauntlet, as a study."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from arena.gauntlet.course import Course
from arena.gauntlet.plan import find_plan
from arena.gauntlet.rulings import cautions, rulings
from arena.gauntlet.run import Run
from arena.lab.question import FILE_KINDS, Bench, settings_text
from arena.lab.reports.gauntlet_blocks import NOTABLE, gauntlet_blocks
from arena.lab.reports.gauntlet_findings import finding_for, finding_of_all
from arena.lab.reports.provenance import Provenance
from arena.lab.reports.report import CsvRow, Notes, Report, Staging, Study, flat, notable_table
from arena.lab.reports.wording import method_text, told_apart
from arena.lab.simulators.gauntlets import count_runs, numbered_run, result_from, usual_runs
from arena.lab.statistics.gauntlet_results import FIGURES, GauntletResult
from arena.lab.statistics.trials import Trials
from arena.lab.studies.aim import Aimable, Benchmark, Goal, read_goal
from arena.lab.studies.gauntlet_question import GauntletOptions, Setting, SettingReader
from arena.lab.workers import Progress
from arena.replay.recording import Recording
from arena.view.wording import listed

_AIMS = {
    "deaths": Aimable("{} deaths a run"),
    "wiped": Aimable("a {} chance of a wipe", True),
    "cleared": Aimable("a {} chance of coming through", True),
    "any_death": Aimable("a {} chance that anyone dies", True),
    "falls": Aimable("{} falls a run"),
    "saves": Aimable("{} armor saves a run"),
    "rounds": Aimable("{} rounds a run"),
    "dice": Aimable("{} dice a run"),
    "repair": Aimable("{} gold of repairs a run"),
}
_MOST_STAGED = 4


class Watched(NamedTuple):
    """One run's fights, and the place of the one that tells most."""

    number: int
    run: Run
    fights: list[Recording]
    telling: int


class GauntletStudy(Study, frozen=True):
    bench: Bench
    # The gauntlet as it was typed.
    typed: str
    options: GauntletOptions
    settings: Sequence[Setting]
    results: Sequence[GauntletResult]
    goal: Goal | None = None

    @property
    def featured(self) -> int:
        """The place of the result that is set out in full: the nearest to an aim, or the last."""
        nearest = self.goal.nearest(self._amounts()) if self.goal else None
        return len(self.results) - 1 if nearest is None else nearest

    @property
    def finding(self) -> str:
        if self.goal is None:
            return finding_of_all(self.results)
        several = len({each.name for each in self.settings if each.asked_for}) > 1
        told = [
            it.label if several else settings_text(it.values) or it.name for it in self.settings
        ]
        return self.goal.finding(told, self._amounts())

    def data(self) -> Any:
        first = {"rules": "", "edition": "", "label": "", "values": {}}
        entries = [first | msgspec.to_builtins(each) for each in self.results]
        return self.goal.marked(entries, self._amounts()) if self.goal else entries

    def rows(self) -> list[CsvRow]:
        rows = []
        for entry in self.data():
            entry["left_out"] = "; ".join(entry["left_out"])
            entry["members"] = {each.pop("name"): each for each in entry["members"]}
            entry["fights"] = {str(n): each for n, each in enumerate(entry["fights"], 1)}
            difference = entry.pop("difference") or {"figures": {}, "intervals": {}}
            entry["difference"] = difference["figures"]
            intervals = {figure: entry["intervals"][figure] for figure in FIGURES}
            entry["intervals"] = intervals | {"difference": difference["intervals"]}
            del entry["left_out_by"]
            rows.append(flat(entry))
        return rows

    def report(self) -> Report:
        source, options = Provenance(self.bench), self.options
        result, course = self.results[self.featured], self.settings[self.featured].entry.course
        staged = list(self.settings)
        if len(staged) > _MOST_STAGED:
            control = result.difference.control if result.difference else 0
            staged = [staged[control], staged[self.featured]]
        stagings = [
            Staging(each.label, each.entry.course.rules, each.entry.course.fighters)
            for each in staged
            if len(each.entry.course.fighters) == len(course.fighters)
        ]
        names = list(dict.fromkeys(each.name for each in self.settings))
        compared = listed(names) if len(names) <= _MOST_STAGED else f"{len(names)} rulesets"
        editions = ", ".join(dict.fromkeys(each.edition for each in self.results))
        runs = "runs of the gauntlet" + (" under each" if self.results[1:] else "")
        changed = f"With {settings_text(options.changes)}." if options.changes else ""
        return Report(
            title=f"{course.name}: {compared} ({editions})",
            finding=self.finding,
            method=source.method(method_text(result.n, runs, options.seed), changed),
            notes=tuple(note for note in source.notes() if "left out of the fight" not in note),
            blocks=(
                *gauntlet_blocks(self.results, result),
                Notes("Rulings: how it was fought", tuple(rulings(course))),
                notable_table(self.trials),
            ),
            names=tuple(told_apart([each.name for each in course.fighters])),
            stagings=tuple(stagings),
            command=source.command(
                "gauntlet",
                source.name("gauntlets", self.typed),
                *[source.name("rulesets", each) for each in options.rulesets],
                n=result.n,
                seed=options.seed,
                **{"with": [f"{key}={value}" for key, value in options.changes]},
                vary=[_without_paths(each, source) for each in options.varied],
                aim=options.aim,
            ),
        )

    @property
    def trials(self) -> Trials:
        """The runs under the featured rules."""
        result = self.results[self.featured]
        again = partial(_watched, self.settings[self.featured].entry.course, result)
        return Trials("run", result.n, result.notable, NOTABLE, again, f", under {result.label}")

    def _amounts(self) -> list[float | None]:
        assert self.goal
        return [
            getattr(result, self.goal.key) if setting.asked_for else None
            for setting, result in zip(self.settings, self.results, strict=True)
        ]


def _watched(course: Course, result: GauntletResult, number: int) -> Watched:
    """The fight that tells most is the wipe, or else the save, or else the costliest."""
    run = numbered_run(course, result.seed, number)
    fights = list(run.play_out())
    for_its_save = number == result.notable.get("save") != result.notable.get("wipe")
    costs = [
        (each.saves if for_its_save else 0, each.wiped, len(each.died), len(each.fell), each.rounds)
        for each in run.results
    ]
    return Watched(number, run, fights, costs.index(max(costs)))


def study_gauntlet(
    bench: Bench,
    typed: str,
    options: GauntletOptions,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> GauntletStudy:
    plan = find_plan(bench.catalog.shelves, typed)
    reader = SettingReader(bench, plan, options)
    settings, seed = reader.settings(), options.seed
    for caution in cautions(settings[-1].entry.course):
        bench.catalog.note(caution)
    to_run = [each.entry for each in settings]
    n = usual_runs(to_run) if options.n is None else options.n

    def under(rules: str, key: str) -> Benchmark:
        setting = reader.as_it_is_written(rules)
        (counts,) = count_runs([setting.entry], n, seed, jobs, progress)
        result = result_from(counts, setting.entry, seed, "", {})
        return Benchmark(setting.name, getattr(result, key))

    goal = read_goal(options.aim, _AIMS, under) if options.aim is not None else None
    source = Provenance(bench)
    settings = [
        each._replace(values=tuple((key, source.value(key, it)) for key, it in each.values))
        for each in settings
    ]
    results = []
    for each, counts in zip(settings, count_runs(to_run, n, seed, jobs, progress), strict=True):
        values = {key: _number_or_word(value) for key, value in each.values}
        results.append(result_from(counts, each.entry, seed, each.label, values))
    results = [replace(each, finding=finding_for(each, results)) for each in results]
    return GauntletStudy(bench, typed, options, settings, results, goal)


def _number_or_word(value: str) -> int | str:
    return int(value) if value.removeprefix("-").isdecimal() else value


def _without_paths(varied: str, source: Provenance) -> str:
    key, _, values = varied.partition("=")
    if (plain := key.strip().lower()) not in FILE_KINDS:
        return varied
    return f"{key}={','.join(source.value(plain, it.strip()) for it in values.split(','))}"
