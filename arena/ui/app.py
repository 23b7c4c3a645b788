"""The application: what every screen shares. The screens run themselves."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from rich.console import RenderableType
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.geometry import Size
from textual.screen import Screen
from textual.theme import Theme

from arena.errors import Refusal
from arena.ui.content_warnings import ContentWarnings
from arena.ui.repeats import DoubleClick, HeldKey
from arena.ui.theme import THEME, NoColour
from arena.view.picture import printable
from arena.visitors import visiting, without_server_paths

if TYPE_CHECKING:
    from arena.catalog.catalog import Catalog
    from arena.replay.recording import Recording
    from arena.rules.ruleset import Ruleset
    from arena.storage.settings import Settings

T = TypeVar("T")

LEAST_SIZE = Size(80, 24)

# Turns of the event loop for which a key waits on a busy screen.
_PATIENCE = 1000

_NO_COLOUR = (NoColour(),)


class ArenaApp(App[None], inherit_css=False):
    """Opens on one screen, and exits when that screen is left."""

    TITLE = "Arena"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]
    # Textual's own is slow to parse, and the rest of it is for features that are not used.
    DEFAULT_CSS = "ArenaApp { background: $background; color: $foreground; }"
    CSS = """
    * { scrollbar-size: 1 1; }
    /* It is one row high, so a bar would hide what is typed. */
    Input { scrollbar-size: 0 0; }
    /* Above the hints, of which a bout has two rows. */
    ToastRack { margin-bottom: 2; }
    Toast { width: auto; max-width: 70; padding: 0 1; }
    """

    def __init__(
        self,
        first_screen: Callable[[], Screen[Any]],
        *,
        packs: Sequence[str] = (),
        rules: "Ruleset | None" = None,
        seed: int | None = None,
        animation: bool = True,
        warnings: Sequence[str] = (),
    ) -> None:
        super().__init__()
        # What stopped the game, if it was no fault of the program.
        self.refusal: Refusal | None = None
        self._first_screen = first_screen
        # What the command line asked for: new careers and exhibitions start from these.
        self.seed = seed
        self._rules = rules
        self._packs = packs
        self._early_warnings = warnings
        self._animation_allowed = animation
        self.warnings = ContentWarnings(self)
        self.held_key = HeldKey()
        self.double_click = DoubleClick()
        self._doubtful: events.Key | None = None

    @property
    def current_theme(self) -> Theme:
        """Assigning `theme` would have colours and style sheets worked out twice at the start."""
        return THEME

    def get_default_screen(self) -> Screen[Any]:
        return self._first_screen()

    def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, lambda _: self.latch(), immediate=True)
        self.latch()
        for warning in self._early_warnings:
            self.warnings.hear(warning)

    def on_ready(self) -> None:
        """The first screen hears that it has been drawn."""
        self.screen.post_message(events.Ready())

    @property
    def too_small(self) -> bool:
        return self.size.width < LEAST_SIZE.width or self.size.height < LEAST_SIZE.height

    @cached_property
    def catalog(self) -> "Catalog":
        from arena.catalog.catalog import Catalog

        return Catalog(self._packs, warn=self.warnings.hear)

    @property
    def default_rules(self) -> "Ruleset":
        return self._rules or self.catalog.ruleset()

    @cached_property
    def settings(self) -> "Settings":
        from arena.storage.settings import load_settings

        return load_settings()

    @property
    def animated(self) -> bool:
        return self._animation_allowed and self.settings.animation

    def change_settings(self, **changes: bool) -> None:
        from msgspec.structs import replace

        from arena.storage.settings import save_settings

        self.settings = replace(self.settings, **changes)
        with self.refusing():
            save_settings(self.settings)

    def refuse(self, refusal: Refusal | str) -> None:
        """Say why something could not be done."""
        self.notify(str(refusal), severity="error", timeout=5, markup=False)

    @contextmanager
    def refusing(self) -> Iterator[None]:
        """A refusal ends the block, and is shown."""
        try:
            yield
        except Refusal as refusal:
            self.refuse(refusal)

    def ask(self, question: Screen[T | None], then: Callable[[T], object]) -> None:
        """Go on with the answer, unless it is no or nothing. A refusal on the way is shown."""

        def answered(answer: T | None) -> None:
            if answer:
                with self.refusing():
                    then(answer)

        self.push_screen(question, answered)

    def confirm(
        self, title: str, question: str, then: Callable[[], object], yes: str, no: str = "No"
    ) -> None:
        from arena.ui.dialogs import Confirm

        self.ask(Confirm(title, printable(question), yes, no), lambda _: then())

    def watch_replay(self, recording: "Recording", position: int | None = None) -> None:
        from arena.ui.replay.viewer import ReplayScreen

        self.push_screen(ReplayScreen(recording, position))

    def notify(self, message: str, **options: Any) -> None:
        super().notify(without_server_paths(message), **options)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """In a browser, Ctrl+C means copy, and it is closing the page that quits."""
        return not (visiting() and action in ("quit", "help_quit"))

    def latch(self, *, firm: bool = False) -> None:
        """Something new is on screen, which a held key or a double click must not answer.

        If `firm`, the last key is ignored for a moment even if it is pressed afresh.
        """
        # By the clock that stamps keys as they are typed.
        self.held_key.watch(events.Event().time, firm)
        self.double_click.watch()

    async def on_event(self, event: events.Event) -> None:
        if event.is_forwarded:
            await super().on_event(event)
        elif isinstance(event, events.Key):
            await self._judge(event)
        elif not self.double_click.is_leftover(event):
            await self._deliver(event)

    async def _judge(self, key: events.Key) -> None:
        # What the screen has yet to hear may bring up another, and then the key is for that one.
        for _ in range(_PATIENCE):
            if not self.screen.message_queue_size:
                break
            await asyncio.sleep(0)
        verdict = self.held_key.judge(key.key, key.time)
        if verdict == "held":
            self._doubtful = None
            return
        await self._pass_on(self._doubtful)
        if verdict == "doubtful":
            self._doubtful = key
            self.set_timer(self.held_key.GAP, partial(self._pass_on, key))
        else:
            await self._deliver(key)

    async def _pass_on(self, key: events.Key | None) -> None:
        """A doubtful press that no repeat has followed was a real one."""
        if key and key is self._doubtful:
            self._doubtful = None
            await self._deliver(key)

    async def _deliver(self, event: events.Event) -> None:
        """Behind the notice that the terminal is too small, the only thing to do is to quit."""
        quits = isinstance(event, events.Key) and event.key in ("ctrl+c", "ctrl+q")
        if quits or not (isinstance(event, events.InputEvent | events.Paste) and self.too_small):
            await super().on_event(event)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return _NO_COLOUR if self.no_color else super().get_line_filters()

    def panic(self, *renderables: RenderableType) -> None:
        if renderables and isinstance(renderables[0], Refusal):
            self.refusal, renderables = renderables[0], ()
        super().panic(*renderables)
