"""A turn that is too long for the log, cut into pages so that every line of it is seen."""

from collections.abc import Sequence
from functools import partial

from arena.engine.events import Turn
from arena.rules.ruleset import Edition
from arena.view.cast import Cast
from arena.view.log.narration import full_rows, log_tail
from arena.view.picture import Picture


def log_pages(
    turns: Sequence[Turn], cast: Cast, edition: Edition, width: int, height: int
) -> list[Picture]:
    """The log as it scrolls through the last turn. A page ends with an entry, if one fits."""
    rows_of = partial(full_rows, cast, edition, width)
    new = len(rows_of(turns[-1])) if turns else 0
    told = log_tail(turns, rows_of, new + height)
    rows = [row for _, row in told]
    breaks = [at for at in range(1, len(told)) if told[at][0] is not told[at - 1][0]]
    ends, seen = [], len(rows) - new
    while seen + height < len(rows):
        seen = max((at for at in breaks if seen < at <= seen + height), default=seen + height)
        ends.append(seen)
    return [rows[max(0, end - height) : end] for end in (*ends, len(rows))]
