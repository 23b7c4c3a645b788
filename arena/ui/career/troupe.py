"""The troupe: who they are, buying a comrade's freedom, and filling an empty place."""

from functools import partial

from arena.career import freedom, recruits, trainer
from arena.career.member import LEAD, Member
from arena.ui.career.art import signboard
from arena.ui.career.cards import cell, footnote, priced, prose, section, vitals
from arena.ui.career.compare import foreseen
from arena.ui.career.list_with_detail import ListEntry
from arena.ui.career.room import Room
from arena.ui.career.roster import DOING, health, trait_lines
from arena.ui.career.talents import TalentScreen
from arena.view.career.lives import record_words
from arena.view.palette import GOOD, KEY, QUIET, STRONG
from arena.view.picture import Picture, line


class TroupeScreen(Room):
    NAME = "The troupe"
    DETAIL_ROWS = 6
    columns = f"{'':<64}{'Gold':>5}"

    def heading(self, width: int) -> Picture:
        career = self.career
        words = [line((f"The troupe of {career.lead.name}", STRONG))]
        if career.programme.comrades:
            advice = (
                f"The sword frees only you. A comrade costs {freedom.freedom_price(career)} gold:"
                " pay today and they leave, or keep it, win the sword, and walk out together."
            )
            words.append(line((advice, QUIET)))
        return signboard("freed", words, width)

    def entries(self) -> list[ListEntry]:
        career = self.career
        entries = []
        for member in career.troupe:
            entries.append(self._member(member))
            if trainer.talents_offered(career, member):
                choose = partial(self.show, TalentScreen, self.save, member.number)
                entries.append(ListEntry(line(("  Choose a new talent", KEY)), choose))
            if member.number != LEAD:
                entries.append(self._freedom(member))
        return [*entries, *map(self._recruit, recruits.recruits(career))]

    def _member(self, member: Member) -> ListEntry:
        row = line(
            (cell(member.name, 11), STRONG),
            (cell(f"{member.school.lower()} {member.fighter.level}", 16), QUIET),
            health(self.career, member),
            (f" {DOING[member.regimen]}", QUIET if member.regimen == "rest" else GOOD),
        )
        sheet = partial(self.show_sheets, member.name, [member.fighter])
        return ListEntry(row, sheet, partial(self._portrait, member))

    def _portrait(self, member: Member, width: int) -> Picture:
        career, fighter, rules = self.career, member.fighter, self.career.rules
        wanted = trainer.experience_wanted(member)
        growth = f" {wanted} experience to level {fighter.level + 1}." if wanted else ""
        figures = f"{member.name}: {vitals(fighter, rules)}"
        record = "Untried." if member not in career.troupe else record_words(career, member)
        lines = [line((record + growth, QUIET)), *trait_lines(career, member)]
        return [section(figures, width), *prose(width, *lines)]

    def _freedom(self, member: Member) -> ListEntry:
        price = freedom.freedom_price(self.career)
        release = partial(freedom.release, number=member.number)
        question = f"Pay {price} gold? {member.name} leaves today, and will fight for you no more."
        return ListEntry(
            priced(self.career, f"  Free {member.name} today", price),
            partial(self.ask, question, "Yes, free them", release),
            partial(self._parting, member),
        )

    def _parting(self, member: Member, width: int) -> Picture:
        career = self.career
        words = (
            f"{member.name} is safe for good, even if you die. The gear stays, and a replacement"
            f" costs {recruits.recruit_price(career)} gold."
        )
        return [
            section(f"Without {member.name}", width),
            *foreseen(career, partial(freedom.release, number=member.number), width),
            *footnote(words, width),
        ]

    def _recruit(self, recruit: Member) -> ListEntry:
        price = recruits.recruit_price(self.career)
        about = [f"{recruit.school.lower()} {recruit.fighter.level}"]
        about += [trait.name for trait in recruit.fighter.traits]
        hire = partial(recruits.hire, recruit=recruit)
        return ListEntry(
            priced(self.career, f"Buy {recruit.name}: {', '.join(about)}", price),
            partial(self.ask, f"Buy {recruit.name} for {price} gold?", "Yes, buy", hire),
            partial(self._trial, recruit),
        )

    def _trial(self, recruit: Member, width: int) -> Picture:
        hire = partial(recruits.hire, recruit=recruit)
        return [*self._portrait(recruit, width), *foreseen(self.career, hire, width)]
