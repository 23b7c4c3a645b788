"""The tables and charts of a gauntlet's report."""

from collections.abc import Sequence

from msgspec.structs import replace

from arena.lab.reports.report import Bar, Bars, Block, FigureTable, Notes, Report
from arena.lab.reports.wording import mean_text, number, share, share_text
from arena.lab.statistics.gauntlet_results import SHARES, GauntletResult

NOTABLE = {
    "median": "in the middle, by deaths and then rounds",
    "wipe": "the first wipe",
    "save": "one in which armor saved somebody",
    "shortest": "the shortest",
    "longest": "the longest",
}

_FIGURES = {
    "cleared": "Comes through",
    "wiped": "Wiped",
    "any_death": "Anyone dies",
    "deaths": "Deaths",
    "falls": "Falls",
    "saves": "Armor saves",
    "rounds": "Rounds",
    "dice": "Dice rolled",
    "repair": "Repairs, gold",
}
_MOST_SENTENCES = 8
_MOST_SET_OUT = 4


def gauntlet_blocks(results: Sequence[GauntletResult], featured: GauntletResult) -> list[Block]:
    """Of many results, members and fights are set out for the `featured` one and its control."""
    pair = [featured]
    if featured.difference:
        pair.insert(0, results[featured.difference.control])
    blocks: list[Block] = [_side_by_side(pair)] if len(results) <= 2 else _many(results)
    set_out = results if 2 < len(results) <= _MOST_SET_OUT else pair
    blocks.append(_members(set_out))
    if len(featured.fights) > 1:
        blocks.append(_fights(set_out))
    if featured.wiped:
        in_wipes = featured.wiped * len(featured.members)
        words = (
            f"Under {featured.label}, wipes account for {number(in_wipes)} of the "
            f"{number(featured.deaths)} deaths a run. In those, all count as dead, "
            "even if armor caught them."
        )
        blocks.append(Notes("Wipes", (words,)))
    if stuck := featured.stalemates:
        words = f"In {stuck:,} of the runs, a fight was called off with neither side beaten."
        blocks.append(Notes("Stalemates", (words,)))
    if featured.left_out_by:
        unplayed = [f"{name}: {', '.join(each)}" for name, each in featured.left_out_by.items()]
        blocks.append(Notes("Left out of the fights", tuple(unplayed)))
    return blocks


def without_intervals(report: Report) -> Report:
    """For a narrow screen: the first table keeps only the intervals of its differences."""
    first, *rest = report.blocks
    if isinstance(first, FigureTable):
        rows = tuple(tuple(cell.partition(" (")[0] for cell in row) for row in first.rows)
        first = replace(first, rows=rows, note=f"{first.note} Press z for every interval.")
    return replace(report, blocks=(first, *rest))


def _side_by_side(pair: Sequence[GauntletResult]) -> FigureTable:
    difference = pair[-1].difference
    rows = []
    for figure, label in _FIGURES.items():
        if any(getattr(each, figure) for each in pair) or figure not in ("saves", "repair"):
            cells = [_told(each, figure) for each in pair]
            rows.append((label, *cells, *([_change(pair[-1], figure)] if difference else [])))
    columns = ("", *[each.label for each in pair], *(["Difference"] if difference else []))
    note = "Shares of runs, and then means for a run."
    if difference:
        note += " Differences are taken run by run, on the same dice, so they are surer."
    return FigureTable("The party", columns, tuple(rows), note)


def _told(result: GauntletResult, figure: str) -> str:
    tell = share_text if figure in SHARES else mean_text
    return tell(getattr(result, figure), result.intervals[figure])


def _change(result: GauntletResult, figure: str) -> str:
    assert result.difference
    mean, interval = result.difference.figures[figure], result.difference.intervals[figure]
    scale, digits = (100, 1) if figure in SHARES else (1, 2 if abs(mean) < 10 else 1)
    half = f" ±{(interval[1] - mean) * scale:.{digits}f}" if interval else ""
    return f"{mean * scale:+.{digits}f}{half}" if mean or figure in SHARES else "none"


def _many(results: Sequence[GauntletResult]) -> list[Block]:
    bars = [Bar(each.label, (each.deaths,), _told(each, "deaths")) for each in results]
    rows = [
        (
            each.label,
            *map(share, (each.wiped, each.any_death)),
            *map(number, (each.saves, each.rounds, each.dice, each.repair)),
        )
        for each in results
    ]
    columns = ("", "Wiped", "Anyone dies", "Saves", "Rounds", "Dice", "Repairs")
    top = max(each.deaths for each in results) or 1.0
    blocks: list[Block] = [
        Bars("Deaths a run", tuple(bars), top=top),
        FigureTable("Side by side", columns, tuple(rows), "Repairs are in gold, for a run."),
    ]
    compared = [each for each in results if each.difference]
    if len(compared) <= _MOST_SENTENCES and not any(each.values for each in results):
        blocks.append(Notes(f"Beside {results[0].label}", tuple(each.finding for each in compared)))
    return blocks


def _members(results: Sequence[GauntletResult]) -> FigureTable:
    fates = [{member.name: member for member in each.members} for each in results]
    rows: list[tuple[str, ...]] = []
    for name in fates[-1]:
        falls = [share(of[name].fell) if name in of else "" for of in fates]
        deaths = [share(of[name].dead) if name in of else "" for of in fates]
        if results[2:]:
            rows += [(name, "falls", *falls), ("", "dies", *deaths)]
        else:
            rows.append((name, *falls, *deaths))
    if results[2:]:
        labels = [each.label for each in results]
        return FigureTable("Each member", ("", "", *labels), tuple(rows), labels=2)
    under = [f": {each.label}" if results[1:] else "" for each in results]
    columns = ("", *[f"{fate}{label}" for fate in ("Falls", "Dies") for label in under])
    return FigureTable("Each member", columns, tuple(rows))


def _fights(results: Sequence[GauntletResult]) -> FigureTable:
    rows = []
    for place in range(len(results[0].fights)):
        for each in results:
            fight = each.fights[place]
            figures = [share(fight.wiped), *map(number, (fight.deaths, fight.falls, fight.rounds))]
            if not fight.n:
                figures = ["-"] * len(figures)
            name = f"{place + 1}. {fight.name}" if each is results[0] else ""
            rows.append((name, each.label, share(fight.reached), *figures))
    columns = ("", "", "Reached", "Wiped", "Deaths", "Falls", "Rounds")
    note = "Each fight's figures are over the runs that reached it."
    return FigureTable("Fight by fight", columns, tuple(rows), note, labels=2)
