"""What `expert` knows of a foe: what anyone in the stands could see, and an intent it has read."""

from functools import lru_cache

from arena.engine.actions import ACTIONS, HEAVY, cells_under, presumed
from arena.engine.actions.attacks import LONGEST_RUN
from arena.engine.commands import Command
from arena.engine.components import Quiver, Whiffs
from arena.engine.conditions import SUNK
from arena.engine.events import Intended
from arena.engine.grid import Cell, behind, between, distance, neighbours, within
from arena.engine.intents import marked_cells, quarry
from arena.engine.layout import Layout, hazards_on
from arena.engine.modifiers import flanked, on_the_brink
from arena.engine.reach import can_move
from arena.engine.systems.movement import shuns
from arena.engine.world import World
from arena.tactics import long_game, marks
from arena.tactics.marks import Marks
from arena.tactics.outlook import BUSY, UNKNOWN, WILY
from arena.tactics.paths import nearest_foe
from arena.tactics.sketch import Stand
from arena.tactics.styles import STYLES

_OPENING = 2
_TRICKS = frozenset([verb for verb, action in ACTIONS.items() if action.trial and action.at_a_foe])

# How things would be from one cell: the stand, what the foe would do, the hazard that they could
# step round and push me into, and the one that I could push them into once they have come at me.
Sight = tuple[Stand, str, Marks, Marks]
_Posts = list[tuple[Cell, Marks]]


class WatchedFoe:
    """One foe, as seen by a fighter who is choosing among cells."""

    def __init__(self, world: World, who: int, foe: int) -> None:
        self._world, self._who, self.foe = world, who, foe
        self._there = world.cell[foe]
        self._beside, self._brinks = within(self._there), _brinks(world.layout)
        self._marked = marked_cells(world, foe)
        self._my_reach, self._their_reach = world.reach(who), world.reach(foe)
        self._mine = _marks(world, who) & ~marks.STANCE
        self._theirs = _marks(world, foe) if self._marked else marks.marks_of(world.conditions[foe])
        self._flanking = len(world.at) > 2 and not world.as_written
        self.gap = world.apart(who, foe)
        self.intent = self._intent()
        # They have declared nothing, and are free to move.
        self._at_liberty = self.intent in (UNKNOWN, WILY) and can_move(world, foe)
        self.may_pounce = self._at_liberty and self.gap <= self._their_reach + LONGEST_RUN
        self._ways_out: list[Cell] | None = None
        # They wait on guard for me to come.
        self.holds_back = self.may_pounce and bool(self._theirs & marks.RIPOSTING)

    def sight(self, cell: Cell, stepping: Marks) -> Sight:
        world, who, foe, there = self._world, self._who, self.foe, self._there
        gap = distance(cell, there)
        mine, theirs = self._mine | stepping, self._theirs
        if gap <= self._my_reach and not world.free(beyond := behind(there, cell)):
            if gap == 1 and not world.as_written:
                theirs |= _backdrop(world, foe, beyond)
            if on_the_brink(world, foe, cell):
                theirs |= marks.ON_BRINK
        if self._flanking:
            if gap == 1 and flanked(world, who, foe, there, cell):
                mine |= marks.FLANK
            if gap <= self._my_reach and flanked(world, foe, who, cell):
                theirs = theirs & ~marks.ON_BRINK | marks.FLANK
        brink = self._brink(cell) if gap <= 2 and cell in self._brinks else 0
        if brink and not mine & marks.FLANK:
            mine |= marks.ON_BRINK
        intent, lure = self.intent, 0
        if cell not in self._marked:
            if theirs & marks.BOUND:
                mine |= marks.CLEAR
            if self._marked:
                intent = BUSY
            elif intent != BUSY and gap <= self._their_reach + 1:
                comes_to = there if gap <= self._their_reach else between(there, cell)[0]
                lure = self._lure(cell, comes_to) if comes_to in self._brinks else 0
        return (gap, mine, theirs), intent, brink, lure

    def outruns_a_blow(self, cell: Cell) -> bool:
        """Whether they are sure to step clean out of reach of a blow wound up from this cell."""
        world = self._world
        if self._ways_out is None:
            dodges = self._at_liberty and _steps_aside(world, self._who, self.foe)
            self._ways_out = world.steps(self.foe) if dodges else []
        return not within(cell, self._my_reach).issuperset(self._ways_out)

    def _brink(self, cell: Cell) -> Marks:
        for post, mark in self._brinks[cell]:
            if post == self._there or (post in self._beside and self._world.free(post)):
                return mark
        return 0

    def _lure(self, cell: Cell, there: Cell) -> Marks:
        world, near = self._world, within(cell)
        for post, mark in self._brinks[there]:
            if post in near and (world.free(post) or post == world.cell[self._who]):
                return mark if there == self._there or world.free(there) else 0
        return 0

    def _intent(self) -> str:
        world, who, foe = self._world, self._who, self.foe
        if foe not in world[Intended] and not self._marked:
            beyond_reach = self.gap > self._their_reach
            if beyond_reach and self.gap > world.apart(foe, nearest_foe(world, foe)):
                return BUSY
            return UNKNOWN if _TRICKS.isdisjoint(world.reputation(foe).verbs) else WILY
        read = world.seen_intent(who, foe)
        if not self._marked and quarry(world, foe) != who:
            return read.verb if read and not ACTIONS[read.verb].aimed else BUSY
        return presumed(None if read and read.verb in long_game.VERBS else read).verb


def would_dodge(world: World, who: int, foe: int, wind_up: Command) -> bool:
    """Whether the foe can and will step off the blow."""
    if SUNK in world.conditions[foe]:
        # To climb out is to leave the cell.
        return True
    if not can_move(world, foe) or marked_cells(world, foe):
        return False
    cell, blow = wind_up.cell or world.cell[who], cells_under(world, who, wind_up)
    ways_out = (it for it in world.steps(foe) if it not in blow)
    if foe not in world[Intended]:
        return _steps_aside(world, who, foe) and any(way != cell for way in ways_out)
    prey, style = quarry(world, foe), STYLES.get(world.fighter[foe].style)
    if prey is not None and prey != who and world.apart(foe, prey) != world.reach(foe):
        return True
    if style and not style.dodges and who not in world[Whiffs]:
        return False
    if prey is None:
        return world.seen_intent(who, foe) is None or any(ways_out)
    goal = cell if prey == who else world.cell[prey]
    return any(0 < distance(way, goal) <= world.reach(foe) for way in ways_out)


def _steps_aside(world: World, who: int, foe: int) -> bool:
    """One who declares nothing is taken to, unless they have shown that they never step."""
    form = world.reputation(foe)
    if form.footwork is not False or who in world[Whiffs]:
        return True
    # They may be shamming. Where armor soaks, a heavy blow in answer would decide the bout.
    losing = world.round > _OPENING and world.body[who].hp < world.body[foe].hp
    dares = form.heedless and (losing or not world.rules.soaks)
    return not (dares or HEAVY.verb in world.reputation(who).verbs)


def _marks(world: World, who: int) -> Marks:
    held = marks.marks_of(world.conditions[who])
    return held if world.as_written else held | marks.in_hand(world[Quiver].get(who, ()))


def _backdrop(world: World, who: int, beyond: Cell) -> Marks:
    """What a fighter would be pushed into. Sand is no mark."""
    if world.solid(beyond) or shuns(world, who, beyond):
        return marks.WALL
    hazard = world.hazards.get(beyond)
    return marks.OF_HAZARD[hazard] if hazard else 0


@lru_cache(maxsize=512)
def _brinks(layout: Layout) -> dict[Cell, _Posts]:
    """For each cell beside a hazard: where a push into it would come from, and its mark."""
    brinks: dict[Cell, _Posts] = {}
    for site, hazard in hazards_on(layout):
        for cell in neighbours(site):
            brinks.setdefault(cell, []).append((behind(cell, site), marks.OF_HAZARD[hazard]))
    return brinks
