"""Whole careers, played by the computer."""

from collections import Counter, defaultdict
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from arena.career.programme import Programme, gather
from arena.career.purse import spent
from arena.career.record import Career
from arena.career.schools import schooled, schools
from arena.career.start import new_career
from arena.career.steward import Steward
from arena.catalog.catalog import Catalog
from arena.lab.reports.wording import told_apart
from arena.lab.statistics.trials import check_count, trial_seed
from arena.lab.workers import Progress, in_batches
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.tactics.roster import tactic_named

MOST_CAREERS = 1_000_000
_BATCH = 4

# How often each value of each figure came up.
CareerCounts = defaultdict[str, Counter[Any]]


class CareerPlan(NamedTuple):
    """All that fixes a run of careers. The gladiator types take turns."""

    types: tuple[Fighter, ...]
    programme: Programme
    rules: Ruleset
    steward: Steward
    seed: int
    # The one type that was asked for, if not each in turn.
    type: str | None
    as_written: bool

    def career(self, number: int) -> Career:
        fighter = self.types[number % len(self.types)]
        start = new_career(
            fighter.name, fighter, self.programme, self.rules, trial_seed(self.seed, number),
            as_written=self.as_written,
        )  # fmt: skip
        return self.steward.play(start)


def plan_careers(
    catalog: Catalog,
    rules: Ruleset,
    steward: Steward,
    seed: int,
    type_: str | None = None,
    as_written: bool = False,
) -> CareerPlan:
    tactic_named(steward.tactic)
    tactic_named(steward.late or steward.tactic)
    recruits = [schooled(catalog, school, rules) for school in schools(catalog, type_)]
    # Results are counted by the type's name.
    names = told_apart([each.name for each in recruits])
    types = tuple([replace(each, name=name) for each, name in zip(recruits, names, strict=True)])
    return CareerPlan(types, gather(catalog, rules), rules, steward, seed, type_, as_written)


def simulate_careers(
    plan: CareerPlan, n: int, jobs: int | None = None, progress: Progress | None = None
) -> CareerCounts:
    check_count(n, MOST_CAREERS, "careers")
    seen: CareerCounts = defaultdict(Counter)
    for batch in in_batches(partial(_play, plan), n, _BATCH, jobs, progress):
        for figure, counts in batch.items():
            seen[figure].update(counts)
    return seen


def _play(plan: CareerPlan, numbers: range) -> CareerCounts:
    seen: CareerCounts = defaultdict(Counter)
    for career in map(plan.career, numbers):
        tally, results = career.tally, career.results
        showings = [showing for result in results for showing in result.showings]
        figures: dict[str, list[Any]] = {
            "ending": [career.ending],
            "type": [career.lead.school],
            "freed": [career.lead.school] if career.ending == "freed" else [],
            "bouts": [career.fought],
            "defeats": [career.defeats],
            "laurels": [career.laurels],
            "drzhp_saves": [tally.saves],
            "injuries": [sum([each.injury is not None for each in showings])],
            "comrades_lost": [len(career.buried)],
            "comrades_freed": [len(career.freed)],
            "career_turns": [tally.turns],
            "idle": [tally.idle_turns],
            "fell_in_a_win": [each.tally.falls > 0 for each in results if each.outcome == "won"],
            "team_fight": [len(result.showings) > 1 for result in results],
            "soaked": [tally.taken.soaked],
            "repair_spend": [spent(career, "smithy")],
            "turns": [result.tally.turns for result in results],
            "outcome": [result.outcome for result in results],
            "repair": [expense.what for expense in career.expenses if expense.on == "smithy"],
        }
        for figure, values in figures.items():
            seen[figure].update(values)
    return seen
