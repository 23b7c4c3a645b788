"""From eventful rounds to real ones: how many of the first so many rounds were eventful."""

from collections.abc import Iterator
from itertools import islice
from math import sqrt

import numpy as np

from arena.odds.arrays import NEGLIGIBLE, Chances, product, shifted
from arena.odds.figures import MOST_ROUNDS
from arena.odds.memory import latest_remembered, remembered

_BLOCK = 64
_SIZES_APART = 16
# A sweep asks for the same counts in cell after cell. So many are kept in one piece.
_FEW_COUNTS = 20_000
# For a block's rounds gone, down the rows, and the eventful ones among them, along the columns.
_EVENTFUL = np.arange(_BLOCK + 1)
_QUIET = _EVENTFUL[:, None] - _EVENTFUL
_WAYS = np.cumprod(np.where(_EVENTFUL, (_QUIET + 1) / np.maximum(1, _EVENTFUL), 1), axis=1)


def most_eventful(chance: float, rounds: int = MOST_ROUNDS) -> int:
    """More eventful rounds than so many rounds have any real chance of holding."""
    mean = chance * rounds
    return min(rounds + 1, int(mean + 10 * sqrt(mean)) + 30)


def by_round(chance: float, standing: Chances) -> Chances:
    """The chance of standing after 0, 1, 2... rounds, from the same by eventful rounds.

    It ends where the chance is gone, or with the last round of the duel.
    """
    blocks: list[Chances] = []
    for counts in _counts(chance, len(standing)):
        blocks.append(counts @ standing)
        if blocks[-1][-1] <= NEGLIGIBLE or len(blocks) * _BLOCK > MOST_ROUNDS:
            break
    return np.concatenate(blocks)[: MOST_ROUNDS + 1]


def by_eventful_round(chance: float, weights: Chances, size: int) -> Chances:
    """Rows of weights on 0, 1, 2... rounds gone, shared among the eventful rounds they hold."""
    rounds = weights.shape[1]
    if rounds * size <= _FEW_COUNTS:
        return weights @ _first_counts(chance, size, -(-rounds // _BLOCK))[:rounds]
    shared = np.zeros((len(weights), size))
    starts = range(0, rounds, _BLOCK)
    for start, counts in zip(starts, _counts(chance, size), strict=False):
        part = weights[:, start : start + _BLOCK]
        shared += part @ counts[: part.shape[1]]
    return shared


@remembered(lambda counts: counts.nbytes)
def _first_counts(chance: float, size: int, blocks: int) -> Chances:
    return np.concatenate(list(islice(_counts(chance, size), blocks)))


def _counts(chance: float, size: int) -> Iterator[Chances]:
    """Pascal's triangle weighted by `chance`, a block of rows at a time."""
    # Rounded up, so that fighters of nearly the same hit points share their blocks.
    start = np.zeros(-(-size // _SIZES_APART) * _SIZES_APART)
    start[0] = 1
    while True:
        block = _block(chance, start.tobytes())
        yield block[:_BLOCK, :size]
        start = block[_BLOCK]


@remembered(lambda block: block.nbytes)
def _block(chance: float, first_row: bytes) -> Chances:
    start = np.frombuffer(first_row)
    start = np.where(start > NEGLIGIBLE**2, start, 0.0)
    return product(_triangle(chance), shifted(start, _BLOCK + 1, len(start)))


@latest_remembered(8)
def _triangle(chance: float) -> Chances:
    by_quiet = ((1 - chance) ** _EVENTFUL).take(_QUIET, mode="clip")
    chances: Chances = _WAYS * chance**_EVENTFUL * by_quiet
    return chances
