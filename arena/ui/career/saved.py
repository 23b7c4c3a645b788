"""The saved careers. One that cannot be read is marked, and left as it is."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from arena.errors import Refusal
from arena.storage.career_file import ListedCareer, list_careers
from arena.storage.careers import CareerSave
from arena.ui.career.art import signboard
from arena.ui.career.cards import cell, prose, section
from arena.ui.career.fame import career_detail
from arena.ui.career.hub import HubScreen
from arena.ui.career.list_with_detail import ListEntry, ListWithDetail
from arena.view.career.playtest import epitaph
from arena.view.palette import BAD, PLAIN, QUIET, STRONG
from arena.view.picture import Picture, line
from arena.view.wording import count
from arena.visitors import visiting


class CareersScreen(ListWithDetail):
    HINTS = (("↑↓", "choose"), ("Enter", "open"), ("d", "delete"), ("Esc", "back"))
    KEYS: ClassVar[dict[str, str]] = {"d": "delete", "delete": "delete"}
    columns = f"{'Gladiator':<20}{'Type':<14}{'Rules':<18}Where"

    # Why the career that was asked for is not on screen.
    refusal: Refusal | None = None

    def on_mount(self) -> None:
        if self.refusal:
            self.app.refuse(self.refusal)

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
        return ListEntry(row, partial(self.open, listed.path), partial(career_detail, career))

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
