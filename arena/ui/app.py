"""The application: what every screen shares. The screens run themselves."""

from collections.abc import Callable, Sequence
from functools import cached_property
from time import monotonic
from typing import TYPE_CHECKING, Any, ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.screen import Screen

from arena.errors import Refusal
from arena.ui.theme import THEME, NoColour

if TYPE_CHECKING:
    from arena.catalog.catalog import Catalog
    from arena.rules.ruleset import Ruleset
    from arena.storage.settings import Settings

_NO_COLOUR = (NoColour(),)


class ArenaApp(App[None]):
    """Opens on one screen, and exits when that screen is dismissed."""

    TITLE = "Arena"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]
    CSS = "* { scrollbar-size: 1 1; } Toast { width: auto; max-width: 70; padding: 0 1; }"

    # A keyboard waits up to the first of these before it repeats a held key, then beats the second.
    REPEAT_DELAY = 0.7
    REPEAT_GAP = 0.15

    def __init__(
        self,
        first_screen: Callable[[], Screen[Any]],
        *,
        packs: Sequence[str] = (),
        rules: "Ruleset | None" = None,
        seed: int | None = None,
        animation: bool = True,
    ) -> None:
        super().__init__()
        self.crash: Exception | None = None
        self._first_screen = first_screen
        # What the command line asked for: new careers and exhibitions start from these.
        self.seed = seed
        self._rules = rules
        self._packs = packs
        self._animation_allowed = animation
        self._last_key = ""
        self._latched_until: float | None = None
        self.register_theme(THEME)
        self.theme = THEME.name

    def on_mount(self) -> None:
        self.push_screen(self._first_screen(), lambda _: self.exit())

    @cached_property
    def catalog(self) -> "Catalog":
        from arena.catalog.catalog import Catalog

        return Catalog(self._packs)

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
        try:
            save_settings(self.settings)
        except Refusal as refusal:
            self.refuse(refusal)

    def refuse(self, refusal: Refusal | str) -> None:
        """Say why something could not be done."""
        self.notify(str(refusal), severity="error", timeout=8, markup=False)

    def tell_notes(self) -> None:
        """Say how the player's input was read, where there is anything to say."""
        for note in self.catalog.take_notes():
            self.notify(note, markup=False)

    def latch(self) -> None:
        """Ignore the last key until it is let go, so that holding it answers no question."""
        self._latched_until = monotonic() + self.REPEAT_DELAY

    def still_held(self, key: str) -> bool:
        now = monotonic()
        if self._latched_until is not None and key == self._last_key and now < self._latched_until:
            self._latched_until = max(self._latched_until, now + self.REPEAT_GAP)
            return True
        self._last_key, self._latched_until = key, None
        return False

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded and self.still_held(event.key):
            return
        await super().on_event(event)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return _NO_COLOUR if self.no_color else super().get_line_filters()

    def _fatal_error(self) -> None:
        # Textual has no public hook here, and would print every local variable.
        self.crash = self._exception
        self.panic()
