"""The tables and charts of one fight's figures, exact or simulated."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, zip_longest
from typing import Any

from msgspec.structs import asdict

from arena.lab.reports.findings import SAME, SLIGHT, Rivals, length
from arena.lab.reports.report import Bar, Bars, Block, FigureTable, Spread
from arena.lab.reports.wording import ENDLESS, mean_text, share, share_text
from arena.lab.statistics.intervals import Interval
from arena.lab.statistics.results import Bouts, Simulation
from arena.odds.figures import Odds
from arena.odds.tables import SwingTable

Teller = Callable[[Any, Interval | None], str]

_FIGURES: dict[str, tuple[str, Teller]] = {
    "wins": ("Wins", share_text),
    "out": ("Loses, out and stable", share_text),
    "caught": ("  thanks to DRZhp", share_text),
    "dying": ("Loses, dying", share_text),
    "dead": ("Loses, dead", share_text),
    "dies_unaided": ("Dies if nobody helps", share_text),
    "any_death": ("Someone dies if nobody helps", share_text),
    "deaths": ("Deaths, with no help", mean_text),
    "falls": ("Falls", mean_text),
    "saves": ("  caught by DRZhp", mean_text),
    "hit": ("A swing hits", share_text),
    "harm": ("A swing does harm", share_text),
    "mean_damage": ("Harm per swing", mean_text),
    "soaked": ("Points soaked", mean_text),
    "absorbed": ("Points absorbed", mean_text),
    "wear": ("Wear on armor", mean_text),
    "repair": ("Repair bill, gold", mean_text),
}
# Left out where the rules give them no part.
_IF_ANY = ("caught", "saves", "soaked", "absorbed", "wear", "repair")
# A chart of a spread stops where this little is left.
_TAIL = 0.001


def duel_blocks(odds: Odds, rivals: Rivals) -> list[Block]:
    fighters = list(zip(rivals.names, (odds.a, odds.b), strict=True))
    endings = [
        Bar(name, (side.wins, side.out, side.dying, side.dead), f"wins {share(side.wins)}")
        for name, side in fighters
    ]
    left = [spread(f"{name} wins with", "hp left", side.hp_left) for name, side in fighters]
    figures = {"a": asdict(odds.a), "b": asdict(odds.b)}
    return [
        Bars("How it ends", tuple(endings), ("wins", "out", "dying", "dead")),
        _sides("The fighters", rivals, figures, _intervals(odds), _upkeep_note(odds)),
        *_pace(odds),
        *filter(None, left),
    ]


def team_blocks(bouts: Bouts, rivals: Rivals) -> list[Block]:
    """Every figure is a whole side's."""
    sides = zip(rivals.names, bouts.sides.values(), strict=True)
    wins = [Bar(name, (side.wins,), share(side.wins)) for name, side in sides]
    figures = {key: asdict(side) for key, side in bouts.sides.items()}
    note = "For a whole side in one bout, whoever wins. The bill is a middling smith's."
    table = _sides("The sides", rivals, figures, bouts.intervals["sides"], note)
    return [Bars("Who wins", tuple(wins)), table, *_pace(bouts)]


def _intervals(odds: Odds) -> Mapping[str, Any]:
    return odds.intervals if isinstance(odds, Simulation) else {"a": {}, "b": {}}


def _sides(
    title: str, rivals: Rivals, figures: Mapping[str, Any], intervals: Mapping[str, Any], note: str
) -> FigureTable:
    rows = [
        (label, *[tell(figures[side][key], intervals[side].get(key)) for side in "ab"])
        for key, (label, tell) in _FIGURES.items()
        if key in figures["a"] and (key not in _IF_ANY or figures["a"][key] or figures["b"][key])
    ]
    return FigureTable(title, ("", *rivals.names), tuple(rows), note)


def _upkeep_note(odds: Odds) -> str:
    if not (odds.a.wear or odds.b.wear):
        return ""
    if odds.a.repair_estimated or odds.b.repair_estimated:
        return "Wear and the bill are estimates, from the mean soak, at a middling smith."
    return "Wear and the bill are means for one fight, at a middling smith."


def _pace(odds: Odds) -> list[Block]:
    """How long it takes at the table, and how busy it is."""
    intervals, endless = _intervals(odds), length(odds) is None

    def row(label: str, key: str, tell: Teller = mean_text) -> tuple[str, str]:
        if endless and key.endswith("rounds"):
            return label, ENDLESS
        return label, tell(getattr(odds, key), intervals.get(key))

    rows, lengths, axis = [row("Rounds", "rounds")], odds.lengths, "rounds"
    if isinstance(odds, Bouts):
        rows = [row("Rounds of fighting", "fighting_rounds"), row("  with the walking", "rounds")]
        lengths, axis = odds.fighting_lengths, "rounds of fighting"
    if odds.draw > SAME or isinstance(odds, Simulation):
        rows.append(row("Draws", "draw", share_text))
    rows.append(row("Swings that do nothing", "empty_swings", share_text))
    rows.append(row("Dice rolled per round", "dice_per_round"))
    title, note = "How long it lasts", ""
    if odds.draw >= SLIGHT:
        title = "How long it lasts, when someone wins"
        note = "" if endless else "A draw counts for the rounds that it had lasted when called off."
    lasts = spread(title, axis, lengths, start=1)
    return [FigureTable("At the table", (), tuple(rows), note), *filter(None, [lasts])]


def spread(title: str, axis: str, chances: Sequence[float], start: int = 0) -> Spread | None:
    """The chances as shares of their own total, less the thin tails. None if there are none."""
    total = sum(chances)
    if total < SAME:
        return None
    reached = [each / total for each in accumulate(chances)]

    def quantile(part: float) -> int:
        return next(at for at, so_far in enumerate(reached) if so_far >= part)

    low, high = quantile(_TAIL), quantile(1 - _TAIL)
    median, least, most = (start + quantile(part) for part in (0.5, 0.05, 0.95))
    note = f"median {median:,}; 9 in 10 from {least:,} to {most:,}"
    return Spread(title, axis, tuple(c / total for c in chances[low : high + 1]), start + low, note)


def harm_spread(title: str, harms: Sequence[float]) -> Spread | None:
    """From the chance of 0, 1, 2... harm."""
    return spread(title, "harm, when it does any", harms[1:], start=1)


def harm_chances(table: SwingTable) -> list[float]:
    """The chance of 0, 1, 2... harm."""
    return [sum(kinds) for kinds in zip_longest(table.ordinary, table.vital, fillvalue=0.0)]
