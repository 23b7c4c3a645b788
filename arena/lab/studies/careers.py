"""Whole careers, as a study."""

from statistics import median_low
from typing import Any

from arena.lab.question import Bench
from arena.lab.reports.provenance import Provenance
from arena.lab.reports.report import Bar, Bars, Block, FigureTable, Report, Spread, Staging, Study
from arena.lab.reports.wording import mean_text, method_text, share, share_text
from arena.lab.simulators.careers import CareerCounts, CareerPlan
from arena.lab.statistics.intervals import (
    Estimate,
    bounded,
    intervals_of,
    mean_of,
    share_of,
    values_of,
)

_ENDINGS = {
    "freed": "Won the wooden sword",
    "died": "Died",
    "unfreed": "Lived, but not freed",
}
_MEANS = {
    "bouts": "Bouts",
    "defeats": "Defeats",
    "laurels": "Laurels",
    "drzhp_saves": "The troupe's saves by armor",
    "injuries": "Injuries",
    "comrades_lost": "Comrades lost",
    "comrades_freed": "Comrades freed",
    "career_turns": "The player's turns",
    "soaked": "Amounts soaked",
    "repair_spend": "Gold spent on repairs",
}


class CareerStudy(Study, frozen=True):
    bench: Bench
    plan: CareerPlan
    n: int
    seen: CareerCounts

    def data(self) -> dict[str, Any]:
        seen, steward = self.seen, self.plan.steward
        estimates = {ending: self._share(ending) for ending in _ENDINGS}
        estimates |= {figure: mean_of(seen[figure]) for figure in _MEANS}
        idle, turns = (sum(seen[figure].elements()) for figure in ("idle", "career_turns"))
        return {
            "n": self.n,
            "seed": self.plan.seed,
            "rules": self.plan.rules.title,
            "tactics": steward.tactic,
            "late": steward.late,
            "repairs": steward.repairs,
            **values_of(estimates),
            "median_turns": median_low(seen["turns"].elements()),
            "draws": seen["outcome"]["drawn"] / seen["outcome"].total(),
            "idle_turns": idle / max(1, turns),
            "won_with_a_fall": mean_of(seen["fell_in_a_win"]).value,
            "team_fights": mean_of(seen["team_fight"]).value,
            "freed_by_type": values_of(self._by_type()),
            "repairs_by_smith": dict(sorted(seen["repair"].items())),
            "intervals": bounded(intervals_of(estimates)),
        }

    def report(self) -> Report:
        plan, source = self.plan, Provenance(self.bench)
        steward = plan.steward
        habit = "" if steward.repairs else " with no repairs"
        if steward.late:
            habit += f", and by {steward.late} in the last third"
        return Report(
            title=f"Careers under {plan.rules.title}",
            finding=f"Played by {steward.tactic}{habit}, {self._ended('freed', 'won freedom')} "
            f"and {self._ended('died', 'died')}.",
            method=source.method(method_text(self.n, "careers", plan.seed)),
            notes=source.notes(),
            blocks=self._blocks(self.data()) + self._smiths(),
            names=tuple(fighter.name for fighter in plan.types),
            stagings=(Staging(plan.rules.name, plan.rules, plan.types),),
            command=source.command(
                "careers",
                n=self.n,
                seed=plan.seed,
                tactics=steward.tactic,
                late=steward.late,
                type=plan.type,
                smith=steward.smith,
                speed=steward.speed,
                as_written=plan.as_written,
                no_repairs=not steward.repairs,
            ),
        )

    def _blocks(self, data: dict[str, Any]) -> tuple[Block, ...]:
        applies = {"soaked": self.plan.rules.soaks, "drzhp_saves": self.plan.rules.drzhp}
        lengths = self.seen["bouts"]
        return (
            Bars(
                "How careers end",
                tuple(
                    Bar(label, (data[ending],), share_text(*self._share(ending)))
                    for ending, label in _ENDINGS.items()
                ),
            ),
            FigureTable(
                "The mean career",
                ("Figure", "Mean"),
                tuple(
                    (label, mean_text(data[figure], data["intervals"][figure]))
                    for figure, label in _MEANS.items()
                    if applies.get(figure, True)
                ),
                f"The median bout takes {data['median_turns']} of the player's turns, and "
                f"{share(data['idle_turns'])} of those turns only step or wait. "
                f"{share(data['team_fights'])} of bouts are team fights, and "
                f"{share(data['draws'])} are drawn. "
                f"One of the troupe falls in {share(data['won_with_a_fall'])} of its wins.",
            ),
            Bars(
                "Freed, by gladiator type",
                tuple(
                    Bar(name, (freed,), share_text(freed, interval))
                    for name, (freed, interval) in self._by_type().items()
                ),
            ),
            Spread(
                "Bouts in a career",
                "bouts",
                tuple(lengths[bouts] / self.n for bouts in range(1, max(lengths) + 1)),
                start=1,
            ),
        )

    def _smiths(self) -> tuple[FigureTable, ...]:
        repairs, programme = self.seen["repair"], self.plan.programme
        speeds = [speed.id for speed in programme.speeds]
        rows = tuple(
            (smith.name, *[f"{repairs[f'{smith.id} {speed}']:,}" for speed in speeds])
            for smith in programme.smiths
        )
        return (FigureTable("Repairs ordered", ("Smith", *speeds), rows),) if repairs else ()

    def _ended(self, ending: str, did: str) -> str:
        chance, interval = self._share(ending)
        if chance:
            return f"{share_text(chance, interval)} of gladiators {did}"
        return f"none of {self.n:,} {did} (the true share is under {share(interval[1])})"

    def _share(self, ending: str) -> Estimate:
        return share_of(self.seen["ending"][ending], self.n)

    def _by_type(self) -> dict[str, Estimate]:
        return {
            name: share_of(self.seen["freed"][name], n) for name, n in self.seen["type"].items()
        }
