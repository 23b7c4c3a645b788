"""One turn's attacks, as a study: the spread of a blow, and what it would do to its target."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from math import prod
from typing import Any

from msgspec.structs import asdict, replace

from arena.errors import Refusal
from arena.lab.question import Bench, Matchup
from arena.lab.reports.duel_blocks import harm_chances, harm_spread
from arena.lab.reports.provenance import Provenance
from arena.lab.reports.report import Bar, Bars, CsvRow, FigureTable, Report, Staging, Study
from arena.lab.reports.wording import number, share, told_apart
from arena.odds.forecast import Forecast, forecast
from arena.odds.tables import SwingTable, swing_table
from arena.rules.body import Body, down_to, fresh_body
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.rules.swing import size_up
from arena.value import Value
from arena.view.wording import life_words, percent


class SwingFigures(Value, frozen=True):
    """For one swing or for several. Of several, a chance is that of at least once."""

    name: str
    hit: float
    critical: float
    harm: float
    mean_damage: float
    mean_soaked: float
    mean_dice: float
    # The chance of 0, 1, 2... harm.
    harms: tuple[float, ...]


class TurnStudy(Study, frozen=True):
    bench: Bench
    matchup: Matchup
    # The attacker's side, and the hit points that the target was said to have left.
    side: str
    left: int | None
    attacker: Fighter
    target: Fighter
    body: Body

    def data(self) -> Any:
        attacks = self._attacks()
        figures = {"attacks": list(map(asdict, attacks)), "total": asdict(_total(attacks))}
        return asdict(self._forecast(self.matchup.rules)) | figures

    def rows(self) -> list[CsvRow]:
        attacks = self._attacks()
        return [
            {"attack": each.name, "harm": points, "chance": chance}
            for each in (attacks if len(attacks) == 1 else [*attacks, _total(attacks)])
            for points, chance in enumerate(each.harms)
            if chance
        ]

    def report(self) -> Report:
        matchup, source = self.matchup, Provenance(self.bench)
        attacker, target = matchup.names if self.side == "a" else matchup.names[::-1]
        attacks, turn = self._attacks(), self._forecast(matchup.rules)
        total, times = _total(attacks), Counter(attacks)
        names = told_apart([each.name for each in times])
        labels = dict(zip(times, names, strict=True))
        titles = {each: f"The {label}" for each, label in labels.items()}
        labels |= {each: f"{labels[each]} (each of {n})" for each, n in times.items() if n > 1}
        note = ""
        if len(attacks) > 1:
            labels[total] = titles[total] = f"All {len(attacks)} together"
            note = "Together, a chance is that of at least once, and every swing is made."
        spreads = [harm_spread(title, each.harms) for each, title in titles.items()]
        return Report(
            title=f"{attacker} swings at {target}: {matchup.rules.title}",
            finding=f"In one turn, {attacker} is {percent(turn.hit)} to hit, {percent(turn.harm)}"
            f" to harm, and {percent(turn.fells)} to fell {target} from {life_words(self.body)}."
            f" The mean harm is {number(total.mean_damage)}.",
            method=source.method("Exact odds of one turn's attacks."),
            notes=source.notes(),
            blocks=(*filter(None, spreads), self._falls(), _table(labels, note)),
            names=matchup.names,
            stagings=(Staging(matchup.rules.name, matchup.rules, (matchup.a, matchup.b)),),
            command=source.command("odds", turn=self.side, left=self.left),
        )

    def _attacks(self) -> list[SwingFigures]:
        swings = size_up(self.attacker, self.target, self.matchup.rules)
        return [_figures(swing.reasons.weapon, swing_table(swing)) for swing in swings]

    def _forecast(self, rules: Ruleset) -> Forecast:
        return forecast(size_up(self.attacker, self.target, rules), self.target, self.body, rules)

    def _falls(self) -> Bars:
        bars, rules = [], self.matchup.rules
        for label, drzhp in (("With DRZhp", True), ("Without", False)):
            turn = self._forecast(replace(rules, drzhp=drzhp))
            ends = (max(0.0, 1 - turn.fells), turn.out, turn.dying, turn.dead)
            marked = f"{label} (now)" if drzhp == rules.drzhp else label
            bars.append(Bar(marked, ends, f"{percent(turn.out)} out"))
        title = f"What it leaves of {life_words(self.body)}"
        return Bars(title, tuple(bars), ("stands", "out", "dying", "dead"))


def study_turn(bench: Bench, side: str, left: int | None) -> TurnStudy:
    """`side` attacks. The target has `left` hit points, or all of them."""
    matchup = bench.matchup()
    attacker, target = (matchup.a, matchup.b) if side == "a" else (matchup.b, matchup.a)
    body = fresh_body(target, matchup.rules)
    if left:
        if left > body.hp:
            raise Refusal(f"{target.name} has only {body.hp} hp, and cannot have {left:,} left")
        body = down_to(body, left)
    return TurnStudy(bench, matchup, side, left, attacker, target, body)


def _figures(name: str, table: SwingTable) -> SwingFigures:
    return SwingFigures(
        name, table.hit, table.critical, table.harm, table.mean_damage, table.mean_soaked,
        table.mean_dice, tuple(harm_chances(table)),
    )  # fmt: skip


def _total(attacks: Sequence[SwingFigures]) -> SwingFigures:
    """A full attack, with every swing made."""
    return SwingFigures(
        "full attack",
        hit=1 - prod(1 - each.hit for each in attacks),
        critical=1 - prod(1 - each.critical for each in attacks),
        harm=1 - prod(1 - each.harm for each in attacks),
        mean_damage=sum(each.mean_damage for each in attacks),
        mean_soaked=sum(each.mean_soaked for each in attacks),
        mean_dice=sum(each.mean_dice for each in attacks),
        harms=reduce(_added, [each.harms for each in attacks]),
    )


def _added(one: tuple[float, ...], other: tuple[float, ...]) -> tuple[float, ...]:
    # A single attack, the usual case, is answered without loading NumPy.
    from numpy import convolve

    return tuple(convolve(one, other).tolist())


def _table(labels: dict[SwingFigures, str], note: str) -> FigureTable:
    rows = [
        (
            label,
            *map(share, (each.hit, each.critical, each.harm)),
            *map(number, (each.mean_damage, each.mean_dice)),
        )
        for each, label in labels.items()
    ]
    columns = ("", "Hits", "Crits", "Harms", "Mean", "Dice")
    return FigureTable("Each swing", columns, tuple(rows), note)
