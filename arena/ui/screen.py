"""What every screen has: hints that can be clicked, and no answer to input while it is unseen."""

import unicodedata
from typing import Generic

from rich.text import Text
from textual import events
from textual.keys import KEY_NAME_REPLACEMENTS
from textual.screen import Screen

from arena.ui.app import LEAST_SIZE, ArenaApp, T
from arena.view.hints import key_under


class Request(events.Event):
    """A widget asks its screen to act. Like a key, it lapses if another screen gets in front."""


class ArenaScreen(Screen[T], Generic[T]):
    app: ArenaApp

    DEFAULT_CSS = """
    ArenaScreen #too-small {
        layer: too-small; dock: top; width: 100%; height: 100%;
        background: $background; color: $primary; text-style: bold;
    }
    """

    @property
    def in_view(self) -> bool:
        return self.is_active and not self.app.too_small and self.app.return_code is None

    def leave(self, result: T | None = None) -> None:
        """Dismiss, once, however many keys were already on their way."""
        if self.app.screen_stack == [self]:
            self.app.exit()
        elif self.is_active:
            self.dismiss(result)

    def action_back(self) -> None:
        self.leave()

    def on_unmount(self) -> None:
        # Textual keeps the drawn lines of its last thousand widgets, unless they are out of date.
        self.refresh()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | Request) and not self.in_view:
            return
        if isinstance(event, events.Click) and (key := key_under(event.style)):
            self.app.post_message(key_press(key).set_sender(self.app))
            return
        if isinstance(event, events.Resize | events.ScreenResume):
            await self._cover_if_too_small()
        await super().on_event(event)

    async def _cover_if_too_small(self) -> None:
        if notices := self.query_children("#too-small"):
            await notices.remove()
        if self.app.too_small:
            from textual.widgets import Static

            needs, has = (f"{width}x{height}" for width, height in (LEAST_SIZE, self.app.size))
            plea = Text(f"Arena needs {needs}. This terminal is {has}.")
            await self.mount(Static(plea, id="too-small"))


def key_press(key: str) -> events.Key:
    """The event that a terminal sends for a character or a named key."""
    if len(key) > 1:
        return events.Key(key, " " if key == "space" else None)
    name = key if key.isalnum() else unicodedata.name(key).lower().replace("-", " ")
    name = name.replace(" ", "_")
    return events.Key(KEY_NAME_REPLACEMENTS.get(name, name), key)
