"""The way to every screen, for the tests that must hold on all of them."""

from contextlib import asynccontextmanager
from typing import NamedTuple

from msgspec.structs import replace

from arena.career import armory
from arena.storage.careers import CareerSave
from arena.ui.menu import MenuScreen
from tests.career import playing
from tests.career.playing import BUILT_IN, beating, felled_by, troupe_of
from tests.ui.driving import driving, settle


def at_school():
    career = playing.at_school(felled_by(troupe_of(), 4), days=4, gold=500)
    return armory.stow(career, replace(BUILT_IN.armor("banded"), wear=30))


def after_a_win():
    return beating(troupe_of(), armor="banded", squad=(0,))


def dead():
    return felled_by(troupe_of(), 200)


class Stop(NamedTuple):
    # From the menu.
    keys: str
    career: object = None


TOUR = {
    "menu": Stop(""),
    "options": Stop("o"),
    "handout": Stop("o up enter"),
    "new_career": Stop("n"),
    "saved_careers": Stop("s", at_school),
    "confirm": Stop("s d", at_school),
    "hub": Stop("c", at_school),
    "offers": Stop("c g", at_school),
    "final": Stop("c w", at_school),
    "smithy": Stop("c s", at_school),
    "quotes": Stop("c s enter", at_school),
    "repair": Stop("c s enter enter", at_school),
    "market": Stop("c m", at_school),
    "armory": Stop("c a", at_school),
    "handing": Stop("c a enter", at_school),
    "surgeon": Stop("c h", at_school),
    "trainer": Stop("c d", at_school),
    "troupe": Stop("c t", at_school),
    "squad": Stop("c g enter", at_school),
    "record": Stop("c r", at_school),
    "lesson": Stop("c g enter enter", troupe_of),
    "aftermath": Stop("c", after_a_win),
    "talent": Stop("c enter enter", after_a_win),
    "ending": Stop("c enter", dead),
    "hall_of_fame": Stop("f"),
    "exhibition": Stop("e"),
    "team": Stop("e up up"),
    "fighter_picker": Stop("e up up enter"),
    "fighter_editor": Stop("e up up e"),
    "rules_editor": Stop("e down down enter"),
    "prompt": Stop("e down down enter s"),
    "bout": Stop("e f enter enter enter enter enter enter"),
    "actions": Stop("e f space"),
    "examine": Stop("e f x"),
    "rolls": Stop("e f enter enter enter enter enter enter v"),
    "help": Stop("e f question_mark"),
    "demo": Stop("d space"),
    "lab": Stop("l"),
    "which_bout": Stop("l 6 w"),
    "gauntlet": Stop("e g"),
    "which_gauntlet": Stop("e g down enter"),
    "which_fight": Stop("e g w enter"),
    "camp": Stop("e g enter"),
    "library": Stop("r"),
    "viewer": Stop("r enter 5"),
    "take_over": Stop("r enter 5 t"),
    "compare": Stop("r enter 5 c"),
    "side_by_side": Stop("r enter 5 c enter"),
    "export": Stop("r enter 5 e"),
}


@asynccontextmanager
async def arriving(name, **options):
    keys, career = TOUR[name]
    if career:
        CareerSave.create(career()).close()
    async with driving(MenuScreen, seed=1, **options) as pilot:
        for key in keys.split():
            await pilot.press(key)
            await pilot.pause()
            if {"lab", "gauntlet"} & {*type(pilot.app.screen).__module__.split(".")}:
                await _answered(pilot)
        await settle(pilot)
        yield pilot


async def _answered(pilot):
    while any(not worker.is_finished for worker in pilot.app.workers):
        await pilot.pause(0.05)
