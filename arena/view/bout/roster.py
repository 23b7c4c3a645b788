"""Everyone in the bout, in the order of their turns, in as much detail as there is room for."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from arena.engine.world import World
from arena.rules.body import Body
from arena.tactics.round_ahead import turn_order, turns_after
from arena.view.bout.gear import arms_line, chief_cushion, cushions, protection
from arena.view.bout.notes import RULE_MARK, own_rules
from arena.view.bout.status import Status, status
from arena.view.bout.tiles import Spotlight
from arena.view.cast import ACTING, TARGETED, Cast, cast_of
from arena.view.palette import BONE, FADED, GOLD, KEY, QUIET, SHADE, STEEL, WHITE, ink
from arena.view.picture import Line, Picture, fit, flow, heading, line, width_of, wrap

NOW, NEXT, CUSHION = "▶", "›", "◆"

_BAR = {"a": "#1f4f87", "b": "#70201a"}
_LEAST_NAME = 6
# What a row keeps for intent and state, and what it needs to name a target in full.
_LEAST_STATUS, _NAMING_STATUS = 18, 28
_INDENT = 3


class Roster(NamedTuple):
    rows: Picture
    # The fighter on each row from the top, as far as there is just one.
    owners: list[int | None]
    # Whether it has had room for their gear.
    with_gear: bool = False


_NOBODY = Roster([], [])


class _Columns(NamedTuple):
    name: int
    health: int
    # Whether health is given out of the most that it can be.
    out_of: bool
    cushion: int
    status: int


def next_to_act(world: World, actor: int) -> int | None:
    return next(filter(world.in_fight, turns_after(world, actor)), None)


def draw_roster(
    world: World, spotlight: Spotlight, width: int, height: int, room_for_gear: int
) -> Roster:
    """Gear is added only while the whole stays within `room_for_gear` rows."""
    order = turn_order(world)
    if len(order) <= height:
        return _listed(world, order, spotlight, width, height, room_for_gear)
    names = [world.fighter[who].name for who in order]
    for alone in ([who for who in order if names.count(world.fighter[who].name) == 1], []):
        mob = _mob(world, [who for who in world.side if who not in alone], spotlight, width)
        if (room := height - len(mob)) > len(alone):
            break
    rows, owners, _ = _listed(world, tuple(alone), spotlight, width, room, 0) if alone else _NOBODY
    rows = rows + mob
    if len(rows) > height:
        rows[height - 1 :] = [line(("  and more: ", QUIET), ("x", KEY), (" shows each", QUIET))]
    return Roster(rows, owners)


def _listed(
    world: World,
    order: tuple[int, ...],
    spotlight: Spotlight,
    width: int,
    height: int,
    room_for_gear: int,
) -> Roster:
    cast = cast_of(world.setup)
    cushion = chief_cushion(world.rules)
    figures = {
        who: cushions(world.fighter[who], world.body[who].pool, world.rules).get(cushion, "")
        for who in order
    }
    widest, two_rows = max(map(len, figures.values())), height > 2 * len(order)
    columns = _columns(cast, width, widest, bool(world.rules.vigor), two_rows)
    markers = _markers(world, spotlight.actor)
    by_name = columns.status >= _NAMING_STATUS
    statuses = {who: status(world, cast, spotlight.viewer, who, by_name=by_name) for who in order}
    heads = {
        who: line(
            (markers.get(who, " "), KEY),
            _token(cast, who, spotlight),
            _gauge(cast, who, world.body[who], world.in_fight(who), columns),
            _cushion(figures[who] if world.body[who].state != "dead" else "", columns.cushion),
        )
        for who in order
    }
    top = [_heading(cushion, columns, width)] if height > len(order) else []
    entries = {who: _entry(heads[who], statuses[who], width) for who in order}
    _squeeze(entries, heads, statuses, width, height - len(top))
    with_gear = _enrich(entries, world, width, room_for_gear - len(top))
    return Roster(
        top + [row for rows in entries.values() for row in rows],
        [None] * len(top) + [who for who, rows in entries.items() for _ in rows],
        with_gear,
    )


def _markers(world: World, actor: int | None) -> dict[int | None, str]:
    return {} if actor is None else {next_to_act(world, actor): NEXT, actor: NOW}


def _token(cast: Cast, who: int, spotlight: Spotlight) -> Line:
    if who in (spotlight.actor, spotlight.target):
        return line((cast.glyphs[who], ACTING if who == spotlight.actor else TARGETED))
    return cast.token(who)


@lru_cache(maxsize=32)
def _columns(cast: Cast, width: int, cushion_figure: int, vigor: bool, two_rows: bool) -> _Columns:
    """With `two_rows` for each fighter, a long name may push the status down to the second."""
    entrants = cast.setup.entrants
    name = max(
        width_of(cast.name(who)) + len(_rule_mark(cast, who)) for who in range(len(entrants))
    )
    cushion = cushion_figure + 2 if cushion_figure else 0
    most = max(len(str(each.body.max_life)) for each in entrants)
    health = max(most, len("-9"))
    if vigor:
        health += 1 + max(len(str(each.body.max_vigor)) for each in entrants)
    # The marker, the letter and the spaces between the columns.
    room = width - cushion - health - 6
    out_of = not vigor and room - name - 1 - most >= _LEAST_STATUS
    if out_of:
        health, room = health + 1 + most, room - 1 - most
    longest = room if two_rows else room - _LEAST_STATUS + 2
    name = max(_LEAST_NAME, min(name, longest), room - 2 * _LEAST_STATUS)
    return _Columns(name, health, out_of, cushion, room - name)


def _rule_mark(cast: Cast, who: int) -> str:
    return RULE_MARK if own_rules(cast.setup, who) else ""


@lru_cache(maxsize=32)
def _heading(cushion: str, columns: _Columns, width: int) -> Line:
    names = "hp".rjust(columns.name + columns.health - 7)
    names += f"  {CUSHION}{cushion}" if columns.cushion else ""
    return heading(" Turn order", names, "intent ", width)


def health_words(body: Body, *, out_of: bool = False) -> str:
    if body.max_vigor:
        return f"{body.vigor}+{body.life}" if body.state == "standing" else str(body.life)
    return f"{body.life}/{body.max_life}" if out_of else str(body.life)


@lru_cache(maxsize=256)
def _gauge(cast: Cast, who: int, body: Body, in_fight: bool, columns: _Columns) -> Line:
    """The name and the hit points, written over a bar of what is left."""
    mark, figure = _rule_mark(cast, who), health_words(body, out_of=columns.out_of)
    name = cast.short_label(who, columns.name - len(mark)) + mark
    # A fall far below 0 takes more digits than the column has.
    figure = f"{figure:>{columns.health}} " if len(figure) <= columns.health else figure
    words = f"{name}{' ' * (columns.name - cell_len(name))} {figure}"
    if not in_fight:
        return line(" ", (words, ink(FADED, SHADE)))
    share = body.health / body.max_health
    fullest = len(words) - 1 if share < 1 else len(words)
    filled = max(1, min(fullest, round(share * len(words))))
    colour = _BAR[cast.setup.entrants[who].side]
    return line(
        " ",
        (words[:filled], ink(WHITE, colour, bold=True)),
        (words[filled:], ink(BONE if 4 * share > 1 else GOLD, SHADE, bold=True)),
    )


def _cushion(figure: str, width: int) -> Line:
    return line(((f" {CUSHION}{figure}" if figure else "").ljust(width) + " ", ink(STEEL)))


@lru_cache(maxsize=256)
def _entry(head: Line, now: Status, width: int) -> tuple[Line, ...]:
    indent = width_of(head)
    if any(width_of(part) > width - indent for part in now.parts):
        return head, *[line(" " * _INDENT, row) for row in flow(now.parts, width - _INDENT, ", ")]
    first, *rest = flow(now.parts, width - indent, ", ") or [()]
    return line(head, first), *[line(" " * indent, row) for row in rest]


def _squeeze(
    entries: dict[int, tuple[Line, ...]],
    heads: dict[int, Line],
    statuses: dict[int, Status],
    width: int,
    height: int,
) -> None:
    """Until all fit, the longest entry is cut down to one row."""
    while sum(map(len, entries.values())) > height:
        who = max(entries, key=lambda each: len(entries[each]))
        entries[who] = (line(heads[who], statuses[who].terse(width - width_of(heads[who]))),)


def _enrich(entries: dict[int, tuple[Line, ...]], world: World, width: int, height: int) -> bool:
    """Everyone's protection, then their arms, then a gap, as long as all can have it."""
    spare = height - sum(map(len, entries.values()))
    kinds = spare // len(entries)
    for who in entries if kinds > 0 else ():
        details = [protection(world, who), arms_line(world, who), ()][:kinds]
        entries[who] += tuple([_indented(detail, width) for detail in details])
    return kinds > 0


@lru_cache(maxsize=256)
def _indented(detail: Line, width: int) -> Line:
    return wrap(line(" " * _INDENT, detail), width, _INDENT, phrases=True)[0] if detail else ()


def _mob(world: World, members: list[int], spotlight: Spotlight, width: int) -> Picture:
    """Too many for a row each: those of one name share it, and have a letter and a figure each."""
    cast, markers = cast_of(world.setup), _markers(world, spotlight.actor)

    def chip(who: int) -> Line:
        body, now = world.body[who], status(world, cast, spotlight.viewer, who, by_name=False)
        health = line(f" {health_words(body):<2}") if body.state == "standing" else ()
        state = line(" ", now.states[0]) if now.states else ()
        return line((markers.get(who, " "), KEY), _token(cast, who, spotlight), health, state)

    kinds: dict[tuple[str, str], list[int]] = {}
    for who in members:
        kinds.setdefault((world.side[who], world.fighter[who].name), []).append(who)
    parts: list[Line] = []
    for first, *twins in kinds.values():
        name = cast.name(first, width // 2)
        if not twins:
            parts.append(line(chip(first), " ", name))
            continue
        living = [who for who in (first, *twins) if world.body[who].state != "dead"]
        dead = len(twins) + 1 - len(living)
        tally = f" x{len(twins) + 1}" + (f", {dead} dead" if dead else "")
        parts += [fit(line(" ", name, (tally, QUIET)), width), *map(chip, living)]
    return flow(parts, width, " ")
