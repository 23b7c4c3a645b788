"""Stand-up duels followed from state to state, with their soak. It is right for any body map."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from arena.lab.simulators.blows import Blows
from arena.lab.simulators.counts import Counts, DuelCounts, FighterCounts, openings
from arena.odds.arrays import Indexes
from arena.odds.descent import BodyMap, Descent
from arena.odds.duel import can_end
from arena.odds.figures import MOST_ROUNDS, Corner, StandUpDuel
from arena.odds.memory import remembered
from arena.odds.tables import SwingTable


def follow_duels(
    duel: StandUpDuel, descents: Sequence[Descent], count: int, random: np.random.Generator
) -> DuelCounts:
    counts = DuelCounts.empty(duel, descents)
    endless = not can_end(duel, descents)
    for _, (first, second) in openings(duel, descents, counts, count, random, _Followed):
        _fight(first, second, counts.lengths, random, endless=endless)
    return counts


class _SwingDrawer:
    """Draws what one table's swings do, and what they soak."""

    def __init__(self, bodies: BodyMap, table: SwingTable, by_soak: bool) -> None:
        self.effects = bodies.effects(table, by_soak=by_soak)
        self.places = Blows(np.arange(len(self.effects.codes)), self.effects.chances)

    @property
    def size(self) -> int:
        return self.places.size + sum(column.nbytes for column in self.effects)


_swing = remembered(lambda swing: swing.size)(_SwingDrawer)


class _Followed:
    """The same fighter in every duel that is still going."""

    def __init__(self, corner: Corner, descent: Descent, counts: FighterCounts, duels: int) -> None:
        self.corner, self._descent, self._counts = corner, descent, counts
        self._room = len(counts.by_soak) - 1
        self._swings = [_swing(descent.bodies, table, self._room > 0) for table in corner.tables]
        self.states: Indexes = np.zeros(duels, np.intp)
        self._soaked: Indexes = np.zeros(duels, np.intp)

    @property
    def kits(self) -> Indexes:
        return self.states // self._descent.hp.size

    @property
    def worn_out(self) -> bool:
        return bool((self._soaked >= self._room).all())

    def suffer(self, attack: int, foe: "_Followed", random: np.random.Generator) -> None:
        corner = self.corner
        if len(corner.tables) == len(corner.incoming):
            self._roll(attack, slice(None), random)
            return
        kits, foe_kits = self.kits, np.minimum(foe.kits, len(corner.volleys) - 1)
        for foe_kit in range(len(corner.volleys)):
            for kit in range(len(corner.kits)):
                (duels,) = ((kits == kit) & (foe_kits == foe_kit)).nonzero()
                self._roll(corner.place(foe_kit, kit, attack), duels, random)

    def _roll(self, table: int, duels: slice | Indexes, random: np.random.Generator) -> None:
        states, swing = self.states[duels], self._swings[table]
        self._counts.swings[table] += len(states)
        drawn = swing.places.roll(len(states), random)
        self.states[duels] = self._descent.bodies.after(states, swing.effects.codes.take(drawn))
        if self._room:
            self._soaked[duels] += swing.effects.soaked.take(drawn)

    def fallen(self) -> NDArray[np.bool_]:
        return self.states >= self._descent.standing_states

    def count_fall(self, duels: Indexes) -> None:
        falls = self.states[duels] - self._descent.standing_states
        np.add.at(self._counts.falls, falls, 1)
        self.count_soak(duels, falls)

    def count_win(self, duels: Indexes) -> None:
        hp = self._descent.hp.take(self.states[duels], mode="wrap")
        np.add.at(self._counts.hp_left, hp, 1)
        self.count_soak(duels)

    def count_soak(self, duels: slice | Indexes, falls: Indexes | int = -1) -> None:
        by_soak = self._counts.by_soak
        ends = by_soak.shape[1]
        places = np.minimum(self._soaked[duels], self._room) * ends + falls % ends
        np.add.at(by_soak.reshape(-1), places, 1)

    def keep(self, duels: Indexes) -> None:
        self.states, self._soaked = self.states.take(duels), self._soaked.take(duels)


def _fight(
    first: _Followed,
    second: _Followed,
    lengths: Counts,
    random: np.random.Generator,
    *,
    endless: bool,
) -> None:
    """`first` is the first to be struck. An endless fight is followed only for its wear."""
    for round_ in range(MOST_ROUNDS):
        if not len(first.states) or (endless and first.worn_out and second.worn_out):
            break
        for target, foe in ((first, second), (second, first)):
            for attack in range(len(target.corner.incoming)):
                target.suffer(attack, foe, random)
                fallen = target.fallen()
                if fallen.any():
                    (over,), (going,) = fallen.nonzero(), (~fallen).nonzero()
                    lengths[round_] += len(over)
                    target.count_fall(over)
                    foe.count_win(over)
                    target.keep(going)
                    foe.keep(going)
    first.count_soak(slice(None))
    second.count_soak(slice(None))
