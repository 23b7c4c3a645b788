"""A bout from start to end in a few rows: each side's hp, the highlights and the playhead."""

from functools import lru_cache
from math import ceil

from rich.segment import Segment

from arena.engine.setup import SIDES, Side
from arena.view.palette import CHOSEN, FAINT, KEY, QUIET, SHADE, SIDE_COLOUR, WHITE, ink
from arena.view.picture import Line, Picture, fit, line
from arena.view.playback.highlights import MARKS
from arena.view.playback.reel import Reel

# The columns before and after the track: a side's letter, and its hp in figures.
LEAD, TAIL = 3, 8
LEGEND = line(*[line((mark, KEY), (f" {kind} ", QUIET)) for kind, mark in list(MARKS.items())[:3]])

_LEVELS = " ▁▂▃▄▅▆▇"
_AHEAD = {"a": "#4b6680", "b": "#80463b"}
_MARK = ink(WHITE, "#5c4a1c", bold=True)
_ROUND_GAP = 8


def column_of(position: int, last: int, width: int) -> int:
    """Where a position is on the track of a timeline this wide."""
    return round(position * (width - LEAD - TAIL - 1) / max(1, last))


def position_at(x: int, last: int, width: int) -> int:
    """The position under a column of the screen."""
    return max(0, min(last, round((x - LEAD) * last / (width - LEAD - TAIL - 1))))


def draw_timeline(reel: Reel, position: int, width: int) -> Picture:
    """A row for each side."""
    head = column_of(position, reel.last, width)
    rows = []
    for side in SIDES:
        played, ahead = _tracks(reel, side, width)
        under = played[head]
        playhead = Segment(under.text, CHOSEN) if under.style is _MARK else Segment("┃", KEY)
        track = Segment.simplify([*played[:head], playhead, *ahead[head + 1 :]])
        first = reel.cast.setup.members(side)[0]
        left, most = reel.health[position][side]
        figures = f"{left}/{most}" if most < 1000 else f"{left / most:.0%}"
        rows.append(line(" ", reel.cast.token(first), " ", tuple(track), figures.rjust(TAIL - 1)))
    return [fit(row, width) for row in rows]


@lru_cache(maxsize=8)
def draw_ruler(reel: Reel, width: int) -> Line:
    """Round numbers, to go under a timeline."""
    ruler: Line = line(" " * LEAD)
    used = shown = 0
    for position, round_ in enumerate(reel.rounds):
        column = column_of(position, reel.last, width)
        if round_ > shown and (not used or column >= used + _ROUND_GAP // 2):
            ruler += line(("·" * (column - used), FAINT), (str(round_), QUIET))
            used = column + len(str(round_))
        shown = max(shown, round_)
    return line(fit(ruler + line(("·" * width, FAINT)), width - TAIL), ("  round", QUIET))


@lru_cache(maxsize=16)
def _tracks(reel: Reel, side: Side, width: int) -> tuple[list[Segment], list[Segment]]:
    """A cell for each column, as it looks once played and before."""
    last, entrants = reel.last, reel.cast.setup.entrants
    levels = []
    for column in range(width - LEAD - TAIL):
        # The latest position that the playhead shows at or before this column.
        position = position_at(LEAD + column, last, width)
        if column_of(position, last, width) > column:
            position -= 1
        left, most = reel.health[position][side]
        levels.append(_LEVELS[ceil((len(_LEVELS) - 1) * left / most)])
    played = [Segment(level, ink(SIDE_COLOUR[side], SHADE)) for level in levels]
    ahead = [Segment(level, ink(_AHEAD[side], SHADE)) for level in levels]
    for position, mark in sorted(reel.highlights.items(), key=lambda item: -item[1].rank):
        if mark.who is None or entrants[mark.who].side == side:
            column = column_of(position, last, width)
            played[column] = ahead[column] = Segment(MARKS[mark.kind], _MARK)
    return played, ahead
