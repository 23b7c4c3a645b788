"""The bout for the wooden sword, and what more laurels would make of it, from any day."""

from functools import partial

from arena.career.calendar import bouts_before_the_sword
from arena.career.clauses import extra_laurels
from arena.career.freedom import freedom_price
from arena.career.prospects import billed_squad
from arena.career.record import Career, Offer
from arena.career.sword import finale, sword_bout
from arena.career.sword_odds import GOOD_PACE, by_the_sword, laurels_to_come
from arena.ui.career.bill import LAST_PARADE, ODDS, as_billed, odds_words, opposition
from arena.ui.career.cards import cell, prose
from arena.ui.career.list_with_detail import ListEntry
from arena.ui.career.room import Room
from arena.view.palette import KEY, QUIET, STRONG
from arena.view.picture import Picture, line
from arena.view.wording import count

# The rows of the screen that are neither for the list nor for the foes.
_ABOVE_THE_FOES = 10


class FinalScreen(Room):
    NAME = "The wooden sword"
    HINTS = (("↑↓", "choose"), ("Enter", "study the foes"), ("Esc", "back"))
    DETAIL_ROWS = 6
    columns = f"{'Laurels':<21}{'You face':<35}{ODDS}"

    def heading(self, width: int) -> Picture:
        career, left = self.career, bouts_before_the_sword(self.career)
        when = f"It is {count(left, 'bout')} away." if left else "It is the next bout."
        tries = "Lose it and live, and you get one more try."
        if career.games_after is None:
            tries = "This is your last try."
        words = []
        if finale(career).until is not None:
            words.append("Each laurel wounds the last of the foes, and enough remove him.")
        if sword_bout(career).clause:
            words.append(LAST_PARADE)
        if career.programme.comrades:
            words.append(f"Win, and each {freedom_price(career)} gold left frees a comrade.")
        if left:
            words.append(
                "The odds count on a win and a drill at each games, with wounds healed, armor"
                " mended and places filled, but on no new gear."
            )
        return prose(width, line((f"{when} {tries}", STRONG)), line((" ".join(words), QUIET)))

    def entries(self) -> list[ListEntry]:
        career = self.career
        notes = {}
        if to_come := laurels_to_come(career):
            have = career.laurels + _parade(by_the_sword(career))
            notes = {each.needs - have: "" for each in career.programme.finales}
            notes |= {1: "one more", to_come: f"at {GOOD_PACE} a bout"}
        notes[0] = "yours today"
        return [self._entry(more, notes[more]) for more in sorted(notes) if more >= 0]

    def _entry(self, more: int, note: str) -> ListEntry:
        later = by_the_sword(self.career, more)
        offer, parade = sword_bout(later), _parade(later)
        met = as_billed(later, offer)
        row = line(
            f"{later.laurels:>4}{f'+{parade}' if parade else '':<4}",
            (cell(note, 13), QUIET if more else KEY),
            cell(met.title, 35),
            odds_words(later, offer, billed_squad(later, offer)),
        )
        return ListEntry(row, partial(self.study_foes, met), partial(self._foes, met))

    def _foes(self, offer: Offer, width: int) -> Picture:
        room = self.app.size.height - _ABOVE_THE_FOES - len(self.listed)
        return opposition(self.career, offer, width, room)


def _parade(career: Career) -> int:
    offer = sword_bout(career)
    return extra_laurels(career, offer, billed_squad(career, offer))
