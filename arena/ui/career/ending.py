"""The end of a career: freedom, the grave or the school for life."""

from functools import partial
from pathlib import Path

from arena.career.record import Career
from arena.storage.career_folder import morgue_path
from arena.ui.career.art import signboard
from arena.ui.career.cards import footnote, prose, tour_line
from arena.ui.career.history import BoutsScreen, playtest_report
from arena.ui.career.list_with_detail import ListEntry
from arena.ui.career.room import CareerScreen
from arena.ui.page import Reader
from arena.view.career.closing import closing_words
from arena.view.career.morgue import morgue_text
from arena.view.career.playtest import epitaph, score_words
from arena.view.palette import BAD, KEY, QUIET
from arena.view.picture import Picture, centre, line
from arena.visitors import visiting

# The rows that the title, the choices and the hints take.
_BELOW = 6
_HEADLINES = {
    "freed": ("FREE", "The gate that you came in by stands open."),
    "died": ("HERE LIES A GLADIATOR", "May the earth lie light."),
    "unfreed": ("ALIVE, AND A SLAVE", "The gate stays shut."),
}


class EndingScreen(CareerScreen):
    NAME = "The end"
    DETAIL_ROWS = 1

    def __init__(self, career: Career, path: Path) -> None:
        super().__init__(career)
        self._path = path

    def heading(self, width: int) -> Picture:
        career = self.career
        assert career.ending
        headline, farewell = _HEADLINES[career.ending]
        words = [
            line((headline, KEY if career.ending == "freed" else BAD)),
            line(f"{career.lead.name} {epitaph(career)}. {farewell}"),
            line((f"{score_words(career)}. Seed {career.seed}.", QUIET)),
        ]
        top = [*signboard(career.ending, words, width), centre(tour_line(career), width)]
        story = [row for words in closing_words(career) for row in ((), *prose(width, words))]
        room = self.app.size.height - len(top) - _BELOW
        return top + (story if len(story) <= room else list(filter(None, story))[:room])

    def backdrop(self, width: int) -> Picture:
        return playtest_report(self.career, width)

    def entries(self) -> list[ListEntry]:
        bouts = partial(self.show, BoutsScreen, self.career)
        where = partial(footnote, "" if visiting() else str(morgue_path(self._path)))
        return [
            ListEntry(line("Playtest report, and the bouts again"), bouts, key="r"),
            ListEntry(line("Read the morgue file"), self._show_morgue, where, key="m"),
            ListEntry(line("Leave"), partial(self.leave, None)),
        ]

    def _show_morgue(self) -> None:
        self.app.push_screen(Reader("Morgue file", morgue_text(self.career)))
