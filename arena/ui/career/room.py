"""Screens about one career, and those of them that can change it."""

from collections.abc import Callable, Iterable
from functools import partial

from textual import events, on

from arena.career.freedom import would_forfeit
from arena.career.record import Career, Offer, Squad
from arena.career.results import Result
from arena.errors import Refusal
from arena.rules.fighter import Fighter
from arena.storage.careers import CareerSave, replay_path
from arena.ui.career.cards import calendar_rows, standing_words
from arena.ui.career.list_with_detail import ListWithDetail
from arena.ui.career.roster import troupe_cards
from arena.view.picture import Picture

CareerChange = Callable[[Career], Career]


class CareerScreen(ListWithDetail):
    NAME = ""

    def __init__(self, career: Career) -> None:
        super().__init__()
        self.career = career

    def titles(self) -> tuple[str, str]:
        return self.NAME, standing_words(self.career)

    def aside(self, width: int) -> Picture:
        return [*troupe_cards(self.career, width), *calendar_rows(self.career, width)]

    def show_sheets(self, title: str, fighters: Iterable[Fighter]) -> None:
        from arena.ui.sheet import sheets

        self.app.push_screen(sheets(title, fighters, self.career.rules))

    def study_foes(self, offer: Offer) -> None:
        self.show_sheets(offer.title, offer.foes + offer.allies)

    def watch_bout(self, result: Result) -> None:
        from arena.storage.replays import read_replay

        with self.app.refusing():
            self.app.watch_replay(read_replay(replay_path(result.replay)))


class Room(CareerScreen):
    """Every action is saved before it is shown."""

    def __init__(self, save: CareerSave) -> None:
        super().__init__(save.career)
        self.save = save

    def do(self, action: CareerChange) -> bool:
        """False, with the reason shown and nothing changed, if it cannot be done or saved."""
        done = self.manages(lambda: self.save.commit(action(self.save.career)))
        self._catch_up()
        return done

    def ask(
        self, question: str, yes: str, action: CareerChange, then: Callable[[], None] | None = None
    ) -> None:
        """What could not be done anyway is refused before it is asked."""
        if self.manages(partial(action, self.career)):
            if kept := would_forfeit(self.career, action(self.career)):
                names = " or ".join(member.name for member in kept)
                question += f" That leaves too little to free {names}, even with the sword's purse."
            agreed = partial(self._agreed, action, then)
            self.app.confirm(self.NAME, question, agreed, yes, "No, go back")

    def sign(self, offer: Offer, squad: Squad) -> None:
        if self.manages(partial(self.save.sign, offer, squad)):
            self.leave(None)

    def manages(self, work: Callable[[], object]) -> bool:
        """False, with the reason shown, if the work is refused."""
        try:
            work()
        except Refusal as refusal:
            self.refuse(refusal)
            return False
        return True

    def _agreed(self, action: CareerChange, then: Callable[[], None] | None) -> None:
        if self.do(action) and then:
            then()

    def refuse(self, refusal: Refusal | str) -> None:
        self.app.clear_notifications()
        self.app.refuse(refusal)

    @on(events.ScreenResume)
    def _catch_up(self) -> None:
        if self.career is not self.save.career:
            self.career = self.save.career
            self.changed()

    def changed(self) -> None:
        self.relist()
