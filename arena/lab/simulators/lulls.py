"""The wear of duels in which harm is rare, followed from one telling swing to the next.

Each fighter has one kit, so every swing of a round keeps its chances all through the duel.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from arena.lab.simulators.blows import Blows
from arena.lab.simulators.counts import DuelCounts, FighterCounts, openings
from arena.odds.arrays import Indexes
from arena.odds.descent import BodyMap, Descent
from arena.odds.figures import MOST_ROUNDS, Corner, StandUpDuel
from arena.odds.tables import SwingTable


def follow_wear(
    duel: StandUpDuel, descents: Sequence[Descent], count: int, random: np.random.Generator
) -> DuelCounts:
    """Only `by_soak` is counted."""
    counts = DuelCounts.empty(duel, descents)
    for duels, targets in openings(duel, descents, counts, count, random, _Wearer):
        _fight(targets, duels, random)
    return counts


class _TellingSwings:
    """The swings of one table that do harm or, with `by_soak`, that are soaked."""

    def __init__(self, bodies: BodyMap, table: SwingTable, *, by_soak: bool) -> None:
        codes, soaked, chances = bodies.effects(table, by_soak=by_soak)
        telling = (codes != 0) | (soaked != 0)
        self.codes, self.soaked, chances = codes[telling], soaked[telling], chances[telling]
        self._chance = min(1.0, float(chances.sum()))
        self._places = Blows(np.arange(len(chances)), chances) if self._chance else None

    def waits(self, count: int, random: np.random.Generator) -> Indexes:
        """The rounds until the next one."""
        if not self._chance:
            return np.full(count, MOST_ROUNDS + 1)
        return np.minimum(random.geometric(self._chance, count), MOST_ROUNDS + 1)

    def roll(self, count: int, random: np.random.Generator) -> Indexes:
        return self._places.roll(count, random) if self._places else np.zeros(0, np.intp)


class _Wearer:
    """The same fighter in every duel."""

    def __init__(self, corner: Corner, descent: Descent, counts: FighterCounts, duels: int) -> None:
        self.attacks = len(corner.incoming)
        self._descent, self._room, self._by_soak = descent, corner.room, counts.by_soak
        self._while_wearing, self._once_worn = (
            [_TellingSwings(descent.bodies, table, by_soak=by_soak) for table in corner.incoming]
            for by_soak in (True, False)
        )
        self._states: Indexes = np.zeros(duels, np.intp)
        self._soaked: Indexes = np.zeros(duels, np.intp)
        # Whether each attack's next telling swing was drawn from those that only harm.
        self._awaits_harm = np.zeros((self.attacks, duels), np.bool_)

    def waits(self, attack: int, duels: Indexes, random: np.random.Generator) -> Indexes:
        worn = self._awaits_harm[attack, duels] = self._soaked[duels] >= self._room
        for_harm = self._once_worn[attack].waits(len(duels), random)
        return np.where(worn, for_harm, self._while_wearing[attack].waits(len(duels), random))

    def suffer(self, attack: int, duels: Indexes, random: np.random.Generator) -> None:
        worn = self._awaits_harm[attack, duels]
        for swings, struck in (self._once_worn, duels[worn]), (self._while_wearing, duels[~worn]):
            swing = swings[attack]
            drawn = swing.roll(len(struck), random)
            after = self._descent.bodies.after(self._states[struck], swing.codes.take(drawn))
            self._states[struck] = after
            self._soaked[struck] += swing.soaked.take(drawn)

    def stands(self, duels: Indexes) -> NDArray[np.bool_]:
        return self._states[duels] < self._descent.standing_states

    def count(self) -> None:
        falls = np.maximum(-1, self._states - self._descent.standing_states)
        np.add.at(self._by_soak, (np.minimum(self._soaked, self._room), falls), 1)


def _fight(targets: list[_Wearer], count: int, random: np.random.Generator) -> None:
    """`targets` are in the order that they are struck."""
    swings = [(target, attack) for target in targets for attack in range(target.attacks)]
    going = np.arange(count)
    # The round in which each swing will next tell, for each duel.
    due = np.array([target.waits(attack, going, random) for target, attack in swings])
    while len(going := going[due[:, going].min(axis=0) <= MOST_ROUNDS]):
        soonest = due[:, going].argmin(axis=0)
        for place, (target, attack) in enumerate(swings):
            duels = going[soonest == place]
            target.suffer(attack, duels, random)
            due[place, duels] += target.waits(attack, duels, random)
        going = going[targets[0].stands(going) & targets[1].stands(going)]
    for target in targets:
        target.count()
