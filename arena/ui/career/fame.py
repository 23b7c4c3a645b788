"""The hall of fame: every career that has ended."""

from functools import partial
from pathlib import Path

from arena.career.record import Career
from arena.storage.career_file import hall_of_fame
from arena.ui.career.art import signboard
from arena.ui.career.cards import cell, prose, section, tour_line
from arena.ui.career.list_with_detail import ListEntry, ListWithDetail
from arena.view.career.closing import comrades_words
from arena.view.career.playtest import epitaph, rules_words, score_words
from arena.view.palette import BAD, KEY, PLAIN, QUIET, STRONG
from arena.view.picture import Picture, line
from arena.view.wording import count

_FATES = {"freed": ("freed", KEY), "died": ("died", BAD), "unfreed": ("not freed", PLAIN)}


class HallOfFameScreen(ListWithDetail):
    HINTS = (("↑↓", "choose"), ("Enter", "report and replays"), ("Esc", "back"))
    columns = f"{'':<4}{'Gladiator':<20}{'Type':<14}{'Rules':<20}{'Laurels':>7}  Fate"

    def titles(self) -> tuple[str, str]:
        return "Hall of fame", count(len(self.listed), "career")

    def heading(self, width: int) -> Picture:
        empty = "The wall is bare. End a career, one way or another, and a name is cut here."
        order = "The freed come first: by the comrades whom they freed, and then by laurels."
        words = [
            line(("The freed and the fallen", STRONG)),
            line((order if self.listed else empty, QUIET)),
        ]
        return signboard("freed", words, width)

    def entries(self) -> list[ListEntry]:
        return [
            ListEntry(
                line(
                    (f"{place:>2}  ", QUIET),
                    cell(career.lead.name, 20),
                    (cell(career.lead.school, 14) + cell(career.rules.title, 20), QUIET),
                    f"{career.laurels:>7}  ",
                    _FATES[career.ending or "unfreed"],
                ),
                partial(self._open, path, career),
                partial(career_detail, career),
            )
            for place, (path, career) in enumerate(hall_of_fame(), 1)
        ]

    def _open(self, path: Path, career: Career) -> None:
        from arena.ui.career.ending import EndingScreen

        self.app.push_screen(EndingScreen(career, path))


def career_detail(career: Career, width: int) -> Picture:
    life = f"This {career.lead.school} of level {career.lead.fighter.level} {epitaph(career)}."
    score = line((f"{score_words(career)}. {rules_words(career)}, seed {career.seed}.", QUIET))
    story = prose(width, life, score, comrades_words(career))
    return [section(career.lead.name, width), *story, tour_line(career)]
