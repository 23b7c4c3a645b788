"""A screen that is one picture, drawn with the Line API: only what changed is sent."""

from collections.abc import Callable
from typing import Generic

from textual import events, on
from textual.app import ComposeResult
from textual.geometry import Region
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from arena.ui.app import T
from arena.ui.screen import ArenaScreen
from arena.view.picture import Picture, width_of


class Canvas(Widget):
    """Shows a picture whose lines are as wide as the widget."""

    DEFAULT_CSS = "Canvas { width: 1fr; height: 1fr; }"

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.picture: Picture = []
        # A strip remembers its width and its crops, so it is kept while its row is unchanged.
        self._strips: list[Strip] = []

    def show(self, picture: Picture) -> None:
        old, self.picture = self.picture, picture
        if len(old) != len(picture):
            self._strips = [Strip(row, width_of(row)) for row in picture]
            self.refresh()
            return
        changed, width = [], self.app.size.width
        for y, (was, now) in enumerate(zip(old, picture, strict=True)):
            if was is not now and was != now:
                self._strips[y] = Strip(now, width_of(now))
                # Textual writes a row from its start anyway, and a whole one needs no cropping.
                changed.append(Region(0, y, width, 1))
        if changed:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self.picture) else Strip.blank(self.size.width)

    def render_lines(self, crop: Region) -> list[Strip]:
        # The picture is already styled, so Textual's styling pass would only cost time.
        strips = list(map(self.render_line, crop.line_range))
        if crop.x or any(strip.cell_length != crop.width for strip in strips):
            strips = [strip.crop_extend(crop.x, crop.right, None) for strip in strips]
        if self.app.no_color:
            for each in self.get_line_filters():
                strips = [strip.apply_filter(each, self.styles.background) for strip in strips]
        return strips


class PictureScreen(ArenaScreen[T], Generic[T], inherit_bindings=False):
    """Subclasses say how to `draw`. That is done after any input; else they call `redraw`."""

    DEFAULT_CSS = "PictureScreen { overflow: hidden; }"

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas()
        # Running while an animation waits for its next frame.
        self.clock: Timer | None = None

    def compose(self) -> ComposeResult:
        yield self.canvas

    def render_lines(self, crop: Region) -> list[Strip]:
        """Nothing, where the canvas hides it all."""
        return [] if self.canvas.outer_size == self.outer_size else super().render_lines(crop)

    def draw(self, width: int, height: int) -> Picture:
        raise NotImplementedError

    def pressed(self, key: str) -> None:
        """A character, or a key's name such as `enter`."""

    def clicked(self, x: int, y: int, button: int) -> None:
        """A click on anything but a hint."""

    def scrolled(self, by: int) -> None:
        """A turn of the mouse wheel: 1 is down."""

    def after(self, seconds: float, then: Callable[[], None]) -> None:
        """In place of whatever the clock was waiting for."""
        self.stop_clock()
        self.clock = self.set_timer(seconds, then)

    def stop_clock(self) -> None:
        if self.clock:
            self.clock.stop()
        self.clock = None

    @on(events.Resize)
    @on(events.ScreenResume)
    def redraw(self) -> None:
        if not self.app.too_small:
            self.canvas.show(self.draw(*self.app.size))

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.pressed(_key_of(event))
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        # A click that dismisses a toast is not for what lies behind it.
        if event.widget in (self, self.canvas):
            self.clicked(event.screen_x, event.screen_y, event.button)
            self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self.scrolled(1)
        self.redraw()

    def on_mouse_scroll_up(self) -> None:
        self.scrolled(-1)
        self.redraw()


def _key_of(event: events.Key) -> str:
    """The character typed or else the key's name: terminals differ on `H` and `shift+h`."""
    if event.is_printable and event.character and event.key != "space":
        return event.character
    shifted = event.key.removeprefix("shift+")
    return shifted.upper() if len(shifted) == 1 and shifted != event.key else event.key
