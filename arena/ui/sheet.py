"""A fighter's sheet and the rules handout, as pages."""

from collections.abc import Iterable

from rich.console import Group
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from arena.catalog.catalog import Catalog
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.ui.page import Reader
from arena.view.handout.whole import handout_lines
from arena.view.palette import FADED, GOLD
from arena.view.picture import printable
from arena.view.sheets.fighter import sheet_rows


def sheet_text(fighter: Fighter, rules: Ruleset) -> Group:
    table = Table.grid(padding=(0, 1))
    table.add_column(style=FADED, no_wrap=True)
    table.add_column()
    for row in sheet_rows(fighter, rules):
        table.add_row(*(Text(printable(cell)) for cell in row))
    heading = Text.assemble((printable(fighter.name), f"bold {GOLD}"), f", level {fighter.level}")
    about = [Text(printable(" ".join(fighter.about.split())))] if fighter.about else []
    return Group(heading, *about, Text(), table)


def sheets(title: str, fighters: Iterable[Fighter], rules: Ruleset) -> Reader:
    pages = [Padding(sheet_text(each, rules), (0, 0, 1, 0)) for each in dict.fromkeys(fighters)]
    return Reader(title, Group(*pages))


def handout_screen(rules: Ruleset, catalog: Catalog | None = None) -> Reader:
    return Reader("The rules in force", Text("\n").join(handout_lines(rules, catalog)))
