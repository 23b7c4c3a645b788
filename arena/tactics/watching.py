"""What `expert` knows of a foe: what anyone in the stands could see, and an intent it has read."""

from collections.abc import Iterator
from functools import lru_cache

from arena.engine.actions import ACTIONS, HEAVY, presumed
from arena.engine.actions.attacks import LONGEST_RUN
from arena.engine.components import Quiver, Whiffs
from arena.engine.events import Intended
from arena.engine.grid import Cell, around, behind, between, distance, neighbours
from arena.engine.intents import marked_cells, quarry
from arena.engine.layout import Layout, hazards_on
from arena.engine.modifiers import flanked, on_the_brink
from arena.engine.reach import can_move
from arena.engine.systems.movement import gained_by_step, shuns
from arena.engine.world import World
from arena.rules.hazards import Hazard
from arena.tactics import long_game, marks
from arena.tactics.marks import Marks
from arena.tactics.outlook import BUSY, UNKNOWN, WILY
from arena.tactics.paths import nearest_foe
from arena.tactics.sketch import Stand
from arena.tactics.styles import STYLES

_OPENING = 2
_TRICKS = frozenset([verb for verb, action in ACTIONS.items() if action.trial and action.at_a_foe])


class WatchedFoe:
    """One foe, as seen by a fighter who is choosing among cells."""

    def __init__(self, world: World, who: int, foe: int) -> None:
        self._world, self._who, self.foe = world, who, foe
        self._there = world.cell[foe]
        self._beside, self._brinks = around(self._there), _brinks(world.layout)
        self._marked = marked_cells(world, foe)
        self._my_reach, self._their_reach = world.reach(who), world.reach(foe)
        self._mine = _marks(world, who) & ~marks.STANCE
        self._theirs = marks.marks_of(world.conditions[foe])
        if self._marked:
            self._theirs = _marks(world, foe)
        self._flanking = len(world.team["a"]) + len(world.team["b"]) > 2 and not world.as_written
        self.intent = self._intent()

    def stand(self, cell: Cell, stepping: Marks = 0) -> Stand:
        world, who, foe, there = self._world, self._who, self.foe, self._there
        gap = distance(cell, there)
        mine, theirs = self._mine | stepping, self._theirs
        if gap == 1 and not world.as_written:
            theirs |= _backdrop(world, foe, behind(there, cell))
            if self._flanking and flanked(world, who, foe, there, cell):
                mine |= marks.FLANK
        if gap <= self._my_reach:
            if self._flanking and flanked(world, foe, who, cell):
                theirs |= marks.FLANK
            elif on_the_brink(world, foe, cell):
                theirs |= marks.ON_BRINK
        if cell in self._brinks and not mine & marks.FLANK and self.brink(cell):
            mine |= marks.ON_BRINK
        if theirs & marks.BOUND and cell not in self._marked:
            mine |= marks.CLEAR
        return gap, mine, theirs

    @property
    def may_pounce(self) -> bool:
        """They have declared nothing, are free to move, and are near enough to run in."""
        world, near = self._world, self._their_reach + LONGEST_RUN
        free = self.intent in (UNKNOWN, WILY) and can_move(world, self.foe)
        return free and world.apart(self._who, self.foe) <= near

    @property
    def holds_back(self) -> bool:
        """They wait on guard for me to come."""
        return self.may_pounce and bool(self._theirs & marks.RIPOSTING)

    def intent_at(self, cell: Cell) -> str:
        return BUSY if self._marked and cell not in self._marked else self.intent

    def brink(self, cell: Cell) -> Marks:
        """The hazard that the foe could step round and push this fighter into, if there is one."""
        for post, mark in self._brinks.get(cell, ()):
            if post == self._there or (post in self._beside and self._world.free(post)):
                return mark
        return 0

    def lure(self, cell: Cell) -> Marks:
        """The hazard that the foe could be pushed into next turn, once they have come at me."""
        if self._marked or self.intent == BUSY:
            return 0
        world, there = self._world, self._there
        gap, reach = distance(cell, there), self._their_reach
        if gap > reach + 1:
            return 0
        if gap > reach and not world.free(there := between(there, cell)[0]):
            return 0
        for post, mark in self._brinks.get(there, ()):
            near = post == cell or post in around(cell)
            if near and (world.free(post) or post == world.cell[self._who]):
                return mark
        return 0

    def _intent(self) -> str:
        world, who, foe = self._world, self._who, self.foe
        if foe not in world[Intended] and not self._marked:
            nearest = world.apart(foe, nearest_foe(world, foe))
            if world.apart(foe, who) > max(nearest, world.reach(foe)):
                return BUSY
            return UNKNOWN if _TRICKS.isdisjoint(world.reputation(foe).verbs) else WILY
        read = world.read_intent(who, foe)
        if not self._marked and quarry(world, foe) != who:
            return read.verb if read and not ACTIONS[read.verb].aimed else BUSY
        return presumed(None if read and read.verb in long_game.VERBS else read).verb


def stepping_marks(world: World, who: int, cell: Cell) -> Marks:
    gained = gained_by_step(world, who, cell)
    return marks.marks_of(frozenset(gained)) if gained else 0


def would_dodge(world: World, who: int, foe: int, cell: Cell, blow: tuple[Cell, ...]) -> bool:
    """Whether the foe can and will step off a blow wound up from this cell.

    One who declares nothing is taken to, unless they have shown that they never step.
    """
    intent, read = world[Intended].get(foe), world.read_intent(who, foe)
    if not can_move(world, foe) or marked_cells(world, foe):
        return False

    def ways_out() -> Iterator[Cell]:
        return (it for it in neighbours(world.cell[foe]) if it not in blow and world.free(it))

    if intent is None:
        form = world.reputation(foe)
        # They may be shamming. Where armor soaks, a heavy blow in answer would decide the bout.
        losing = world.round > _OPENING and world.body[who].hp < world.body[foe].hp
        dares = form.heedless and (losing or not world.rules.soaks)
        tried = dares or HEAVY.verb in world.reputation(who).verbs
        if tried and form.footwork is False and who not in world[Whiffs]:
            return False
        return any(way != cell for way in ways_out())
    prey, style = quarry(world, foe), STYLES.get(world.fighter[foe].style)
    if prey is not None and prey != who:
        return True
    if style and not style.dodges and who not in world[Whiffs]:
        return False
    if prey is None:
        return read is None or any(ways_out())
    return any(0 < distance(way, cell) <= world.reach(foe) for way in ways_out())


def _marks(world: World, who: int) -> Marks:
    held = marks.marks_of(world.conditions[who])
    return held if world.as_written else held | marks.in_hand(world[Quiver].get(who, ()))


def _backdrop(world: World, who: int, beyond: Cell) -> Marks:
    """What a fighter would be pushed into. Sand is no mark."""
    if world.solid(beyond) or shuns(world, who, beyond):
        return marks.WALL
    hazard = world.on(beyond, Hazard)
    return marks.OF_HAZARD[hazard] if hazard else 0


@lru_cache(maxsize=512)
def _brinks(layout: Layout) -> dict[Cell, list[tuple[Cell, Marks]]]:
    """For each cell beside a hazard: where a push into it would come from, and its mark."""
    brinks: dict[Cell, list[tuple[Cell, Marks]]] = {}
    for site, hazard in hazards_on(layout):
        for cell in neighbours(site):
            brinks.setdefault(cell, []).append((behind(cell, site), marks.OF_HAZARD[hazard]))
    return brinks
