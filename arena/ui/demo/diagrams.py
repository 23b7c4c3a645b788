"""The demo's diagrams: dice as they are thrown, and a blow as it is shared out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.style import Style

from arena.dice.rollers import faces
from arena.engine.events import Struck
from arena.engine.world import World
from arena.odds.dying import death_chance
from arena.rules.fighter import Terms, total
from arena.ui.demo.script import FOE, HERO, Exchange
from arena.ui.demo.stage import WordTable
from arena.view.cast import cast_of
from arena.view.palette import BAD, BLOOD, BONE, KEY, LAUREL, NIGHT, QUIET, STEEL, STRONG, ink
from arena.view.picture import Line, Picture, centre, fit, line, words_of
from arena.view.wording import absorber, fall_words, percent, terms_words

HEIGHT = 9

_LABEL = 17
_POINT = 4
_TUMBLES = 5
_RESULT_COLUMN = 59


class ThrownDie(NamedTuple):
    label: Line
    sides: int
    face: int
    # What is added, and what comes of it.
    working: Line


def d20_die(label: Line, struck: Struck, purpose: str, modifiers: Terms) -> ThrownDie:
    (face,) = faces(struck.rolls, purpose)
    return ThrownDie(label, 20, face, _sum(modifiers, face + total(modifiers)))


def attack_die(exchange: Exchange) -> ThrownDie:
    label = line(cast_of(exchange.before.setup).name(FOE), " attacks")
    return d20_die(label, exchange.struck, "attack", exchange.struck.reasons.attack)


def damage_die(exchange: Exchange) -> ThrownDie:
    reasons, blow = exchange.struck.reasons, exchange.struck.blow
    (die,), (face,) = reasons.dice.handfuls, faces(exchange.struck.rolls, "damage")
    working = line(_sum(reasons.damage, blow.damage), " damage")
    return ThrownDie(line(f"Her {reasons.weapon}"), die.sides, face, working)


def _sum(modifiers: Terms, result: int) -> Line:
    return line((f"{terms_words(modifiers).strip()} = ", QUIET), (str(result), STRONG))


def dice_stages(throws: Sequence[ThrownDie], upshot: Line) -> Iterator[tuple[float, Picture]]:
    """Each die tumbles and settles in turn. The last stage is the whole diagram."""
    settled: Picture = []
    for throw in throws:
        for tumble in range(1, _TUMBLES + 1):
            passing = (throw.face + 7 * tumble) % throw.sides + 1
            yield 0.07, _padded(settled + _die(throw._replace(face=passing, working=()), QUIET))
        settled += _die(throw, STRONG)
        yield 0.8, _padded(settled)
    yield 0, _padded([*settled, (), line(" " * (_LABEL + 2), upshot)])


def sharing_stages(cases: Sequence[tuple[str, Exchange]]) -> Iterator[tuple[float, Picture, World]]:
    """One blow under each case, a point at a time: the seconds, the diagram and the sand."""
    first = cases[0][1]
    damage, hp = first.struck.blow.harm, first.before.body[HERO].life
    points = [(str(point).center(_POINT), KEY) for point in range(1, damage + 1)]
    zero = line(("┊", QUIET))
    done = [
        line(fit((), _LABEL + _POINT * hp - 2), ("0 hp", QUIET)),
        line(fit(line((f" {damage} damage", KEY)), _LABEL), *points[:hp], zero, *points[hp:]),
        line(fit((), _LABEL + _POINT * hp), zero),
    ]
    for name, exchange in cases:
        label, shares = fit(line((f" {name}", STRONG)), _LABEL), _shares(exchange, zero)
        for point in range(1, damage + 1):
            so_far = fit(shares, point * _POINT + (1 if point > hp else 0))
            yield 0.09, _padded([*done, label + so_far]), exchange.before
        fate, prospects = _fate(exchange)
        done += [
            line(fit(label + shares, _RESULT_COLUMN), " ", fate),
            line(fit(line(fit((), _LABEL + _POINT * hp), zero), _RESULT_COLUMN), " ", prospects),
            line(fit((), _LABEL + _POINT * hp), zero),
        ]
        yield 1.4, _padded(done), exchange.after


def dice_in_words(throws: Sequence[ThrownDie], upshot: Line) -> WordTable:
    rolls = [
        [words_of(each.label), f"d{each.sides} shows {each.face} {words_of(each.working)}"]
        for each in throws
    ]
    return [*rolls, ["So", words_of(upshot)]]


def sharing_in_words(cases: Sequence[tuple[str, Exchange]]) -> WordTable:
    rows = [["", f"{cases[0][1].struck.blow.harm} damage", "Leaves him"]]
    for name, exchange in cases:
        shares = [f"takes his last {exchange.before.body[HERO].life} hp"]
        if exchange.struck.outcome.absorbed:
            shares.append(_absorbing(exchange))
        rows.append([name, "; ".join(shares), "; ".join(map(words_of, _fate(exchange)))])
    return rows


def _absorbing(exchange: Exchange) -> str:
    armor = absorber(exchange.before.fighter[HERO]).lower()
    return f"{armor} absorbs {exchange.struck.outcome.absorbed}"


def _padded(rows: Picture) -> Picture:
    return [*rows, *[()] * HEIGHT][:HEIGHT]


def _die(throw: ThrownDie, face: Style) -> Picture:
    margin, edge = fit((), _LABEL + 2), ink(BONE)
    shown = line(("│", edge), (str(throw.face).center(6), face), ("│", edge))
    return [
        line(margin, ("╭", edge), (f"d{throw.sides}".center(6, "─"), edge), ("╮", edge)),
        line(fit(line(" ", throw.label), _LABEL + 2), shown, " ", throw.working),
        line(margin, ("╰──────╯", edge)),
    ]


def _shares(exchange: Exchange, zero: Line) -> Line:
    """Where each point of the blow went."""
    world, outcome = exchange.before, exchange.struck.outcome
    hp, absorbed = world.body[HERO].life, outcome.absorbed
    below = exchange.struck.blow.harm - hp - absorbed
    return line(
        _block(hp, f"his last {hp} hp", LAUREL),
        zero,
        _block(absorbed, _absorbing(exchange), STEEL),
        _block(below, f"{below} below zero" if below > 2 else f"{-below}", BLOOD),
    )


def _block(points: int, words: str, colour: str) -> Line:
    """It ends in a gap, so that two blocks are told apart without colour."""
    style = ink(NIGHT, colour, bold=True)
    return line(centre(line((words, style)), points * _POINT - 1, style), " ") if points else ()


def _fate(exchange: Exchange) -> tuple[Line, Line]:
    world, body = exchange.after, exchange.after.body[HERO]
    if exchange.struck.outcome.caught:
        return line((fall_words(body), KEY)), line(("alive and stable", KEY))
    chance = percent(death_chance(world.fighter[HERO], body, world.rules))
    return line((fall_words(body), BAD)), line((f"{chance} die unaided", QUIET))
