"""The troupe: who they are, how each spends the days, and filling an empty place."""

from functools import partial

from arena.career import days, recruits, surgeon, trainer
from arena.career.days import Appointment
from arena.career.member import Member
from arena.career.prospects import likely_death
from arena.ui.career.art import signboard
from arena.ui.career.cards import arms, cell, price_words, prose, section, vitals, when_words
from arena.ui.career.compare import foreseen
from arena.ui.career.list_with_detail import ListEntry
from arena.ui.career.room import Room
from arena.ui.career.roster import health, life_left, sheets, trait_lines
from arena.ui.career.talents import TalentScreen
from arena.view.career.lives import record_words
from arena.view.palette import GOOD, KEY, QUIET, STRONG
from arena.view.picture import Line, Picture, line
from arena.view.wording import count, percent

_DOING = {"rest": "resting", "surgeon": "with the surgeon", "trainer": "at drill"}
_WORDS = 58


class TroupeScreen(Room):
    NAME = "The troupe"
    DETAIL_ROWS = 6
    columns = f"{'':<{_WORDS}}{'Gold':>5}"

    def heading(self, width: int) -> Picture:
        advice = "The surgeon heals three times as fast as rest. At drill, nothing heals."
        words = [line((f"The games are {when_words(self.career)}.", STRONG)), line((advice, QUIET))]
        return signboard("trainer", words, width)

    def entries(self) -> list[ListEntry]:
        career = self.career
        entries = []
        for member in career.troupe:
            entries.append(self._member(member))
            if trainer.talents_offered(career, member):
                choose = partial(self._choose_talent, member.number)
                entries.append(ListEntry(line(("  Choose a new talent", KEY)), choose))
            entries += map(self._appointment, days.appointments(career, member))
        entries += map(self._recruit, recruits.recruits(career))
        return [*entries, self._retainer()] if surgeon.is_worth_retaining(career) else entries

    def _member(self, member: Member) -> ListEntry:
        career = self.career
        doing = _DOING[member.regimen]
        if member.hurt:
            doing += f": {life_left(career, days.on_the_day(career, member))} on the day"
        row = line(
            (cell(member.name, 11), STRONG),
            (cell(f"{member.school.lower()} {member.fighter.level}", 16), QUIET),
            health(career, member),
            (f" {doing}", QUIET if member.regimen == "rest" else GOOD),
        )
        return ListEntry(row, partial(self._show_sheet, member), partial(self._portrait, member))

    def _show_sheet(self, member: Member) -> None:
        self.app.push_screen(sheets(member.name, [member.fighter], self.career.rules))

    def _portrait(self, member: Member, width: int) -> Picture:
        career, fighter, rules = self.career, member.fighter, self.career.rules
        wanted = trainer.experience_wanted(member)
        growth = f" {wanted} experience to level {fighter.level + 1}." if wanted else ""
        figures = f"{member.name}: {vitals(fighter, rules)}; {arms(fighter, rules)}"
        record = "Raw." if member not in career.troupe else record_words(career, member)
        lines = [line((record + growth, QUIET)), *trait_lines(career, member)]
        return [section(figures, width), *prose(width, *lines)]

    def _choose_talent(self, number: int) -> None:
        self.app.push_screen(TalentScreen(self.save, number))

    def _appointment(self, appointment: Appointment) -> ListEntry:
        words = self._promise(appointment)
        row = self._priced(f"  {appointment.payee.capitalize()}: {words}", appointment.cost)
        booking = partial(days.book, appointment=appointment)
        question = (
            f"Pay the {appointment.payee} {appointment.cost} gold for {appointment.member.name}?"
        )
        ask = partial(self.ask, f"{question} That is {words}.", "Yes, pay", booking)
        return ListEntry(row, ask, partial(self._outcome, appointment))

    def _promise(self, appointment: Appointment) -> str:
        career, after = self.career, appointment.member
        before = career.member(after.number)
        words = []
        if points := after.experience - before.experience:
            wanted = trainer.experience_wanted(after)
            grown = after.fighter.level > before.fighter.level
            level = f"level {after.fighter.level}" if grown else f"{wanted} short of a level"
            words += [f"+{points} experience", level]
        if appointment.cures:
            words.append(f"no more {appointment.cures.name}")
        if before.hurt:
            words.append(f"{life_left(career, days.on_the_day(career, after))} on the day")
        return ", ".join(words)

    def _outcome(self, appointment: Appointment, width: int) -> Picture:
        cures = appointment.cures
        talent = (
            appointment.member.talents_due
            > self.career.member(appointment.member.number).talents_due
        )
        note = f"The {cures.name}: {cures.about}" if cures else "And a talent." if talent else ""
        return [
            section(
                f"{count(self.career.days_to_games, 'day')} with the {appointment.payee}", width
            ),
            *foreseen(self.career, partial(days.book, appointment=appointment), width),
            *prose(width, line((note, QUIET))),
        ]

    def _recruit(self, recruit: Member) -> ListEntry:
        price = recruits.recruit_price(self.career)
        about = [f"{recruit.school.lower()} {recruit.fighter.level}"]
        about += [trait.name for trait in recruit.fighter.traits]
        hire = partial(recruits.hire, recruit=recruit)
        return ListEntry(
            self._priced(f"Buy {recruit.name}: {', '.join(about)}", price),
            partial(self.ask, f"Buy {recruit.name} for {price} gold?", "Yes, buy", hire),
            partial(self._portrait, recruit),
        )

    def _retainer(self) -> ListEntry:
        price = surgeon.retainer_price(self.career)
        row = self._priced("Have the surgeon wait at the gate", price)
        if self.career.retainer:
            row = line(("The surgeon will wait at the gate", GOOD))
        question = f"Pay {price} gold to have the surgeon at the gate for the next bout?"
        ask = partial(self.ask, question, "Yes, pay him", surgeon.retain)
        return ListEntry(row, ask, self._chances)

    def _chances(self, width: int) -> Picture:
        career = self.career
        foes, waits = (
            [offer.leader for offer in career.offers],
            (career.venue.surgeon, surgeon.AT_THE_GATE),
        )
        rows = [section("The chance that a fall kills, if it ends the bout", width)]
        for member in career.troupe:
            slow, quick = [percent(likely_death(career, member.fighter, foes, n)) for n in waits]
            words = f"{slow} with him {count(waits[0], 'round')} away, {quick} with him at the gate"
            rows.append(line((cell(member.name, 11), STRONG), words))
        return rows

    def _priced(self, words: str, gold: int) -> Line:
        return line(cell(words, _WORDS), price_words(self.career, gold))
