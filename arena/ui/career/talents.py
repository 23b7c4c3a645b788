"""The choice of a talent, for each who has earned one."""

from functools import partial

from arena.career import trainer
from arena.career.member import Member
from arena.rules.knacks import Trait
from arena.storage.careers import CareerSave
from arena.ui.career.art import signboard
from arena.ui.career.cards import arms, labelled, prose, section
from arena.ui.career.compare import foreseen
from arena.ui.career.list_with_detail import ListEntry
from arena.ui.career.room import Room
from arena.ui.career.roster import trait_lines
from arena.view.palette import QUIET, STRONG
from arena.view.picture import Picture, line
from arena.view.wording import capital

_TALENT = 22


class TalentScreen(Room):
    NAME = "A new level"
    HINTS = (("↑↓", "choose"), ("Enter", "learn it"), ("Esc", "decide later"))

    def __init__(self, save: CareerSave, number: int | None = None) -> None:
        """For one member or, with no `number`, for each in turn."""
        super().__init__(save)
        self._number = number

    @property
    def _pupil(self) -> Member:
        if self._number is None:
            return trainer.pupil(self.career) or self.career.lead
        return self.career.member(self._number)

    def heading(self, width: int) -> Picture:
        pupil = self._pupil
        fighter = pupil.fighter
        words = [
            line((f"{pupil.name}, {pupil.school} of level {fighter.level}", STRONG)),
            line(f"{fighter.hp} hp; {arms(fighter, self.career.rules)}"),
            line(('"I have time to teach you one thing. Which?"', QUIET)),
        ]
        offered = trainer.talents_offered(self.career, pupil)
        talents = [(capital(each.name), each.about) for each in offered]
        return [*signboard("trainer", words, width), *labelled(talents, width, _TALENT)]

    def entries(self) -> list[ListEntry]:
        return [
            ListEntry(line(f"Learn {it.name}"), partial(self._learn, it), partial(self._detail, it))
            for it in trainer.talents_offered(self.career, self._pupil)
        ]

    def _detail(self, talent: Trait, width: int) -> Picture:
        pupil, rows = self._pupil, []
        if trainer.always_felt(talent):
            lesson = partial(trainer.learn, number=pupil.number, talent=talent)
            rows = foreseen(self.career, lesson, width)
        if known := prose(width, *trait_lines(self.career, pupil)):
            rows += [section(f"What {pupil.name} has already", width), *known]
        return rows

    def _learn(self, talent: Trait) -> None:
        question = f"Teach {self._pupil.name} {talent.name}, for good? {talent.about}"
        lesson = partial(trainer.learn, number=self._pupil.number, talent=talent)
        self.ask(question, "Yes, learn it", lesson, self._learned)

    def _learned(self) -> None:
        self.app.latch()
        self.chosen = 0
        if not self.listed:
            self.leave(None)
