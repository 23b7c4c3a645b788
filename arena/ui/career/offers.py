"""Choosing the next bout, and who goes in."""

from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from arena.career import surgeon
from arena.career.calendar import bouts_before_the_sword
from arena.career.clauses import extra_laurels
from arena.career.days import after_sitting_out, on_the_day
from arena.career.mortality import likely_death
from arena.career.offers import squads
from arena.career.prospects import best_prospect, billed_squad, likely_wear, strikes
from arena.career.record import Career, Offer, Squad
from arena.career.settlement import yielding_fine
from arena.career.start import every_fall_is_fatal
from arena.career.sword_odds import GOOD_PACE, laurels_to_come, sword_prospect
from arena.storage.careers import CareerSave
from arena.ui.career.ahead import billing
from arena.ui.career.armory import ArmoryScreen
from arena.ui.career.art import signboard
from arena.ui.career.bill import (
    BILL_COLUMNS,
    ODDS,
    as_billed,
    bill_row,
    clause_line,
    emperor_line,
    laurels_figure,
    odds_words,
    opposition,
    streak_line,
)
from arena.ui.career.cards import cell, floor_plan, prose, section, when_words
from arena.ui.career.compare import wear_to_spare
from arena.ui.career.list_with_detail import ListEntry
from arena.ui.career.room import Room
from arena.ui.career.roster import life_left, roster_rows
from arena.view.hints import hint
from arena.view.palette import BAD, KEY, QUIET, STRONG
from arena.view.picture import Line, Picture, line
from arena.view.wording import count, percent

# The rows of the screen that are not for the foes.
_ABOVE_THE_FOES = 13


class OffersScreen(Room):
    NAME = "The games"
    HINTS = (("↑↓", "choose"), ("Enter", "take it"), ("x", "study the foes"), ("Esc", "back"))
    KEYS: ClassVar[dict[str, str]] = {"x": "study"}
    DETAIL_ROWS = 11
    columns = BILL_COLUMNS

    def heading(self, width: int) -> Picture:
        career = self.career
        words = [
            line((f"{career.venue.name}, {when_words(career)}. Which bout will you take?", STRONG)),
            *[line((_stakes(career, offer), QUIET)) for offer in career.offers[self.chosen :][:1]],
            *filter(None, (streak_line(career), emperor_line(career))),
        ]
        return signboard("games", words, width)

    def entries(self) -> list[ListEntry]:
        return [
            ListEntry(bill_row(self.career, it), partial(self._take, it), partial(self._foes, it))
            for it in self.career.offers
        ]

    def _foes(self, offer: Offer, width: int) -> Picture:
        rows = prose(width, clause_line(offer), _worth_of(self.career, offer))
        room = self.app.size.height - _ABOVE_THE_FOES - len(rows)
        return rows + opposition(self.career, as_billed(self.career, offer), width, room)

    def backdrop(self, width: int) -> Picture:
        if not self.career.offers:
            return []
        offer = self.career.offers[self.chosen]
        return floor_plan(self.career, offer, billed_squad(self.career, offer), width)

    def study(self) -> None:
        self.study_foes(as_billed(self.career, self.career.offers[self.chosen]))

    def _take(self, offer: Offer) -> None:
        if len(self.career.troupe) == 1:
            self.sign(offer, *squads(self.career, offer))
        else:
            self.app.push_screen(SquadScreen(self.save, offer), self._back)

    def _back(self, _: None) -> None:
        if self.save.career.engagement:
            self.leave(None)


class SquadScreen(Room):
    NAME = "Who goes in?"
    HINTS = (("↑↓", "choose"), ("Enter", "fight"), ("a", "hand armor about"), ("Esc", "back"))
    KEYS: ClassVar[dict[str, str]] = {"a": "visit_armory", "c": "turn_command"}
    columns = f"{'Going in':<30}{'Resting':<18}Laurels {ODDS}"

    def __init__(self, save: CareerSave, offer: Offer) -> None:
        super().__init__(save)
        self._offer = offer
        self.chosen = squads(self.career, offer).index(billed_squad(self.career, offer))

    def heading(self, width: int) -> Picture:
        career, offer = self.career, as_billed(self.career, self._offer)
        foes = ", ".join(foe.name for foe in offer.foes)
        orders = "You command them all. ", "to leave all but the first to the computer"
        if career.delegates:
            orders = "You command only the first. ", "to command them all"
        return [
            *prose(width, line((offer.title, STRONG), (f": {foes}", QUIET)))[:2],
            *prose(width, clause_line(offer)),
            *roster_rows(career),
            line((orders[0], QUIET), hint("c", orders[1])),
        ]

    def entries(self) -> list[ListEntry]:
        return list(map(self._entry, squads(self.career, self._offer)))

    def _entry(self, squad: Squad) -> ListEntry:
        troupe = self.career.troupe
        going = ", ".join(member.name for member in troupe if member.number in squad)
        resting = ", ".join(member.name for member in troupe if member.number not in squad)
        odds = odds_words(self.career, self._offer, squad)
        laurels = f"{laurels_figure(self.career, self._offer, squad):^7} "
        row = line(cell(going, 30), (cell(resting, 18), QUIET), laurels, odds)
        return ListEntry(row, partial(self.sign, self._offer, squad), partial(self._risks, squad))

    def _risks(self, squad: Squad, width: int) -> Picture:
        career = self.career
        rows = [self._risk(squad, number) for number in squad]
        title = section("Plain strikes by these foes. Big blows and charges kill more often", width)
        return [title, *rows, *prose(width, _left_behind(career, squad), _resting(career, squad))]

    def _risk(self, squad: Squad, number: int) -> Line:
        career, foes = self.career, self._offer.foes
        fighter = career.member(number).fighter
        dealt = sum([strikes(career, fighter, foe)[0].harm for foe in foes]) / len(foes)
        taken = sum([strikes(career, foe, fighter)[0].harm for foe in foes]) / len(foes)
        grave = likely_death(career, fighter, foes, surgeon.arrival(career, self._offer))
        words = line(
            (cell(fighter.name, 11), STRONG),
            f"harms {percent(dealt)}, is harmed {percent(taken)}, ",
            (f"dies if left down {percent(grave)}", BAD if grave > 0.15 else QUIET),
        )
        if (spare := wear_to_spare(fighter, career.rules)) is None:
            return words
        wear = round(likely_wear(career, self._offer, squad, fighter))
        return line(words, (f", wear ~{wear} of {spare}", KEY if wear >= spare else QUIET))

    def backdrop(self, width: int) -> Picture:
        career, offer = self.career, self._offer
        return floor_plan(career, offer, squads(career, offer)[self.chosen], width)

    def visit_armory(self) -> None:
        self.app.push_screen(ArmoryScreen(self.save))

    def turn_command(self) -> None:
        self.do(lambda career: replace(career, delegates=not career.delegates))


def _stakes(career: Career, offer: Offer) -> str:
    wait = surgeon.arrival(career, offer)
    fall = f"The surgeon is {count(wait, 'round')} away."
    if every_fall_is_fatal(career.lead.fighter, career.rules):
        fall = "Any fall will kill you."
    elif wait == surgeon.NEVER:
        fall = "Whoever lies dying must be bound before the bout ends."
    if offer.clause == "no quarter":
        return fall
    return f"{fall} Each yield costs {yielding_fine(career)} gold."


def _worth_of(career: Career, offer: Offer) -> Line:
    """What a win would do for the odds on the sword, if the rest of the tour went well."""
    if not bouts_before_the_sword(career):
        return ()
    laurels = offer.laurels + extra_laurels(career, offer, billed_squad(career, offer))
    later = laurels_to_come(career) - GOOD_PACE
    lost, won = [percent(sword_prospect(career, later + more)) for more in (0, laurels)]
    pace = f", at {GOOD_PACE} laurels a bout after it" if later else ""
    words = f"The sword{pace}: {won} with this win, {lost} without." if won != lost else ""
    if offer.clause == "stay out":
        words = f"With you in it: win {percent(best_prospect(career, offer))}. {words}"
    return line((words, QUIET)) if words else ()


def _resting(career: Career, squad: Squad) -> Line:
    """What sitting out would do for those who are hurt."""
    after = career.games_after
    lives = [
        f"{member.name} {life_left(career, after_sitting_out(career, member))}"
        for member in career.troupe
        if member.number not in squad and on_the_day(career, member).hurt
    ]
    if after is None or career.games.bill == "sword":
        return ()
    rested = f" Rested by then: {', '.join(lives)}." if lives else ""
    return line((f"Next, on day {after.day}: {billing(career, after)}.{rested}", QUIET))


def _left_behind(career: Career, squad: Squad) -> Line:
    """A word on armor that would stay at home while worse goes in."""
    going = [member.fighter for member in career.troupe if member.number in squad]
    poorest = min(going, key=lambda fighter: fighter.armor.drzhp if fighter.armor else 0)
    worst = poorest.armor.drzhp if poorest.armor else 0
    for member in career.troupe:
        armor = member.fighter.armor
        if member.number not in squad and armor and armor.drzhp > worst:
            return line((f"{member.name}'s {armor.name} could go to {poorest.name}.", KEY))
    return ()
