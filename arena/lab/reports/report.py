"""What a study has to say, apart from how it is drawn. Every string in it is plain text."""

from math import ceil
from sys import intern
from typing import Any, Self

from msgspec.structs import replace

from arena.lab.reports.wording import number
from arena.lab.statistics.trials import Trials
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.value import Value
from arena.view.wording import percent

# One line of a spreadsheet, by column.
CsvRow = dict[str, str | float | None]


class FigureTable(Value, frozen=True):
    """The first `labels` columns are words; the rest are figures."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    note: str = ""
    labels: int = 1


def notable_table(trials: Trials) -> FigureTable:
    noun = trials.noun.capitalize()
    rows = [(name, trials.about[name], f"{trial:,}") for name, trial in trials.notable.items()]
    note = "To watch one, press w in the Lab, or add --record FILE --bout NAME."
    return FigureTable(
        f"{noun}s worth watching{trials.under}", ("", "", noun), tuple(rows), note, 2
    )


class Bar(Value, frozen=True):
    label: str
    # One for each of the chart's parts, laid end to end.
    amounts: tuple[float, ...]
    text: str


class Bars(Value, frozen=True):
    """Horizontal bars. A full bar is `top`: 1 for shares."""

    title: str
    bars: tuple[Bar, ...]
    parts: tuple[str, ...] = ()
    top: float = 1.0
    note: str = ""


class Spread(Value, frozen=True):
    """The chance of each whole number from `start` up."""

    title: str
    axis: str
    chances: tuple[float, ...]
    start: int = 0
    note: str = ""

    def columns(self, most: int) -> tuple[int, list[float]]:
        """How many numbers each column must hold for them all to fit, and each one's chance."""
        size = ceil(len(self.chances) / most)
        return size, [sum(self.chances[at : at + size]) for at in range(0, len(self.chances), size)]

    def axis_in(self, size: int) -> str:
        return f"{self.axis}, in {size}s" if size > 1 else self.axis


class Scale(Value, frozen=True):
    """What a chart's amounts are. An amount of None has a word in place of a figure."""

    shares: bool = True
    missing: str = ""

    def told(self, amount: float | None, digits: int = 1) -> str:
        if amount is None:
            return self.missing
        return percent(amount, digits) if self.shares else number(amount)


class Curve(Value, frozen=True):
    """A figure along a range of whole numbers."""

    title: str
    axis: str
    steps: tuple[int, ...]
    amounts: tuple[float | None, ...]
    scale: Scale
    note: str = ""

    @property
    def top(self) -> float:
        return 1.0 if self.scale.shares else max(filter(None, self.amounts), default=1.0)


class Heat(Value, frozen=True):
    """A figure over two ranges: `amounts[row][column]`."""

    title: str
    row_axis: str
    rows: tuple[str, ...]
    column_axis: str
    columns: tuple[str, ...]
    amounts: tuple[tuple[float | None, ...], ...]
    scale: Scale
    note: str = ""

    @property
    def top(self) -> float:
        """The amount that gets the deepest shade."""
        return max((amount for row in self.amounts for amount in row if amount), default=1.0)

    def turned(self) -> Self:
        return replace(
            self, row_axis=self.column_axis, rows=self.columns, column_axis=self.row_axis,
            columns=self.rows, amounts=tuple(zip(*self.amounts, strict=True)),
        )  # fmt: skip

    def as_tables(self, most: int) -> list[Self]:
        """In as few strips as it can be."""
        wide = len(self.columns) > max(most, len(self.rows))
        return (self.turned() if wide else self).strips(most)

    def strips(self, most: int) -> list[Self]:
        """Side by side they are the whole, and none has more than `most` columns."""
        size = ceil(len(self.columns) / ceil(len(self.columns) / most))
        parts = [slice(start, start + size) for start in range(0, len(self.columns), size)]
        return [
            replace(self, columns=self.columns[part], amounts=tuple(r[part] for r in self.amounts))
            for part in parts
        ]


def shade_of(amount: float | None, top: float, shades: int) -> int:
    """From 0 for the palest."""
    return min(shades - 1, int(shades * round((amount or 0) / top, 9)))


def numeric(labels: tuple[str, ...]) -> bool:
    """A reader can tell what lies between two numbers on an axis, but not between two words."""
    return all(label.lstrip("+-").isdecimal() for label in labels)


class Notes(Value, frozen=True):
    title: str
    sentences: tuple[str, ...]


Block = FigureTable | Bars | Spread | Curve | Heat | Notes


class Staging(Value, frozen=True):
    """The fighters as one of a report's rulesets has them."""

    label: str
    rules: Ruleset
    fighters: tuple[Fighter, ...]


class Report(Value, frozen=True, kw_only=True):
    title: str
    # The answer, in one plain sentence.
    finding: str
    # How the figures were got: exactly, or from how many trials on what seed.
    method: str
    # How the input was read, and what of it was left out of the fight.
    notes: tuple[str, ...]
    blocks: tuple[Block, ...]
    # What the report calls each of a staging's fighters.
    names: tuple[str, ...]
    stagings: tuple[Staging, ...]
    about_sheets: str = ""
    # It gives the same figures on any machine.
    command: str


class Study(Value, frozen=True):
    """A finished piece of lab work, in the three shapes that it is given out in."""

    def data(self) -> Any:
        """For JSON."""
        raise NotImplementedError

    def rows(self) -> list[CsvRow]:
        """For CSV."""
        data = self.data()
        return list(map(flat, data)) if isinstance(data, list) else [flat(data)]

    def report(self) -> Report:
        """For people."""
        raise NotImplementedError

    def without_paths(self) -> Self:
        """For figures that go into a file: a study that lists paths gives names instead."""
        return self


def flat(data: dict[str, Any], prefix: str = "") -> CsvRow:
    """Nested figures as one row: `a.wins`. An interval is two columns; other lists are dropped."""
    row: CsvRow = {}
    for key, value in data.items():
        if isinstance(value, dict):
            row |= flat(value, f"{prefix}{key}.")
        elif value is None and prefix.startswith("intervals."):
            row[f"{prefix}{key}.low"] = row[f"{prefix}{key}.high"] = None
        elif not isinstance(value, list | tuple):
            row[intern(prefix + key)] = value
        elif prefix.startswith("intervals."):
            row[f"{prefix}{key}.low"], row[f"{prefix}{key}.high"] = value
    return row
