"""The quick body map, for when a blow of n points does what n blows of one point do.

Vital harm then counts down the rows, and ordinary harm along the columns. A fighter stands while
the vital harm is less than the rows, and all the harm less than the columns. A harder blow costs
them a kit and nothing else or, in their last kit, fells them by its excess.

None of that is assumed: `odds.probing` asks `land`.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from arena.odds.arrays import Chances, Indexes, summed_by
from arena.odds.descent import Effects, Landing, add_soaked
from arena.odds.soak_waves import NoSoak, SoakWaves, Waves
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
        return _LadderLanding(self, kit, effects, room)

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


class _HarmArrays:
    """One kind of harm from a swing. Each array has a row for each amount soaked."""

    def __init__(self, ladder: Ladder, chances: Chances, *, vital: bool) -> None:
        self.chances, self._edges = chances, ladder.edges
        # No margin beyond this can be used up.
        self.reach = min(chances.shape[1], (ladder.rows if vital else ladder.columns) + 1)
        # The columns before this one have the same margins as it has.
        self.brink = max(0, ladder.columns - ladder.rows + (0 if vital else 1 - self.reach))
        row, column = np.arange(ladder.rows)[:, None], np.arange(ladder.columns)
        margins = ladder.margins(row, column, vital=vital)
        self.margins: Indexes = np.where(margins > 0, np.minimum(margins, self.reach), self.reach)
        # The chance of at least each amount, ending with 0.
        self.at_least = np.zeros((len(chances), chances.shape[1] + 1))
        chances[:, ::-1].cumsum(axis=1, out=self.at_least[:, -2::-1])

    def fallen(self, before: Chances) -> Chances:
        """The chance of each fall, by amount soaked and then by case and points soaked so far."""
        brink = min(self.brink, before.shape[-1] - 1)
        near, margins = before[..., brink:], self.margins[:, brink : before.shape[-1]]
        if len(margins) == 1 and not (brink and margins[0, 0] < self.reach):
            # Each column has a margin of its own, and none before the brink can fall.
            fallen: Chances = near.reshape(-1, margins.size) @ self._falls.take(margins[0], axis=1)
            return fallen
        if brink:
            near = near.copy()
            near[..., 0] += before[..., :brink].sum(axis=-1)
        return summed_by(margins, near, self.reach + 1).reshape(-1, self.reach + 1) @ self._falls

    @cached_property
    def _falls(self) -> Chances:
        """The chance of each fall, for each margin. There is none from the last."""
        edges: Indexes = np.array((*self._edges, self.chances.shape[1]))
        bounds: Indexes = np.add.outer(np.arange(self.reach + 1), edges)
        bounds[-1] = self.chances.shape[1]
        deep_enough = self.at_least.take(bounds, axis=1, mode="clip")
        return deep_enough[..., :-1] - deep_enough[..., 1:]


class _LadderLanding:
    """One swing landing on every body of a ladder at once."""

    def __init__(self, ladder: Ladder, kit: int, effects: Effects, room: int) -> None:
        self._ladder, self._kit, self._room = ladder, kit, room
        codes, soaked, chances = effects
        self._soaks = sorted(set(soaked.tolist()))
        groups = np.searchsorted(self._soaks, soaked)
        self._kinds = []
        for vital in (False, True) if codes.min() < 0 else (False,):
            chosen = (codes < 0) == vital
            harms = abs(codes[chosen])
            by_harm = np.zeros((len(self._soaks), harms.max(initial=0) + 1))
            np.add.at(by_harm, (groups[chosen], harms), chances[chosen])
            self._kinds.append(_HarmArrays(ladder, by_harm, vital=vital))

    def standing(self, before: Chances) -> Chances:
        ladder, soak, width = self._ladder, self._soak, before.shape[-1]
        waves = soak.of(before)
        same_kit = soak.along(waves, self._along_the_rows, ladder.columns)
        if len(self._kinds) > 1:
            same_kit[..., :width] += soak.down(waves, self._down_the_rows)
        standing = np.zeros((ladder.kits, *before.shape[:-1], same_kit.shape[-1]))
        stands = self._stands[:, : same_kit.shape[-1]]
        np.multiply(soak.back(same_kit), stands, out=standing[self._kit])
        if self._kit + 1 < ladder.kits:
            standing[self._kit + 1, ..., :width] = soak.back(waves * self._too_hard[..., :width])
        return standing

    def falls(self, before: Chances) -> Chances:
        falls = np.zeros((*before.shape[:2], len(self._ladder.edges)))
        for kind in self._kinds if self._kit + 1 == self._ladder.kits else ():
            for points, chances in zip(self._soaks, kind.fallen(before), strict=True):
                add_soaked(falls, chances.reshape(falls.shape), points)
        return falls

    @cached_property
    def _soak(self) -> NoSoak:
        return SoakWaves(self._soaks, self._room) if any(self._soaks) else NoSoak()

    @cached_property
    def _along_the_rows(self) -> Waves:
        return self._soak.mixed(self._kinds[0].chances[:, : self._ladder.columns])

    @cached_property
    def _down_the_rows(self) -> Waves:
        """The chance that a vital blow takes each row to each other."""
        rows = np.arange(self._ladder.rows)
        by_harm = np.pad(self._kinds[1].chances, ((0, 0), (0, 1)))
        return self._soak.mixed(by_harm.take(np.maximum(0, rows[:, None] - rows), 1, mode="clip"))

    @cached_property
    def _too_hard(self) -> Waves:
        """The chance that each body cannot bear the blow."""
        return self._soak.mixed(np.sum([kind.at_least[:, kind.margins] for kind in self._kinds], 0))

    @cached_property
    def _stands(self) -> Chances:
        rows, columns = self._ladder.rows, self._ladder.columns
        return np.where(np.arange(rows)[:, None] + np.arange(columns) < columns, 1.0, 0.0)
