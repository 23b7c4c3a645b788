"""A long evening of play opens hundreds of screens."""

import gc

from textual.strip import Strip

from arena.ui.exhibition.screen import ExhibitionScreen
from arena.ui.menu import MenuScreen
from tests.ui.driving import driving, settle


async def test_a_closed_screen_leaves_no_drawn_lines_behind():
    async def lines_after_a_visit():
        await pilot.app.push_screen(MenuScreen())
        await settle(pilot)
        await pilot.app.pop_screen()
        await settle(pilot)
        gc.collect()
        return sum(type(each) is Strip for each in gc.get_objects())

    async with driving(ExhibitionScreen) as pilot:
        kept = [await lines_after_a_visit() for _ in range(3)]
    assert kept[2] <= kept[1]
