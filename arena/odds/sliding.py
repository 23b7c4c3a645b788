"""Round after round on one line of states, each of which a round moves just as far.

A `kernel` is what an eventful round does: its chances by points soaked and by harm. Each function
gives stretches of plights, by round, points soaked and column, until the chance of standing is
`unseen` or the `rounds` are up.
"""

from collections.abc import Iterator

import numpy as np

from arena.odds.arrays import NEGLIGIBLE, Chances, shifted

_STRETCH_ROUNDS = 128
_STRETCH_NUMBERS = 100_000
_ROUNDS_BETWEEN_CHECKS = 4
# A kernel is multiplied into so many columns at a time.
_BAND = 8


def slide(kernel: Chances, columns: int, rounds: int, unseen: float) -> Iterator[Chances]:
    """Where soak is not counted."""
    line: Chances = np.ones(1)
    backward = kernel[0, ::-1].copy()
    while rounds:
        plights = np.zeros((_at_once(rounds, columns), columns))
        for gone, plight in enumerate(plights, 1):
            plight[: len(line)] = line
            line = np.correlate(line, backward, "full")[:columns]
            if gone % _ROUNDS_BETWEEN_CHECKS == 0 and line.sum() <= unseen:
                yield plights[:gone, None]
                return
        yield plights[:, None]
        line[line < NEGLIGIBLE] = 0
        rounds -= len(plights)


def slide_by_soak(
    kernel: Chances, room: int, columns: int, rounds: int, unseen: float
) -> Iterator[Chances]:
    """Only the columns that a round can fell from are told apart. The first holds all the rest."""
    box, kept = _Box(kernel, room, columns), min(columns, kernel.shape[1])
    while rounds:
        plights = np.zeros((_at_once(min(rounds, room), room * kept), kept, room))
        for gone, plight in enumerate(plights, 1):
            box.copy_to(plight)
            box.step()
            if box.soaked >= room or (gone % _ROUNDS_BETWEEN_CHECKS == 0 and box.trim() <= unseen):
                yield plights[:gone].swapaxes(1, 2)
                return
        yield plights.swapaxes(1, 2)
        rounds -= len(plights)


def _at_once(rounds: int, numbers: int) -> int:
    return min(rounds, _STRETCH_ROUNDS, 1 + _STRETCH_NUMBERS // numbers)


class _Box:
    """The part of a plight that is not 0, by column and then by points soaked past `soaked`."""

    def __init__(self, kernel: Chances, room: int, columns: int) -> None:
        self._room, self._columns = room, columns
        self._least = int(kernel.any(axis=1).argmax())
        kernel = kernel[self._least :]
        self._amounts, self._length = amounts, length = kernel.shape
        # What each chance in a band takes from each in the columns and the soaks just before it.
        bands = [shifted(harms[::-1], _BAND, _BAND + length - 1) for harms in kernel[::-1]]
        self._band = np.stack(bands, axis=-1).reshape(_BAND, -1)
        self._padded = np.zeros((length - 1 + columns + _BAND, amounts - 1 + room))
        self._chances = self._padded[length - 1 :, amounts - 1 :]
        self._chances[0, 0] = 1
        # A product with these is quicker than a sum.
        self._ones = np.ones(columns)
        self.soaked, self._soaks, self._start, self._end = 0, 1, 0, 1

    def copy_to(self, last_columns: Chances) -> None:
        chances = self._chances[: self._columns, : self._soaks]
        target = last_columns[:, self.soaked : self.soaked + self._soaks]
        brink = self._columns - len(target) + 1
        np.matmul(self._ones[:brink], chances[:brink], out=target[0])
        target[1:] = chances[brink:]

    def step(self) -> None:
        self.soaked += self._least
        self._soaks = soaks = min(self._soaks + self._amounts - 1, self._room - self.soaked)
        self._end = min(self._end + self._length - 1, self._columns)
        if soaks <= 0:
            return
        bands = -(-(self._end - self._start) // _BAND)
        column, soak = self._padded.strides
        shape = (self._length - 1 + bands * _BAND, self._amounts, soaks)
        at, strides = self._start * column, (column, soak, soak)
        moved: Chances = np.ndarray(shape, float, self._padded, at, strides).copy()
        column, amount, soak = moved.strides
        shape, strides = (bands, self._band.shape[1], soaks), (_BAND * column, amount, soak)
        after = self._chances[self._start : self._start + bands * _BAND, :soaks]
        windows: Chances = np.ndarray(shape, float, moved, 0, strides)
        np.matmul(self._band, windows, out=after.reshape(bands, _BAND, soaks))

    def trim(self) -> float:
        """Drop the first columns once they cannot matter. It gives the chance of standing."""
        so_far = self._chances[self._start : self._end, : self._soaks].sum(axis=1).cumsum()
        self._start += int(so_far[:-1].searchsorted(NEGLIGIBLE))
        self._chances[: self._start] = 0
        return float(so_far[-1])
