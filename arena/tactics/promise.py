"""How the turns after next look between two fighters, judged by their plain strikes alone."""

from functools import lru_cache

from arena.engine.actions import ACTIONS
from arena.engine.actions.attacks import LONGEST_RUN
from arena.engine.legality import compelled, remedy
from arena.tactics import marks
from arena.tactics.marks import Marks
from arena.tactics.sketch import Stand
from arena.tactics.threat import Threat
from arena.value import Value

# The foe's next turn but one counts for this much of mine.
_LATER = 0.8
# Out of reach, a turn is worth this much of a strike, and this much less for each further cell.
_FROM_AFAR, _PER_CELL = 0.95, 0.1
# The turns that a condition with no set end is taken to last.
_FEW = 3
# Conditions that will still be there a turn later.
_LINGERING = marks.where(
    lambda it: it.until == ("fall",) and it.turns != 1 and not remedy(frozenset([it]), True)
) & ~(marks.PLACE | marks.CRAMP)
# What is at a fighter's back, or in their quiver, makes no difference to a plain strike.
_ABOUT_STRIKES = ~(marks.BACKDROP | marks.MISSILES)


class Trade(Value, frozen=True):
    """Shares of what each has left: taken from the foe, and lost to them."""

    gain: float
    loss: float


class Promise:
    def __init__(self, me: Threat, foe: Threat) -> None:
        self.me, self.foe = me, foe
        self.my_pace, self.their_pace = me.pace, foe.pace
        self._tails: dict[Stand, Trade] = {}

    def plain_answer(self, stand: Stand, at_me: bool, may_run: bool) -> Trade:
        """A strike that draws no riposte, or none: too common to be worth rehearsing."""
        gap, theirs, mine = stand
        reach = self.foe.reach + 1
        if may_run and not self.me.matchup.as_written:
            reach += LONGEST_RUN
        strikes = at_me and gap <= reach
        loss = self.foe.likely(theirs, mine) if strikes else 0.0
        if strikes:
            gap, mine = min(gap, self.foe.reach), mine & ~marks.UNTIL_ATTACKED
        elif at_me:
            gap -= 1
        later = self.tail((gap, mine, theirs & ~(marks.STANCE | marks.FLEETING)))
        return Trade((1 - loss / 2) * later.gain, loss + (1 - loss / 2) * later.loss)

    def tail(self, stand: Stand) -> Trade:
        """How much better than a plain strike each one's next turn will be."""
        gap, mine, theirs = stand
        stand = gap, mine & _ABOUT_STRIKES, theirs & _ABOUT_STRIKES
        found = self._tails.get(stand)
        if found is None:
            gain = _next_turn(self.me, gap, mine, _after_a_step(theirs)) - self.my_pace
            left = theirs & ~marks.UNTIL_ATTACKED
            exposed = _after_a_step(mine) & ~marks.STANCE
            loss = _next_turn(self.foe, gap, left, exposed) - self.their_pace
            if (mine | theirs) & marks.TICKING:
                gain += _bleeding(self.me, theirs)
                loss += _bleeding(self.foe, mine)
            if (mine | theirs) & _LINGERING:
                mine, theirs = mine & _LINGERING, theirs & _LINGERING
                gain += self.me.likely(mine, theirs) - self.my_pace
                loss += self.foe.likely(theirs, mine) - self.their_pace
            found = self._tails[stand] = Trade(gain, _LATER * loss)
        return found


def _after_a_step(held: Marks) -> Marks:
    """Whoever can move is taken to leave a flank or a brink."""
    return held if held & marks.PINNED else held & ~marks.PLACE


def _next_turn(side: Threat, gap: int, mine: Marks, theirs: Marks) -> float:
    """The share of the other that this side's next turn will take."""
    held = marks.conditions_of(mine)
    if bound := compelled(held):
        action = ACTIONS[bound.verb]
        lands = action.harms and gap <= side.reach and not theirs & marks.CLEAR
        return side.blow(action.manners[0]).share if lands else 0.0
    reach = side.reach if mine & marks.PINNED else side.reach + 1
    if remedy(held, True):
        return 0.0
    stroke = side.likely(mine, theirs)
    return stroke if gap <= reach else stroke * (_FROM_AFAR - _PER_CELL * (gap - reach))


def _bleeding(side: Threat, theirs: Marks) -> float:
    """The share of the other that their conditions will take in the next few turns."""
    ticking = marks.conditions_of(theirs & marks.TICKING)
    return sum([side.hazard(it.tick).share * (it.turns or _FEW) for it in ticking if it.tick])


promise = lru_cache(maxsize=256)(Promise)
