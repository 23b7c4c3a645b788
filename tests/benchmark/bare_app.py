"""The yardstick for screens: a Textual app that only moves one glyph and scrolls seven lines."""

from rich.segment import Segment
from rich.style import Style
from textual.app import App
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

INK = Style(color="#c2a060")
BOLD = Style(color="#ffffff", bold=True)


class Grid(Widget):
    DEFAULT_CSS = "Grid { height: 15; }"

    def render_line(self, y):
        x = self.app.presses % 46
        row = [Segment("." * x, INK), Segment("@", BOLD), Segment("." * (45 - x), INK)]
        return Strip(row if y == 7 else [Segment("." * 46, INK)], 46)


class Log(Widget):
    DEFAULT_CSS = "Log { height: 7; }"

    def render_line(self, y):
        return Strip([Segment(f"Bare entry number {self.app.presses + y} in a log", INK)])


class Bare(App):
    BINDINGS = (("right", "press"),)
    presses = 0

    def compose(self):
        self.parts = Grid(), Log()
        yield from self.parts

    def action_press(self):
        self.presses += 1
        self.parts[0].refresh(Region(0, 7, 46, 1))
        self.parts[1].refresh()


if __name__ == "__main__":
    Bare().run()
