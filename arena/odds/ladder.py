"""The quick body map, for when a blow of n points does what n blows of one point do.

Vital harm then counts down the rows, and ordinary harm along the columns. A fighter stands while
the vital harm is less than the rows, and all the harm less than the columns. A harder blow costs
them a kit and nothing else or, in their last kit, fells them by its excess.

None of that is assumed: `odds.probing` asks `land`.
"""

from typing import NamedTuple

import numpy as np

from arena.odds.arrays import Indexes
from arena.odds.descent import Effects, Landing
from arena.odds.ladder_landing import LadderLanding
from arena.odds.tables import SwingTable

# Past this many results of a swing, most are the same overkill, and it saves memory to merge them.
_MANY_EFFECTS = 10_000


class Ladder(NamedTuple):
    """The code of a blow is its harm, negative if it is vital."""

    kits: int
    rows: int
    columns: int
    # The least excess of each fall, from 0.
    edges: tuple[int, ...]

    def shortened(self, columns: int) -> "Ladder | None":
        return self._replace(columns=columns) if self.kits == self.rows == 1 else None

    def with_fewer_falls(self, firsts: tuple[int, ...]) -> "Ladder":
        return self._replace(edges=tuple([self.edges[at] for at in firsts]))

    def is_moved_by(self, table: SwingTable) -> bool:
        return table.harm > 0

    def effects(self, table: SwingTable, *, by_soak: bool) -> Effects:
        if by_soak:
            rows = (
                (-blow.harm if blow.vital else blow.harm, blow.soaked, chance)
                for blow, chance in table.each_blow()
            )
            columns = np.fromiter(rows, [("code", int), ("soaked", int), ("chance", float)])
            codes, soaked, chances = columns["code"], columns["soaked"], columns["chance"]
        else:
            by_code = np.array(table.vital[:0:-1] + table.ordinary)
            (places,) = by_code.nonzero()
            codes, chances = places - (len(table.vital) - 1), by_code[places]
            soaked = np.zeros(len(codes), int)
        # Any harder blow ends the same way.
        hardest = self.columns + self.edges[-1]
        effects = Effects(np.minimum(np.maximum(codes, -hardest), hardest), soaked, chances)
        return _merged(effects) if len(codes) > _MANY_EFFECTS else effects

    def landing(self, kit: int, effects: Effects, room: int) -> Landing:
        return LadderLanding(self, kit, effects, room)

    def margins(self, row: Indexes, column: Indexes, *, vital: bool) -> Indexes:
        """The harm that leaves exactly nothing."""
        left: Indexes = self.columns - row - column
        return np.minimum(left, self.rows - row) if vital else left

    def after(self, states: Indexes, codes: Indexes) -> Indexes:
        cells = self.rows * self.columns
        harm, cell = abs(codes), states % cells if self.kits > 1 else states
        if self.rows == 1 and codes.min(initial=0) == 0:
            excess, moved = harm + cell - self.columns, states + harm
        else:
            row, column = np.divmod(cell, self.columns)
            margins = [self.margins(row, column, vital=vital) for vital in (True, False)]
            excess = harm - np.where(codes < 0, margins[0], margins[1])
            moved = states + np.where(codes < 0, harm * self.columns, harm)
        (over,) = (excess >= 0).nonzero()
        falls = self.kits * cells + np.searchsorted(self.edges, excess[over], "right") - 1
        next_kit = states[over] + cells
        moved[over] = np.where(next_kit < self.kits * cells, next_kit, falls)
        after: Indexes = moved
        return after


def _merged(effects: Effects) -> Effects:
    amounts = int(effects.soaked.max()) + 1
    kinds, places = np.unique(effects.codes * amounts + effects.soaked, return_inverse=True)
    chances = np.zeros(len(kinds))
    np.add.at(chances, places, effects.chances)
    return Effects(kinds // amounts, kinds % amounts, chances)
