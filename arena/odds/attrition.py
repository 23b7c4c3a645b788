"""One fighter being worn down, round after round, by the same swings.

A fighter's plight is a grid of chances: vital harm taken down the rows, ordinary harm along the
columns. `drain` says what each cell leaves of them. Rounds that do no harm change nothing, so
only harmful rounds are stepped through; `odds.rounds` spreads them over the real ones.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from arena.odds.tables import SwingTable
from arena.rules.body import Body, drain

Chances = NDArray[np.floating[Any]]

# Far below the rounding of any figure that is shown, even added up over every cell and round.
NEGLIGIBLE = 1e-18


class Round(NamedTuple):
    """One round against a fighter whom a given number of rounds have already harmed."""

    # The chance of each plight as it begins, from column `start` of the grid.
    plight: Chances
    start: int
    # The chance that each swing finds the fighter still standing.
    swings: list[float]
    # The chance of falling in it to a blow with each excess.
    excess: Chances


class _Harms(NamedTuple):
    """A swing's chance of each amount of harm. A miss is left out, so both start with 0."""

    harm: float
    ordinary: Chances
    vital: Chances


class Attrition:
    def __init__(self, tables: tuple[SwingTable, ...], body: Body) -> None:
        self._swings = [_harms(table) for table in tables]
        self.deepest = max(max(len(s.ordinary), len(s.vital)) for s in self._swings)
        # The chance that a round does any harm, added up so that a tiny one keeps its digits.
        self.harm = 0.0
        for swing in self._swings:
            self.harm += (1 - self.harm) * swing.harm

        rows = np.arange(body.life if any(len(s.vital) > 1 for s in self._swings) else 1)
        columns = np.arange(body.vigor + body.life)
        vigor: Any
        life: Any
        vigor, life = drain(body.vigor, body.life, columns, 0)
        vigor, life = drain(vigor, life, rows[:, None], 1)
        self._stands = life > 0
        self._hp: Any = Body(life, body.max_life, vigor, body.max_vigor).hp * self._stands
        # The harm of each kind that would leave exactly 0: an overkill, less its excess.
        overkill = len(columns)
        self._margins = [
            (overkill + drain(vigor, life, overkill, vital)[1]) * self._stands for vital in (0, 1)
        ]
        self._rows_between = np.maximum(0, rows[:, None] - rows)

    def rounds(self) -> Iterator[Round]:
        """The round that follows no harmful rounds, then one, and so on while any still stand."""
        plight: Chances = np.eye(len(self._stands), 1)
        start = 0
        while True:
            round_, harmed = self._round(plight, start)
            yield round_
            (held,) = (harmed.sum(axis=0) > NEGLIGIBLE * self.harm).nonzero()
            if not len(held):
                return
            plight, start = harmed[:, held[0] : held[-1] + 1] / self.harm, start + int(held[0])

    def hp_chances(self, rounds: Iterable[Round], weights: Chances) -> Chances:
        """The chance of standing with each number of hit points as one of these rounds begins."""
        mixed = np.zeros(self._hp.shape)
        for weight, round_ in zip(weights.tolist(), rounds, strict=False):
            _added(mixed[:, round_.start :], weight * round_.plight)
        return np.bincount(self._hp.ravel(), mixed.ravel()).astype(float)

    def _round(self, plight: Chances, start: int) -> tuple[Round, Chances]:
        round_ = Round(plight, start, [], np.zeros(self.deepest))
        # The harmed are kept apart from the rest: taking the rest away later would lose digits.
        harmed, unharmed = None, 1.0
        for swing in self._swings:
            before = plight if harmed is None else _added(harmed.copy(), plight * unharmed)
            round_.swings.append(float(before.sum()))
            self._fell(before, start, swing, round_.excess)
            after = self._still_standing(before, start, swing)
            harmed = after if harmed is None else _added(after, harmed * (1 - swing.harm))
            unharmed *= 1 - swing.harm
        assert harmed is not None
        return round_, harmed

    def _fell(self, before: Chances, start: int, swing: _Harms, excess: Chances) -> None:
        for margins, harms in zip(self._margins, (swing.ordinary, swing.vital), strict=True):
            margin = margins[:, start : start + before.shape[1]]
            # The last cell is the nearest to falling.
            if len(harms) > max(1, margin[-1, -1]):
                near = np.bincount(margin.ravel(), before.ravel())[: len(harms)]
                excess[: len(harms)] += np.correlate(harms, near, "full")[len(near) - 1 :]

    def _still_standing(self, before: Chances, start: int, swing: _Harms) -> Chances:
        rows, width = before.shape
        stands = self._stands[:, start : start + width + len(swing.ordinary) - 1]
        ordinary = swing.ordinary[: stands.shape[1]]
        after = np.zeros(stands.shape)
        for row in range(rows):
            after[row] = np.convolve(before[row], ordinary)[: stands.shape[1]]
        if len(swing.vital) > 1:
            vital = np.append(swing.vital, 0.0).take(self._rows_between, mode="clip")
            _added(after, product(vital, before))
        after *= stands
        return after


def _harms(table: SwingTable) -> _Harms:
    kinds = []
    for kind in (False, True):
        harms = {
            points: chance
            for (points, vital), chance in table.harms
            if points and vital == kind and chance > NEGLIGIBLE * table.harm
        }
        chances = np.zeros(max(harms, default=0) + 1)
        chances[list(harms)] = list(harms.values())
        kinds.append(chances)
    return _Harms(table.harm, *kinds)


def product(square: Chances, wide: Chances) -> Chances:
    """`square @ wide`, in parts too small for BLAS to share among threads.

    On a busy machine those threads wait for each other, and a solve takes fifty times as long.
    """
    step = max(1, 200_000 // square.size)
    return np.hstack([square @ wide[:, at : at + step] for at in range(0, wide.shape[1], step)])


def _added(wide: Chances, narrow: Chances) -> Chances:
    wide[:, : narrow.shape[1]] += narrow
    return wide
