"""One side's fighters in the Exhibition form."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from arena.engine.setup import MOST_FIGHTERS, Side
from arena.rules.fighter import Fighter
from arena.rules.refit import refit
from arena.rules.ruleset import Ruleset
from arena.ui.app import ArenaApp
from arena.ui.rows import Altered, Row
from arena.view.hints import Hint
from arena.view.wording import others_hp, so_many

_RECRUIT = {"name": "Recruit", "hp": 10, "weapon": "longsword", "armor": "leather"}


class FighterRow(Row):
    def __init__(self, fighter: Fighter) -> None:
        super().__init__("", label_width=0)
        self.seat(fighter)

    def seat(self, fighter: Fighter) -> None:
        self.fighter = fighter
        hp = "/".join(map(str, [fighter.hp, *others_hp(fighter)]))
        back = ", back" if fighter.specials.rank == "back" else ""
        self.show(f"{so_many(fighter.count, fighter)}, {hp} hp{back}")


class TeamPanel(Vertical):
    app: ArenaApp

    HINTS: ClassVar[tuple[Hint, ...]] = (
        ("Enter", "choose"),
        ("e", "edit"),
        ("n", "new"),
        ("←→", "how many"),
        ("x", "remove"),
        ("f", "fight"),
        ("Esc", "back"),
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("e", "edit"),
        Binding("n", "edit(True)"),
        Binding("x,delete,backspace", "remove"),
        Binding("right,plus", "count(1)"),
        Binding("left,minus", "count(-1)"),
    ]
    DEFAULT_CSS = "TeamPanel { height: auto; } TeamPanel #add:blur { color: $text-muted; }"

    def __init__(self, side: Side, fighters: list[Fighter], rules: Callable[[], Ruleset]) -> None:
        super().__init__(classes="panel")
        self.border_title = f"Side {side.upper()}"
        self._rows = [FighterRow(fighter) for fighter in fighters]
        self._rules = rules

    @property
    def fighters(self) -> list[Fighter]:
        return [refit(row.fighter, self._rules().edition) for row in self._rows]

    def compose(self) -> ComposeResult:
        yield from self._rows
        yield Row("+ add a fighter", id="add")

    @property
    def focused_row(self) -> FighterRow | None:
        return next((row for row in self._rows if row.has_focus), None)

    def on_row_pressed(self, event: Row.Pressed) -> None:
        from arena.ui.pickers import FighterPicker

        event.stop()
        row = event.row if isinstance(event.row, FighterRow) else None
        picker = FighterPicker(self._rules(), row.fighter.name.lower() if row else "")
        self.app.ask(
            picker, lambda name: self.seat(row, self.app.catalog.fighter(name, self._rules()))
        )

    def action_edit(self, anew: bool = False) -> None:
        from arena.ui.exhibition.fighter_editor import FighterEditor

        row = None if anew else self.focused_row
        fighter = row.fighter if row else self.app.catalog.fighter_from(_RECRUIT, "a recruit")
        self.app.ask(FighterEditor(fighter, self._rules()), partial(self.seat, row))

    def seat(self, row: FighterRow | None, fighter: Fighter) -> None:
        """In place of a row's fighter or, with no row, as one more."""
        if row:
            row.seat(fighter)
        elif len(self._rows) == MOST_FIGHTERS - 1:
            self.app.refuse(f"A bout holds at most {MOST_FIGHTERS} fighters.")
        else:
            self._rows.append(FighterRow(fighter))
            self.mount(self._rows[-1], before="#add")
        self.post_message(Altered())

    def action_count(self, by: int) -> None:
        if (row := self.focused_row) and 0 < row.fighter.count + by < MOST_FIGHTERS:
            self.seat(row, replace(row.fighter, count=row.fighter.count + by))

    def action_remove(self) -> None:
        row = self.focused_row
        if row and len(self._rows) == 1:
            self.app.refuse("A side needs a fighter. Enter chooses another.")
        elif row:
            self._rows.remove(row)
            self.screen.focus_next()
            row.remove()
            self.post_message(Altered())
