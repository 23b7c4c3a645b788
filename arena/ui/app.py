"""The application: what every screen shares. The screens run themselves."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from time import monotonic
from typing import TYPE_CHECKING, Any, ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.screen import Screen

from arena.errors import Refusal
from arena.ui.held_key import HeldKey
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
        self.held_key = HeldKey()
        self._doubtful: events.Key | None = None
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
        self.notify(str(refusal), severity="error", timeout=5, markup=False)

    def latch(self, *, firm: bool = False) -> None:
        """Ignore the last key until it is let go. If `firm`, for a moment in any case."""
        self.held_key.watch(monotonic(), firm)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            verdict = self.held_key.judge(event.key, monotonic())
            if verdict == "held":
                self._doubtful = None
                return
            await self._pass_on(self._doubtful)
            if verdict == "doubtful":
                self._doubtful = event
                self.set_timer(self.held_key.GAP, partial(self._pass_on, event))
                return
        await super().on_event(event)

    async def _pass_on(self, key: events.Key | None) -> None:
        """A doubtful press that no repeat has followed was a real one."""
        if key and key is self._doubtful:
            self._doubtful = None
            await super().on_event(key)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return _NO_COLOUR if self.no_color else super().get_line_filters()

    def _fatal_error(self) -> None:
        # Textual has no public hook here, and would print every local variable.
        self.crash = self._exception
        self.panic()
