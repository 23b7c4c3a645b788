"""Opening a screen under Textual's pilot, and reading what it shows."""

from contextlib import asynccontextmanager

from arena.ui.app import ArenaApp


@asynccontextmanager
async def driving(first_screen, size=(80, 24), *, held_keys=False, **options):
    """With no animation, and with each press counted as a fresh one, unless told otherwise."""
    app = ArenaApp(first_screen, **{"animation": False} | options)
    app.held_key.DELAY = app.held_key.GAP = 60 if held_keys else 0
    async with app.run_test(size=size, notifications=True) as pilot:
        await pilot.pause()
        yield pilot


def shown(pilot):
    strips = pilot.app.screen._compositor.render_strips()
    return "\n".join(strip.text for strip in strips)


async def type_in(pilot, text):
    pilot.app.focused.value = text
    await pilot.pause()
