"""The best player that we have. It weighs every step and action with the real odds.

`outlook` says what a move would trade with one foe, and `front` what that foe makes of each of the
nine cells. This file adds those up. A choice depends on the world alone, so it sees no die early,
and a resumed bout plays on as it would have.
"""

from functools import lru_cache
from operator import attrgetter

from arena.engine.actions import ACTIONS, offered, presumed
from arena.engine.actions.action import Action, standing_on
from arena.engine.actions.attacks import drawn_by
from arena.engine.commands import Command, step_or_stay
from arena.engine.components import Gift
from arena.engine.grid import Cell, behind, distance, neighbours
from arena.engine.intents import comrade_hunted, danger_cells, marked_cells
from arena.engine.legality import objection, remedy, unbarred
from arena.engine.reach import can_move
from arena.engine.systems.gifts import WINE, after_drinking, within_grasp
from arena.engine.systems.movement import StepEffects, lingering_hazard, step_effects
from arena.engine.world import World
from arena.rules.recovery import share_left
from arena.tactics import first_aid, long_game, marks, support
from arena.tactics.front import Front
from arena.tactics.marks import Marks
from arena.tactics.outlook import BUSY
from arena.tactics.paths import step_toward
from arena.tactics.plain import plain
from arena.tactics.styles import STYLES
from arena.tactics.threat import quick_to_weigh, threat
from arena.tactics.watching import would_dodge
from arena.value import Value

# Further off than this, a foe is no part of the choice. Nor are any but the nearest few.
_HORIZON = 5
_MOST_FOES = 3
# After so many turns without a blow, it stops waiting for a better one.
_RESTLESS = 2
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

_WORTH_A_PUSH, _WORTH_A_TRICK = marks.BACKDROP | marks.COMMITTED, marks.PINNED | marks.COMMITTED

_WEIGHED = [it for it in offered(False) if not (it.idle or it.verb in long_game.VERBS)]
_AT_A_FOE = tuple(each for each in _WEIGHED if each.at_a_foe)
_AT_NOBODY = tuple(each for each in _WEIGHED if not each.aimed)


class _Option(Value, frozen=True):
    worth: float
    # None for no action.
    verb: str | None
    target: int | None
    cell: Cell


_WORTH = attrgetter("worth")


def expert(world: World, who: int, *, rooted: bool = False) -> Command:
    """If `rooted`, it never steps while a foe is in reach."""
    foes = _foes_that_matter(world, who)
    for each in (who, *foes):
        if not quick_to_weigh(world.fighter[each]):
            return STYLES["chaser"].choose(world, who)
    free = can_move(world, who) or remedy(world.conditions[who], True) is not None
    if rooted and any(world.apart(who, foe) <= world.reach[who] for foe in foes):
        free = False
    steps = world.steps(who) if free else []
    return (foes and _Decision(world, who, foes).best(steps)) or plain(world, who)


def _foes_that_matter(world: World, who: int) -> list[int]:
    foes = world.foes(who)
    if len(foes) > 1:
        foes = sorted(foes, key=lambda foe: (world.apart(who, foe), world.body[foe].hp))
        del foes[_MOST_FOES:]
    if foes and world.apart(who, foes[-1]) <= _HORIZON:
        return foes
    horizon = _HORIZON + world.reach[who] + max(0, world.knacks[who].stride)
    horizon = max(horizon, *[it.farthest(world, who) for it in _AT_A_FOE if it.harms])
    return [foe for foe in foes if world.apart(who, foe) <= horizon]


@lru_cache(maxsize=256)
def _worth_a_look(
    actions: tuple[Action, ...], pushes: bool, tricks: bool, wind_ups: bool
) -> tuple[Action, ...]:
    timely = [it for it in actions if it.strikes_at_once or wind_ups]
    return tuple([it for it in timely if it.ordinary or (pushes if it.pushes else tricks)])


@lru_cache(maxsize=1024)
def _steppings(here: Cell, effects: StepEffects) -> dict[Cell, Marks]:
    """The marks that it would bring on to stay, and to take each step."""
    return {here: 0} | {cell: marks.marks_of(effects.gained_at(cell)) for cell in neighbours(here)}


class _Decision:
    def __init__(self, world: World, who: int, foes: list[int]) -> None:
        self.world, self.who, self.here = world, who, world.cell[who]
        self.fronts: list[Front] = []
        # A share of a foe is worth the harm that they do, and a share of me the harm that I do.
        paces = self.strike = 0.0
        self.may_be_pounced_on = False
        for foe in foes:
            self.fronts.append(front := Front(world, who, foe))
            paces += front.view.my_pace
            self.strike = max(self.strike, front.view.my_pace * front.view.their_pace)
            self.may_be_pounced_on |= front.watched.may_pounce
        self.nearest = self.fronts[0]
        self.in_a_team = len(world.team[world.side[who]]) > 1
        self.caution = paces / len(foes) * (_IN_A_TEAM if self.in_a_team else 1)
        self.restless = world.stalled(who) >= _RESTLESS
        self.danger = danger_cells(world, who)
        self.gifts = within_grasp(world, who)
        self.other_danger: set[Cell] = set()
        for other in world.at.values() if self.danger else ():
            if other != who and other not in foes:
                self.other_danger.update(marked_cells(world, other))
        if lingering_hazard(world, who):
            self.other_danger.add(self.here)
        far = self.nearest.watched.gap > world.reach[who] + 1
        self.way = step_toward(world, who, world.cell[foes[0]]) if far else None
        self.errands = list(first_aid.errands(world, who)) if len(world.side) > 2 else []
        if support.SUPPORTS:
            self.errands += support.errands(world, who)
        # What it is worth to end the turn on each cell, having done nothing.
        self.idle: dict[Cell, float] = {}
        self.step_effects = step_effects(world, who)

    def best(self, steps: list[Cell]) -> Command | None:
        world, who, here, idle = self.world, self.who, self.here, self.idle
        steppings = _steppings(here, self.step_effects)
        self._survey({cell: steppings[cell] for cell in (here, *steps)})
        best_first = sorted(idle, key=idle.__getitem__, reverse=True)
        options = self._attacks(best_first)
        if self.errands:
            options += self._for_comrades(best_first)
        options += self._at_nobody(best_first[0])
        # If the best step is ruled out, so is any other.
        for cell in dict.fromkeys((*best_first[:2], here)):
            options.append(_Option(idle[cell], None, None, cell))
        options.sort(key=_WORTH, reverse=True)
        for option in options:
            verb, step = option.verb, None if option.cell == here else option.cell
            target = option.target if verb and ACTIONS[verb].aimed else None
            command = Command(verb, target, step) if verb else step_or_stay(step)
            if not objection(world, who, command) and self._suits(command):
                view = self.nearest.view
                return long_game.give_up(world, who, view.me, view.foe) or command
        return None

    def _survey(self, steppings: dict[Cell, Marks]) -> None:
        for front in self.fronts:
            front.survey(steppings, self.caution)
        parts = self.nearest.parts
        if len(self.fronts) > 1:
            parts = {cell: sum([it.parts[cell] for it in self.fronts]) for cell in steppings}
        featureless = not (self.other_danger or self.gifts or self.way or self.errands)
        here, idle, a_step = self.here, self.idle, _STEP * self.strike
        for cell in steppings:
            ground = 0.0 if featureless else self._ground(cell)
            idle[cell] = (ground if cell == here else ground - a_step) + parts[cell]

    def _attacks(self, best_first: list[Cell]) -> list[_Option]:
        """Of the cells that show a foe in the same light, only the best is weighed."""
        world, who, idle, danger = self.world, self.who, self.idle, self.danger
        actions, options = unbarred(world, who, _AT_A_FOE), []
        hopeless = idle[best_first[0]] - _HOPELESS * self.strike
        for front in self.fronts:
            foe, watched, view, seen = front.foe, front.watched, front.view, set()
            reach, their_pace = view.me.reach, view.their_pace
            for cell in best_first:
                facing = front.facings[cell]
                under_a_blow = bool(danger) and self._under_a_blow(cell, foe)
                likeness = (facing.likeness, True) if under_a_blow else facing.likeness
                if likeness in seen:
                    continue
                seen.add(likeness)
                (gap, _, theirs), worth = facing.stand, idle[cell]
                # Every trick is tried on the nearest foe, but on others only one that has a point.
                pushes = tricks = False
                if worth > hopeless:
                    pushes = bool(danger or theirs & _WORTH_A_PUSH)
                    tricks = front is self.nearest or bool(theirs & _WORTH_A_TRICK)
                wind_ups = tricks and gap <= reach and not watched.outruns_a_blow(cell)
                for move in view.moves(_worth_a_look(actions, pushes, tricks, wind_ups), facing):
                    action = move.action
                    more = move.gain * their_pace - move.loss * self.caution
                    if under_a_blow and action.pushes:
                        more += _UNDER_A_BLOW * self.strike
                    if gap > reach and action.strikes_at_once:
                        more += self._carried(action, front, cell)
                        if self.way and watched.may_pounce and not danger:
                            more += _FIRST_BLOW * self.strike
                    options.append(_Option(worth + more, action.verb, foe, cell))
                for verb, gain in long_game.gains(world, who, foe, gap, view.me, view.foe):
                    options.append(_Option(worth + gain * their_pace, verb, foe, cell))
        return options

    def _carried(self, action: Action, front: Front, cell: Cell) -> float:
        """What a charge or a lunge gains by where it ends. The lane shows only its own target."""
        world, who, foe, idle = self.world, self.who, front.foe, self.idle
        with world.stepped(who, cell):
            end = action.ends_at(world, who, foe)
        if end == cell:
            return 0.0
        if end not in idle:
            self._survey({end: marks.marks_of(self.step_effects.gained_at(end))})
        under_their_blow = _FRIENDLY_FIRE * self.caution if end in marked_cells(world, foe) else 0.0
        there, here = idle[end] - front.parts[end], idle[cell] - front.parts[cell]
        return there - here - under_their_blow

    def _for_comrades(self, best_first: list[Cell]) -> list[_Option]:
        return [
            _Option(self.idle[cell] + worth * self.strike, verb, ally, cell)
            for cell in best_first
            for verb, ally, worth in self.errands
            if distance(cell, self.world.cell[ally]) <= 1
        ]

    def _at_nobody(self, best: Cell) -> list[_Option]:
        """From the best cell, or from where I stand."""
        options = []
        for action in unbarred(self.world, self.who, _AT_NOBODY):
            if self._timely(action):
                for cell in (best,) if best == self.here else (best, self.here):
                    worth = self.idle[cell] + self._unaimed(action, cell)
                    options.append(_Option(worth, action.verb, None, cell))
        return options

    def _unaimed(self, action: Action, cell: Cell) -> float:
        """A guard tells against every attacker, but answers one. A gain of my own is one."""
        more, unspent, harms = 0.0, 1.0, action.harms
        drawn = drawn_by(self.world, self.who, cell) if self.in_a_team and action.draws else ()
        for front in self.fronts if harms else (self.nearest,):
            facing, view = front.facings[cell], front.view
            if front.foe in drawn:
                left_alone, facing = facing, view.facing(facing.stand, presumed(None).verb)
                more += (facing.gain - left_alone.gain) * view.their_pace
                more -= (facing.loss - left_alone.loss) * self.caution
                more += self._spared(front.foe)
            if harms and facing.intent == BUSY:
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
            worth += (_STANDOFF if self.nearest.watched.holds_back else _THE_WAY) * self.strike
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
            if self.may_be_pounced_on:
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
        if action.idle and not command.cell and self.nearest.watched.may_pounce:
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
