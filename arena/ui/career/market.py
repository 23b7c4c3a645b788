"""The market: each piece on the stalls, against what a member has."""

from functools import partial
from typing import ClassVar

from arena.career import armory, market
from arena.career.member import Member
from arena.career.rack import slot_of
from arena.career.record import Career
from arena.career.smithy import Dent, mended, quotes, useful_quotes
from arena.rules.gear import Gear, Piece, Weapon
from arena.rules.knacks import NO_KNACKS
from arena.storage.careers import CareerSave
from arena.ui.career.art import signboard
from arena.ui.career.cards import cell, footnote, gear_row, price_words, section
from arena.ui.career.compare import foreseen, gear_note
from arena.ui.career.list_with_detail import ListEntry
from arena.ui.career.room import Room
from arena.ui.career.smithy import QuotesScreen
from arena.view.hints import Hint, hint
from arena.view.palette import CHOSEN, PLAIN, QUIET, STRONG
from arena.view.picture import Line, Picture, clip, line
from arena.view.wording import capital


class MarketScreen(Room):
    NAME = "Market"
    KEYS: ClassVar[dict[str, str]] = {
        **dict.fromkeys(("right", "l"), "next_wearer"),
        **dict.fromkeys(("left", "h"), "previous_wearer"),
    }
    columns = f"{'Piece':<38}{'Of use to':<22}{'Gold':>5}"

    def __init__(self, save: CareerSave) -> None:
        super().__init__(save)
        # The place in the troupe that the player has turned to. It stays from piece to piece.
        self._turned_to: int | None = None

    def heading(self, width: int) -> Picture:
        stalls = "The stalls of" if self.career.stock.items else "Nothing is left for you in"
        words = [line((f"{stalls} {self.career.venue.name}", STRONG)), self._wearers()]
        return signboard("market", words, width)

    def hints(self) -> tuple[Hint, ...]:
        buy = ("Enter", f"buy for {clip(self.wearer.name, 12)}")
        return ("↑↓", "piece"), ("←→", "for whom"), buy, ("Esc", "back")

    @property
    def wearer(self) -> Member:
        if self._turned_to is not None:
            return self.career.troupe[self._turned_to % len(self.career.troupe)]
        stock = self.career.stock.items
        suited = market.would_suit(self.career, stock[self.chosen]) if self.listed else []
        return suited[0] if suited else self.career.lead

    def next_wearer(self) -> None:
        self._turned_to = self.career.troupe.index(self.wearer) + 1

    def previous_wearer(self) -> None:
        self._turned_to = self.career.troupe.index(self.wearer) - 1

    def _wearers(self) -> Line:
        names = [
            (f" {clip(member.name, 12)} ", CHOSEN if member == self.wearer else PLAIN)
            for member in self.career.troupe
        ]
        return line(hint("←→", "for "), *names)

    def entries(self) -> list[ListEntry]:
        return list(map(self._entry, self.career.stock.items))

    def _entry(self, gear: Gear) -> ListEntry:
        suits = [member.name for member in market.would_suit(self.career, gear)]
        whom = "anyone" if suits[2:] else ", ".join(suits) or "a spare"
        price = price_words(self.career, market.asking_price(gear))
        row = line(gear_row(gear), (cell(whom, 22), QUIET), price)
        return ListEntry(row, partial(self._buy, gear), partial(self._detail, gear))

    def _detail(self, gear: Gear, width: int) -> Picture:
        career, title = self.career, f"{capital(gear.name)} for {self.wearer.name}"
        if old := getattr(self.wearer.fighter, slot_of(gear)):
            title += f", in place of the {old.name}"
        note = f"{gear_note(career, gear)} {mending_words(career, gear)}".strip()
        if old and self.wearer not in market.would_suit(career, gear):
            note = f"No better than what {self.wearer.name} has. {note}".strip()
        if isinstance(old, Weapon) and old.knacks != NO_KNACKS and not career.as_written:
            note = f"{note} You lose the knack of the {old.name}: {old.about}".strip()
        if isinstance(gear, Piece) and gear.wear:
            gear, title = mended(gear), f"{title}, once mended"
        trial = partial(armory.receive, gear=gear, to=self.wearer.number)
        return [section(title, width), *foreseen(career, trial, width), *footnote(note, width)]

    def _buy(self, gear: Gear) -> None:
        """A broken piece goes in the chest, and the smiths are asked about it at once."""
        wearer = self.wearer
        question = f"Buy {wearer.name} the {gear.name}, for {market.asking_price(gear)} gold?"
        if isinstance(gear, Piece) and gear.broken:
            question += f" {mending_words(self.career, gear)}"
            to_the_smithy = partial(self._ask_the_smiths, Dent(gear), wearer.number)
            self.ask(question, "Yes, buy it", partial(market.buy, gear=gear), to_the_smithy)
        else:
            question += " What it replaces goes in the chest."
            self.ask(question, "Yes, buy it", partial(market.buy, gear=gear, to=wearer.number))

    def _ask_the_smiths(self, dent: Dent, wearer: int) -> None:
        if useful_quotes(self.career, dent):
            self.app.push_screen(QuotesScreen(self.save, dent, wearer))


def mending_words(career: Career, gear: Gear) -> str:
    if not (isinstance(gear, Piece) and gear.wear):
        return ""
    offered = quotes(career, Dent(gear))
    in_time = [quote.cost for quote in offered if not quote.misses]
    soon = f"{min(in_time)} to have it by these games" if in_time else "not by these games"
    return f"Mending is {min(quote.cost for quote in offered)} gold at the least: {soon}."
