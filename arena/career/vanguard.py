"""The foes who start ahead of their line, so that a bout's first turn holds more than a wait."""

from msgspec.structs import replace

from arena.engine.grid import Cell, distance, neighbours
from arena.engine.layout import SAND, floor_of, glyph_at
from arena.engine.setup import Setup

# One foe in so many, and no more than this.
_ONE_IN, _MOST = 2, 2


def with_vanguard(setup: Setup) -> Setup:
    """The last on the card who fight hand to hand are put a step and a blow from the troupe."""
    foes = setup.members("b")
    brawlers = [who for who in reversed(foes[1:]) if not setup.entrants[who].fighter.missiles]
    for who in brawlers[: min(_MOST, len(foes) // _ONE_IN)]:
        if cell := _post(setup, setup.entrants[who].cell):
            entrants = list(setup.entrants)
            entrants[who] = replace(entrants[who], cell=cell)
            setup = replace(setup, entrants=tuple(entrants))
    return setup


def _post(setup: Setup, in_line: Cell) -> Cell | None:
    """Two cells from the troupe, where most of them could step up to it."""
    sand = {cell for cell in floor_of(setup.layout) if glyph_at(setup.layout, cell) == SAND}
    free = sand - {entrant.cell for entrant in setup.entrants}
    ours = [setup.entrants[who].cell for who in setup.members("a")]
    front = max([x for x, _ in ours])
    reach = {
        cell: sum([bool(free & {*neighbours(cell)} & {*neighbours(each)}) for each in ours])
        for cell in sorted(free)
        if cell[0] == front + 2
    }
    best = max(reach, key=lambda cell: (reach[cell], -distance(cell, in_line)), default=None)
    return best if best and reach[best] else None
