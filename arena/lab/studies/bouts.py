"""Whole bouts on the grid, as a study."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from arena.engine.actions import ACTIONS
from arena.errors import Refusal
from arena.lab.question import Bench, alike
from arena.lab.reports.duel_blocks import duel_blocks, team_blocks
from arena.lab.reports.findings import Rivals, length, verdict
from arena.lab.reports.provenance import Provenance
from arena.lab.reports.report import FigureTable, Report, Staging, Study, notable_table
from arena.lab.reports.wording import method_text, number, share_text, told_apart
from arena.lab.simulators.bouts import NOTABLE, simulate_bouts
from arena.lab.simulators.lineup import Lineup
from arena.lab.statistics.intervals import share_interval
from arena.lab.statistics.results import Bouts, FighterFate
from arena.lab.statistics.trials import Trials
from arena.lab.workers import Progress
from arena.rules.fighter import one_by_one
from arena.tactics.match import tactics_by_side


class BoutOptions(NamedTuple):
    """What a run of bouts adds to the question."""

    tactics: str | Sequence[str]
    n: int
    seed: int
    allies: Sequence[str] = ()
    foes: Sequence[str] = ()
    as_written: bool = False


class BoutStudy(Study, frozen=True):
    bench: Bench
    options: BoutOptions
    lineup: Lineup
    bouts: Bouts

    @property
    def trials(self) -> Trials:
        return Trials("bout", self.bouts.n, self.bouts.notable, NOTABLE, self.lineup.recording)

    def data(self) -> Any:
        return msgspec.to_builtins(self.bouts)

    def report(self) -> Report:
        lineup, bouts, source = self.lineup, self.bouts, Provenance(self.bench)
        names = self._names()
        rivals = self._rivals(names)
        blocks = team_blocks(bouts, rivals) if bouts.in_teams else duel_blocks(bouts, rivals)
        if bouts.in_teams or any(fate.yielded for fate in bouts.fighters):
            blocks.insert(2, self._fates(names, rivals))
        played = " against ".join(lineup.tactics) + (", as written" if lineup.as_written else "")
        return Report(
            title=f"{rivals.a} against {rivals.b}: {lineup.rules.title}",
            finding=verdict(bouts, rivals),
            method=source.method(method_text(bouts.n, f"bouts on the grid, {played}", bouts.seed)),
            notes=source.notes(),
            blocks=(*blocks, self._verbs(rivals), notable_table(self.trials)),
            names=tuple(names),
            stagings=(Staging(lineup.rules.name, lineup.rules, lineup.a + lineup.b),),
            command=source.command(
                "sim",
                n=bouts.n,
                seed=bouts.seed,
                tactics=",".join(lineup.tactics),
                ally=[source.name("fighters", name) for name in self.options.allies],
                foe=[source.name("fighters", name) for name in self.options.foes],
                as_written=lineup.as_written,
            ),
        )

    def _names(self) -> list[str]:
        """A name that both sides have gets its side's letter."""
        fates = self.bouts.fighters
        a, b = ({fate.name.casefold() for fate in fates if fate.side == side} for side in "ab")
        return told_apart(
            [
                f"{f.name} ({f.side.upper()})" if f.name.casefold() in a & b else f.name
                for f in fates
            ]
        )

    def _rivals(self, names: list[str]) -> Rivals:
        a, b = self.lineup.a, self.lineup.b
        if not self.bouts.in_teams:
            a_plays, b_plays = self.lineup.tactics
            return Rivals(names[0], names[1], alike(a[0], b[0]) and a_plays == b_plays)
        sides = [t[0].name if len(t) == 1 else f"{t[0].name}'s side of {len(t)}" for t in (a, b)]
        a_name, b_name = told_apart(sides, "AB")
        return Rivals(a_name, b_name, mirror=False)

    def _fates(self, names: list[str], rivals: Rivals) -> FigureTable:
        bouts = self.bouts
        shares = [_shares(fate) for fate in bouts.fighters]
        columns = [key for key in shares[0] if key != "Yields" or any(s[key] for s in shares)]
        rows = [
            (
                f"{fate.side.upper()}: {name}",
                *[share_text(own[key], share_interval(own[key], bouts.n)) for key in columns],
            )
            for name, fate, own in zip(names, bouts.fighters, shares, strict=True)
        ]
        return FigureTable("Every fighter, whoever wins", ("", *columns), tuple(rows), rivals.key)

    def _verbs(self, rivals: Rivals) -> FigureTable:
        bouts = self.bouts
        rows = [
            (verb, *[number(bouts.verbs[side].get(verb, 0) / bouts.n) for side in "ab"])
            for verb in ACTIONS
            if any(verb in used for used in bouts.verbs.values())
        ]
        ends = "is called off after" if length(bouts) is None else "takes"
        note = (
            f"With the walking, the median bout {ends} {bouts.median_rounds:,} rounds "
            f"and {bouts.median_turns:,} turns."
        )
        return FigureTable("Turns spent, per bout", ("", *rivals.names), tuple(rows), note)


def _shares(fate: FighterFate) -> dict[str, float]:
    return {
        "Yields": fate.yielded,
        "Out": fate.states["out"],
        "Dying": fate.states["dying"],
        "Dead": fate.states["dead"],
        "Dies if nobody helps": fate.dies_unaided,
    }


def study_bouts(
    bench: Bench, options: BoutOptions, jobs: int | None = None, progress: Progress | None = None
) -> BoutStudy:
    tactics = tactics_by_side(options.tactics)
    a, b, rules, first = bench.matchup(in_teams=True)
    if first != "initiative":
        raise Refusal("bouts on the grid always roll initiative: leave out --first")
    side_a = one_by_one([a, *[bench.catalog.fighter(name, rules) for name in options.allies]])
    side_b = one_by_one([b, *[bench.catalog.fighter(name, rules) for name in options.foes]])
    lineup = Lineup(side_a, side_b, rules, tactics, options.seed, options.as_written)
    # Sides that cannot be set up are refused here, and not in a worker.
    lineup.setup(1)
    return BoutStudy(bench, options, lineup, simulate_bouts(lineup, options.n, jobs, progress))
