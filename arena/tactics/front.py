"""What one foe makes each cell worth to `expert`, before any action."""

from functools import lru_cache

from arena.engine.actions import SHOVE
from arena.engine.grid import Cell
from arena.engine.world import World
from arena.tactics import marks
from arena.tactics.marks import Marks
from arena.tactics.outlook import BUSY, UNKNOWN, WILY, Facing, Outlook, outlook
from arena.tactics.watching import WatchedFoe

# How likely a foe whose intent is unknown is to take the chance of a push into a hazard.
_WILINESS = 0.6
# How likely a chance of my own is to last until my next turn.
_LURE = 0.6


class Front:
    """One foe, and how they look from each of the cells that have been surveyed."""

    def __init__(self, world: World, who: int, foe: int) -> None:
        self.foe, self.watched = foe, WatchedFoe(world, who, foe)
        self.view = outlook(world, who, foe)
        self.facings: dict[Cell, Facing] = {}
        # What this foe adds to the worth of a cell.
        self.parts: dict[Cell, float] = {}

    def survey(self, steppings: dict[Cell, Marks], caution: float) -> None:
        """These cells, each with the marks that the step to it would bring on."""
        view, facings, parts = self.view, self.facings, self.parts
        for cell, seen, brink, lure in self.watched.sights(steppings):
            facing = facings[cell] = view.facings.get(seen) or view.facing(*seen)
            gain, loss = facing.gain, facing.loss
            if lure:
                gain += _opportunity(view, lure, caution)
            if brink and facing.intent != BUSY:
                loss += _exposure(view, brink, facing.intent)
            parts[cell] = gain * view.their_pace - loss * caution


@lru_cache(maxsize=2048)
def _opportunity(view: Outlook, brink: Marks, caution: float) -> float:
    """How much more of the foe I would take next turn, with a hazard at their back."""
    best = view.me.likely(0, marks.ON_BRINK)
    if shove := view.trade(SHOVE.verb, (1, 0, brink), BUSY):
        best = max(best, shove.gain - shove.loss * caution / view.their_pace)
    return _LURE * max(0.0, best - view.my_pace)


@lru_cache(maxsize=2048)
def _exposure(view: Outlook, brink: Marks, intent: str) -> float:
    """How much more of me a push into a hazard would cost than the blow that is expected."""
    pushes = intent == SHOVE.verb
    if not pushes and (intent not in (UNKNOWN, WILY) or view.me.matchup.as_written):
        return 0.0
    more = view.answer((1, 0, brink), SHOVE.verb).loss - view.answer((1, 0, 0), intent).loss
    return max(0.0, more) * (1 if pushes else _WILINESS)
