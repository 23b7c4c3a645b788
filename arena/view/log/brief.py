"""A turn in few rows, for when the log has no room for all its working."""

from functools import lru_cache

from arena.dice.rollers import faces
from arena.engine import events as ev
from arena.engine.actions import ACTIONS
from arena.rules.ruleset import Edition
from arena.view.cast import Cast
from arena.view.log import roll_words
from arena.view.log.narration import LogEntry, LogRows, check_words, swing_words, tell
from arena.view.palette import QUIET, STRONG
from arena.view.picture import Line, line, width_of, wrap
from arena.view.wording import life_words


@lru_cache(maxsize=256)
def brief_rows(cast: Cast, edition: Edition, width: int, turn: ev.Turn) -> LogRows:
    """Short entries share a row, which belongs to the first of them."""
    rows: LogRows = []
    for entry in tell(turn, cast, edition):
        for words in _in_brief(entry, cast, edition):
            no_weightier = rows and weight(entry, cast) <= weight(rows[-1][0], cast)
            if no_weightier and width_of(rows[-1][1]) + width_of(words) < width:
                rows[-1] = rows[-1][0], line(rows[-1][1], " ", words)
            else:
                rows += [(entry, row) for row in wrap(line(" ", words), width, 3, phrases=True)]
    return rows


def weight(entry: LogEntry, cast: Cast) -> int:
    """How much it matters that this is seen, from 0."""
    ours = cast.setup.members("a")
    match entry.event:
        case ev.Struck(defender=who, outcome=outcome) if outcome.fell:
            return 4 if who in ours else 3
        case ev.Fared(who=who, body=body) if body.state == "dead":
            return 5 if who in ours else 3
        case ev.Fared(who=who, body=body) if body.state == "dying" and who not in ours:
            return 0
        case ev.Granted():
            return 3
        case ev.Struck(attacker=None) | ev.Fared() | ev.Intended() | ev.Ended():
            return 2
        case ev.Tossed() | ev.Gathered() | ev.Drawn():
            return 1
        case ev.Struck(hit=True) | ev.Tried(hit=True) | ev.Changed() | ev.Moved():
            return 1
    return 0


def _in_brief(entry: LogEntry, cast: Cast, edition: Edition) -> tuple[Line, ...]:
    event = entry.event
    if isinstance(event, ev.Acted) and ACTIONS[event.command.verb].idle:
        return ()
    if isinstance(event, ev.Struck) and event.attacker is None:
        name = cast.name(event.defender)
        return _with_harm(line(name, f" is hurt by the {event.reasons.weapon}"), entry, event)
    if isinstance(event, ev.Checked):
        totals = f" ({roll_words.check_totals(event)})", QUIET
        return (line(check_words(event, cast), totals, "."),)
    if not isinstance(event, ev.Struck | ev.Tried) or not faces(event.rolls, "attack"):
        return entry.lines
    does = swing_words(event, cast)
    rolls = line((f" ({roll_words.totals(event, edition)})", QUIET))
    if isinstance(event, ev.Tried) or not event.hit:
        return (line(does, rolls, "."),)
    return _with_harm(line(does, rolls), entry, event)


def _with_harm(does: Line, entry: LogEntry, event: ev.Struck) -> tuple[Line, ...]:
    blow, outcome = event.blow, event.outcome
    harm = line(" for ", (str(blow.harm), STRONG), ", a critical" if blow.critical else "")
    if outcome.fell or outcome.splintered:
        return line(does, harm, "."), entry.lines[-1]
    return line(does, harm, f": {life_words(outcome.body)} left."), *entry.lines[2:]
