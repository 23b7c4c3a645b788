"""The armory: handing gear from one to another, stowing it and selling it."""

from functools import partial
from typing import ClassVar

from arena.career import armory, market, smithy
from arena.career.armory import Holding
from arena.career.rack import slot_of
from arena.career.record import Job
from arena.storage.careers import CareerSave
from arena.ui.career.cards import cell, footnote, gear_row, section
from arena.ui.career.compare import foreseen, gear_note
from arena.ui.career.list_with_detail import ListEntry
from arena.ui.career.room import Room
from arena.ui.career.roster import roster_rows
from arena.view.palette import KEY, QUIET, STRONG
from arena.view.picture import Picture, line

_ORDER = ("armor", "helmet", "shield", "weapon")


class ArmoryScreen(Room):
    NAME = "Armory"
    HINTS = (("↑↓", "piece"), ("Enter", "hand it to someone"), ("s", "sell"), ("Esc", "back"))
    KEYS: ClassVar[dict[str, str]] = {"s": "sell"}
    DETAIL_ROWS = 3
    columns = f"{'Piece':<38}{'Who has it':<26}Sells for"

    @property
    def _holdings(self) -> list[Holding]:
        held = armory.holdings(self.career)
        return sorted(held, key=lambda holding: _ORDER.index(slot_of(holding.gear)))

    def heading(self, width: int) -> Picture:
        return roster_rows(self.career)

    def entries(self) -> list[ListEntry]:
        return [*map(self._entry, self._holdings), *map(self._away, smithy.away(self.career))]

    def _entry(self, holding: Holding) -> ListEntry:
        gear, holder = holding
        where = line((cell("the chest", 26), QUIET))
        if holder is not None:
            where = line((cell(self.career.member(holder).name, 26), STRONG))
        row = line(gear_row(gear), where, (f"{market.dealers_price(gear):>9}", QUIET))
        hand = partial(self.show, HandingScreen, self.save, holding)
        return ListEntry(row, hand, partial(footnote, gear_note(self.career, gear)))

    def _away(self, job: Job) -> ListEntry:
        return ListEntry(line(gear_row(job.piece), (f"{job.smith}, until day {job.ready}", KEY)))

    def sell(self) -> None:
        if self.chosen < len(self._holdings):
            gear, holder = holding = self._holdings[self.chosen]
            whose = "the" if holder is None else f"{self.career.member(holder).name}'s"
            question = f"Sell {whose} {gear.name} for {market.dealers_price(gear)} gold?"
            self.ask(question, "Yes, sell it", partial(market.sell, holding=holding))


class HandingScreen(Room):
    NAME = "Who gets it?"
    HINTS = (("↑↓", "choose"), ("Enter", "hand it over"), ("Esc", "back"))

    def __init__(self, save: CareerSave, holding: Holding) -> None:
        super().__init__(save)
        self._holding = holding

    def heading(self, width: int) -> Picture:
        gear, holder = self._holding
        giver = "the chest" if holder is None else self.career.member(holder).name
        return [*roster_rows(self.career), (), line(gear_row(gear), (f"from {giver}", STRONG))]

    def entries(self) -> list[ListEntry]:
        takers = [*[member.number for member in self.career.troupe], None]
        return [self._entry(taker) for taker in takers if taker != self._holding.holder]

    def _entry(self, taker: int | None) -> ListEntry:
        words = line("Into the chest")
        if taker is not None:
            member = self.career.member(taker)
            old = getattr(member.fighter, slot_of(self._holding.gear))
            words = line(f"To {member.name}", (f", for the {old.name}" if old else "", QUIET))
        return ListEntry(words, partial(self._hand, taker), partial(self._outcome, taker))

    def _outcome(self, taker: int | None, width: int) -> Picture:
        handing = partial(armory.hand, holding=self._holding, to=taker)
        return [section("What would change", width), *foreseen(self.career, handing, width)]

    def _hand(self, taker: int | None) -> None:
        if self.do(partial(armory.hand, holding=self._holding, to=taker)):
            self.leave(None)
