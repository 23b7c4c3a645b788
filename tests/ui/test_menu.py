import pytest

from arena.storage.settings import load_settings
from arena.ui.menu import MenuScreen
from tests.ui.driving import driving, shown


@pytest.mark.parametrize("key", "nsedlrfo")
async def test_every_door_opens_and_escape_comes_back(key):
    async with driving(MenuScreen) as pilot:
        await pilot.press(key)
        assert not isinstance(pilot.app.screen, MenuScreen)
        await pilot.press("escape", "escape")
        assert shown(pilot).count("New career") == 1


async def test_a_setting_lasts():
    async with driving(MenuScreen) as pilot:
        await pilot.press("o", "right")
    assert load_settings().animation is False


async def test_damaged_settings_do_not_stop_the_game(saves):
    saves.mkdir()
    (saves / "settings.json").write_text('{"anima')
    async with driving(MenuScreen) as pilot:
        await pilot.press("o")
        assert "‹ on ›" in shown(pilot)
