"""Adding the points that a blow soaks to those soaked so far, for every amount at once.

Plights are turned into waves along their second axis, which counts the points. Soaking more only
shifts each wave, so a swing is worked out once for all its amounts, and then turned back.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from arena.odds.arrays import Chances, convolved, product

Waves = NDArray[Any]


class NoSoak:
    """Where no points are added, the waves are the chances themselves, to the last digit."""

    def of(self, chances: Chances) -> Waves:
        return chances

    def mixed(self, by_amount: Chances) -> Waves:
        """One array for each wave, from one for each amount soaked."""
        return by_amount

    def along(self, waves: Waves, kernels: Waves, most: int) -> Waves:
        """Each wave's lines convolved with its kernel, and cut to `most` columns."""
        return convolved(waves, kernels[0], most)

    def down(self, waves: Waves, matrices: Waves) -> Waves:
        """Each wave's rows mixed by its matrix."""
        return product(matrices, waves)

    def back(self, waves: Waves) -> Chances:
        return waves


class SoakWaves(NoSoak):
    """What is soaked past the `room` is dropped."""

    def __init__(self, amounts: Sequence[int], room: int) -> None:
        self._room = room
        self._size = _quick_size(room + max([0, *[each for each in amounts if each < room]]))
        turns = np.arange(self._size // 2 + 1)[:, None] * amounts % self._size / self._size
        self._shifts = np.where(np.array(amounts) < room, np.exp(-2j * np.pi * turns), 0)

    def of(self, chances: Chances) -> Waves:
        return np.fft.rfft(chances, self._size, axis=1)

    def mixed(self, by_amount: Chances) -> Waves:
        mixed: Waves = _times(self._shifts, by_amount.reshape(len(by_amount), -1))
        return mixed.reshape(len(mixed), *by_amount.shape[1:])

    def along(self, waves: Waves, kernels: Waves, most: int) -> Waves:
        width = waves.shape[-1] + kernels.shape[-1] - 1
        size = _quick_size(width)
        spread = np.fft.fft(waves, size)
        spread *= np.fft.fft(kernels, size)[:, None]
        return np.fft.ifft(spread, out=spread)[..., : min(most, width)]

    def down(self, waves: Waves, matrices: Waves) -> Waves:
        parts = np.ascontiguousarray(waves).view(float)
        mixed = product(matrices.imag.copy(), parts).view(complex)
        mixed *= 1j
        mixed += product(matrices.real.copy(), parts).view(complex)
        return mixed

    def back(self, waves: Waves) -> Chances:
        return np.fft.irfft(waves, self._size, axis=1)[:, : self._room]


def _times(shifts: Waves, chances: Chances) -> Waves:
    """BLAS would share even a small complex product among threads."""
    return product(shifts.real.copy(), chances) + 1j * product(shifts.imag.copy(), chances)


def _quick_size(least: int) -> int:
    """A length with only small factors, for which a Fourier transform is quick."""
    return min(odd << ((least - 1) // odd).bit_length() for odd in (1, 3, 5, 9, 15, 25))
