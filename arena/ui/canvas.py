"""A screen that is one picture, drawn with the Line API: only what changed is sent."""

from typing import Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from arena.ui.app import ArenaApp
from arena.view.palette import KEY
from arena.view.picture import Line, Picture, box, line, width_of, wrap

Result = TypeVar("Result")

LEAST_WIDTH, LEAST_HEIGHT = 80, 24
_NAMED_KEYS = {"Enter": "enter", "Space": "space", "Tab": "tab", "Esc": "escape"}


class Canvas(Widget):
    """Shows a picture whose lines are as wide as the widget."""

    DEFAULT_CSS = "Canvas { width: 1fr; height: 1fr; }"

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.picture: Picture = []

    def show(self, picture: Picture) -> None:
        old, self.picture = self.picture, picture
        if len(old) != len(picture):
            self.refresh()
            return
        changed = [
            _changed_span(y, was, now)
            for y, (was, now) in enumerate(zip(old, picture, strict=True))
            if was is not now and was != now
        ]
        if changed:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        return Strip(self.picture[y]) if y < len(self.picture) else Strip.blank(self.size.width)

    def render_lines(self, crop: Region) -> list[Strip]:
        # The picture is already styled, so Textual's styling pass would only cost time.
        strips = [
            self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range
        ]
        if self.app.no_color:
            for each in self.get_line_filters():
                strips = [strip.apply_filter(each, self.styles.background) for strip in strips]
        return strips


def _changed_span(y: int, was: Line, now: Line) -> Region:
    shortest = min(len(was), len(now))
    head = tail = 0
    while head < shortest and was[head] == now[head]:
        head += 1
    while head + tail < shortest and was[-1 - tail] == now[-1 - tail]:
        tail += 1
    return Region(width_of(now[:head]), y, width_of(now[head : len(now) - tail]), 1)


class PictureScreen(Screen[Result], Generic[Result], inherit_bindings=False):
    """Subclasses say how to `draw`, and call `redraw` when anything changes."""

    app: ArenaApp

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas()

    def compose(self) -> ComposeResult:
        yield self.canvas

    def draw(self, width: int, height: int) -> Picture:
        raise NotImplementedError

    def redraw(self) -> None:
        width, height = self.app.size
        if width >= LEAST_WIDTH and height >= LEAST_HEIGHT:
            self.canvas.show(self.draw(width, height))
            return
        plea = f"Arena needs {LEAST_WIDTH}x{LEAST_HEIGHT}. This terminal is {width}x{height}."
        self.canvas.show(box(wrap(line((plea, KEY)), width), width, height))

    def on_resize(self, event: events.Resize) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        if self.app.screen is not self:
            return
        if key := self._hint_at(event.screen_x, event.screen_y):
            self.post_message(events.Key(key, key if len(key) == 1 else None))
        else:
            self.clicked(event.screen_x, event.screen_y, event.button)

    def clicked(self, x: int, y: int, button: int) -> None:
        """A click on anything but a key's hint, which presses that key."""

    def on_mouse_scroll_down(self) -> None:
        self.scrolled(1)

    def on_mouse_scroll_up(self) -> None:
        self.scrolled(-1)

    def scrolled(self, by: int) -> None:
        """A turn of the mouse wheel: 1 is down."""

    def _hint_at(self, x: int, y: int) -> str | None:
        picture = self.canvas.picture
        if not max(0, len(picture) - 2) <= y < len(picture):
            return None
        row = picture[y]
        for place, (text, style, _) in enumerate(row):
            if style is KEY and width_of(row[:place]) <= x < width_of(row[: place + 2]):
                return _NAMED_KEYS.get(text, text if len(text) == 1 else None)
        return None

    def leave(self, result: Result) -> None:
        """Dismiss, once, however many keys were already on their way."""
        if self.app.screen is self:
            self.dismiss(result)


def key_of(event: events.Key) -> str:
    """The character typed or else the key's name: terminals differ on `H` and `shift+h`."""
    if event.is_printable and event.character and event.key != "space":
        return event.character
    shifted = event.key.removeprefix("shift+")
    return shifted.upper() if len(shifted) == 1 and shifted != event.key else event.key
