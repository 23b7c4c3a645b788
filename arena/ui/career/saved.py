"""The lists of saved careers: all of them, and the hall of fame of those that have ended."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from arena.career.record import Career
from arena.storage.career_file import ListedCareer, hall_of_fame, list_careers
from arena.storage.careers import CareerSave
from arena.ui.career.art import signboard
from arena.ui.career.cards import cell, prose, section, tour_line
from arena.ui.career.hub import HubScreen
from arena.ui.career.list_with_detail import ListEntry, ListWithDetail
from arena.view.career.closing import comrades_words
from arena.view.career.playtest import epitaph, rules_words, score_words
from arena.view.palette import BAD, KEY, PLAIN, QUIET, STRONG
from arena.view.picture import Picture, line
from arena.view.wording import count
from arena.visitors import visiting

_FATES = {"freed": ("freed", KEY), "died": ("died", BAD), "unfreed": ("not freed", PLAIN)}


class CareersScreen(ListWithDetail):
    """One that cannot be read is marked, and left as it is."""

    HINTS = (("↑↓", "choose"), ("Enter", "open"), ("d", "delete"), ("Esc", "back"))
    KEYS: ClassVar[dict[str, str]] = {"d": "delete", "delete": "delete"}
    columns = f"{'Gladiator':<20}{'Type':<14}{'Rules':<18}Where"

    def titles(self) -> tuple[str, str]:
        return "Saved careers", count(len(self.listed), "career")

    def heading(self, width: int) -> Picture:
        about = "The last played is first." if self.listed else "There are none yet."
        words = [line(("The rolls of the school", STRONG)), line((about, QUIET))]
        return signboard("games", words, width)

    def entries(self) -> list[ListEntry]:
        self._saves = list_careers()
        return [self._entry(each) for each in self._saves]

    def _entry(self, listed: ListedCareer) -> ListEntry:
        career = listed.career
        if career is None:
            name = listed.previous.lead.name if listed.previous else listed.path.name
            row = line(cell(name, 30), (f"! this file {listed.fault}", BAD))
            return ListEntry(row, partial(self._offer_previous, listed), partial(_fault, listed))
        where = career.ending or epitaph(career).removeprefix("is at ")
        row = line(
            cell(career.lead.name, 20),
            (cell(career.lead.school, 14) + cell(career.rules.title, 18), QUIET),
            (where.replace("unfreed", "not freed"), QUIET if career.ending else PLAIN),
        )
        return ListEntry(row, partial(self.open, listed.path), partial(_career_detail, career))

    def open(self, path: Path, opener: Callable[[Path], CareerSave] = CareerSave.open) -> None:
        with self.app.refusing():
            self.app.push_screen(HubScreen(opener(path)), self.returned)

    def returned(self, _: None) -> None:
        self.chosen = 0
        self.relist()

    def _offer_previous(self, listed: ListedCareer) -> None:
        if listed.previous is None:
            self.app.refuse(f"{listed.path.name} {listed.fault}, and has no earlier save.")
            return
        question = (
            f"This file {listed.fault}. In the save before it, {listed.previous.lead.name} "
            f"{epitaph(listed.previous)}. Carry on from there? The file itself is left as it is."
        )
        recover = partial(self.open, listed.path, CareerSave.recover)
        self.app.confirm("The previous save", question, recover, "Yes, carry on from it")

    def delete(self) -> None:
        if not self.listed:
            return
        path, career, *_ = self._saves[self.chosen]
        if career is None:
            self.app.refuse(f"Arena leaves a file that it cannot read alone: {path}")
            return
        fame = " Their place in the hall of fame goes too." if career.ending else ""
        question = f"Delete the career of {career.lead.name} for good?{fame}"
        self.app.confirm("Delete", question, partial(self._delete, path), "Yes, delete it")

    def _delete(self, path: Path) -> None:
        CareerSave.open(path).delete()
        self.relist()


def _fault(listed: ListedCareer, width: int) -> Picture:
    way_on = "Enter offers the save before it." if listed.previous else "It has no earlier save."
    place = listed.path.name if visiting() else listed.path
    words = f"{place} {listed.fault}. It will not be written over. {way_on}"
    return [section("Cannot be opened", width), *prose(width, words)]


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
                partial(_career_detail, career),
            )
            for place, (path, career) in enumerate(hall_of_fame(), 1)
        ]

    def _open(self, path: Path, career: Career) -> None:
        from arena.ui.career.ending import EndingScreen

        self.app.push_screen(EndingScreen(career, path))


def _career_detail(career: Career, width: int) -> Picture:
    life = f"This {career.lead.school} of level {career.lead.fighter.level} {epitaph(career)}."
    score = line((f"{score_words(career)}. {rules_words(career)}, seed {career.seed}.", QUIET))
    story = prose(width, life, score, comrades_words(career))
    return [section(career.lead.name, width), *story, tour_line(career)]
