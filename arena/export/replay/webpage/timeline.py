"""What is drawn behind the page's slider: each side's hit points, and the marks of highlights."""

from collections.abc import Mapping, Sequence

from arena.engine.setup import SIDES
from arena.view.playback.highlights import MARKS
from arena.view.playback.reel import Reel
from arena.view.playback.side_by_side import DIFFERS

_POINTS = 200
# As a share of the slider, which on a phone leaves room for a letter.
_MARK_WIDTH = 0.04
_RANKED_MARKS = [DIFFERS, *MARKS.values()]


def health_curves(reel: Reel, positions: Sequence[int]) -> dict[str, str]:
    """For each side, the points of a line through these positions, in a box 100 by 100."""
    last = len(positions) - 1
    steps = sorted({round(point * last / _POINTS) for point in range(_POINTS + 1)})
    curves: dict[str, str] = {}
    for side in SIDES:
        points = []
        for step in steps:
            left, most = reel.health[positions[step]][side]
            points.append(f"{100 * step / max(1, last):.1f},{100 - 100 * left / most:.0f}")
        curves[side] = " ".join(points)
    return curves


def spaced_marks(marks: Mapping[int, str], last: int) -> dict[float, str]:
    """Marks by their share of the way along. Of those that would overlap, the rarest stays."""
    spaced: dict[float, str] = {}
    for step, mark in sorted(marks.items(), key=lambda item: _RANKED_MARKS.index(item[1])):
        if all(abs(step / last - taken) >= _MARK_WIDTH for taken in spaced):
            spaced[step / last] = mark
    return spaced
