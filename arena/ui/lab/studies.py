"""What the screen asks its worker process to do. Each study is imported there, when it is run."""

from typing import TYPE_CHECKING, Any

from arena.lab.question import Bench, Question
from arena.lab.reports.report import CsvRow, Report, Study
from arena.lab.statistics.trials import Trials
from arena.lab.workers import Progress, cores

if TYPE_CHECKING:
    from arena.lab.studies.gauntlet_question import GauntletOptions

# The id under which the gauntlet's form defines its plan.
PLAN_ID = "mine"
# By the name on its tab.
STUDIES = ("Duel", "Blow", "Rulesets", "Sweep", "Simulate", "Bouts", "Careers")

# The values of a study's own rows on the form, by id.
Options = dict[str, Any]


class Answer(Study, frozen=True):
    """A study with its work done, which the screen can hold without loading NumPy."""

    json: Any
    csv: list[CsvRow]
    told: Report
    trials: Trials | None

    def data(self) -> Any:
        return self.json

    def rows(self) -> list[CsvRow]:
        return self.csv

    def report(self) -> Report:
        return self.told


def answer(name: str, question: Question, options: Options, progress: Progress) -> Answer:
    return _answer_of(_study(name, Bench(question), options, _jobs(), progress))


def verdict_on(question: Question, options: "GauntletOptions", progress: Progress) -> Answer:
    from arena.lab.studies.gauntlet import study_gauntlet

    return _answer_of(study_gauntlet(Bench(question), PLAN_ID, options, _jobs(), progress))


def _jobs() -> int | None:
    """One core is left to the screen."""
    return None if cores() > 2 else 1


def _answer_of(study: Study) -> Answer:
    figures = study.without_paths()
    return Answer(figures.data(), figures.rows(), study.report(), getattr(study, "trials", None))


def _study(name: str, bench: Bench, form: Options, jobs: int | None, progress: Progress) -> Study:
    from arena.lab.studies import comparison, duel, sweep, turn

    match name:
        case "Duel":
            return duel.study_duel(bench)
        case "Blow":
            matchup, side = bench.matchup(), form["attacker"]
            target = matchup.b if side == "a" else matchup.a
            return turn.study_turn(bench, side, min(form["left"], target.hp))
        case "Rulesets":
            return comparison.compare(bench, (), progress)
        case "Sweep":
            varied = [axis for axis in dict.fromkeys((form["vary"], form["vary-too"])) if axis]
            return sweep.study_sweep(bench, varied, jobs, progress, form["aim"] or None)
        case "Simulate":
            return duel.study_rolled_duels(bench, form["duels"], form["seed"], jobs, progress)
        case "Bouts":
            from arena.lab.studies.bouts import BoutOptions, study_bouts

            bouts = BoutOptions(
                (form["a-tactics"], form["b-tactics"]), form["bouts"], form["seed"],
                form["allies"], form["foes"], form["as-written"],
            )  # fmt: skip
            return study_bouts(bench, bouts, jobs, progress)
        case _:
            from arena.career.steward import Steward
            from arena.lab.simulators.careers import plan_careers, simulate_careers
            from arena.lab.studies.careers import CareerStudy

            steward = Steward(form["tactics"], repairs=form["repairs"])
            plan = plan_careers(bench.catalog, bench.ruleset(), steward, form["seed"])
            seen = simulate_careers(plan, form["careers"], jobs, progress)
            return CareerStudy(bench, plan, form["careers"], seen)
