"""The school between bouts. It holds the save, and sends the player wherever the career is."""

from functools import partial
from typing import ClassVar

from arena.career.offers import squads
from arena.career.trainer import pupil
from arena.engine.world import World
from arena.errors import Refusal
from arena.importing import imported_from
from arena.replay.recording import Recording
from arena.storage.career_folder import latest_in_progress
from arena.storage.careers import CareerSave
from arena.ui.career.ahead import ahead_rows
from arena.ui.career.art import signboard
from arena.ui.career.bill import BILL_COLUMNS, bill_row
from arena.ui.career.cards import (
    cell,
    floor_plan,
    footnote,
    section,
    standing_words,
    tour_line,
    when_words,
)
from arena.ui.career.list_with_detail import ListEntry
from arena.ui.career.news import news_of
from arena.ui.career.room import Room
from arena.ui.career.roster import roster_rows
from arena.view.palette import QUIET, STRONG
from arena.view.picture import Picture, centre, line

_TALL = 32

# A key, a name, the screen as module.Class, and what a newcomer should know of it.
_PLACES = (
    ("g", "The games", "offers.OffersScreen",
     "Choose a bout, and who goes in. The days until then pass."),
    ("h", "Surgeon", "days.SurgeonScreen",
     "Wounds heal by the day. He speeds that up, and cures injuries."),
    ("d", "Trainer", "days.TrainerScreen",
     "One gladiator can spend the days at drill, where nothing heals."),
    ("s", "Smithy", "smithy.SmithyScreen",
     "Worn armor protects less. A smith takes one piece at a time, and haste costs."),
    ("a", "Armory", "armory.ArmoryScreen",
     "Hand armor and weapons about, or sell them."),
    ("m", "Market", "market.MarketScreen",
     "New stalls at every games. Armor is only sold broken, for a smith to mend."),
    ("t", "The troupe", "troupe.TroupeScreen",
     "Who they are. Fill an empty place, or buy a comrade's freedom."),
)  # fmt: skip


class HubScreen(Room):
    HINTS = (
        ("↑↓", "choose"), ("Enter", "go"), ("x", "sheets"), ("w", "the sword"), ("r", "record"),
        ("?", "help"), ("Esc", "menu"),
    )  # fmt: skip
    KEYS: ClassVar[dict[str, str]] = {
        "x": "show_sheet", "w": "show_final", "r": "show_record", "?": "show_help",
    }  # fmt: skip

    DETAIL_ROWS = 1

    def on_mount(self) -> None:
        # Before any key that was typed ahead.
        self.call_next(self._carry_on)

    def on_unmount(self) -> None:
        self.save.close()

    def titles(self) -> tuple[str, str]:
        career = self.career
        return career.next_bout, f"{career.rules.title} · {standing_words(career)}"

    def heading(self, width: int) -> Picture:
        career, sign = self.career, []
        if self.app.size.height >= _TALL:
            words = [line((career.venue.name.upper(), STRONG)), line((career.venue.about, QUIET))]
            sign = signboard("games", words, width)
        return [
            *sign,
            centre(tour_line(career), width),
            section(f"The troupe, as it will be {when_words(career)}", width),
            *roster_rows(career),
            section(f"On the bill, day {career.games.day}", width),
            line(("   " + BILL_COLUMNS, QUIET)),
            *[line("   ", bill_row(career, offer)) for offer in career.offers],
            *ahead_rows(career, width),
        ]

    def entries(self) -> list[ListEntry]:
        news = news_of(self.career)
        return [
            ListEntry(
                line(cell(name, 12), news[key]),
                partial(self._visit, screen),
                partial(footnote, advice),
                key,
            )
            for key, name, screen, advice in _PLACES
        ]

    def backdrop(self, width: int) -> Picture:
        career = self.career
        if not career.offers:
            return []
        return floor_plan(career, career.offers[0], squads(career, career.offers[0])[0], width)

    def show_sheet(self) -> None:
        self.show_sheets("The troupe", [member.fighter for member in self.career.troupe])

    def show_final(self) -> None:
        self._visit("final.FinalScreen")

    def show_record(self) -> None:
        from arena.ui.career.history import BoutsScreen

        self.app.push_screen(BoutsScreen(self.career), self._carry_on)

    def show_help(self) -> None:
        from arena.ui.career.help import help_screen

        self.app.push_screen(help_screen(self.career))

    def _visit(self, screen: str) -> None:
        self.app.push_screen(imported_from("arena.ui.career", screen)(self.save), self._carry_on)

    def _carry_on(self, _: None = None) -> None:
        career = self.save.career
        self.chosen = 0
        if career.ending:
            from arena.ui.career.ending import EndingScreen

            self.app.push_screen(EndingScreen(career, self.save.path), self.leave)
        elif career.aftermath:
            from arena.ui.career.aftermath import AftermathScreen

            self.app.push_screen(AftermathScreen(self.save), self._after_aftermath)
        elif career.engagement:
            self._fight()

    def _fight(self) -> None:
        from arena.ui.bout.screen import BoutScreen

        try:
            bout = self.save.resume_bout()
        except Refusal as refusal:
            self.refuse(refusal)
            self.leave(None)
            return
        if bout.restarted:
            self.app.notify("This bout's replay was damaged. It starts again, on the same dice.")
        lesson = not (self.career.results or self.app.settings.lesson_seen)
        screen = BoutScreen(bout.match, bout.turns, bout.journal, lesson=lesson)
        self.app.push_screen(screen, partial(self._after_bout, bout.match.world))

    def _after_bout(self, world: World, played: Recording | None) -> None:
        from arena.career.settlement import settle

        if played and world.ending and self.do(lambda career: settle(career, played.turns)):
            if not self.app.settings.lesson_seen:
                self.app.change_settings(lesson_seen=True)
            self._carry_on()
        else:
            self.leave(None)

    def _after_aftermath(self, _: None) -> None:
        career = self.save.career
        if career.aftermath:
            self.leave(None)
        elif pupil(career) and not career.ending:
            self._visit("talents.TalentScreen")
        else:
            self._carry_on()


def latest_career() -> HubScreen:
    if not (path := latest_in_progress()):
        raise Refusal("No career is in progress.")
    return HubScreen(CareerSave.open(path))
