"""The crowd's wish, as it is chalked on the arena's wall."""

from arena.engine.systems.wishes import DEEDS, is_granted
from arena.engine.world import World
from arena.view.cast import cast_of
from arena.view.log.specials import wish_words
from arena.view.palette import GOLD, GOOD, QUIET, ink
from arena.view.picture import Line, line, shorten


def wish_line(world: World, width: int) -> Line:
    wish = world.setup.wish
    if wish is None:
        return ()
    style, mark = ink(GOLD), ":"
    if is_granted(world):
        style, mark = GOOD, " ✓"
    elif world.ending or not DEEDS[wish.deed].is_open(world, wish):
        style, mark = QUIET, " ✗"
    words = wish_words(wish, cast_of(world.setup))
    return shorten(line((f" Wish{mark} {words} ", style)), width)
