"""The log: events told as sentences. A turn is told from its own events and nothing earlier."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from string import Formatter
from typing import NamedTuple

from arena.dice.rollers import faces
from arena.engine import events as ev
from arena.engine.actions import ACTIONS, BODY_CHANGES, MANNERS, TRIALS
from arena.engine.conditions import CONDITIONS
from arena.engine.systems.fallen import DYING
from arena.rules.ruleset import Edition
from arena.view.cast import Cast
from arena.view.handout.switches import flipped_words
from arena.view.log import roll_words, specials
from arena.view.palette import BAD, KEY, PLAIN, QUIET, STRONG
from arena.view.picture import Line, Picture, line, wrap
from arena.view.wording import count, life_words, outcome_words, resistance_words


class LogEntry(NamedTuple):
    """One event in the log. Lines after the first are its details."""

    event: ev.Event
    lines: tuple[Line, ...]


# Each row with the entry that it is part of.
LogRows = list[tuple[LogEntry, Line]]


@lru_cache(maxsize=512)
def tell(turn: ev.Turn, cast: Cast, edition: Edition) -> tuple[LogEntry, ...]:
    told = [LogEntry(event, tuple(_lines(event, turn, cast, edition))) for event in turn]
    return tuple(entry for entry in told if entry.lines)


def entry_rows(entry: LogEntry, width: int) -> Picture:
    first, *details = entry.lines
    lines = [line(" ", first), *[line("   ", detail) for detail in details]]
    return [row for each in lines for row in wrap(each, width, 3, phrases=True)]


def log_tail(
    turns: Sequence[ev.Turn], rows_of: Callable[[ev.Turn], LogRows], height: int
) -> LogRows:
    """The last rows of the log."""
    rows: LogRows = []
    for turn in reversed(turns):
        if len(rows) >= height:
            break
        rows[:0] = rows_of(turn)
    return rows[max(0, len(rows) - height) :]


@lru_cache(maxsize=512)
def full_rows(cast: Cast, edition: Edition, width: int, turn: ev.Turn) -> LogRows:
    return [(entry, row) for entry in tell(turn, cast, edition) for row in entry_rows(entry, width)]


def _lines(event: ev.Event, turn: ev.Turn, cast: Cast, edition: Edition) -> Iterator[Line]:
    match event:
        case ev.Struck():
            yield from _struck(event, cast, edition)
        case ev.Tried():
            yield _to_hit(event, cast, edition)
            if event.damage:
                yield _phrases(roll_words.confirmation(event), roll_words.tried_damage(event))
        case ev.Checked():
            working = _phrases(f"{roll_words.check_roll(event)}.")
            yield line(check_words(event, cast), (": ", QUIET), working)
        case ev.Changed():
            yield from _changed(event, turn, cast)
        case ev.Acted(who=who, command=command) if ACTIONS[command.verb].told:
            yield _filled(ACTIONS[command.verb].told, cast, who, command.target)
        case ev.Intended(afresh=True):
            yield line(cast.name(event.who), (" must think again.", QUIET))
        case ev.Drawn():
            yield line(cast.name(event.who), " turns on ", cast.name(event.target), ".")
        case ev.Whiffed():
            what = _what_whiffed(event, turn, cast)
            yield line(cast.name(event.who), f"'s {what} finds only sand.")
        case ev.Moved(how="pushed"):
            yield line(cast.name(event.who), f" is driven back{_driven_by(event, turn)}.")
        case ev.Moved(how="swapped"):
            yield line(cast.name(event.who), " trades places.")
        case ev.Moved(how="follow"):
            yield line(cast.name(event.who), " steps in.")
        case ev.Worn():
            yield _worn(event, cast)
        case ev.Fared():
            yield _fared(event, cast)
        case ev.Wavered():
            yield specials.wavered(event, cast)
        case ev.Dosed():
            yield specials.dosed(event, cast)
        case ev.Gripped() if event.rolls:
            yield specials.gripped(event)
        case ev.Sapped():
            yield specials.sapped(event, cast)
        case ev.Swayed() if event.change < 0:
            team = cast.team_name(event.side)
            yield line((f"The crowd jeers {team} for {event.why}: favour {event.favour}.", QUIET))
        case ev.Ordered():
            yield _ordered(event, cast)
            yield from _introductions(cast)
            if wish := cast.setup.wish:
                words = specials.wish_words(wish, cast)
                yield line((f"The crowd's wish, for a laurel if you win: {words}.", KEY))
        case ev.Granted():
            yield line(("The crowd has its wish, and roars!", KEY))
        case ev.Tossed():
            yield specials.tossed(event, cast)
        case ev.Gathered():
            yield specials.gathered(event, cast)
        case ev.TakenOver():
            yield line((f"Taken over here, under {event.rules.title}, with fresh dice.", KEY))
            if flipped := flipped_words(cast.setup.rules, event.rules):
                yield line((f"Unlike at the start: {flipped}.", QUIET))
        case ev.Ended():
            yield line((f"{verdict(event, cast)} after {count(event.rounds, 'round')}.", KEY))


def verdict(ending: ev.Ended, cast: Cast) -> str:
    return f"{cast.team_name(ending.winner)} wins" if ending.winner else "A draw"


def _filled(words: str, cast: Cast, who: int, other: int | None, **parts: str | Line) -> Line:
    """An action's words, with `{who}`, `{other}` and any further parts put in."""
    parts |= {"who": cast.name(who), "other": () if other is None else cast.name(other)}
    pieces = Formatter().parse(words)
    return line(*[line(text, parts[field] if field else ()) for text, field, _, _ in pieces])


def _what_whiffed(whiff: ev.Whiffed, turn: ev.Turn, cast: Cast) -> str:
    missiles = cast.fighters[whiff.who].missiles
    spent = [it.missile for it in turn if isinstance(it, ev.Threw)]
    names = (missile.name for place, missile in enumerate(missiles) if place in spent)
    return next(names, MANNERS[whiff.how].name or whiff.how)


def _driven_by(push: ev.Moved, turn: ev.Turn) -> str:
    """A shove says enough by itself, but not a blow with a knack."""
    before = turn[: turn.index(push)]
    blows = [it for it in before if isinstance(it, ev.Struck) and it.defender == push.who]
    shoved = any(isinstance(it, ev.Checked) and it.other == push.who for it in before)
    return f" by the {blows[-1].reasons.weapon}" if blows and not shoved else ""


def _changed(event: ev.Changed, turn: ev.Turn, cast: Cast) -> Iterator[Line]:
    name = cast.name(event.who)
    for condition in map(CONDITIONS.__getitem__, event.gained):
        if condition.gained:
            yield line(name, (condition.gained, KEY if condition.compels else PLAIN))
    own_turn = isinstance(turn[0], ev.Acted) and turn[0].who == event.who
    changes = [each for each in turn if isinstance(each, ev.Changed) and each.who == event.who]
    leaves = any(CONDITIONS[name].withdraws for each in changes for name in each.gained)
    for condition in () if leaves else map(CONDITIONS.__getitem__, event.lost):
        if condition.spoiled and not own_turn:
            yield line(name, condition.spoiled)
        elif condition.ended and not any(isinstance(each, ev.Struck) for each in turn):
            yield line(name, condition.ended)


def check_words(event: ev.Checked, cast: Cast) -> Line:
    """`Thraex shoves Secutor`"""
    trial = TRIALS[event.check.purpose]
    return _filled(trial.passed if event.passed else trial.failed, cast, event.who, event.other)


def swing_words(event: ev.Struck | ev.Tried, cast: Cast) -> Line:
    """`Lion's charge hits Secutor`"""
    assert event.attacker is not None, "a hazard makes no attack"
    manner = MANNERS[event.how]
    how = "" if manner.ordinary else f"'s {manner.name or event.reasons.weapon}"
    whom = line(" ", cast.name(event.defender)) if len(cast.labels) > 2 else ()
    return line(cast.name(event.attacker), how, (" hits", STRONG) if event.hit else " misses", whom)


def _to_hit(event: ev.Struck | ev.Tried, cast: Cast, edition: Edition) -> Line:
    if not faces(event.rolls, "attack"):
        return line(swing_words(event, cast), (f": {roll_words.unrolled(event)}.", QUIET))
    working = _phrases(
        roll_words.working(event, "attack", event.reasons.attack),
        f"against {roll_words.defense_roll(event, edition)}.",
        roll_words.surprise(event),
    )
    return line(swing_words(event, cast), (": ", QUIET), working)


def _phrases(*texts: str) -> Line:
    """Working that a narrow log breaks only between its parts."""
    return line(*[(f"{text} ", QUIET) for text in texts if text])


def _struck(event: ev.Struck, cast: Cast, edition: Edition) -> Iterator[Line]:
    blow, outcome, victim = event.blow, event.outcome, event.defender
    if event.attacker is None:
        yield line(cast.name(victim), (f" is hurt by the {event.reasons.weapon}.", STRONG))
    else:
        yield _to_hit(event, cast, edition)
    if not blow.hit:
        return
    critical = roll_words.confirmation(event) or ("Critical hit!" if blow.critical else "")
    steps = _phrases(
        roll_words.damage_roll(event),
        roll_words.soak_roll(event),
        resistance_words(blow, event.reasons.resistance, by_a_foe=event.attacker is not None),
        "Straight to wounds." if blow.vital and blow.harm else "",
    )
    working = line((f"{critical} ", KEY if blow.critical else QUIET) if critical else (), steps)
    result = " ".join(outcome_words(cast.labels[victim], cast.fighters[victim], outcome))
    if outcome.fell or outcome.splintered:
        yield working
        yield line((result, KEY if outcome.without_drzhp or outcome.splintered else BAD))
    else:
        yield line(working, result if blow.harm else "No harm.")
        if event.kept_standing:
            yield line((f"Only the soak keeps {cast.labels[victim]} standing.", KEY))


def _worn(event: ev.Worn, cast: Cast) -> Line:
    fighter = cast.fighters[event.who]
    pieces = [
        f"{piece.name} {'is broken' if wear >= piece.durability else 'is worn to'}"
        + (f" {piece.durability - wear}/{piece.durability}" if wear < piece.durability else "")
        for piece, wear in ((fighter.armor, event.armor), (fighter.helmet, event.helmet))
        if piece and wear > piece.wear
    ]
    why = " from all that it soaked" if event.why == "soaked" else ""
    return line(cast.name(event.who), f"'s {', and '.join(pieces)}{why}.")


def _fared(event: ev.Fared, cast: Cast) -> Line:
    name, body = cast.name(event.who), event.body
    dice = ",".join(f" d{sides} {face}" for _, sides, face in event.rolls)
    bonus = f" {event.bonus:+}" if event.bonus else ""
    rolled = line((dice and f"{dice}{bonus}:", QUIET))
    if event.why != DYING:
        words, life = BODY_CHANGES[event.why], life_words(body)
        return _filled(words, cast, event.who, event.by, rolls=rolled, life=life, state=body.state)
    fates = {"out": "stable", "standing": "back in the fight", "dying": "still dying"}
    saves = f" Saves: {body.successes} made, {body.failures} failed."
    tally = saves if body.state == "dying" and (body.successes or body.failures) else ""
    if body.state == "dying" and body.rounds_left:
        tally = f" {count(body.rounds_left, 'round')} left to live."
    fate = f" {life_words(body)}, {fates.get(body.state, 'dead')}."
    return line(name, " lies dying.", rolled, (fate, BAD if body.state == "dead" else PLAIN), tally)


def _ordered(event: ev.Ordered, cast: Cast) -> Line:
    rolled = faces(event.rolls, "initiative")
    each = []
    for who in event.order:
        stop = "." if who == event.order[-1] else ","
        roll = f"d{event.rolls[who][1]} {rolled[who]} {event.bonuses[who]:+}{stop}"
        each.append(line(cast.name(who), " ", _phrases(roll)))
    again = ", ".join(map(str, rolled[len(event.order) :]))
    ties = _phrases(*f"Ties were rolled again: {again}.".split()) if again else ()
    return line("Initiative: ", *each, ties)


def _introductions(cast: Cast) -> list[Line]:
    """A line on each of the first few challengers."""
    first_of_kind: dict[str, int] = {}
    for who in cast.setup.members("b"):
        first_of_kind.setdefault(cast.fighters[who].about, who)
    told = [(who, about) for about, who in first_of_kind.items() if about][:2]
    return [line(cast.name(who), ": ", _phrases(*about.split())) for who, about in told]
