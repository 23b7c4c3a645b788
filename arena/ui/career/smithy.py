"""The smithy: what each smith asks for each damaged piece, and when it would be back."""

from functools import partial
from typing import ClassVar

from arena.career import smithy
from arena.career.armory import poorest_clad, receive
from arena.career.programme import Smith
from arena.career.smithy import Dent, Quote
from arena.storage.careers import CareerSave
from arena.ui.career.ahead import next_games_lines
from arena.ui.career.art import signboard
from arena.ui.career.cards import cell, condition, footnote, price_words, prose, section, when_words
from arena.ui.career.compare import foreseen
from arena.ui.career.list_with_detail import ListEntry
from arena.ui.career.room import CareerChange, Room
from arena.view.hints import Hint
from arena.view.palette import BAD, GOOD, KEY, QUIET, STRONG
from arena.view.picture import Line, Picture, line
from arena.view.wording import capital, count, listed


class SmithyScreen(Room):
    """The damaged pieces. Enter asks the smiths about one."""

    NAME = "Smithy"
    HINTS = (("↑↓", "piece"), ("Enter", "ask the smiths"), ("a", "mend all"), ("Esc", "back"))
    KEYS: ClassVar[dict[str, str]] = {"a": "mend_all"}
    DETAIL_ROWS = 6
    columns = f"{'Piece':<30}{'Who has it':<14}{'Cheapest':<22}In time"

    def heading(self, width: int) -> Picture:
        career = self.career
        words = [line((f"The games are {when_words(career)}, on day {career.games.day}.", STRONG))]
        if not self.listed:
            why = "You have nothing to mend." if career.rules.wear else "Armor never wears here."
            words = [line((f"The hammers ring for others. {why}", STRONG))]
        rows = signboard("smithy", [*words, *map(self._anvil, career.programme.smiths[:3])], width)
        return rows if self.listed else rows + self._rates(width)

    def _anvil(self, smith: Smith) -> Line:
        jobs = [job for job in self.career.jobs if job.smith == smith.name]
        if not jobs:
            return line((f"{smith.name} is free.", QUIET))
        job = jobs[-1]
        return line((f"{smith.name} has the {job.piece.name} until day {job.ready}.", KEY))

    def _rates(self, width: int) -> Picture:
        programme = self.career.programme
        hurries = ", ".join(f"{speed.name} x{speed.hurry}" for speed in programme.speeds)
        rows = [(), section("Their rates", width)]
        for smith in programme.smiths:
            days = f"{min(smith.days)} to {max(smith.days)} days"
            rate = f"{smith.fraction} of the price of a broken piece, {days}"
            rows += [line(cell(smith.name, 24), rate), line((f"  {smith.about}", QUIET))]
        haste = f"Lighter damage costs less. Haste costs more: {hurries}."
        return [*rows, (), *prose(width, haste)]

    def entries(self) -> list[ListEntry]:
        return list(map(self._entry, smithy.damaged(self.career)))

    def _entry(self, dent: Dent) -> ListEntry:
        career = self.career
        offered = sorted(smithy.quotes(career, dent), key=lambda quote: (quote.cost, quote.ready))
        in_time = [f"{quote.cost} gold" for quote in offered if not quote.misses]
        row = line(
            cell(capital(dent.piece.name), 17),
            condition(dent.piece),
            cell(f" {'the chest' if dent.holder is None else career.member(dent.holder).name}", 15),
            (cell(f"{offered[0].cost} gold, day {offered[0].ready}", 22), QUIET),
            in_time[0] if in_time else ("nobody", BAD),
        )
        return ListEntry(row, partial(self._enquire, dent), partial(self._once_mended, dent))

    def _once_mended(self, dent: Dent, width: int) -> Picture:
        trial = partial(receive, gear=smithy.mended(dent.piece), to=self._wearer(dent))
        return [section("Once it is mended", width), *foreseen(self.career, trial, width)]

    def _wearer(self, dent: Dent) -> int:
        """A spare is for whoever has the poorest of its kind."""
        return poorest_clad(self.career, dent.piece).number if dent.holder is None else dent.holder

    def mend_all(self) -> None:
        career, after = self.career, smithy.mend_in_time(self.career)
        names = listed([job.piece.name for job in after.jobs[len(career.jobs) :]])
        if not names:
            self.refuse("Nothing that is being worn can be mended in time, with the gold you have.")
            return
        left = [dent.piece.name for dent in smithy.damaged(after) if dent.holder is not None]
        question = f"Pay {career.gold - after.gold} gold to have the {names} back in time?"
        if left:
            question += f" That leaves unmended: {', '.join(left)}."
        self.ask(question, "Yes, pay", smithy.mend_in_time)

    def _enquire(self, dent: Dent) -> None:
        if smithy.useful_quotes(self.career, dent):
            self.app.push_screen(QuotesScreen(self.save, dent, self._wearer(dent)))
        else:
            self.refuse("No smith could finish it before the tour is over.")


class QuotesScreen(Room):
    NAME = "Smithy"
    KEYS: ClassVar[dict[str, str]] = dict.fromkeys(("left", "right", "h", "l"), "next_wearer")
    columns = f"{'Smith':<24}{'Speed':<9}{'Back':<26}{'Gold':>5}"

    def __init__(self, save: CareerSave, dent: Dent, wearer: int) -> None:
        super().__init__(save)
        self._dent, self._wearer = dent, wearer

    def hints(self) -> tuple[Hint, ...]:
        whom = [("←→", "for whom")] if self._dent.holder is None else []
        return ("↑↓", "choose"), *whom, ("Enter", "order"), ("Esc", "back")

    def next_wearer(self) -> None:
        """A piece that is being worn goes back to its wearer."""
        if self._dent.holder is None:
            numbers = [member.number for member in self.career.troupe]
            self._wearer = numbers[(numbers.index(self._wearer) + 1) % len(numbers)]

    def heading(self, width: int) -> Picture:
        career, piece = self.career, self._dent.piece
        wearer = career.member(self._wearer)
        words = [
            line((f"{capital(piece.name)}  ", STRONG), condition(piece), f" for {wearer.name}"),
            *next_games_lines(career, 3),
        ]
        return signboard("smithy", words, width)

    def entries(self) -> list[ListEntry]:
        return list(map(self._entry, smithy.useful_quotes(self.career, self._dent)))

    def _entry(self, quote: Quote) -> ListEntry:
        timing = f"misses {count(quote.misses, 'bout')}" if quote.misses else "in time"
        row = line(
            cell(quote.smith.name, 24) + cell(quote.speed.name, 9),
            (cell(f"day {quote.ready}, {timing}", 26), BAD if quote.misses else GOOD),
            price_words(self.career, quote.cost),
        )
        return ListEntry(row, partial(self._order, quote), partial(self._detail, quote))

    def _detail(self, quote: Quote, width: int) -> Picture:
        return [
            section("At the next games", width),
            *foreseen(self.career, self._repair(quote), width),
            *footnote(quote.smith.about, width),
        ]

    def _repair(self, quote: Quote) -> CareerChange:
        return partial(smithy.order_repair, quote=quote, wearer=self._wearer)

    def _order(self, quote: Quote) -> None:
        question = (
            f"Leave the {quote.dent.piece.name} with {quote.smith.name} until day {quote.ready},"
            f" and pay {quote.cost} gold?"
        )
        if quote.misses:
            question += f" It will miss {count(quote.misses, 'bout')}."
        self.ask(question, "Yes, mend it", self._repair(quote), self.leave)
