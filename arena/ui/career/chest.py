"""The chest: putting on, taking off and selling."""

from functools import partial
from typing import ClassVar

from arena.career import chest, market
from arena.career.rack import without_gear, worn_by
from arena.rules.gear import Gear
from arena.ui.career.art import signboard
from arena.ui.career.compare import comparison, gear_note
from arena.ui.career.listing import Entry
from arena.ui.career.market import GEAR_COLUMNS, gear_detail, gear_row
from arena.ui.career.room import Room
from arena.view.palette import GOOD, QUIET, STRONG
from arena.view.picture import Picture, line


class ChestScreen(Room):
    NAME = "Chest"
    HINTS = (("↑↓", "choose"), ("Enter", "put on, take off"), ("s", "sell"), ("Esc", "back"))
    KEYS: ClassVar[dict[str, str]] = {"s": "sell"}
    columns = GEAR_COLUMNS

    def heading(self, width: int) -> Picture:
        words = [
            line(("All that you own", STRONG)),
            line(("A dealer will take any of it, for the gold shown.", QUIET)),
        ]
        return signboard("chest", words, width)

    def _is_worn(self, place: int) -> bool:
        return place < len(worn_by(self.career.fighter).items)

    def entries(self) -> list[Entry]:
        career = self.career
        entries = []
        for place, gear in enumerate(chest.owned(career)):
            worn = self._is_worn(place)
            price = f"{market.dealers_price(gear):>8}"
            row = line(gear_row(career, gear, worn=worn), price, ("  in use" * worn, GOOD))
            detail = partial(self._without, gear) if worn else partial(gear_detail, career, gear)
            entries.append(Entry(row, partial(self._swap, gear, worn), detail))
        return entries

    def _without(self, gear: Gear, width: int) -> Picture:
        career, fighter = self.career, self.career.fighter
        title = f"If you took off the {gear.name}"
        bare = without_gear(fighter, gear)
        return comparison(career, title, fighter, bare, width, gear_note(career, gear))

    def _swap(self, gear: Gear, worn: bool) -> None:
        """The choice follows the piece, so that Enter again undoes it."""
        change = chest.take_off if worn else chest.put_on
        if self.do(lambda career: change(career, gear)):
            self.chosen = chest.owned(self.career).index(gear)

    def sell(self) -> None:
        if self.listed:
            gear, worn = chest.owned(self.career)[self.chosen], self._is_worn(self.chosen)
            self.ask(
                f"Sell the {gear.name}{' that you are wearing' * worn} for "
                f"{market.dealers_price(gear)} gold?",
                "Yes, sell it",
                lambda career: market.sell(career, gear, worn=worn),
            )
