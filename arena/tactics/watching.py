"""What `expert` knows of a foe: what anyone in the stands could see, and an intent it has read."""

from collections.abc import Iterator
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
from arena.rules.hazards import Hazard
from arena.tactics import long_game, marks
from arena.tactics.marks import Marks
from arena.tactics.outlook import BUSY, UNKNOWN, WILY
from arena.tactics.paths import nearest_foe
from arena.tactics.sketch import Stand
from arena.tactics.styles import STYLES

_OPENING = 2
_TRICKS = frozenset([verb for verb, action in ACTIONS.items() if action.trial and action.at_a_foe])

# How things would be from one cell: the cell; the stand, and what the foe would do; the hazard
# that they could step round and push me into; and the one that I could push them into once they
# have come at me.
Sight = tuple[Cell, tuple[Stand, str], Marks, Marks]
_Posts = tuple[tuple[Cell, Marks], ...]


class WatchedFoe:
    """One foe, as seen by a fighter who is choosing among cells."""

    def __init__(self, world: World, who: int, foe: int) -> None:
        self._world, self._who, self.foe = world, who, foe
        self._there = there = world.cell[foe]
        self._brinks = _brinks(world.layout)
        self._marked = marked = marked_cells(world, foe)
        self._my_reach, self._their_reach = world.reach[who], world.reach[foe]
        self._mine = _marks(world, who) & ~marks.STANCE
        self._theirs = _marks(world, foe) if marked else marks.marks_of(world.conditions[foe])
        self.gap = _bearing(world.cell[who], there)[0]
        self.intent = self._intent()
        # They have declared nothing, and are free to move.
        self._at_liberty = self.intent in (UNKNOWN, WILY) and can_move(world, foe)
        self.may_pounce = self._at_liberty and self.gap <= self._their_reach + LONGEST_RUN
        # They wait on guard for me to come.
        self.holds_back = self.may_pounce and bool(self._theirs & marks.RIPOSTING)

    def sights(self, steppings: dict[Cell, Marks]) -> Iterator[Sight]:
        """From each of these cells, given what the step to it would bring on."""
        world, there, brinks, marked = self._world, self._there, self._brinks, self._marked
        my_reach, their_reach = self._my_reach, self._their_reach
        here, beside_them = world.cell[self._who], within(there)
        flanking = len(world.at) > 2 and not world.as_written
        clear = marks.CLEAR if self._theirs & marks.BOUND else 0
        intent = BUSY if marked else self.intent
        comes_from = 0 if intent == BUSY else their_reach + 1
        for cell, stepping in steppings.items():
            gap, beyond, nearer, beside_me = _bearing(cell, there)
            mine, theirs = self._mine | stepping, self._theirs
            brink = lure = 0
            if gap <= my_reach and not world.free(beyond):
                theirs |= self._backed(cell, gap, beyond)
            if flanking:
                if gap == 1 and flanked(world, self._who, self.foe, there, cell):
                    mine |= marks.FLANK
                if gap <= my_reach and flanked(world, self.foe, self._who, cell):
                    theirs = theirs & ~marks.ON_BRINK | marks.FLANK
            if gap <= 2 and cell in brinks:
                brink = _pushed_into(world, brinks[cell], beside_them, there)
                if brink and not mine & marks.FLANK:
                    mine |= marks.ON_BRINK
            if gap <= comes_from:
                comes_to = there if gap <= their_reach else nearer
                if comes_to in brinks:
                    lure = _pushed_into(world, brinks[comes_to], beside_me, here)
                    if lure and comes_to != there and not world.free(comes_to):
                        lure = 0
            if marked and cell in marked:
                yield cell, ((gap, mine, theirs), self.intent), brink, 0
            else:
                yield cell, ((gap, mine | clear, theirs), intent), brink, lure

    def outruns_a_blow(self, cell: Cell) -> bool:
        """Whether they are sure to step clean out of reach of a blow wound up from this cell."""
        world = self._world
        dodges = self._at_liberty and _steps_aside(world, self._who, self.foe)
        return dodges and any(map(world.free, _ways_out(self._there, cell, self._my_reach)))

    def _backed(self, cell: Cell, gap: int, beyond: Cell) -> Marks:
        """What is behind the foe, as seen from this cell, where it is not sand."""
        world = self._world
        on_brink = marks.ON_BRINK if on_the_brink(world, self.foe, cell) else 0
        if gap > 1 or world.as_written:
            return on_brink
        if world.solid(beyond) or shuns(world, self.foe, beyond):
            return on_brink | marks.WALL
        return on_brink | marks.OF_HAZARD[world.hazards[beyond]]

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
    if prey is not None and prey != who and world.apart(foe, prey) != world.reach[foe]:
        return True
    if style and not style.dodges and who not in world[Whiffs]:
        return False
    if prey is None:
        return world.seen_intent(who, foe) is None or any(ways_out)
    goal = cell if prey == who else world.cell[prey]
    return any(0 < distance(way, goal) <= world.reach[foe] for way in ways_out)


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


def _pushed_into(world: World, posts: _Posts, in_a_step: frozenset[Cell], own: Cell) -> Marks:
    """The hazard before the first of these posts that a fighter could take up."""
    for post, mark in posts:
        if post in in_a_step and (post == own or world.free(post)):
            return mark
    return 0


@lru_cache(maxsize=8192)
def _bearing(cell: Cell, there: Cell) -> tuple[int, Cell, Cell, frozenset[Cell]]:
    """How far off a foe is, the cell at their back, the first on their way, and those round me."""
    nearer = (*between(there, cell), cell)[0]
    return distance(cell, there), behind(there, cell), nearer, within(cell)


@lru_cache(maxsize=2048)
def _ways_out(there: Cell, cell: Cell, reach: int) -> list[Cell]:
    return [way for way in neighbours(there) if way not in within(cell, reach)]


@lru_cache(maxsize=512)
def _brinks(layout: Layout) -> dict[Cell, _Posts]:
    """For each cell beside a hazard: where a push into it would come from, and its mark."""
    brinks: dict[Cell, _Posts] = {}
    for site, hazard in hazards_on(layout):
        for cell, posts in _posts_round(site, hazard):
            brinks[cell] = brinks[cell] + posts if cell in brinks else posts
    return brinks


@lru_cache(maxsize=512)
def _posts_round(site: Cell, hazard: Hazard) -> list[tuple[Cell, _Posts]]:
    return [(cell, ((behind(cell, site), marks.OF_HAZARD[hazard]),)) for cell in neighbours(site)]
