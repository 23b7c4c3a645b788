"""What a move can lead to between two fighters, found by rehearsing it on the real engine.

The sand shrinks to a lane: the gap between the two, and what each has at their back. A sketch
holds no numbers, so all fighters of one build share it. A `Threat` gives each roll its chance.

Most conditions change only the numbers. A move is rehearsed once with all of those held, to see
which are left at each roll and at the end, and that serves for any of them.
"""

from functools import cache, lru_cache, partial

from msgspec.structs import replace

from arena.dice.notation import Pool
from arena.dice.rollers import OpenDice
from arena.engine.actions import ACTIONS
from arena.engine.actions.action import Action, Bound
from arena.engine.actions.missiles import Loose
from arena.engine.apply import apply
from arena.engine.bout import take_turn
from arena.engine.commands import Command
from arena.engine.components import Quiver
from arena.engine.conditions import Condition
from arena.engine.events import Changed, Moved, WoundUp
from arena.engine.grid import Cell, distance
from arena.engine.layout import SAND, WALL
from arena.engine.legality import if_legal, unbarred
from arena.engine.modifiers import Manner, Trial
from arena.engine.rehearsal import Rehearsal, RehearsedDice, telling_margins
from arena.engine.setup import SIDES, Entrant, Setup
from arena.engine.systems.turns import begin_turn
from arena.engine.world import World
from arena.odds.walk import chances
from arena.rules.body import Body
from arena.rules.fighter import Fighter
from arena.rules.gear import Armor, Shield, Weapon
from arena.rules.hazards import Hazard
from arena.rules.knacks import ANSWERING_KNACKS, NO_KNACKS, SHAPING_KNACKS, Knacks, Trait
from arena.rules.ruleset import Ruleset
from arena.tactics import marks
from arena.tactics.marks import Marks
from arena.value import Value

# The position as the one about to move sees it: the gap, their own marks and the other's.
Stand = tuple[int, Marks, Marks]

MOVER, OTHER = 0, 1
# The ways that an attack can go. A trial's are its `telling_margins`.
MISS, HIT = 0, 1

_NO_CONDITION = marks.BACKDROP | marks.MISSILES | marks.CLEAR
_TIMED = marks.conditions_of(marks.PASSIVE & marks.where(lambda each: each.turns))
_HOME = 3, 2
_LANE_LENGTH, _WIDEST_GAP = 32, 24
_MAIL = Armor("", "", 0, bonus=1, soak="light", max_dex=0)
_BUCKLER = Shield("", "", 0, 1, 1)


class MarksChange(Value, frozen=True):
    """A fighter's marks at some moment: those of the stand that are `kept`, and those `given`."""

    kept: Marks
    given: Marks

    def of(self, held: Marks) -> Marks:
        return held & self.kept | self.given


class Gamble(Value, frozen=True):
    """One roll, and the way that it went. `by` attacks, or is to thank for the hazard."""

    what: Manner | Trial | Hazard
    by: int
    way: int
    # It is the other who rolls the trial.
    resisted: bool = False


# The mover's, and the other's.
MarksChanges = tuple[MarksChange, ...]


class Branch(Value, frozen=True):
    gambles: tuple[tuple[Gamble, MarksChanges], ...]
    gap: int
    changes: MarksChanges


class Build(Value, frozen=True):
    """All of a fighter that shapes a turn, as against its numbers."""

    knacks: Knacks
    missiles: tuple[Weapon, ...] = ()


@lru_cache(maxsize=256)
def build_of(knacks: Knacks, missiles: tuple[Weapon, ...]) -> Build:
    shaping = _only(knacks, SHAPING_KNACKS)
    return Build(shaping, tuple([replace(each, ammunition=1) for each in missiles]))


class _Rehearsed(Value, frozen=True):
    branches: tuple[Branch, ...]
    # In any of the branches.
    anyone_pushed: bool


class Sketch:
    """The turns of one build against another."""

    def __init__(self, mover: Build, other: Knacks, rules: Ruleset) -> None:
        self._builds, self._rules = (mover, Build(other)), rules
        self._rehearsed, self._bare_lane = cache(self._rehearse), cache(self._empty_lane)

    def branches(self, verb: str, stand: Stand, answering: bool) -> tuple[Branch, ...]:
        """Every way that a move can go: none, if it is illegal.

        The planner's own move is made as they stand. An answer begins a turn, and may step in.
        """
        gap, mine, theirs = stand
        mine &= marks.SHAPING | marks.BACKDROP | marks.MISSILES
        theirs &= marks.SHAPING | marks.BACKDROP
        on_bare_sand = gap, mine & ~marks.BACKDROP, theirs & ~marks.BACKDROP
        found = self._rehearsed(verb, on_bare_sand, answering)
        if found.anyone_pushed and (mine | theirs) & marks.BACKDROP:
            return self._rehearsed(verb, (gap, mine, theirs), answering).branches
        return found.branches

    def _rehearse(self, verb: str, stand: Stand, answering: bool) -> _Rehearsed:
        world, action = _lane(self, stand), ACTIONS[verb]
        command = if_legal(world, MOVER, verb, OTHER)
        if answering and not (command or isinstance(action, Bound)):
            command = if_legal(world.copy(), MOVER, verb, OTHER, _along(1))
        if not (command or answering) and _beyond_a_lane(action, self._rules):
            supposed = Command(verb, OTHER if action.aimed else None)
            command = supposed if unbarred(world, MOVER, (action,)) else None
        runs = chances(partial(_run, world, stand, command, answering)) if command else {}
        return _Rehearsed(tuple([it.branch() for it in runs]), any(it.pushed for it in runs))

    def lane(self, stand: Stand) -> World:
        """The stand as a world, with the mover on the left."""
        gap, mine, theirs = stand
        world = self._bare_lane(mine & marks.BACKDROP, theirs & marks.BACKDROP).copy()
        apply(world, Moved(OTHER, _along(min(gap, _WIDEST_GAP))))
        for who, own, others in (MOVER, mine, theirs), (OTHER, theirs, mine):
            if own & marks.CONDITION:
                apply(world, Changed(who, _ids(own)))
            if own & marks.BOUND:
                apply(world, WoundUp(who, () if others & marks.CLEAR else (world.cell[1 - who],)))
        slots = [*marks.OF_MISSILE, *[0] * len(self._builds[MOVER].missiles)]
        loaded = [1 if mine & slot else 0 for slot in slots]
        world[Quiver][MOVER] = Quiver(loaded[: len(self._builds[MOVER].missiles)])
        return world

    def _empty_lane(self, behind_mover: Marks, behind_other: Marks) -> World:
        entrants = tuple(
            Entrant(_stand_in(build), side, _along(who), Body(1, 1))
            for who, (build, side) in enumerate(zip(self._builds, SIDES, strict=True))
        )
        world = World(Setup(entrants, self._rules, 0, _layout(behind_mover, behind_other), (0, 0)))
        for who in MOVER, OTHER:
            apply(world, Changed(who, _ids(marks.PASSIVE)))
        return world


_sketch = lru_cache(maxsize=128)(Sketch)
# Every move from a stand starts from one world, which is never changed.
_lane = lru_cache(maxsize=128)(Sketch.lane)


@lru_cache(maxsize=512)
def sketch(mover: Build, other: Build, rules: Ruleset) -> Sketch:
    return _sketch(mover, _only(other.knacks, ANSWERING_KNACKS), rules)


@lru_cache(maxsize=256)
def _beyond_a_lane(action: Action, rules: Ruleset) -> bool:
    """Whether it needs what no stand-in has, such as a wound. The real sand then judges it."""
    if action.needs or isinstance(action, Loose):
        return False
    plain = _sketch(Build(NO_KNACKS), NO_KNACKS, rules)
    lanes = (_lane(plain, (gap, 0, 0)) for gap in range(1, _WIDEST_GAP))
    return not any(if_legal(lane, MOVER, action.verb, OTHER) for lane in lanes)


def _only(knacks: Knacks, names: tuple[str, ...]) -> Knacks:
    return Knacks(**{name: getattr(knacks, name) for name in names})


@lru_cache(maxsize=256)
def _stand_in(build: Build) -> Fighter:
    """It has armor and a shield: what a fighter lacks shows on the real sand."""
    return Fighter(
        "", 1, 1, 0, weapon=Weapon("", "", 0, Pool((), 0)), armor=_MAIL, shield=_BUCKLER,
        traits=(Trait("", "", knacks=build.knacks),), carried=build.missiles,
    )  # fmt: skip


@lru_cache(maxsize=64)
def _layout(behind_mover: Marks, behind_other: Marks) -> tuple[str, ...]:
    glyphs = {mark: hazard.glyph for hazard, mark in marks.OF_HAZARD.items()}
    glyphs |= {0: SAND, marks.WALL: WALL}
    rows = [[SAND] * _LANE_LENGTH for _ in range(2 * _HOME[1] + 1)]
    for (x, y), backdrop in (_along(-1), behind_mover), (_along(2), behind_other):
        rows[y][x] = glyphs[backdrop]
    return tuple(map("".join, rows))


def _along(cells: int) -> Cell:
    return _HOME[0] + cells, _HOME[1]


def _ids(held: Marks) -> tuple[str, ...]:
    return tuple([each.id for each in marks.conditions_of(held)])


class _Sketching(Rehearsal):
    """Notes each roll for a `Threat` to weigh. Nobody is hurt."""

    def __init__(self, world: World, stand: Stand, dice: OpenDice) -> None:
        super().__init__(world, RehearsedDice(dice))
        self._released = bool(stand[1] & marks.BOUND)
        self._stood = world.cell[MOVER], world.cell[OTHER]
        self._given = [0, 0]
        self._gambles: list[tuple[Gamble, MarksChanges]] = []

    def branch(self) -> Branch:
        gap = self.world.apart(MOVER, OTHER)
        return Branch(tuple(self._gambles), gap, self._changes())

    @property
    def pushed(self) -> bool:
        return any(type(each) is Moved and each.how == "pushed" for each in self.events)

    def gain(self, who: int, *conditions: Condition) -> None:
        self._given[who] |= marks.marks_of(conditions)
        # One that is held only for the sketch's sake has its turns counted afresh.
        self.lose(who, *_TIMED.intersection(conditions))
        super().gain(who, *conditions)

    def _changes(self) -> MarksChanges:
        """How the marks of each of the two are by now."""
        world, changes = self.world, []
        cells = world.cell[MOVER], world.cell[OTHER]
        lost = marks.CRAMP if cells == self._stood else marks.CRAMP | marks.PLACE
        gap = distance(*cells)
        for who in MOVER, OTHER:
            held = marks.marks_of(world.conditions[who])
            kept = (held | _NO_CONDITION) & ~lost
            if self._released and who == OTHER:
                kept &= ~marks.CLEAR
            cramp = marks.CRAMP if gap < world.reach[who] else 0
            changes.append(MarksChange(kept, held & self._given[who] | cramp))
        return tuple(changes)

    def _note(
        self, what: Manner | Trial | Hazard, by: int, ways: int, resisted: bool = False
    ) -> int:
        way = self.fork(ways) if ways > 1 else HIT
        self._gambles.append((Gamble(what, by, way, resisted), self._changes()))
        return way

    def check(self, who: int, other: int | None, trial: Trial) -> int:
        margins = telling_margins(trial)
        return margins[self._note(trial, MOVER, len(margins), resisted=who == OTHER)]

    def suffer(self, who: int, hazard: Hazard) -> None:
        self._note(hazard, 1 - who, 1)

    def _swing(self, who: int, target: int, manner: Manner) -> bool:
        return self._note(manner, who, 2) == HIT


def _run(world: World, stand: Stand, move: Command, answering: bool, dice: OpenDice) -> _Sketching:
    stage = _Sketching(world, stand, dice)
    if answering:
        begin_turn(stage, MOVER, 1)
    take_turn(stage, MOVER, move)
    return stage
