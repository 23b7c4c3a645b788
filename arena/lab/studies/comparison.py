"""One duel under several rulesets."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import Any

import msgspec
from msgspec.structs import replace

from arena.catalog.shelves import HERE
from arena.lab.question import CONTROL, Bench, Matchup
from arena.lab.reports.findings import SAME, Rivals, effect, fates_across, length, risks, symmetric
from arena.lab.reports.provenance import Provenance
from arena.lab.reports.report import Bar, Bars, FigureTable, Notes, Report, Staging, Study
from arena.lab.reports.wording import number, share, told_apart
from arena.lab.workers import Progress
from arena.odds.duel import solve
from arena.odds.figures import FighterOdds, Odds
from arena.rules.refit import refit
from arena.view.wording import percent

# People come for these, so they are listed first.
_HOUSE_RULES = ("drzhp", "contested", "hybrid")
_ENDS = ("out", "dying", "dead")


class Comparison(Study, frozen=True):
    """The first ruleset is the control."""

    bench: Bench
    # The rulesets that were asked for, and those that were compared, as they were typed.
    asked: Sequence[str]
    chosen: Sequence[str]
    matchups: Sequence[Matchup]
    odds: Sequence[Odds]

    def data(self) -> Any:
        return [
            {"rules": each.rules.id, "edition": each.rules.edition.id, "label": label}
            | msgspec.to_builtins(odds)
            for each, label, odds in zip(self.matchups, self._labels(), self.odds, strict=True)
        ]

    def report(self) -> Report:
        first, labels, source = self.matchups[0], self._labels(), Provenance(self.bench)
        rivals = Rivals(*first.names, first.mirrored or all(map(symmetric, self.odds)))
        named = dict(zip(labels, self.odds, strict=True))
        effects = [effect(label, named[label], self.odds[0], rivals) for label in labels[1:]]
        wins = [Bar(label, (odds.a.wins,), share(odds.a.wins)) for label, odds in named.items()]
        changes = [Notes(f"Beside {labels[0]}", tuple(effects))] if len(effects) > 1 else []
        compared = f"{len(labels)} rulesets" if len(labels) > 2 else " and ".join(labels)
        return Report(
            title=f"{first.a.name} against {first.b.name}: {compared}{self._edition()}",
            finding=effects[0] if len(effects) == 1 else fates_across(self.odds, labels, rivals),
            method=source.method("Exact odds of a stand-up duel.", first.opening),
            notes=source.notes(),
            blocks=(
                Bars(f"{rivals.a} wins", tuple(wins), note=rivals.caveat),
                *_fates(named, rivals),
                _table(named, rivals),
                *changes,
            ),
            names=rivals.names,
            stagings=tuple(
                Staging(label, each.rules, (each.a, each.b))
                for label, each in zip(labels, self.matchups, strict=True)
            ),
            command=source.command("compare", *[source.name("rulesets", n) for n in self.asked]),
        )

    def _edition(self) -> str:
        """The edition, if they all share it."""
        editions = {each.rules.edition for each in self.matchups}
        return f" ({editions.pop().id})" if len(editions) == 1 else ""

    def _labels(self) -> list[str]:
        """Each is named as it is before any switch is flipped."""
        names, hints = [], []
        for typed, each in zip(self.chosen, self.matchups, strict=True):
            name = self.bench.catalog.shelves.used["rulesets", typed, HERE].name
            names.append(str(name) if self._edition() else f"{name} ({each.rules.edition.id})")
            hints.append(PurePath(typed).name)
        return told_apart(names, hints)


def compare(
    bench: Bench, names: Sequence[str] = (), progress: Progress | None = None
) -> Comparison:
    """Under the rulesets named, or under all of them. One alone is set beside the control."""
    wanted = names or [CONTROL, *_HOUSE_RULES, *bench.catalog.ids("rulesets")]
    chosen = list(dict.fromkeys(wanted if len(wanted) > 1 else [CONTROL, *wanted]))
    matchups = [bench.matchup([("rules", name)]) for name in chosen]
    if len(names) == 1:
        # A house rule may name its own edition, whose effect must not be taken for the rule's.
        own = matchups[-1]
        amended = None if bench.question.edition else bench.catalog.amended_edition(chosen[-1])
        control = replace(matchups[0].rules, edition=amended or own.rules.edition)
        a, b = (refit(each, control.edition) for each in (own.a, own.b))
        matchups[0] = Matchup(a, b, control, own.first)
    odds = []
    for each in matchups:
        odds.append(solve(each.duel()))
        if progress:
            progress(len(odds), len(matchups))
    return Comparison(bench, names, chosen, matchups, odds)


def _table(named: dict[str, Odds], rivals: Rivals) -> FigureTable:
    dying = ["Loser dies"] if rivals.mirror else ["A dies", "B dies"]
    rows = [
        (
            label,
            share(odds.a.wins),
            number(length(odds)),
            *["no loser" if c is None else share(c) for _, (c,) in risks([odds], rivals)],
            percent(odds.empty_swings),
            number(odds.dice_per_round),
            _bill(odds),
        )
        for label, odds in named.items()
    ]
    columns = ("", "A wins", "Rounds", *dying, "Empty swings", "Dice", "Repairs")
    note = "The fallen get no help. Dice are per round; repairs are gold per duel, for both."
    if any(map(_estimated, named.values())):
        note += " A bill marked ~ is an estimate, from the mean soak."
    return FigureTable("Side by side", columns, tuple(rows), f"{rivals.key} {note}")


def _estimated(odds: Odds) -> bool:
    return odds.a.repair_estimated or odds.b.repair_estimated


def _bill(odds: Odds) -> str:
    bill = number(odds.a.repair + odds.b.repair)
    return f"~{bill}" if _estimated(odds) else bill


def _fates(named: dict[str, Odds], rivals: Rivals) -> list[Bars]:
    """How a defeat leaves each fighter or, in a mirror match, whichever of them loses."""
    if rivals.mirror:
        losers = [_defeats(label, odds.a, odds.b) for label, odds in named.items()]
        return [Bars("What becomes of the loser", tuple(losers), _ENDS)]
    return [
        Bars(
            f"When {name} loses",
            tuple(_defeats(label, getattr(odds, side)) for label, odds in named.items()),
            _ENDS,
        )
        for side, name in zip("ab", rivals.names, strict=True)
    ]


def _defeats(label: str, *sides: FighterOdds) -> Bar:
    ends = [sum(getattr(side, end) for side in sides) for end in _ENDS]
    if sum(ends) < SAME:
        return Bar(label, (0.0, 0.0, 0.0), "no defeats")
    shares = tuple(end / sum(ends) for end in ends)
    return Bar(label, shares, f"{percent(shares[0])} out")
