"""The surgeon and the trainer, who compete for each gladiator's days."""

from functools import partial
from typing import ClassVar

from arena.career import days, surgeon, trainer
from arena.career.days import Appointment
from arena.career.member import Member, Regimen
from arena.career.mortality import likely_death
from arena.ui.career.ahead import next_games_lines
from arena.ui.career.art import signboard
from arena.ui.career.cards import cell, priced, prose, section, when_words
from arena.ui.career.compare import foreseen
from arena.ui.career.list_with_detail import ListEntry
from arena.ui.career.room import Room
from arena.ui.career.roster import DOING, health, life_left
from arena.ui.career.talents import TalentScreen
from arena.view.palette import GOOD, QUIET, STRONG
from arena.view.picture import Line, Picture, line
from arena.view.wording import count, percent


class _DaysRoom(Room):
    REGIMEN: ClassVar[Regimen]
    ADVICE: ClassVar[str]
    DETAIL_ROWS = 6
    columns = f"{'':<11}{'Today':<13}{'By the games':<40}{'Gold':>5}"

    def heading(self, width: int) -> Picture:
        words = line((f"The games are {when_words(self.career)}. ", STRONG), self.ADVICE)
        return signboard("trainer", [words, *next_games_lines(self.career, 2)], width)

    def entries(self) -> list[ListEntry]:
        entries = []
        for member in self.career.troupe:
            offered = days.appointments(self.career, member)
            own = [self._entry(member, each) for each in offered if each.payee == self.REGIMEN]
            entries += own or [self._unbookable(member)]
        return entries

    def why_not(self, member: Member) -> str:
        """Of one who is resting, and has no appointment here."""
        raise NotImplementedError

    def _unbookable(self, member: Member) -> ListEntry:
        career = self.career
        if member.regimen != "rest":
            life = life_left(career, days.on_the_day(career, member))
            words = line((f"{DOING[member.regimen]}: {life}", GOOD))
        else:
            words = line((self.why_not(member) if career.days_to_games else "no time", QUIET))
        return ListEntry(line(self._who(member), words))

    def _who(self, member: Member) -> Line:
        return line((cell(member.name, 11), STRONG), health(self.career, member), " ")

    def _entry(self, member: Member, appointment: Appointment) -> ListEntry:
        words, cost = self._promise(member, appointment), appointment.cost
        question = f"Pay the {appointment.payee} {cost} gold for {member.name}? Then: {words}."
        booking = partial(days.book, appointment=appointment)
        return ListEntry(
            line(self._who(member), priced(self.career, words, cost, 40)),
            partial(self.ask, question, "Yes, pay", booking, partial(self._booked, member.number)),
            partial(self._outcome, member, appointment),
        )

    def _booked(self, number: int) -> None:
        if trainer.talents_offered(self.career, self.career.member(number)):
            self.app.push_screen(TalentScreen(self.save, number))

    def _promise(self, before: Member, appointment: Appointment) -> str:
        career, after = self.career, appointment.member
        words = []
        if after.fighter.level > before.fighter.level:
            talent = ", a talent" if after.talents_due > before.talents_due else ""
            words.append(f"level {after.fighter.level}{talent}")
        elif points := after.experience - before.experience:
            words.append(f"+{points} of {trainer.experience_wanted(before)} to a level")
        if appointment.cures:
            words.append(f"no {appointment.cures.name}")
        treated, rested = [days.on_the_day(career, each) for each in (after, before)]
        if treated.hurt != rested.hurt:
            words.append(f"{life_left(career, treated)} ({rested.body(career.rules).life} at rest)")
        return ", ".join(words)

    def _outcome(self, member: Member, appointment: Appointment, width: int) -> Picture:
        career, cures = self.career, appointment.cures
        notes = [f"The {cures.name}: {cures.about}" if cures else ""]
        if member.hurt and (after := career.games_after) and career.games.bill != "sword":
            life = life_left(career, days.after_sitting_out(career, appointment.member))
            rested = days.after_sitting_out(career, member).body(career.rules).life
            notes.append(
                f"If {member.name} sits the next bout out: {life} on day {after.day},"
                f" or {rested} by rest alone."
            )
        return [
            section(f"{count(career.days_to_games, 'day')} with the {appointment.payee}", width),
            *foreseen(career, partial(days.book, appointment=appointment), width),
            *prose(width, *[line((note, QUIET)) for note in notes if note]),
        ]


class TrainerScreen(_DaysRoom):
    NAME = "Trainer"
    REGIMEN = "trainer"
    ADVICE = "He takes one pupil, and at drill nothing heals."

    def why_not(self, member: Member) -> str:
        return "the trainer is taken" if trainer.experience_wanted(member) else "knows it all"


class SurgeonScreen(_DaysRoom):
    NAME = "Surgeon"
    REGIMEN = "surgeon"
    ADVICE = f"He heals {days.PACE['surgeon']} times as fast as rest, and cures an injury."

    def why_not(self, member: Member) -> str:
        return "will be whole without him"

    def entries(self) -> list[ListEntry]:
        gate = [self._retainer()] if surgeon.is_worth_retaining(self.career) else []
        return super().entries() + gate

    def _retainer(self) -> ListEntry:
        price = surgeon.retainer_price(self.career)
        row = priced(self.career, "Have him wait at the gate, to reach the dying sooner", price)
        if self.career.retainer:
            row = line(("He will wait at the gate", GOOD))
        question = f"Pay {price} gold to have the surgeon at the gate for the next bout?"
        ask = partial(self.ask, question, "Yes, pay him", surgeon.retain)
        return ListEntry(row, ask, self._chances)

    def _chances(self, width: int) -> Picture:
        career = self.career
        foes = [offer.leader for offer in career.offers]
        waits = career.venue.surgeon, surgeon.AT_THE_GATE
        rows = [section("The chance that a fall kills, if it ends the bout", width)]
        for member in career.troupe:
            slow, quick = [percent(likely_death(career, member.fighter, foes, n)) for n in waits]
            words = f"{slow} with him {count(waits[0], 'round')} away, {quick} with him at the gate"
            rows.append(line((cell(member.name, 11), STRONG), words))
        if any(offer.clause == "no quarter" for offer in career.offers):
            rows.append(line(("With no quarter he is kept back, for the bout after.", QUIET)))
        return rows
