"""After a bout: the wait for the surgeon, the pay, the verdict and the spoils."""

from functools import partial
from typing import ClassVar

from arena.career import aftermath
from arena.career.freedom import freedom_price
from arena.career.rack import slot_of
from arena.career.record import Aftermath, Career
from arena.career.results import Fate, Result
from arena.career.surgeon import NEVER
from arena.career.sword_odds import laurels_to_come, sword_prospect
from arena.rules.gear import Gear
from arena.storage.careers import CareerSave
from arena.ui.career.art import signboard
from arena.ui.career.cards import condition, footnote, prose
from arena.ui.career.casualties import casualty_rows, vigil_rows
from arena.ui.career.compare import gear_note
from arena.ui.career.history import playtest_report
from arena.ui.career.list_with_detail import ListEntry
from arena.ui.career.market import mending_words
from arena.ui.career.room import Room
from arena.view.career.playtest import laurel_word
from arena.view.handout.edition import dying_words
from arena.view.palette import BAD, GOOD, KEY, QUIET
from arena.view.picture import Line, Picture, clip, line, wrap
from arena.view.wording import count, percent

# Seconds: for a round of dying, and for all of them.
_HEARTBEAT, _LONGEST_VIGIL = 1.1, 10
_HEADLINES = {"won": "VICTORY", "lost": "DEFEAT", "yielded": "YOU YIELD", "drawn": "A DRAW"}


class AftermathScreen(Room):
    NAME = "Aftermath"
    HINTS = (
        ("↑↓", "choose"), ("Enter", "select"), ("w", "watch it again"),
        ("Esc", "menu (all is saved)"),
    )  # fmt: skip
    KEYS: ClassVar[dict[str, str]] = {"w": "watch_again"}
    DETAIL_ROWS = 3

    def __init__(self, save: CareerSave) -> None:
        super().__init__(save)
        assert save.career.aftermath
        self._after: Aftermath = save.career.aftermath
        # The rounds of dying are told one at a time, and then how it ended.
        self._told = 0

    @property
    def _result(self) -> Result:
        return self.career.results[-1]

    @property
    def _longest_wait(self) -> int:
        return max(len(showing.fate.gasps) for showing in self._result.showings)

    @property
    def _in_suspense(self) -> bool:
        return self.app.animated and 0 < self._longest_wait >= self._told

    def on_mount(self) -> None:
        if self._in_suspense:
            beat = min(_HEARTBEAT, _LONGEST_VIGIL / self._longest_wait)
            self.set_interval(beat, self._beat, repeat=self._longest_wait)

    def _beat(self, rounds: int = 1) -> None:
        if self._in_suspense:
            self._told += rounds
            self.app.latch()
            self.relist()

    def pressed(self, key: str) -> None:
        if self._in_suspense:
            self._beat(self._longest_wait + 1)
        else:
            super().pressed(key)

    def changed(self) -> None:
        if self.career.aftermath:
            self._after, self.chosen = self.career.aftermath, 0
            self.app.latch()
            self.relist()

    def watch_again(self) -> None:
        self.watch_bout(self._result)

    def titles(self) -> tuple[str, str]:
        return self._result.title, "" if self._in_suspense else super().titles()[1]

    def aside(self, width: int) -> Picture:
        return [()] if self._in_suspense else super().aside(width)

    def backdrop(self, width: int) -> Picture:
        return [] if self._in_suspense else playtest_report(self.career, width)

    def heading(self, width: int) -> Picture:
        if self._in_suspense:
            return self._vigil(width)
        result = self._result
        sign, headline = "won" if result.outcome == "won" else "lost", _HEADLINES[result.outcome]
        if result.killed_the_lead:
            sign, headline = "died", "DEATH"
        elif result.dead:
            sign, headline = "died", f"{headline}, AND A GRAVE TO DIG"
        words = [line((headline, KEY if sign == "won" else BAD)), line(self._story())]
        return [
            *signboard(sign, words, width),
            *casualty_rows(self.career, width),
            *self._ledger(width),
            *self._question(width),
        ]

    def _vigil(self, width: int) -> Picture:
        dying = [each.fate for each in self._result.showings if each.fate.gasps]
        wait = f"The surgeon is {count(dying[0].wait, 'round')} away, and running."
        if dying[0].wait == NEVER:
            wait = "There is no quarter, and no surgeon is coming."
        return [
            *signboard("lost", [line(("DYING", BAD)), line(wait)], width),
            *footnote(dying_words(self.career.rules), width),
            *[row for fate in dying for row in vigil_rows(fate, self._told, width)],
        ]

    def _story(self) -> str:
        result, fates = self._result, self._after.fates
        if result.killed_the_lead:
            return "There is nothing more for the surgeon to do."
        if result.outcome != "won":
            return f"It is over in {count(result.rounds, 'round')}, and nobody cheers."
        living = 0 if result.finished else sum([not each.dead for each in fates])
        foes = f"Of your {len(fates)} foes, {living or 'none'} will live."
        if len(fates) == 1:
            foes = _foe_words(fates[0], result.finished)
        return f"Won in {count(result.rounds, 'round')}. {foes}"

    def _ledger(self, width: int) -> Picture:
        result = self._result
        entries = [(term, "gold") for term in result.gold]
        entries += [(term, laurel_word(term.amount)) for term in result.laurels]
        phrases = [
            (f"{amount:+} {unit} {reason}   ", GOOD if amount > 0 else BAD)
            for (amount, reason), unit in entries
        ]
        return [(), *wrap(line(*phrases), width, phrases=True)] if phrases else []

    def _question(self, width: int) -> Picture:
        after = self._after
        if after.call and self.career.as_written:
            return [(), line(("The beaten lie at your feet. Your verdict?", KEY))]
        if after.call:
            cry = '"Mitte!" for mercy' if after.call == "mercy" else '"Iugula!" for a killing'
            return [(), line((f"The crowd cries {cry}. Your verdict?", KEY))]
        if after.spoils.items:
            return [(), line(("One piece of the spoils is yours. Which?", KEY))]
        return []

    def entries(self) -> list[ListEntry]:
        after = self._after
        if self._in_suspense:
            return []
        if after.call:
            spare = self._verdict("Spare them", aftermath.spare(self.career))
            finish = self._verdict("Finish them", aftermath.finish(self.career))
            return [
                ListEntry(spare, partial(self.do, aftermath.spare), self._if_spared),
                ListEntry(finish, self._finish, self._if_finished),
            ]
        spoils = [
            ListEntry(
                line(f"Take the {clip(gear.name, 20):<21}", condition(gear)),
                partial(self._move_on, gear),
                partial(self._appraisal, gear),
            )
            for gear in after.spoils.items
        ]
        ends = aftermath.ending_due(self.career)
        onward = "Take nothing" if spoils else "Go on" if ends else "Back to the school"
        return [*spoils, ListEntry(line(onward), self._move_on)]

    def _verdict(self, words: str, then: Career) -> Line:
        """With what it would gain and lose, so that the two can be weighed side by side."""
        now = self.career
        laurels = then.laurels - now.laurels
        changes = {"gold": then.gold - now.gold, laurel_word(laurels): laurels}
        stakes = [f"{change:+} {what}" for what, change in changes.items() if change]
        if (plea := freedom_price(now) - freedom_price(then)) and now.troupe[1:]:
            stakes.append(f"{plea} gold off each comrade's freedom")
        spoils = then.aftermath.spoils.items if then.aftermath else ()
        if spoils:
            one_of = f"one of {len(spoils)} pieces"
            stakes.append(f"take {one_of if spoils[1:] else spoils[0].name}")
        return line(f"{words:<14}", (", ".join(stakes), QUIET))

    def _appraisal(self, gear: Gear, width: int) -> Picture:
        career = self.career
        held = [getattr(member.fighter, slot_of(gear)) for member in career.troupe]
        have = ", ".join(each.name for each in held if each) or "none"
        words = f"{gear_note(career, gear)} {mending_words(career, gear)} The troupe has: {have}."
        return footnote(" ".join(words.split()), width)

    def _if_spared(self, width: int) -> Picture:
        after = self._after
        words = [f"You keep the {aftermath.pay_for_the_living(self._result)} gold for the living."]
        if after.call == "death" and self.career.troupe[1:]:
            price = freedom_price(aftermath.spare(self.career))
            words.append(f"They plead for your comrades, whose freedom will cost {price} each.")
        if any(rival.met_in == self.career.fought for rival in self.career.rivals):
            words.append("They may come back, stronger, for a richer purse.")
        return prose(width, line((" ".join(words), QUIET)), self._worth_of_a_laurel())

    def _if_finished(self, width: int) -> Picture:
        return prose(width, line((self._price_of_killing(), QUIET)), self._worth_of_a_laurel())

    def _worth_of_a_laurel(self) -> Line:
        career = self.career
        if career.as_written:
            return ()
        later, stake = laurels_to_come(career), aftermath.laurels_for_finishing(career)
        spared, killed = [percent(sword_prospect(career, later + extra)) for extra in (0, stake)]
        words = f"An expert's odds on the sword: {spared} with {career.laurels + later} laurels"
        return line((f"{words}, {killed} with {career.laurels + later + stake}.", QUIET))

    def _price_of_killing(self) -> str:
        words = [f"You lose the {aftermath.pay_for_the_living(self._result)} gold for the living."]
        if laurels := aftermath.laurels_for_finishing(self.career):
            gain = f"gives you {laurels} laurels" if laurels > 0 else "takes back a laurel"
            words.append(f"The crowd {gain}.")
        if arms := " or ".join(gear.name for gear in self._after.arms.items):
            words.append(f"You may take their {arms}.")
        return " ".join(words)

    def _finish(self) -> None:
        question = f"Kill the beaten? {self._price_of_killing()}"
        self.ask(question, "Yes, finish them", aftermath.finish)

    def _move_on(self, spoil: Gear | None = None) -> None:
        if self.do(lambda career: aftermath.move_on(career, spoil)):
            self.leave(None)


def _foe_words(fate: Fate, finished: bool) -> str:
    if finished or fate.body.state == "dead":
        return f"{fate.name} is dead."
    if fate.dead:
        return f"{fate.name} bled to death on the sand."
    ends = {
        "standing": "has yielded",
        "out": "lies senseless",
        "dying": "is bleeding, but will live",
    }
    return f"{fate.name} {ends[fate.body.state]}."
