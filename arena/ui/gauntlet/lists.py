"""Choosing a gauntlet to open, and a fight of a run to watch."""

from textual.app import ComposeResult
from textual.widgets import Input, Static

from arena.gauntlet.course import Course
from arena.lab.studies.gauntlet import Watched
from arena.ui.dialogs import Dialog
from arena.ui.rows import Field, Row, RowList
from arena.view.wording import count
from arena.visitors import visiting


class WhichGauntlet(Dialog[str]):
    """Dismisses with an id or a path."""

    HINTS = (("↑↓", "choose"), ("Enter", "open"), ("Esc", "cancel"))

    def __init__(self) -> None:
        super().__init__("Open a gauntlet")

    def body(self) -> ComposeResult:
        yield RowList(*[self.answering(Row(id_), id_) for id_ in self.app.catalog.ids("gauntlets")])
        if not visiting():
            yield Static()
            yield Field("File", placeholder="the path of a .toml file", label_width=6)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.leave(event.value.strip().strip("\"'"))


class WhichFight(Dialog[None]):
    """It stays up, so that a run can be watched from end to end."""

    HINTS = (("↑↓", "choose"), ("Enter", "watch"), ("Esc", "leave"))

    def __init__(self, run: Watched, course: Course) -> None:
        super().__init__(f"Run {run.number:,}")
        self._run, self._rows = run, []
        for number, (fight, result) in enumerate(zip(course.fights, run.results, strict=False), 1):
            costs = {
                "fall": len(result.fell),
                "armor save": result.saves,
                "death": len(result.died),
            }
            told = ", ".join(count(n, noun) for noun, n in costs.items() if n) or "nobody falls"
            label = f"{number}. {fight.name}"[:21]
            self._rows.append(Row(label, "wiped" if result.wiped else told, label_width=22))

    def body(self) -> ComposeResult:
        yield RowList(*self._rows)

    def on_mount(self) -> None:
        self._rows[self._run.telling].focus()

    def on_row_pressed(self, event: Row.Pressed) -> None:

        self.app.watch_replay(self._run.fights[self._rows.index(event.row)])
