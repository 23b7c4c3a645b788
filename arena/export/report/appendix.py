"""What a published report ends with: who fought, and under what rules."""

from collections import defaultdict
from typing import NamedTuple

from msgspec.structs import replace

from arena.lab.reports.report import Report
from arena.view.handout.points import Section
from arena.view.handout.whole import handout, handout_title
from arena.view.sheets.fighter import sheet_rows
from arena.view.wording import listed

_MOST_NAMED = 3


class SheetRow(NamedTuple):
    label: str
    words: str
    # The rulesets that it is true of, unless it is true of them all.
    under: str


class FighterSheet(NamedTuple):
    title: str
    rows: tuple[SheetRow, ...]


class Rulebook(NamedTuple):
    """`shared` says which of its sections were set out under an earlier ruleset."""

    title: str
    about: str
    shared: list[str]
    sections: list[Section]


def fighter_sheets(report: Report) -> list[FighterSheet]:
    """Fighters who are just alike share a sheet."""
    alike: defaultdict[tuple[int, tuple[SheetRow, ...]], list[str]] = defaultdict(list)
    for at, name in enumerate(report.names):
        alike[report.stagings[0].fighters[at].level, _rows(report, at)].append(name)
    return [
        FighterSheet(f"{_all_of(names)}, level {level}", rows)
        for (level, rows), names in alike.items()
    ]


def _all_of(names: list[str]) -> str:
    return listed(names) if len(names) <= _MOST_NAMED else f"{names[0]} and {len(names) - 1} alike"


def _rows(report: Report, fighter: int) -> tuple[SheetRow, ...]:
    sheets = {
        each.label: sheet_rows(each.fighters[fighter], each.rules) for each in report.stagings
    }
    # The fullest sheet gives the order of the rows.
    under: dict[str, defaultdict[str, list[str]]] = {
        label: defaultdict(list) for label, _ in max(sheets.values(), key=len) if label
    }
    for ruleset, rows in sheets.items():
        lines: dict[str, list[str]] = {}
        for label, words in rows:
            lines.setdefault(label or next(reversed(lines)), []).append(words)
        for label, listing in lines.items():
            under.setdefault(label, defaultdict(list))["\n".join(listing)].append(ruleset)
    return tuple(
        SheetRow(label, words, "; ".join(rulesets) if len(rulesets) < len(sheets) else "")
        for label, versions in under.items()
        for words, rulesets in versions.items()
    )


def rules_in_force(report: Report) -> list[Rulebook]:
    """No section is set out twice."""
    books, told_under = [], dict[Section, str]()
    for staging in report.stagings:
        own, shared = [], defaultdict(list)
        for section in handout(staging.rules):
            if section in told_under:
                shared[told_under[section]].append(section.title)
            else:
                told_under[section] = staging.label
                own.append(section)
        title = handout_title(replace(staging.rules, name=staging.label))
        as_under = [f"As under {label}: {'; '.join(titles)}." for label, titles in shared.items()]
        books.append(Rulebook(title, staging.rules.about, as_under, own))
    return books
