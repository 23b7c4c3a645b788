"""A picture with a list in it, of which one line is chosen by keys, clicks or the wheel."""

from arena.ui.app import T
from arena.ui.canvas import PictureScreen
from arena.view.palette import CHOSEN
from arena.view.picture import Line, Picture, clip, fit, line, words_of

_STEPS = {"up": -1, "k": -1, "shift+tab": -1, "down": 1, "j": 1, "tab": 1}


class ListScreen(PictureScreen[T]):
    """Subclasses give `length`, `row` and `select`, and put `list_rows` in their picture."""

    # Whether a step past one end comes round to the other.
    WRAPS = True

    def __init__(self) -> None:
        super().__init__()
        self.chosen = 0
        # The places in the list that were last drawn, from the screen's row `_top` down.
        self.shown = range(0)
        self._top = 0
        self._clicked: int | None = None

    def length(self) -> int:
        raise NotImplementedError

    def row(self, place: int, width: int) -> Line:
        raise NotImplementedError

    def select(self) -> None:
        """Act on the chosen line."""
        raise NotImplementedError

    def keys(self) -> list[str]:
        """Of each line, if they have any. That key or one click selects it.

        A click on any other line chooses it first, to be looked at.
        """
        return []

    def list_rows(self, top: int, width: int, height: int) -> Picture:
        """The chosen line is kept in the middle, but the list never moves under the pointer."""
        first = self.shown.start if self.chosen == self._clicked else self.chosen - height // 2
        first = max(0, self.chosen - height + 1, min(first, self.length() - height))
        self._top, self.shown = top, range(first, min(self.length(), first + height))
        rows = [self.row(place, width) for place in self.shown]
        if self.chosen in self.shown:
            words = clip(words_of(rows[self.chosen - first]).rstrip(), width)
            rows[self.chosen - first] = fit(line((words, CHOSEN)), width, CHOSEN)
        return rows

    def choose(self, place: int) -> None:
        self.chosen, self._clicked = max(0, min(self.length() - 1, place)), None

    def pressed(self, key: str) -> None:
        length, page = self.length(), len(self.shown)
        leaps = {"pageup": -page, "pagedown": page, "home": -length, "end": length}
        if key in self.keys():
            self.choose(self.keys().index(key))
            self.select()
        elif key in ("escape", "q"):
            self.leave()
        elif length and key in _STEPS:
            place = self.chosen + _STEPS[key]
            self.choose(place % length if self.WRAPS else place)
        elif key in leaps:
            self.choose(self.chosen + leaps[key])
        elif length and key in ("enter", "space"):
            self.select()

    def scrolled(self, by: int) -> None:
        self.choose(self.chosen + by)

    def place_at(self, y: int) -> int | None:
        place = self.shown.start + y - self._top
        return place if place in self.shown else None

    def clicked(self, x: int, y: int, button: int) -> None:
        if (place := self.place_at(y)) is None:
            return
        selects = place == self.chosen or any(self.keys()[place : place + 1])
        self.choose(place)
        self._clicked = place
        if selects:
            self.select()
