"""The library's rows, and the preview of the chosen one."""

import time
from typing import NamedTuple

from arena.catalog.spelling import shown
from arena.engine.setup import SIDES
from arena.storage.replays import Kept, ListedBout, Listing, Unreadable
from arena.view.cast import AND_ALLIES, cast_of
from arena.view.log.narration import verdict
from arena.view.palette import BAD, GOLD, KEY, PLAIN, QUIET, STRONG, ink
from arena.view.picture import Line, Picture, clip, fit, line, words_of, wrap
from arena.view.playback.highlights import MARKS
from arena.view.playback.reel import Reel
from arena.view.playback.timeline import draw_timeline
from arena.view.wording import capital, count
from arena.visitors import visiting

PREVIEW_HEIGHT = 6
_DATE = 16
_WIDTH_FOR_OCCASIONS = 110
_PROBLEMS = {"damaged": "! damaged", "newer": "! newer version"}


class Cells(NamedTuple):
    bout: str
    occasion: str
    rules: str
    result: str
    when: str


def heading(width: int) -> Line:
    cells = Cells("Bout", "Occasion", "Rules", "Result", "When")
    return line(("".join(_columns(cells, width)), QUIET))


def _cells_of(kept: Kept, listing: Listing) -> Cells:
    when = "example"
    if kept.written is not None:
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(kept.written))
    if isinstance(listing, ListedBout):
        bout = f"{_matchup(listing)}, taken over" if listing.taken_over else _matchup(listing)
        return Cells(bout, listing.setup.title, listing.rules.title, _result(listing), when)
    return Cells(shown(kept.path.name), "", "", _PROBLEMS[listing.state], when)


def findable(kept: Kept, listing: Listing) -> str:
    """The words that a search looks among."""
    entrants = listing.setup.entrants if isinstance(listing, ListedBout) else ()
    names = [each.fighter.name for each in entrants]
    return " ".join([*_cells_of(kept, listing), *names]).casefold()


def shelf_row(kept: Kept, listing: Listing, width: int) -> Line:
    cells = _columns(_cells_of(kept, listing), width)
    bout, result = (STRONG, PLAIN) if isinstance(listing, ListedBout) else (QUIET, BAD)
    when = ink(GOLD) if kept.written is None else QUIET
    return line(*zip(cells, (bout, QUIET, QUIET, result, when), strict=True))


def _columns(cells: Cells, width: int) -> list[str]:
    occasion = width // 5 if width >= _WIDTH_FOR_OCCASIONS else 0
    gaps = len(cells) + 1 if occasion else len(cells)
    spare = width - _DATE - occasion - gaps
    rules, result = min(26, spare * 26 // 100), min(36, spare * 30 // 100)
    if len(cells.result) > result:
        cells = cells._replace(result=cells.result.replace(AND_ALLIES, ""))
    widths = (spare - rules - result, occasion, rules, result, _DATE)
    return [
        words_of(fit(line(" " + clip(cell, room)), room + 1)) if room else ""
        for cell, room in zip(cells, widths, strict=True)
    ]


def preview(kept: Kept, listing: Listing, reel: Reel | None, width: int) -> Picture:
    place = kept.path.name if visiting() or kept.written is None else kept.path
    rows: Picture = []
    if isinstance(listing, Unreadable):
        rows = wrap(line(" ", (f"This file cannot be played: {listing.why}", BAD)), width - 1, 1)
    else:
        ending = listing.ending
        length = f" after {count(ending.rounds, 'round')}" if ending else ""
        more = ". It plays up to the cut" if listing.cut else ""
        title = (f" {listing.setup.title or 'A bout'}", KEY)
        rows = [line(title, f"  {capital(_result(listing))}{length}{more}.")]
    if reel:
        rows += draw_timeline(reel, reel.last, width)
        if best := min(reel.highlights.values(), key=lambda each: each.rank, default=None):
            rows += wrap(line((f" {MARKS[best.kind]} ", KEY), best.words), width - 1, 3)
    rows = rows[: PREVIEW_HEIGHT - 1]
    rows += [()] * (PREVIEW_HEIGHT - 1 - len(rows))
    return [*rows, line((f" {shown(place)[-(width - 2) :]}", QUIET))]


def _matchup(bout: ListedBout) -> str:
    teams = [[each for each in bout.setup.entrants if each.side == side] for side in SIDES]
    return " v ".join(
        clip(first.fighter.name, 24) + (f" +{len(rest)}" if rest else "") for first, *rest in teams
    )


def _result(bout: ListedBout) -> str:
    if bout.ending:
        return verdict(bout.ending, cast_of(bout.setup))
    return "cut short" if bout.cut else "unfinished"
