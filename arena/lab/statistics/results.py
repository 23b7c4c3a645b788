"""What a simulation gives back: the figures of `Odds`, and how far to trust them."""

from bisect import bisect_left
from collections import Counter
from itertools import accumulate
from typing import Any, TypeVar

from arena.odds.figures import Odds
from arena.rules.ruleset import State
from arena.value import Value

Ranked = TypeVar("Ranked", int, tuple[int, int])

# The figures of a side that are shares of all the fights.
FATES = ("wins", "out", "dying", "dead", "dies_unaided", "caught")


class Simulation(Odds, frozen=True):
    n: int
    seed: int
    # 95% intervals, laid out as the figures are: `intervals["a"]["wins"]`.
    intervals: dict[str, Any]


class FighterFate(Value, frozen=True):
    """How often one fighter ended in each state, whichever side won."""

    name: str
    side: str
    states: dict[State, float]
    yielded: float
    # At once, or later with nobody helping.
    dies_unaided: float


class SideFigures(Value, frozen=True):
    """A whole side's figures, whichever side won. Deaths are those with nobody helping."""

    size: int
    wins: float
    any_death: float
    # Means for one bout. `saves` are the falls that DRZhp caught.
    deaths: float
    falls: float
    saves: float
    soaked: float
    absorbed: float
    wear: float
    repair: float
    # For the first swing of each fighter's turn.
    hit: float
    harm: float
    mean_damage: float


class Bouts(Simulation, frozen=True):
    """On the grid, `a` and `b` are the first fighter of each side, but `wins` is the side's."""

    sides: dict[str, SideFigures]
    # `rounds` and `lengths` count walking. These do not, and so compare with a stand-up duel's.
    fighting_rounds: float | None
    fighting_lengths: tuple[float, ...]
    tactics: tuple[str, str]
    median_rounds: int
    median_turns: int
    # How often each side gave each command, over all the bouts.
    verbs: dict[str, dict[str, int]]
    fighters: tuple[FighterFate, ...]
    # The numbers, from 1, of bouts worth watching.
    notable: dict[str, int]

    @property
    def in_teams(self) -> bool:
        return len(self.fighters) > 2


def median_of(counts: Counter[Ranked]) -> Ranked:
    """From how often each value came up. Of two in the middle, the lower."""
    values, half = sorted(counts), counts.total() / 2
    return values[bisect_left(list(accumulate(counts[value] for value in values)), half)]
