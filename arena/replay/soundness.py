"""Whether each record in a replay makes sense by itself: its numbers, words, cells and dice."""

from collections.abc import Callable
from typing import Any

from arena.catalog.fighters import MOST_ATTACKS, MOST_HP, MOST_MISSILES
from arena.catalog.fitting import HIGHEST_MULTIPLIER, LONGEST_TEXT
from arena.catalog.spelling import refuse_controls
from arena.dice.notation import MOST_DICE, MOST_SIDES, Pool
from arena.dice.rollers import faces
from arena.engine import events as ev
from arena.engine.actions import ACTIONS, BODY_CHANGES, MANNERS, TRIALS
from arena.engine.commands import Command
from arena.engine.components import Gift
from arena.engine.conditions import CONDITIONS
from arena.engine.layout import FEATURES, HEIGHT, SAND, WALL, WIDTH, Layout
from arena.engine.live import BY_HAZARD
from arena.engine.setup import MOST_FIGHTERS, SIDES, Largesse, Setup, Wish
from arena.engine.systems.fallen import DYING
from arena.engine.systems.wishes import DEEDS
from arena.errors import Refusal
from arena.rules.body import Body
from arena.rules.fighter import Fighter
from arena.rules.gear import Critical
from arena.rules.morale import MoraleRoll
from arena.rules.strike import Blow
from arena.rules.swing import arms_of
from arena.value import Value

_LARGEST_NUMBER = 10_000_000
_LONGEST_LIST = 2_000
# A career adds to what a fighter file may hold, and a heavy blow multiplies a weapon's dice.
_HEADROOM = 4
_FIGHTER_FIELDS = frozenset(("who", "attacker", "defender", "other", "by", "reader", "target"))


def require(sound: object, otherwise: str) -> None:
    if not sound:
        raise Refusal(otherwise)


class Inspector:
    """Walks through records. Most recur, and each is looked at once."""

    def __init__(self, setup: Setup) -> None:
        require(len(setup.entrants) <= MOST_FIGHTERS, f"there are over {MOST_FIGHTERS} fighters")
        require({each.side for each in setup.entrants} == set(SIDES), "a side has no fighters")
        require(_is_arena(setup.layout), f"the arena is not a walled {WIDTH}x{HEIGHT}")
        self._fighters = {None, *range(len(setup.entrants))}
        self._cells = {
            (x, y)
            for y, row in enumerate(setup.layout)
            for x, glyph in enumerate(row)
            if glyph != WALL
        }
        self._passed: set[object] = set()
        self.inspect(setup)

    def inspect(self, part: object) -> None:
        if part in self._passed:
            return
        if isinstance(part, Value):
            self._inspect_record(part)
        elif isinstance(part, tuple):
            require(len(part) <= _LONGEST_LIST, "a list is too long")
            for each in part:
                self.inspect(each)
        elif isinstance(part, str):
            require(len(part) <= LONGEST_TEXT, "a text is too long")
            refuse_controls(part, "a text")
        elif isinstance(part, int):
            require(abs(part) <= _LARGEST_NUMBER, "a number is too large")
        self._passed.add(part)

    def _inspect_record(self, record: Value) -> None:
        for field in record.__struct_fields__:
            part = getattr(record, field)
            # The target of a morale roll is a number to reach.
            if field in _FIGHTER_FIELDS and type(record) is not MoraleRoll:
                require(part in self._fighters, "it names a fighter who is not in the bout")
            elif type(record) is ev.Wavered and field == "kind":
                require({*part} <= self._fighters, "it names a fighter who is not in the bout")
            elif field in ("cell", "aim"):
                require(part is None or part in self._cells, "a cell is outside the arena")
            elif field != "seed" and part not in self._passed:
                self.inspect(part)
                if field == "rolls":
                    require(_fair(part), "a die shows a face that it does not have")
        if type(record) in _RULES:
            holds, otherwise = _RULES[type(record)]
            require(holds(record), otherwise)


def _is_arena(layout: Layout) -> bool:
    return (
        [len(row) for row in layout] == [WIDTH] * HEIGHT
        and set("".join(layout)) <= {SAND, WALL, *FEATURES.values()}
        and set(layout[0] + layout[-1] + "".join(row[0] + row[-1] for row in layout)) == {WALL}
    )


def _fair(rolls: ev.Rolls) -> bool:
    return all(1 <= face <= sides <= MOST_SIDES for _, sides, face in rolls)


def _pool(pool: Pool) -> bool:
    sides = [each if isinstance(each, int) else each.sides for each in pool.dice]
    return pool.count <= _HEADROOM * MOST_DICE and all(1 <= each <= MOST_SIDES for each in sides)


def _critical(critical: Critical) -> bool:
    return 1 <= critical.threat <= 20 and 1 <= critical.multiplier <= HIGHEST_MULTIPLIER


def _fighter(fighter: Fighter) -> bool:
    arms = arms_of(fighter)
    return (
        bool(fighter.name.strip())
        and 1 <= fighter.hp <= _HEADROOM * MOST_HP
        and fighter.level >= 0
        and len(fighter.carried) <= _HEADROOM * MOST_MISSILES
        and min(fighter.strength, fighter.constitution) >= 0
        and max(fighter.strength, fighter.constitution) <= MOST_HP
        and len(arms) <= MOST_ATTACKS
        and all(arm.damage.count <= MOST_DICE for arm in (*arms, *fighter.carried))
    )


def _body(body: Body) -> bool:
    return (
        max(1, body.life) <= body.max_life <= _HEADROOM * MOST_HP
        and 0 <= body.vigor <= body.max_vigor <= _HEADROOM * MOST_HP
        and 0 <= body.pool <= _HEADROOM * MOST_HP
        and (body.life > 0 or body.state != "standing")
    )


def _command(command: Command) -> bool:
    action = ACTIONS.get(command.verb)
    return (
        action is not None
        and action.aimed == (command.target is not None)
        and (action.at != "cell" or bool(command.cell))
    )


def _swing(event: ev.Struck | ev.Tried) -> bool:
    """Which dice a roll takes, and how many, is up to the rules."""
    attack, defense, confirm = (
        bool(faces(event.rolls, purpose)) for purpose in ("attack", "defense", "confirm")
    )
    return (
        (attack or event.hit)
        and defense == (attack and event.reasons.contested)
        and (attack or not confirm)
        and (
            event.how == BY_HAZARD and not attack
            if event.attacker is None
            else event.how in MANNERS
        )
    )


def _check(event: ev.Checked | ev.Reading) -> bool:
    check, rolls = event.check, event.rolls
    return bool(faces(rolls, check.purpose)) and bool(faces(rolls, "resist")) == check.opposed


def _fared(event: ev.Fared) -> bool:
    return event.why == DYING or event.why in BODY_CHANGES


def _ordered(event: ev.Ordered) -> bool:
    everyone = len(event.bonuses)
    rolled = len(faces(event.rolls, "initiative"))
    return sorted(event.order) == list(range(everyone)) and rolled >= everyone


_RULES: dict[type, tuple[Callable[[Any], bool], str]] = {
    Pool: (_pool, "the dice are beyond the limits"),
    Critical: (_critical, "a critical is beyond the limits"),
    Fighter: (_fighter, "a fighter is beyond the limits"),
    Body: (_body, "a fighter's hit points are impossible"),
    Blow: (
        lambda blow: min(blow.soaked, blow.resisted, blow.harm) >= 0,
        "a blow's damage is impossible",
    ),
    ev.Sapped: (lambda sapped: 0 <= sapped.left <= MOST_HP, "a score is impossible"),
    ev.Wavered: (lambda it: bool(it.kind and it.alarms and it.rolls), "a morale check is empty"),
    Wish: (
        lambda it: it.deed in DEEDS and it.how in DEEDS[it.deed].variants(),
        "a wish is unknown",
    ),
    Command: (_command, "a command is unknown, or has the wrong target"),
    ev.Struck: (_swing, "a swing has the wrong rolls"),
    ev.Tried: (_swing, "a swing has the wrong rolls"),
    ev.Checked: (
        lambda it: it.check.purpose in TRIALS and _check(it),
        "a check has the wrong rolls",
    ),
    ev.Reading: (_check, "a check has the wrong rolls"),
    ev.Ordered: (_ordered, "initiative has the wrong rolls"),
    ev.Changed: (lambda it: {*it.gained, *it.lost} <= CONDITIONS.keys(), "a condition is unknown"),
    ev.Whiffed: (lambda whiffed: whiffed.how in MANNERS, "an attack is unknown"),
    ev.Fared: (_fared, "a body changes for no known reason"),
    ev.Worn: (lambda worn: min(worn.armor, worn.helmet) >= 0, "wear is below 0"),
    Gift: (
        lambda gift: gift.gold >= 0 and (gift.kind == "coins") == bool(gift.gold),
        "a gift is impossible",
    ),
    Largesse: (lambda largesse: largesse.purse >= 0, "a purse is below 0"),
    ev.Threw: (lambda threw: min(threw.missile, threw.left) >= 0, "a count is below 0"),
}
