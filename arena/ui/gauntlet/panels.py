"""The party and each fight, as panels of the gauntlet's form."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from msgspec.structs import replace
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message

from arena.catalog.spelling import Table
from arena.catalog.writing import fighter_to_table
from arena.gauntlet.plan import PlannedFight, Rest, Targets
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.ui.exhibition.team import TeamPanel
from arena.ui.lab.controls import Pick
from arena.view.picture import printable
from arena.view.wording import count

_TARGETS = {"random": "at random", "weakest": "the weakest"}
_RESTS: dict[Rest, str] = {"none": "none", "night": "a night"}
_RESTS |= {days: count(days, "day") for days in (1, 2, 3, 5, 7, 14, 30)}


class SidePanel(TeamPanel):
    """Fighters in ranks, each of whom may be several."""

    HINTS = (
        ("Enter", "choose"),
        ("e", "edit"),
        ("n", "new"),
        ("b", "rank"),
        ("←→", "how many"),
        ("x", "remove"),
        ("Esc", "back"),
    )
    BINDINGS: ClassVar[list[BindingType]] = [Binding("b", "change_rank")]

    def __init__(
        self, fighters: list[Fighter], targets: Targets, rules: Callable[[], Ruleset]
    ) -> None:
        super().__init__("a", fighters, rules)
        self.border_title = "The party"
        self.targets = Pick("Strikes", _TARGETS, targets, "targets")

    def compose(self) -> ComposeResult:
        yield from (*super().compose(), self.targets)

    @property
    def tables(self) -> tuple[Table, ...]:
        return tuple(fighter_to_table(each, self.app.catalog) for each in self.fighters)

    def action_change_rank(self) -> None:
        if row := self.focused_row:
            own = row.fighter.specials
            rank = "back" if own.rank == "front" else "front"
            self.seat(row, replace(row.fighter, specials=replace(own, rank=rank)))


class FightPanel(SidePanel):
    @dataclass
    class Emptied(Message):
        """Its last foe was taken away, and so the fight is to go."""

        panel: "FightPanel"

    def __init__(
        self, fight: PlannedFight, foes: list[Fighter], rules: Callable[[], Ruleset]
    ) -> None:
        super().__init__(foes, fight.targets, rules)
        self._fight = fight
        rests = _RESTS | ({} if fight.rest in _RESTS else {fight.rest: f"{fight.rest} days"})
        self._rest = Pick("Rest", rests, fight.rest, "rest")

    def compose(self) -> ComposeResult:
        yield from (self._rest, *super().compose())

    def number(self, number: int) -> None:
        name = f": {printable(self._fight.name)}" if self._fight.name else ""
        self.border_title = Text(f"Fight {number}{name}")
        self._rest.display = number > 1

    @property
    def fight(self) -> PlannedFight:
        return PlannedFight(self.tables, self._fight.name, self._rest.value, self.targets.value)

    def action_remove(self) -> None:
        if self.focused_row and len(self.fighters) == 1:
            self.post_message(self.Emptied(self))
        else:
            super().action_remove()
