"""The end of the log, made to hold as much as it can of what is new."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from arena.engine.events import Turn
from arena.engine.world import World
from arena.view.bout.plan import Area
from arena.view.cast import Cast, cast_of
from arena.view.hints import hint
from arena.view.log.brief import brief_rows, weight
from arena.view.log.narration import LogRows, full_rows, log_tail
from arena.view.palette import GOLD, ink
from arena.view.picture import Line, line

SCROLL_KEYS = {"<": 1, ">": -1}
_SHORT_LOG = 8

(_NEW,) = line(("▏", ink(GOLD)))


class LogPane(NamedTuple):
    rows: LogRows
    # How many rows it is scrolled back, which may be fewer than was asked for.
    back: int = 0
    # The way to what is new, if some of it is out of sight or cut down.
    way_to_more: Line = ()
    # Whether some of what is new has been left out.
    abridged: bool = False


def log_pane(
    world: World, turns: Sequence[Turn], news: int, back: int, area: Area, *, recap: bool = False
) -> LogPane:
    """The last `news` turns are marked. The oldest of them are told in brief, until all fit.

    With `recap`, so is what came before them in a short log.
    """
    cast, edition, width = cast_of(world.setup), world.rules.edition, area.width - 1
    first_new = max(0, len(turns) - news)
    new = turns[first_new:]
    at_length, in_brief = (partial(rows, cast, edition, width) for rows in (full_rows, brief_rows))
    told = list(map(at_length, new))
    length = in_full = sum(map(len, told))
    for place, turn in enumerate(new):
        if length > area.height:
            brief = in_brief(turn)
            length += len(brief) - len(told[place])
            told[place] = brief
    # What is new and does not fit is first abridged, and the first row scrolled undoes that.
    too_long = length > area.height
    offset = max(0, back - 1) if too_long else back
    wanted = max(0, area.height + offset - length)
    recaps = recap and not back and area.height <= _SHORT_LOG
    rows = log_tail(turns[:first_new], in_brief if recaps else at_length, wanted)
    rows += [(entry, _marked(row)) for each in told for entry, row in each]
    if too_long and not back:
        more = hint("<", f"{length - area.height} more")
        return LogPane(_abridged(rows, cast, area.height), 0, more, abridged=True)
    offset = max(0, min(offset, len(rows) - area.height))
    shown = rows[: len(rows) - offset][-area.height :] if area.height else []
    if back := offset + 1 if too_long else offset:
        return LogPane(shown, back, line(hint("<", "earlier "), " ", hint(">", "later")))
    return LogPane(shown, 0, hint("v", "every die") if length < in_full else ())


def _abridged(rows: LogRows, cast: Cast, height: int) -> LogRows:
    """The weightiest rows, and of equals the latest."""
    places = sorted(range(len(rows)), key=lambda place: (-weight(rows[place][0], cast), -place))
    return [rows[place] for place in sorted(places[:height])]


def _marked(row: Line) -> Line:
    margin, *rest = row
    return _NEW, margin._replace(text=margin.text[1:]), *rest
