"""One stand-up duel, solved or simulated, as a study."""

from typing import Any

import msgspec
from msgspec.structs import replace

from arena.lab.question import Bench, Matchup
from arena.lab.reports.duel_blocks import duel_blocks, harm_chances, harm_spread
from arena.lab.reports.findings import Rivals, effect, verdict
from arena.lab.reports.provenance import Provenance
from arena.lab.reports.report import Block, Notes, Report, Staging, Study
from arena.lab.reports.wording import method_text
from arena.lab.statistics.results import Simulation
from arena.lab.workers import Progress
from arena.odds.duel import solve
from arena.odds.figures import Odds
from arena.rules.ruleset import Ruleset


class DuelStudy(Study, frozen=True):
    bench: Bench
    matchup: Matchup
    odds: Odds

    def data(self) -> Any:
        return msgspec.to_builtins(self.odds)

    def report(self) -> Report:
        matchup, odds, source = self.matchup, self.odds, Provenance(self.bench)
        duel, rivals = matchup.duel(), Rivals(*matchup.names, matchup.mirrored)
        blocks = duel_blocks(odds, rivals)
        if isinstance(odds, Simulation):
            method = method_text(odds.n, "stand-up duels", odds.seed)
            command = source.command("sim", n=odds.n, seed=odds.seed)
        else:
            method, command = "Exact odds of a stand-up duel.", source.command("odds")
            blocks[1:1] = self._against_classic(rivals)
        swings = [
            harm_spread(f"A swing from {name}", harm_chances(foe.incoming[0]))
            for name, foe in zip(rivals.names, (duel.b, duel.a), strict=True)
        ]
        return Report(
            title=f"{matchup.a.name} against {matchup.b.name}: {matchup.rules.title}",
            finding=verdict(odds, rivals),
            method=source.method(method, matchup.opening),
            notes=source.notes(),
            blocks=(*blocks, *filter(None, swings)),
            names=rivals.names,
            stagings=(Staging(matchup.rules.name, matchup.rules, (matchup.a, matchup.b)),),
            command=command,
        )

    def _against_classic(self, rivals: Rivals) -> list[Block]:
        rules = self.matchup.rules
        classic = Ruleset("classic", "Classic", rules.edition)
        if replace(rules, id=classic.id, name=classic.name, about="") == classic:
            return []
        control = solve(self.matchup._replace(rules=classic).duel(), spreads=False)
        label = "This mix of rules" if self.bench.question.switches else rules.name
        sentence = f"{effect(label, self.odds, control, rivals)} {rivals.caveat}".strip()
        return [Notes("Beside the classic rules", (sentence,))]


def study_duel(bench: Bench) -> DuelStudy:
    matchup = bench.matchup()
    return DuelStudy(bench, matchup, solve(matchup.duel()))


def study_rolled_duels(
    bench: Bench, n: int, seed: int, jobs: int | None = None, progress: Progress | None = None
) -> DuelStudy:
    from arena.lab.simulators.duels import simulate_duels

    matchup = bench.matchup()
    return DuelStudy(bench, matchup, simulate_duels(matchup.duel(), n, seed, jobs, progress))
