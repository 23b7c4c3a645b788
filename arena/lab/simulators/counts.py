"""What a batch of stand-up duels came to. Counts add up the same in any order."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from arena.odds.descent import Descent
from arena.odds.figures import MOST_ROUNDS, Corner, StandUpDuel

Counts = NDArray[np.int64]
F = TypeVar("F")


class FighterCounts(NamedTuple):
    # Of each of the descent's falls.
    falls: Counts
    # Taken, from each of the corner's tables.
    swings: Counts
    # Wins, by the hit points left.
    hp_left: Counts
    # The duels in which soak was followed: by points soaked, then by each fall and last by none.
    by_soak: Counts


class DuelCounts(NamedTuple):
    a: FighterCounts
    b: FighterCounts
    # Duels won in each round.
    lengths: Counts

    @classmethod
    def empty(cls, duel: StandUpDuel, descents: Sequence[Descent]) -> Self:
        a, b = (
            FighterCounts(
                falls=np.zeros(len(descent.falls), np.int64),
                swings=np.zeros(len(corner.tables), np.int64),
                hp_left=np.zeros(descent.hp.max() + 1, np.int64),
                by_soak=np.zeros((corner.room + 1, len(descent.falls) + 1), np.int64),
            )
            for corner, descent in zip((duel.a, duel.b), descents, strict=True)
        )
        return cls(a, b, np.zeros(MOST_ROUNDS, np.int64))

    def add(self, other: Self) -> None:
        own, others = (*self.a, *self.b, self.lengths), (*other.a, *other.b, other.lengths)
        for counts, more in zip(own, others, strict=True):
            counts += more


def openings(
    duel: StandUpDuel,
    descents: Sequence[Descent],
    counts: DuelCounts,
    count: int,
    random: np.random.Generator,
    fighter: Callable[[Corner, Descent, FighterCounts, int], F],
) -> Iterator[tuple[int, list[F]]]:
    """The duels that each side leads: how many, and their fighters in the order struck."""
    a_leads = int(random.binomial(count, duel.a_first))
    for duels, b_is_struck in (a_leads, True), (count - a_leads, False):
        a = fighter(duel.a, descents[0], counts.a, duels)
        b = fighter(duel.b, descents[1], counts.b, duels)
        yield duels, [b, a] if b_is_struck else [a, b]
