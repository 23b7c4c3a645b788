"""The best player that we have. It weighs every step and action with the real odds.

`outlook` says what a move would trade with one foe. This file adds those up over the foes, for
each of the nine cells. A choice depends on the world alone, so it sees no die early, and a resumed
bout plays on as it would have.
"""

from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter

from arena.engine.actions import ACTIONS, SHOVE, offered, presumed
from arena.engine.actions.action import Action, standing_on
from arena.engine.actions.attacks import drawn_by
from arena.engine.commands import Command, step_or_stay
from arena.engine.components import Gift
from arena.engine.grid import Cell, behind, distance
from arena.engine.intents import comrade_hunted, danger_cells, marked_cells
from arena.engine.legality import objection, open_actions, remedy
from arena.engine.reach import can_move
from arena.engine.systems.gifts import WINE, after_drinking, within_grasp
from arena.engine.systems.movement import gained_by_steps, lingering_hazard
from arena.engine.world import World
from arena.rules.recovery import share_left
from arena.tactics import first_aid, long_game, marks
from arena.tactics.marks import Marks
from arena.tactics.outlook import BUSY, UNKNOWN, WILY, Facing, Outlook, outlook
from arena.tactics.paths import step_toward
from arena.tactics.plain import plain
from arena.tactics.styles import STYLES
from arena.tactics.threat import quick_to_weigh, threat
from arena.tactics.watching import WatchedFoe, would_dodge
from arena.value import Value

# Further off than this, a foe is no part of the choice. Nor are any but the nearest few.
_HORIZON = 5
_MOST_FOES = 3
# After so many turns without a blow, it stops waiting for a better one.
_RESTLESS = 2
# How likely a foe whose intent is unknown is to take the chance of a push into a hazard.
_WILINESS = 0.6
# How likely a chance of my own is to last until my next turn.
_LURE = 0.6
# The share of me that a blow from elsewhere, or a fire underfoot, is taken to cost.
_FRIENDLY_FIRE = 0.8
# In strikes of one's own: a needless step, a foe pushed under a blow, and each cell to a comrade
# who needs help.
_STEP, _UNDER_A_BLOW, _ERRAND = 0.02, 1.2, 0.2
# To stay on my feet is worth this many times more with comrades, who would face my foes too.
_IN_A_TEAM = 1.4
# How likely a guard is to have its riposte left after one attacker.
_UNSPENT = 0.45
# The first step of the way round whatever lies between me and a foe; and toward one who waits.
_THE_WAY, _STANDOFF = 0.25, 1.0
# To attack from afar, before a foe who might do the same.
_FIRST_BLOW = 0.4
# The crowd's gifts, in strikes. Wine is worth what it heals.
_GIFTS = {"coins": 0.3, "wreath": 1.1}
# A cell is no place for a trick if only to stand there is this many strikes worse than the best.
_HOPELESS = 1.6

_WEIGHED = [it for it in offered(False) if not (it.idle or it.verb in long_game.VERBS)]
_AT_A_FOE = tuple(each for each in _WEIGHED if each.at_a_foe)
_AT_NOBODY = tuple(each for each in _WEIGHED if not each.aimed)


class _Option(Value, frozen=True):
    worth: float
    # None for no action.
    verb: str | None
    target: int | None
    cell: Cell


def expert(world: World, who: int, *, rooted: bool = False) -> Command:
    """If `rooted`, it never steps while a foe is in reach."""
    foes = _foes_that_matter(world, who)
    for each in (who, *foes):
        if not quick_to_weigh(world.fighter[each]):
            return STYLES["chaser"].choose(world, who)
    cells = [world.cell[who]]
    free = can_move(world, who) or remedy(world.conditions[who], True)
    if free and not (rooted and any(world.apart(who, foe) <= world.reach(who) for foe in foes)):
        cells += world.steps(who)
    return (foes and _Decision(world, who, foes).best(cells)) or plain(world, who)


def _foes_that_matter(world: World, who: int) -> list[int]:
    horizon = _HORIZON + world.reach(who) + max(0, world.knacks[who].stride)
    if world.fighter[who].missiles:
        horizon = max(horizon, *[it.farthest(world, who) for it in _AT_A_FOE if it.harms])
    foes = world.foes(who)
    if len(foes) > 1:
        foes = sorted(foes, key=lambda foe: (world.apart(who, foe), world.body[foe].hp))
    return [foe for foe in foes[:_MOST_FOES] if world.apart(who, foe) <= horizon]


@lru_cache(maxsize=256)
def _worth_a_look(
    actions: tuple[Action, ...], pushes: bool, tricks: bool, wind_ups: bool
) -> tuple[Action, ...]:
    timely = [it for it in actions if it.strikes_at_once or wind_ups]
    return tuple([it for it in timely if it.ordinary or (pushes if it.pushes else tricks)])


@lru_cache(maxsize=2048)
def _opportunity(view: Outlook, brink: Marks, caution: float) -> float:
    """How much more of the foe I would take next turn, with a hazard at their back."""
    best = view.me.likely(0, marks.ON_BRINK)
    if shove := view.trade(SHOVE.verb, (1, 0, brink), BUSY):
        best = max(best, shove.gain - shove.loss * caution / view.their_pace)
    return _LURE * max(0.0, best - view.my_pace)


@lru_cache(maxsize=2048)
def _exposure(view: Outlook, brink: Marks, intent: str) -> float:
    """How much more of me a push into a hazard would cost than the blow that is expected."""
    pushes = intent == SHOVE.verb
    if not pushes and (intent not in (UNKNOWN, WILY) or view.me.matchup.as_written):
        return 0.0
    more = view.answer((1, 0, brink), SHOVE.verb).loss - view.answer((1, 0, 0), intent).loss
    return max(0.0, more) * (1 if pushes else _WILINESS)


class _Decision:
    def __init__(self, world: World, who: int, foes: list[int]) -> None:
        self.world, self.who = world, who
        self.foes = [
            (
                WatchedFoe(world, who, foe),
                outlook(threat(world, who, foe, True), threat(world, foe, who)),
            )
            for foe in foes
        ]
        # A share of a foe is worth the harm that they do, and a share of me the harm that I do.
        self.caution = sum([view.my_pace for _, view in self.foes]) / len(foes)
        if len(world.team[world.side[who]]) > 1:
            self.caution *= _IN_A_TEAM
        self.strike = max([view.my_pace * view.their_pace for _, view in self.foes])
        self.restless = world.stalled(who) >= _RESTLESS
        self.danger = danger_cells(world, who)
        self.gifts = within_grasp(world, who)
        self.other_danger: set[Cell] = set()
        for other in world.at.values() if self.danger else ():
            if other != who and other not in foes:
                self.other_danger.update(marked_cells(world, other))
        if lingering_hazard(world, who):
            self.other_danger.add(world.cell[who])
        self._facings: dict[Cell, list[Facing]] = {}
        # What each foe adds to the worth of a cell.
        self._parts: dict[Cell, list[float]] = {}
        far = self.foes[0][0].gap > world.reach(who) + 1
        self.way = step_toward(world, who, world.cell[foes[0]]) if far else None
        self.errands = list(first_aid.errands(world, who)) if len(world.side) > 2 else []

    def best(self, cells: list[Cell]) -> Command | None:
        world, who = self.world, self.who
        idle = self._idle(cells)
        best_first = sorted(cells, key=idle.__getitem__, reverse=True)
        options = list(self._attacks(best_first, idle))
        if self.errands:
            options += self._first_aid(best_first, idle)
        options += self._at_nobody(best_first[0], idle)
        # If the best step is ruled out, so is any other.
        for cell in dict.fromkeys((*best_first[:2], cells[0])):
            options.append(_Option(idle[cell], None, None, cell))
        for option in sorted(options, key=attrgetter("worth"), reverse=True):
            verb, step = option.verb, None if option.cell == cells[0] else option.cell
            command = Command(verb, option.target, step) if verb else step_or_stay(step)
            if self._suits(command) and not objection(world, who, command):
                _, nearest = self.foes[0]
                return long_game.give_up(world, who, nearest.me, nearest.foe) or command
        return None

    def _idle(self, cells: list[Cell]) -> dict[Cell, float]:
        """What it is worth to end the turn on each cell, having done nothing."""
        world, who, caution = self.world, self.who, self.caution
        here, idle = world.cell[who], {}
        featureless = not (self.other_danger or self.gifts or self.way or self.errands)
        for cell, gained in zip(cells, gained_by_steps(world, who, cells), strict=True):
            worth, stepping = 0.0 if featureless else self._ground(cell), 0
            if cell != here:
                worth -= _STEP * self.strike
                stepping = marks.marks_of(gained) if gained else 0
            self._facings[cell] = facings = []
            self._parts[cell] = parts = []
            for watched, view in self.foes:
                stand, intent, brink, lure = watched.sight(cell, stepping)
                facing = view.facing(stand, intent)
                facings.append(facing)
                gain, loss = facing.waiting.gain, facing.waiting.loss
                if lure:
                    gain += _opportunity(view, lure, caution)
                if brink and intent != BUSY:
                    loss += _exposure(view, brink, intent)
                parts.append(gain * view.their_pace - loss * caution)
            idle[cell] = worth + sum(parts)
        return idle

    def _attacks(self, best_first: list[Cell], idle: dict[Cell, float]) -> Iterator[_Option]:
        """Of the cells that show a foe in the same light, only the best is weighed."""
        world, who = self.world, self.who
        actions = open_actions(world, who, _AT_A_FOE)
        hopeless = idle[best_first[0]] - _HOPELESS * self.strike
        for place, (watched, view) in enumerate(self.foes):
            foe, seen = watched.foe, set()
            for cell in best_first:
                facing = self._facings[cell][place]
                gap, mine, theirs = facing.stand
                under_a_blow = bool(self.danger) and self._under_a_blow(cell, foe)
                likeness = gap, mine & marks.SHAPING, theirs, under_a_blow
                if likeness in seen:
                    continue
                seen.add(likeness)
                # Every trick is tried on the nearest foe, but on others only one that has a point.
                pushes = tricks = False
                if idle[cell] > hopeless:
                    pushes = bool(self.danger or theirs & (marks.BACKDROP | marks.COMMITTED))
                    tricks = bool(place == 0 or theirs & (marks.PINNED | marks.COMMITTED))
                wind_ups = tricks and gap <= view.me.reach and not watched.outruns_a_blow(cell)
                for move in view.moves(_worth_a_look(actions, pushes, tricks, wind_ups), facing):
                    action = move.action
                    more = move.gain * view.their_pace - move.loss * self.caution
                    if action.pushes and under_a_blow:
                        more += _UNDER_A_BLOW * self.strike
                    if gap > view.me.reach and action.strikes_at_once:
                        more += self._carried(action, place, cell, idle)
                        if self.way and watched.may_pounce and not self.danger:
                            more += _FIRST_BLOW * self.strike
                    yield _Option(idle[cell] + more, action.verb, foe, cell)
                for verb, gain in long_game.gains(world, who, foe, gap, view.me, view.foe):
                    target = foe if ACTIONS[verb].aimed else None
                    yield _Option(idle[cell] + gain * view.their_pace, verb, target, cell)

    def _carried(self, action: Action, place: int, cell: Cell, idle: dict[Cell, float]) -> float:
        """What a charge or a lunge gains by where it ends. The lane shows only its own target."""
        world, who, foe = self.world, self.who, self.foes[place][0].foe
        with world.stepped(who, cell):
            end = action.ends_at(world, who, foe)
        if end == cell:
            return 0.0
        if end not in idle:
            idle |= self._idle([end])
        under_their_blow = _FRIENDLY_FIRE * self.caution if end in marked_cells(world, foe) else 0.0
        there, here = (idle[each] - self._parts[each][place] for each in (end, cell))
        return there - here - under_their_blow

    def _first_aid(self, best_first: list[Cell], idle: dict[Cell, float]) -> list[_Option]:
        return [
            _Option(idle[cell] + worth * self.strike, verb, ally, cell)
            for cell in best_first
            for verb, ally, worth in self.errands
            if distance(cell, self.world.cell[ally]) <= 1
        ]

    def _at_nobody(self, best: Cell, idle: dict[Cell, float]) -> list[_Option]:
        """From the best cell, or from where I stand."""
        world, who = self.world, self.who
        cells = dict.fromkeys((best, world.cell[who]))
        return [
            _Option(idle[cell] + self._unaimed(action, cell), action.verb, None, cell)
            for action in open_actions(world, who, _AT_NOBODY)
            if self._timely(action)
            for cell in cells
        ]

    def _unaimed(self, action: Action, cell: Cell) -> float:
        """A guard tells against every attacker, but answers one. A gain of my own is one."""
        more, unspent = 0.0, 1.0
        drawn = drawn_by(self.world, self.who, cell) if action.draws else ()
        for place, (watched, view) in enumerate(self.foes if action.harms else self.foes[:1]):
            facing = self._facings[cell][place]
            if watched.foe in drawn:
                left_alone, facing = facing, view.facing(facing.stand, presumed(None).verb)
                more += (facing.waiting.gain - left_alone.waiting.gain) * view.their_pace
                more -= (facing.waiting.loss - left_alone.waiting.loss) * self.caution
                more += self._spared(watched.foe)
            if action.harms and facing.intent == BUSY:
                continue
            for move in view.moves((action,), facing):
                worth = unspent * move.gain * view.their_pace - move.loss * self.caution
                more += worth
                if worth > _STEP * self.strike:
                    unspent *= _UNSPENT
        return more

    def _spared(self, foe: int) -> float:
        """The worth of the blow that the foe meant for a comrade."""
        comrade = comrade_hunted(self.world, self.who, foe)
        assert comrade is not None
        lost = threat(self.world, foe, comrade).close_pace
        return lost * threat(self.world, comrade, foe, True).close_pace * _IN_A_TEAM

    def _ground(self, cell: Cell) -> float:
        worth = -_FRIENDLY_FIRE * self.caution if cell in self.other_danger else 0.0
        if cell in self.gifts:
            worth += self._worth_of(self.gifts[cell])
        if cell == self.way:
            worth += (_STANDOFF if self.foes[0][0].holds_back else _THE_WAY) * self.strike
        for _, ally, need in self.errands:
            further = max(0, distance(cell, self.world.cell[ally]) - 2)
            worth -= _ERRAND * need * further * self.strike
        return worth

    def _worth_of(self, gift: Gift) -> float:
        if gift.kind != WINE:
            return _GIFTS[gift.kind] * self.strike
        before, after = self.world.body[self.who], after_drinking(self.world, self.who)
        return (1 - share_left(before) / share_left(after)) * self.caution

    def _under_a_blow(self, cell: Cell, foe: int) -> bool:
        """Whether a push from here would put the foe on a marked cell."""
        there = self.world.cell[foe]
        return there not in self.danger and behind(there, cell) in self.danger

    def _timely(self, action: Action) -> bool:
        """It does not try the crowd too long, or make a show when it cannot afford to."""
        world, who = self.world, self.who
        if action.spectacle == "stalling" and self.restless:
            return False
        if action.needs_hands and not action.aimed:
            if any(watched.may_pounce for watched, _ in self.foes):
                return False
            return not any(world.engaged(it) for it in world.team[world.side[who]] if it != who)
        return True

    def _suits(self, command: Command) -> bool:
        """Rule out what the lane cannot show: the exact cells, the crowd and other fighters."""
        world, who, foe = self.world, self.who, command.target
        action = ACTIONS[command.verb]
        if not self._timely(action):
            return False
        if world.as_written and not action.aimed and not command.cell:
            return command.verb in long_game.VERBS
        # Two who each wait for the other's charge would stand there until the stones flew.
        if action.idle and not command.cell and self.foes[0][0].may_pounce:
            return False
        if foe is None or action.catches == "none":
            return True
        with world.stepped(who, command.cell):
            caught = standing_on(world, action.cells(world, who, foe))
        if foe not in caught:
            return False
        if not action.strikes_at_once and would_dodge(world, who, foe, command):
            return False
        in_the_way = caught[:1] if action.catches == "first" else caught
        return all(world.side[each] != world.side[who] for each in in_the_way)
