"""Arithmetic on arrays of chances."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Chances = NDArray[np.floating[Any]]
Indexes = NDArray[np.signedinteger[Any]]

# Far below the rounding of any figure that is shown, even added up over every cell and round.
NEGLIGIBLE = 1e-18

# BLAS shares a larger product among threads. On a busy machine they wait for each other, and a
# solve takes fifty times as long.
_MOST_PRODUCTS = 250_000
# Past this length, a kernel is quicker to run along each line than to multiply by.
_SHORT_KERNEL = 200
# A short kernel is multiplied into so many columns at a time.
_BAND = 16


def product(left: Chances, right: Chances) -> Chances:
    """`left @ right`, a few columns at a time."""
    step = max(1, _MOST_PRODUCTS // (left.shape[-2] * left.shape[-1]))
    if step >= right.shape[-1]:
        return left @ right
    parts = [left @ right[..., at : at + step] for at in range(0, right.shape[-1], step)]
    return np.concatenate(parts, axis=-1)


def added(total: Chances, more: Chances) -> Chances:
    """The sum of two arrays that may differ in width. Either may be overwritten."""
    if total.shape[-1] < more.shape[-1]:
        total, more = more, total
    total[..., : more.shape[-1]] += more
    return total


def convolved(chances: Chances, kernel: Chances, most: int) -> Chances:
    """The kernel's convolution with every line of `chances`, cut to `most` columns."""
    *shape, given = chances.shape
    width = min(most, given + len(kernel) - 1)
    if len(kernel) > _SHORT_KERNEL or chances.size == given:
        spread = np.zeros((*shape, width))
        for total, line in zip(spread.reshape(-1, width), chances.reshape(-1, given), strict=True):
            _convolve_into(total, line, kernel)
        return spread
    bands, window = -(-width // _BAND), _BAND + len(kernel) - 1
    padded = np.zeros((*shape, len(kernel) - 1 + bands * _BAND))
    padded[..., len(kernel) - 1 :][..., :given] = chances
    strides = (_BAND * padded.itemsize, *padded.strides)
    windows: Chances = np.ndarray((bands, *shape, window), float, padded, 0, strides)
    by_band = windows @ shifted(kernel[::-1], _BAND, window).T
    return np.moveaxis(by_band, 0, -2).reshape(*shape, -1)[..., :width]


def _convolve_into(total: Chances, line: Chances, kernel: Chances) -> None:
    """Many dice leave long runs of nothing at the start of each, which are passed over."""
    line_start, kernel_start = int((line != 0).argmax()), int((kernel != 0).argmax())
    rest = total[line_start + kernel_start :]
    if len(rest) and line[line_start]:
        sums = np.convolve(line[line_start:][: len(rest)], kernel[kernel_start:][: len(rest)])
        rest[: len(sums)] = sums[: len(rest)]


def shifted(line: Chances, count: int, width: int) -> Chances:
    """Row `n` holds the line, moved `n` columns to the right."""
    padded = np.zeros(count - 1 + width)
    padded[count - 1 :][: len(line)] = line
    step = padded.itemsize
    moved: Chances = np.ndarray((count, width), float, padded, (count - 1) * step, (-step, step))
    return moved.copy()


def summed_by(places: Indexes, chances: Chances, size: int) -> Chances:
    """The chances that share each place, added up. The axes before those of `places` are kept."""
    kept = chances.shape[: -places.ndim]
    lines = chances.size // places.size
    apart = places.ravel() + size * np.arange(lines)[:, None]
    sums: Chances = np.bincount(apart.ravel(), chances.ravel(), size * lines)  # type: ignore[assignment]
    return sums.reshape(*kept, size)
