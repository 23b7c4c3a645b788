"""The rows of the lab's form. Each has a `value`, and posts `Altered` when it changes."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from textual.binding import Binding, BindingType
from textual.widgets import Static

from arena.dice.seeds import fresh_seed
from arena.errors import quote
from arena.ui.app import ArenaApp
from arena.ui.dialogs import Prompt
from arena.ui.rows import Altered, Choice, Row

LABEL = 10
YES_NO = {False: "no", True: "yes"}


class GroupHeading(Static):
    DEFAULT_CSS = "GroupHeading { height: 1; color: $primary; text-style: bold; }"


class Pick(Choice[Any]):
    """With `asks`, Enter takes a value that is not on the list."""

    app: ArenaApp

    def __init__(
        self,
        label: str,
        options: Mapping[Any, str] | Iterable[Any],
        value: Any,
        id: str,
        *,
        asks: str = "",
    ) -> None:
        named = options if isinstance(options, Mapping) else {each: str(each) for each in options}
        super().__init__(label, named, value, id=id, label_width=LABEL)
        self._title, self.asks = label, asks

    def action_press(self) -> None:
        if self.asks:
            self.app.ask(Prompt(self._title, self.asks, str(self.value)), self._typed)
        else:
            self.action_turn(1)

    def _typed(self, text: str) -> None:
        self.change(text)


class AmountRow(Pick):
    """A whole number. Left and right step it, and Enter asks for one."""

    def __init__(self, label: str, value: int, id: str, least: int, most: int) -> None:
        self._least, self._most = least, most
        super().__init__(label, (), value, id, asks=f"A whole number from {least:,} to {most:,}:")

    def choose(self, value: int) -> None:
        self.options = {value: f"{value:,}"}
        super().choose(value)

    def action_turn(self, by: int) -> None:
        self.change(max(self._least, min(self._most, self._stepped(by))))

    def _stepped(self, by: int) -> int:
        return int(self.value) + by

    def _typed(self, text: str) -> None:
        digits = text.replace(",", "")
        if digits.isdecimal() and len(digits) < 20 and self._least <= int(digits) <= self._most:
            self.change(int(digits))
        else:
            self.app.refuse(f"{quote(text)} is not from {self._least:,} to {self._most:,}.")


class CountRow(AmountRow):
    """How many trials. A step is a factor of ten."""

    def _stepped(self, by: int) -> int:
        return int(self.value * 10**by)


def seed_row(seed: int | None) -> AmountRow:
    return AmountRow("Seed", fresh_seed() if seed is None else seed, "seed", 0, 10**12)


class TeamRow(Row):
    """More fighters for one side. Enter or right adds one, and left takes the last away."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("right", "press"), Binding("left", "drop")]

    def __init__(self, label: str, id: str) -> None:
        super().__init__(label, "none", id=id, label_width=LABEL)
        self.value: tuple[str, ...] = ()

    def enlist(self, fighter: str) -> None:
        self._become((*self.value, fighter))

    def action_drop(self) -> None:
        self._become(self.value[:-1])

    def _become(self, team: tuple[str, ...]) -> None:
        self.value = team
        names = ", ".join(each.partition("\n")[0] for each in team)
        self.show(f"{len(team)}: {names}" if team else "none")
        self.post_message(Altered())
