"""A fighter's sheet and the rules handout, as pages."""

from rich.text import Text

from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.ui.page import Reader
from arena.view.handout import handout_lines
from arena.view.sheet import sheet_lines


def sheet_text(fighter: Fighter, rules: Ruleset) -> Text:
    return Text("\n").join(sheet_lines(fighter, rules))


def sheet_screen(fighter: Fighter, rules: Ruleset) -> Reader:
    return Reader(fighter.name, sheet_text(fighter, rules))


def handout_screen(rules: Ruleset) -> Reader:
    return Reader("The rules in force", Text("\n").join(handout_lines(rules)))
