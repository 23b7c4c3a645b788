"""Swings rolled by the hundred thousand, from the tables that the rules made."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from arena.odds.arrays import Chances

Amounts = NDArray[np.signedinteger[Any]]

_SLOTS = 1 << 16
# With so few results, one draw can pick the results of two swings.
_PAIRED = 24
# Draws are looked up this many at a time, to stay in the processor's cache.
_STRIDE = 1 << 14


class Blows:
    """Draws a number for each swing, such as its harm, with the chances given.

    Sixteen random bits pick a slot, and each result owns as many whole slots as its chance is
    worth. A draw that lands in the few slots left over is settled by a second draw, among the
    fractions that were cut off. So every chance is kept to the precision of a float.
    """

    def __init__(self, results: Amounts, chances: Chances) -> None:
        self._results = results[:, None]
        if len(results) <= _PAIRED:
            self._results = np.stack(np.meshgrid(results, results), axis=-1).reshape(-1, 2)
            chances = np.outer(chances, chances).ravel()
        fractions, whole = np.modf(chances / chances.sum() * _SLOTS)
        self._slots = np.repeat(self._results, whole.astype(int), axis=0)
        self._fractions = np.cumsum(fractions)

    @property
    def size(self) -> int:
        """In bytes."""
        return self._slots.nbytes + self._results.nbytes + self._fractions.nbytes

    def roll(self, count: int, random: np.random.Generator) -> Amounts:
        slots = self._slots
        draws = -(-count // slots.shape[1])
        rolled = np.empty((draws, slots.shape[1]), slots.dtype)
        bits = random.bit_generator.random_raw(-(-draws // 4)).view(np.uint16)[:draws]
        for start in range(0, draws, _STRIDE):
            part = slice(start, start + _STRIDE)
            slots.take(bits[part], axis=0, out=rolled[part], mode="wrap")
        if len(slots) < _SLOTS:
            (unsettled,) = (bits >= len(slots)).nonzero()
            luck = random.random(len(unsettled)) * self._fractions[-1]
            rolled[unsettled] = self._results.take(self._fractions.searchsorted(luck), axis=0)
        return rolled.ravel()[:count]
