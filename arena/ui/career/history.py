"""The record of a career: each bout, to be watched again, and the playtest report."""

from functools import partial

from arena.career.record import Career
from arena.career.results import Result
from arena.ui.career.cards import cell, labelled, prose, section
from arena.ui.career.list_with_detail import ListEntry
from arena.ui.career.room import CareerScreen
from arena.view.career.playtest import outcome_words, playtest_rows, rules_words, takings
from arena.view.palette import BAD, GOOD, QUIET
from arena.view.picture import Picture, line


class BoutsScreen(CareerScreen):
    NAME = "Record"
    HINTS = (("↑↓", "choose"), ("Enter", "watch it again"), ("Esc", "back"))
    DETAIL_ROWS = 12

    def __init__(self, career: Career) -> None:
        super().__init__(career)
        self.chosen = career.fought - 1

    def heading(self, width: int) -> Picture:
        return [] if self.career.results else [line(("You have yet to fight.", QUIET))]

    def entries(self) -> list[ListEntry]:
        return [
            ListEntry(
                line(
                    (f"{number:>2} ", QUIET),
                    cell(result.title, 26),
                    (
                        cell(outcome_words(result, brief=True), 24),
                        GOOD if result.outcome == "won" else BAD,
                    ),
                    (takings(result), QUIET),
                ),
                partial(self.watch_bout, result),
                partial(self._detail, result),
            )
            for number, result in enumerate(self.career.results, 1)
        ]

    def _detail(self, result: Result, width: int) -> Picture:
        told = prose(width, f"{result.title}: {outcome_words(result)}.")
        return [*told, *playtest_report(self.career, width)]


def playtest_report(career: Career, width: int) -> Picture:
    title = f"Playtest report: {rules_words(career)}"
    return [section(title, width), *labelled(playtest_rows(career), width)]
