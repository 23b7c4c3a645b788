"""Where two tellings of one fight part ways. Only results count: the working may differ freely."""

from itertools import zip_longest

from arena.engine import events as ev
from arena.engine.actions import ACTIONS
from arena.view.cast import Cast
from arena.view.log.narration import verdict
from arena.view.wording import fall_words, life_words


def difference(one: ev.Turn, other: ev.Turn, cast: Cast) -> tuple[str, str] | None:
    """The first thing that came out differently, as it went in each."""
    pairs = zip_longest(
        _results(one, cast), _results(other, cast), fillvalue=(None, "nothing more")
    )
    return next(((mine[1], theirs[1]) for mine, theirs in pairs if mine[0] != theirs[0]), None)


def _results(turn: ev.Turn, cast: Cast) -> list[tuple[object, str]]:
    return [result for event in turn if (result := _result(event, cast))]


def _result(event: ev.Event, cast: Cast) -> tuple[object, str] | None:
    """What to compare, and the words for it."""
    names = cast.labels
    match event:
        case ev.Struck(attacker=by, defender=who, blow=blow, outcome=outcome):
            body, name = outcome.body, "the arena" if by is None else names[by]
            if not blow.harm:
                does = "hits, but does no harm" if blow.hit else "misses"
                return (by, who, blow.hit), f"{name} {does}"
            standing = body.state == "standing"
            left = f"has {life_words(body)}" if standing else f"is at {fall_words(body)}"
            words = f"{name} hits for {blow.harm}, and {names[who]} {left}"
            return (by, who, blow.harm, body.hp, body.state), words
        case ev.Tried(attacker=who, how=how, hit=hit):
            return (who, how, hit), f"{names[who]}'s {how} {'hits' if hit else 'misses'}"
        case ev.Checked(who=who, check=check, passed=passed):
            words = f"{names[who]} {'passes' if passed else 'fails'} the {check.purpose} roll"
            return (who, check.purpose, passed), words
        case ev.Fared(who=who, body=body):
            return (who, body.hp, body.state), f"{names[who]} is at {fall_words(body)}"
        case ev.Ordered(order=order):
            return order, f"the order is {', '.join(names[who] for who in order)}"
        case ev.Acted(who=who, command=command):
            return event, f"{names[who]} chooses to {ACTIONS[command.verb].name}"
        case ev.Worn(who=who):
            return event, f"{names[who]}'s armor is worn by {event.armor + event.helmet}"
        case ev.Ended():
            return event, verdict(event, cast)
    return None
