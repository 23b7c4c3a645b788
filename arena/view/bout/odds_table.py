"""The odds of a turn as a table: the fighter's own action, and all that would then come at them."""

from functools import lru_cache

from arena.odds.forecast import Forecast
from arena.view.bout.turn_odds import OddsRow, TurnOdds, fates, figure
from arena.view.cast import Cast
from arena.view.palette import BAD, GOLD, GOOD, PLAIN, QUIET, STRONG, ink
from arena.view.picture import Line, Picture, flow, heading, line, shorten, spread, width_of

NOTHING_COMING = "Nothing would reach you there."
_AND = "   and "
_COLUMN = 6
# How a fall would end is told once it is this likely, or once a death is.
_LIKELY_FALL, _LIKELY_DEATH = 0.05, 0.01


@lru_cache(maxsize=64)
def draw_odds(outlook: TurnOdds, cast: Cast, title: str, width: int, height: int) -> Picture:
    """Short of room, several attacks become one row. With room, the target's fate is told too."""
    columns, own, together = outlook.columns, outlook.own, outlook.together
    names = "".join(name.rjust(_COLUMN) for name in columns)
    top = [heading(f" {title}", "", f"{names} ", width), _row(own, cast, columns, width, False)]
    coming = [_row(row, cast, columns, width, True) for row in outlook.rows[1:]]
    fall = _fall(outlook.who, together.odds, cast, width, True)
    staying = [_row(outlook.staying, cast, columns, width, True)] if outlook.staying else []
    if len(top + coming + fall + staying) > height and len(outlook.coming) > 1:
        attackers = dict.fromkeys([row.who for row in outlook.coming if row.who is not None])
        tokens = [cast.token(who) for who in attackers]
        ground = "".join([f" + {row.does}" for row in outlook.coming if row.who is None][:1])
        coming = [_row(together, cast, columns, width, True, line(*tokens[:5], ground))]
    if len(top + coming + fall + staying) > height and staying:
        fall = []
    rest = [*coming, *fall] or [line((f"   {NOTHING_COMING}", GOOD))]
    rest += staying
    if outlook.gains and len(top + rest) < height:
        gains = flow([line((each, GOOD)) for each in outlook.gains], width - len(_AND), ", ")
        top.append(shorten(line((_AND, QUIET), gains[0]), width))
    their_fall = [] if own.whom is None else _fall(own.whom, own.odds, cast, width, False)
    if len(top + their_fall + rest) <= height and not own.supposed:
        top += their_fall
    return (top + rest)[:height]


def _row(
    row: OddsRow, cast: Cast, columns: tuple[str, ...], width: int, hostile: bool, by: Line = ()
) -> Line:
    cells = []
    for column in columns:
        words = figure(row, column)
        if column == "harms" and words == figure(row, "hits"):
            words = ""
        style = STRONG if column == "hits" else PLAIN
        if row.supposed or words == "0%":
            style = QUIET
        elif column == "fells":
            style = BAD if hostile else GOOD
        cells.append((words.rjust(_COLUMN), style))
    figures = line(*cells, " ")
    room = width - width_of(figures) + 1
    who = by or (line(" ") if row.who is None else cast.token(row.who))
    label = line(" ", who, (f" {row.does}", QUIET if row.supposed else PLAIN))
    if row.whom is not None:
        whom = (line((" → ", QUIET), each) for each in (cast.name(row.whom), cast.token(row.whom)))
        fitting = (each for each in whom if width_of(label) + width_of(each) <= room)
        label = line(label, next(fitting, ()))
    return spread(shorten(label, room), _trimmed(figures), width)


def _trimmed(figures: Line) -> Line:
    """No figure fills its column, so a label may use the first space."""
    first, *rest = figures
    return first._replace(text=first.text[1:]), *rest


def _fall(who: int, odds: Forecast | None, cast: Cast, width: int, hostile: bool) -> Picture:
    ways = [line((way, ink(GOLD) if hostile else QUIET)) for way in fates(odds)]
    if odds is None or (odds.fells < _LIKELY_FALL and odds.dead < _LIKELY_DEATH):
        return []
    token = line(" ", cast.token(who), " ")
    wordy = line("  ", token, ("falls: ", QUIET))
    for start, between in ((wordy, ", "), (token, ", "), (token, " ")):
        first, *rest = flow(ways, width - width_of(start), between)
        if not rest:
            break
    return [line(start, first), *[line(" " * width_of(start), row) for row in rest]]
