"""The one place where events change the world: in play, on resuming and in a replay."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from msgspec.json import encode
from msgspec.structs import replace

from arena.engine import events as ev
from arena.engine.components import (
    Alarms,
    Blood,
    Countdown,
    Exhaustion,
    FellIn,
    Gift,
    Grip,
    Quiver,
    Remedies,
    Reputation,
    Soaked,
    SpentMissile,
    Stalling,
    Tributes,
    Whiffs,
    WindUp,
    Winnings,
)
from arena.engine.conditions import CONDITIONS, PARALYSED, Condition, Held
from arena.engine.layout import beside_hazards
from arena.engine.setup import Setup
from arena.engine.world import World
from arena.rules.afflictions import with_score
from arena.rules.body import Body
from arena.rules.fighter import Fighter
from arena.rules.wear import after_blow
from arena.value import first_copy

# No fighters can roll enough in so few turns to matter, and most bouts are soon over.
_UNMEASURED_TURNS = 200


def apply(world: World, event: ev.Event) -> None:
    EFFECTS[type(event)](world, event)


def world_after(setup: Setup, turns: Iterable[ev.Turn]) -> World:
    world = World(setup)
    for turn in turns:
        for event in turn:
            apply(world, event)
    return world


def _ordered(world: World, event: ev.Ordered) -> None:
    world.order = event.order


def _began(world: World, event: ev.Began) -> None:
    world.round = event.round
    world.actor = event.who


def _acted(world: World, event: ev.Acted) -> None:
    who, command = event.who, event.command
    if world.conditions[who] and (timed := world[Countdown].get(who)):
        world[Countdown][who] = Countdown([(each, left - 1) for each, left in timed])
    # As written there are no habits to be seen, and no intents.
    if not world.as_written:
        form = world.reputation(who)
        verbs = form.verbs if command.verb in form.verbs else form.verbs | {command.verb}
        footwork = form.footwork
        steps = command.cell is not None
        if not footwork and steps is not footwork and world.engaged(who):
            footwork = steps
        heedless = footwork is False and (form.heedless or _ill_placed(world, who, command.target))
        world[Reputation][who] = Reputation(command, verbs, footwork, heedless)
        world[ev.Intended].pop(who, None)


def _ill_placed(world: World, who: int, target: int | None) -> bool:
    if target is None:
        return False
    cramped = world.apart(who, target) < world.reach[who]
    return cramped or world.cell[who] in beside_hazards(world.layout)


def _moved(world: World, event: ev.Moved) -> None:
    who = event.who
    left, there = world.cell[who], world.at.get(event.cell)
    if world.at.get(left) == who:
        del world.at[left]
        world.at[event.cell] = who
        if event.how == "swapped" and there is not None:
            world.at[left], world.cell[there] = there, left
    world.cell[who] = event.cell


def _struck(world: World, event: ev.Struck) -> None:
    _rolled(world, event)
    blow, who = event.blow, event.defender
    if not blow.hit and event.outcome.body is world.body[who]:
        return
    if blow.soaked:
        _add(world, Soaked, who, blow.soaked)
    if harm := blow.harm:
        cell = world.cell[who]
        world.put(cell, Blood((world.on(cell, Blood) or 0) + harm))
    if event.outcome.body != world.body[who]:
        _set_body(world, who, event.outcome.body)
    if event.outcome.splintered:
        world.fighter[who] = after_blow(world.fighter[who], event.outcome, world.rules)


def _changed(world: World, event: ev.Changed) -> None:
    who = event.who
    world.conditions[who], gained, lost = _change(world.conditions[who], event.gained, event.lost)
    for condition in lost:
        if condition.turns:
            timed = world[Countdown].get(who, ())
            world[Countdown][who] = Countdown([each for each in timed if each[0] is not condition])
        if condition is PARALYSED:
            world[Grip].pop(who, None)
        if condition.commits:
            world[WindUp].pop(who, None)
            world[ev.Intended].pop(who, None)
    for condition in gained:
        if condition.turns:
            timed = world[Countdown].get(who, ())
            world[Countdown][who] = Countdown([*timed, (condition, condition.turns)])
        if condition.pins or condition.compels:
            world[ev.Intended].pop(who, None)
        if condition.withdraws:
            _drop_intents(world, who)
            world.muster()


@lru_cache(maxsize=1024)
def _change(
    held: Held, gained_ids: tuple[str, ...], lost_ids: tuple[str, ...]
) -> tuple[Held, list[Condition], list[Condition]]:
    """What is then held, gained and lost. Other caches find a shared set the quicker."""
    gained, lost = ([CONDITIONS[each] for each in ids] for ids in (gained_ids, lost_ids))
    return first_copy(held.difference(lost).union(gained)), gained, lost


def _wound_up(world: World, event: ev.WoundUp) -> None:
    world[WindUp][event.who] = WindUp(event.cells)


def _intended(world: World, event: ev.Intended) -> None:
    _rolled(world, event)
    world[ev.Intended][event.who] = event


def _drawn(world: World, event: ev.Drawn) -> None:
    if intent := world[ev.Intended].get(event.who):
        command = replace(intent.command, target=event.target)
        world[ev.Intended][event.who] = replace(intent, command=command)


def _threw(world: World, event: ev.Threw) -> None:
    left = list(world[Quiver][event.who])
    left[event.missile] = event.left
    world[Quiver][event.who] = Quiver(left)
    missile = world.fighter[event.who].missiles[event.missile]
    world.put(event.cell or world.cell[event.target], SpentMissile(missile.name))


def _dosed(world: World, event: ev.Dosed) -> None:
    left = world.remedies(event.who)
    if event.remedy == "spell":
        world[Remedies][event.who] = Remedies(left.spells - 1, left.potions)
    else:
        world[Remedies][event.who] = Remedies(left.spells, left.potions - 1)


def _gripped(world: World, event: ev.Gripped) -> None:
    world[Grip][event.who] = Grip(event.by, event.turns)


def _sapped(world: World, event: ev.Sapped) -> None:
    world.fighter[event.who] = with_score(world.fighter[event.who], event.score, event.left)


def _wavered(world: World, event: ev.Wavered) -> None:
    for who in event.kind:
        world[Alarms][who] = Alarms([*world[Alarms].get(who, ()), *event.alarms])


def _whiffed(world: World, event: ev.Whiffed) -> None:
    _add(world, Whiffs, event.who, 1)


def _worn(world: World, event: ev.Worn) -> None:
    world.fighter[event.who] = _with_wear(world.fighter[event.who], event.armor, event.helmet)


@lru_cache(maxsize=256)
def _with_wear(fighter: Fighter, armor: int, helmet: int) -> Fighter:
    return replace(
        fighter,
        armor=fighter.armor and replace(fighter.armor, wear=armor),
        helmet=fighter.helmet and replace(fighter.helmet, wear=helmet),
    )


def _fared(world: World, event: ev.Fared) -> None:
    if event.exhaustion:
        _add(world, Exhaustion, event.who, event.exhaustion)
    _set_body(world, event.who, event.body)


def _swayed(world: World, event: ev.Swayed) -> None:
    world.favour[event.side] = event.favour


def _granted(world: World, event: ev.Granted) -> None:
    world[ev.Granted][world.actor] = event


def _tossed(world: World, event: ev.Tossed) -> None:
    world.put(event.cell, event.gift)
    world[Tributes][event.who] = Tributes([*world[Tributes].get(event.who, ()), event.gift])


def _gathered(world: World, event: ev.Gathered) -> None:
    world.lift(world.cell[event.who], Gift)
    world[Winnings][event.who] = Winnings([*world[Winnings].get(event.who, ()), event.gift])


def _stalled(world: World, event: ev.Stalled) -> None:
    world[Stalling][event.who] = Stalling(event.turns)


def _taken_over(world: World, event: ev.TakenOver) -> None:
    world.rules, world.seed = event.rules, event.seed
    world.body = dict(enumerate(event.bodies))
    for who, fighter in enumerate(event.fighters):
        world.fighter[who] = fighter
        left = [*world[Quiver].get(who, ()), *[0] * len(fighter.missiles)]
        world[Quiver][who] = Quiver(left[: len(fighter.missiles)])
    world[ev.Intended].clear()
    world.muster()


def _ended(world: World, event: ev.Ended) -> None:
    world.ending = event
    world[ev.Intended].clear()


def _set_body(world: World, who: int, body: Body) -> None:
    was = world.body[who]
    world.body[who] = body
    if (was.state == "standing") != (body.state == "standing"):
        world.muster()
    if was.state != body.state and not world.as_written:
        _drop_intents(world, who)
        if was.state == "standing":
            world[FellIn][who] = FellIn(world.round)


def _drop_intents(world: World, who: int) -> None:
    """Their own plan, and every plan that would follow them, no longer holds."""
    intents = world[ev.Intended]
    for other, intent in list(intents.items()):
        if who == other or (who == intent.command.target and not intent.cells):
            del intents[other]


def _add(world: World, kind: type[int], who: int, amount: int) -> None:
    world[kind][who] = kind(world[kind].get(who, 0) + amount)


def _rolled(world: World, event: ev.Event) -> None:
    """Dice and their reasons are what can make a bout too long to record."""
    if world.round * len(world.side) > _UNMEASURED_TURNS:
        world.record_bytes += len(encode(event))


EFFECTS: dict[type, Callable[[World, Any], None]] = {
    ev.Ordered: _ordered,
    ev.Began: _began,
    ev.Acted: _acted,
    ev.Moved: _moved,
    ev.Struck: _struck,
    ev.Tried: _rolled,
    ev.Checked: _rolled,
    ev.Changed: _changed,
    ev.WoundUp: _wound_up,
    ev.Intended: _intended,
    ev.Drawn: _drawn,
    ev.Threw: _threw,
    ev.Dosed: _dosed,
    ev.Gripped: _gripped,
    ev.Sapped: _sapped,
    ev.Wavered: _wavered,
    ev.Whiffed: _whiffed,
    ev.Worn: _worn,
    ev.Fared: _fared,
    ev.Swayed: _swayed,
    ev.Granted: _granted,
    ev.Tossed: _tossed,
    ev.Gathered: _gathered,
    ev.Stalled: _stalled,
    ev.TakenOver: _taken_over,
    ev.Ended: _ended,
}
