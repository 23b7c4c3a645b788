"""The log's sentences for morale, healing, poison, paralysis and the crowd."""

from arena.dice.rollers import faces
from arena.engine import events as ev
from arena.engine.actions import MANNERS
from arena.engine.components import Gift
from arena.engine.setup import Wish
from arena.engine.systems.wishes import DEEDS
from arena.rules.book import Alarm
from arena.view.cast import Cast
from arena.view.gifts import GIFT_NAMES
from arena.view.palette import BAD, KEY, PLAIN, QUIET
from arena.view.picture import Line, line
from arena.view.wording import count

ALARMS: dict[Alarm, str] = {
    "first-blow": "as the fight begins",
    "first-death": "when the first of them falls",
    "half-down": "when half are down or gone",
    "half-hp": "at half hp, if alone",
}
_LONGEST_NAME = 10


def wish_words(wish: Wish, cast: Cast) -> str:
    who, target = (cast.short_label(each, _LONGEST_NAME) for each in (wish.who, wish.target))
    names = [each.name for each in cast.fighters]
    # The first of several has no number, and would pass for any of them.
    if names.count(cast.labels[wish.target]) > 1:
        letter = f" ({cast.glyphs[wish.target]})"
        target += letter
    how = wish.how and MANNERS[wish.how].name
    return DEEDS[wish.deed].words.format(who=who, target=target, how=how)


def tossed(event: ev.Tossed, cast: Cast) -> Line:
    gift = _gift_words(event.gift), PLAIN if event.gift.gold else KEY
    return line("The crowd throws ", gift, " near ", cast.name(event.who), ".")


def gathered(event: ev.Gathered, cast: Cast) -> Line:
    return line(cast.name(event.who), f" snatches up {_gift_words(event.gift)}.")


def _gift_words(gift: Gift) -> str:
    return f"{gift.gold} gold" if gift.gold else GIFT_NAMES[gift.kind]


def wavered(event: ev.Wavered, cast: Cast) -> Line:
    roll, first = event.roll, event.kind[0]
    shown = faces(event.rolls, "morale")
    working = f"{roll.dice} {'+'.join(map(str, shown))} = {sum(shown) + roll.dice.bonus}"
    needs = f"{roll.limit} or {'more' if roll.rated else 'less'} holds"
    kind = f" and {len(event.kind) - 1} more" if event.kind[1:] else ""
    return line(
        "Morale of ",
        cast.name(first),
        f"{kind}, {ALARMS[event.alarms[-1]].removesuffix(', if alone')}: ",
        (f"{working}; {'they never fight' if roll.craven else needs}. ", QUIET),
        "It holds." if event.held else ("It breaks!", KEY),
    )


def dosed(event: ev.Dosed, cast: Cast) -> Line:
    healer, patient = cast.name(event.who), cast.name(event.target)
    alone = event.who == event.target
    if event.remedy == "spell":
        return line(healer, " casts a healing spell", () if alone else line(" on ", patient), ".")
    if alone:
        return line(healer, " drinks a potion.")
    return line(healer, " gives ", patient, " a potion.")


def gripped(event: ev.Gripped) -> Line:
    """Told once, as the paralysis takes hold."""
    rolled = "".join(f"d{sides} {face}: " for _, sides, face in event.rolls)
    return line((rolled, QUIET), f"it lasts {count(event.turns or 0, 'round')}.")


def sapped(event: ev.Sapped, cast: Cast) -> Line:
    rolled = "".join(f" d{sides} {face}:" for _, sides, face in event.rolls)
    left = f" {event.score.upper()} falls to {event.left}."
    return line("The poison saps ", cast.name(event.who), ".", (rolled, QUIET), (left, BAD))
