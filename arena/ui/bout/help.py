"""Help for the bout screen, ending with the rules in force."""

from collections.abc import Iterable

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from arena.engine.actions import offered
from arena.engine.conditions import CONDITIONS, TIRED, meaning
from arena.engine.modifiers import SUREST
from arena.engine.setup import TIRING
from arena.engine.systems.crowd import PATIENCE
from arena.engine.systems.gifts import LAST_ROUND
from arena.engine.world import World
from arena.rules.hazards import HAZARDS
from arena.ui.bout.keys import HAND_OVER
from arena.ui.page import Reader
from arena.view.bout.examine import hazard_words
from arena.view.bout.notes import RULE_MARK
from arena.view.bout.roster import CUSHION, NEXT, NOW
from arena.view.bout.status import UNREAD
from arena.view.bout.tiles import AID, BRINK, FLANK, MARKED, SHELTER
from arena.view.bout.turn_odds import COLUMN_MEANINGS
from arena.view.gifts import GIFT_MARKS
from arena.view.handout.whole import handout_lines
from arena.view.palette import GOLD

_KeyRow = tuple[str, str, str]

_KEYS: list[_KeyRow] = [
    ("←↑↓→", "step", "Or hjkl, or digits. Try out a step: the odds follow. Two make a diagonal."),
    ("", "", "An arrow at a foe points at them: the same again strikes, another steps past."),
    ("", "", "With nobody to strike, move on out of the nine cells to take the step."),
    ("y u b n", "↖ ↗ ↙ ↘", "A diagonal in one key. So are Home PgUp End PgDn, and 7 9 1 3."),
    ("Enter", "act", "Strike your target, after the step on show. Or else just take the step."),
    (".", "only step", "Take the step that you tried, and do nothing more."),
    ("Esc", "undo", "Take back the step that you tried."),
    ("Tab", "target", "The next foe."),
    (
        "Space",
        "actions",
        "Compare what each would deal and gain, and what you would take.",
    ),
    ("", "", "An arrow before one is the step that it would take."),
    (HAND_OVER, "auto", "Hand this fighter, or everyone, to the computer; or take them back."),
    ("x", "examine", "Look at anyone or anything."),
    ("v", "rolls", "The whole log, and every die of any line."),
    ("< >", "log", "Scroll back and on. So does the mouse wheel."),
    ("A", "animation", "On or off. Any key skips it."),
    ("q", "leave", "Every turn is already saved."),
    ("mouse", "", "Click a cell to try a step, and a foe to target. Click again to do it."),
    ("", "", "Right-click examines, and a click on the log opens that roll."),
]
_RULES_KEY: _KeyRow = ("R", "rules", "Flip a switch, or change the rules, and play on from here.")
_ROSTER: list[_KeyRow] = [
    ("@ a b", "your side", "Capital letters are the other side. Your target's is underlined."),
    (f"{NOW} {NEXT}", "turn order", "Who acts now, and who next. Turns go down the list."),
    (CUSHION, "armor", "DRZhp or, under other rules, what the armor soaks or holds."),
    (RULE_MARK, "own rule", "A champion's or a beast's. It is written under the sand."),
    ("→", "intent", "What they will do, and to whom. It follows its target, and they keep to it."),
    ("", "", "One who needs more than a step to get there only runs up."),
    ("", UNREAD, "You see where, but not what: perception failed. Helmets hinder it."),
]
_ODDS: list[_KeyRow] = [
    ("", "first row", "Your action, from the cell that you are trying."),
    ("", "other rows", "All that would reach you before you can move. Your action counts in it."),
    ("", "", "One that starts with 'then' comes after a turn in which you cannot step."),
    ("", "", "One with a ? is a guess at a plain strike, or an attack that was not read."),
    *[("", columns, meaning) for columns, meaning in COLUMN_MEANINGS.items()],
]
_SAND: list[_KeyRow] = [
    (MARKED.face, "marked", "An attack will fall here, on whoever it finds: friend or foe."),
    ("", "", "In the list, the letters after it are those who stand there now."),
    ("", "", "After a key, it means that the action leaves you under such an attack."),
    (SHELTER, "safest", "Of the nine cells, those where the least harm would come at you."),
    ("", "force", f"No plain blow is surer than {SUREST:.0%}: more skill is traded for damage."),
    (FLANK, "flank", "From here a foe is between two of you, and easier to hit and to hurt."),
    (BRINK, "on the brink", "So is one with a hazard straight behind. Both go for you, too."),
    (AID, "first aid", "From here you can bind or haul up a comrade."),
    (
        "",
        "the crowd",
        "Its favour comes from falls, hazards, and harm by a charge, a feint, a heavy blow or a"
        f" riposte. It decides mercy. Stall {PATIENCE} turns and it sours.",
    ),
    ("", "its wish", "In a career, it is on the top wall. Grant it and win, for a laurel more."),
    (
        " ".join(GIFT_MARKS.values()),
        "its gifts",
        f"In a career, it throws one in each of the first {LAST_ROUND} rounds: coins, which grow"
        " with your favour; wine, for the hurt; and one laurel wreath, at full favour. Step on one"
        " by the end of the next round, and act as usual. A foe may get there first. The bar of"
        " favour shows the wreath while it is still to be won.",
    ),
    (
        "",
        "tiring",
        f"In a career, everyone tires in round {TIRING}, and is then {TIRED.opening[0]} easier to"
        f" hit, or {TIRED.opening[1]} under contested rolls.",
    ),
    (
        "",
        "giving up",
        "In a career, foes give up when a fall leaves them outnumbered, with"
        " two thirds of your hit points or less, and no champion or unhurt leader.",
    ),
]


def help_screen(world: World, rules_may_change: bool = False) -> Reader:
    keys = [*_KEYS, _RULES_KEY] if rules_may_change else _KEYS
    actions = [(each.key, each.name, each.about) for each in offered(world.as_written)]
    sections = [
        _section("Keys", keys),
        _section("Actions", actions),
        _section("The fighters", _ROSTER),
        _section("The odds", _ODDS),
    ]
    if not world.as_written:
        conditions = [(it.mark, it.name, meaning(it)) for it in CONDITIONS.values() if it.name]
        sections += [
            _section("On the sand", _SAND),
            _section("Conditions", conditions),
            _section("Hazards", [("", each.name, hazard_words(each)) for each in HAZARDS]),
        ]
    return Reader("Help", Group(*sections, *handout_lines(world.rules)))


def _section(title: str, rows: Iterable[_KeyRow]) -> RenderableType:
    table = Table.grid(padding=(0, 1))
    table.add_column(style=f"bold {GOLD}", justify="right", width=8)
    table.add_column(style="bold", width=13)
    table.add_column()
    for row in rows:
        table.add_row(*map(Text, row))
    return Group(Text(title, style=f"bold {GOLD}"), table, Text())
