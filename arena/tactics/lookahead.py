"""Playing a duel out a few turns ahead, to rank the moves by the chance of winning."""

from functools import lru_cache
from math import exp, log, sqrt

from arena.tactics.exchange import Move, Stand, can_make, plain_move, results
from arena.tactics.threat import Stake, Threat

# In order of preference, when nothing else tells them apart.
_FIRST_MOVES = (
    "strike", "charge", "throw", "net", "advance", "rise", "untangle", "wait", "heavy", "guard",
    "shove", "feint", "crowd", "sidestep", "retreat",
)  # fmt: skip
_FOLLOW_UPS = ("charge", "heavy", "guard", "throw", "net", "wait")
_AS_WRITTEN = ("strike", "advance", "wait")

# Turns, counting both fighters', for which they choose; and after which the play-out stops.
_CHOOSING = 3
_CHOOSING_AT_A_DISTANCE = 5
_HORIZON = 8
# How often a foe is expected to find the best of the tricks that they have shown.
_CUNNING = 0.6

# The shape of the estimate where the play-out stops: a logistic curve fitted to a normal one.
_LOGISTIC = 1.7
_DAMAGE_SPREAD = 0.2
_LEAST_HIT = 0.05
_STEEPEST = 6.0
# No lead counts for more, so that moves can still be told apart in a lopsided fight.
_DECISIVE = 1.0

Ranking = tuple[tuple[Move, float], ...]


class Duel:
    """The planner against one foe, who walks up and strikes or uses one of `tricks`."""

    def __init__(self, me: Threat, foe: Threat, tricks: tuple[Move, ...]) -> None:
        self.sides = me, foe
        self._tricks = tricks
        self._as_written = "as-written" in me.lasting
        self._values: dict[tuple[int, Stand], float] = {}
        self._rankings: dict[tuple[Stand, Move | None], Ranking] = {}
        gap = min(me.reach, foe.reach)
        spread = sqrt(_unevenness(me, gap) + _unevenness(foe, gap))
        self._steepness = min(_STEEPEST, _LOGISTIC / spread)
        self._race = self.shifted(0.5, log(me.pace(gap) / foe.pace(gap)) + me.pace(gap) / 2)

    def shifted(self, chance: float, lead: float) -> float:
        """A chance of winning, once the foe has this share less of the fight left in them."""
        ahead = chance * exp(self._steepness * max(-_DECISIVE, min(_DECISIVE, lead)))
        return ahead / (ahead + 1 - chance)

    def _dealt(self, blow: Stake, chance: float) -> float:
        """The chance of winning with this blow struck, from the chance without it."""
        _, fells, wears = blow
        if wears and fells < 1:
            chance = self.shifted(chance, wears / (1 - fells))
        return fells + (1 - fells) * chance

    def ranking(self, stand: Stand, intent: Move | None) -> Ranking:
        """The planner's moves from best to worst. `intent` is the foe's next, if it was read."""
        key = stand, intent
        if key not in self._rankings:
            valued = [
                (move, self.after(move, stand, intent))
                for move in (_AS_WRITTEN if self._as_written else _FIRST_MOVES)
                if can_make(self.sides[0], move, stand)
            ]
            self._rankings[key] = tuple(sorted(valued, key=lambda pair: -round(pair[1], 12)))
        return self._rankings[key]

    def after(self, move: Move, stand: Stand, intent: Move | None = None, turn: int = 0) -> float:
        """The mover's chance of winning after this move."""
        me, foe = self.sides[turn % 2], self.sides[1 - turn % 2]
        value = 0.0
        for chance, dealt, taken, then in results(me, foe, move, stand):
            if not chance:
                continue
            if intent and "winding" not in then.theirs and can_make(foe, intent, then):
                theirs = self.after(intent, then, None, turn + 1)
            else:
                theirs = self._value(turn + 1, then)
            if taken.hit:
                theirs = self._dealt(taken, theirs)
            value += chance * (self._dealt(dealt, 1 - theirs) if dealt.hit else 1 - theirs)
        return value

    def _value(self, turn: int, stand: Stand) -> float:
        if turn == _HORIZON:
            return self._race
        key = turn, stand
        value = self._values.get(key)
        if value is None:
            value = self._values[key] = self._play_out(turn, stand)
        return value

    def _play_out(self, turn: int, stand: Stand) -> float:
        me, foe = self.sides[turn % 2], self.sides[1 - turn % 2]
        gap, _, theirs = stand
        close = gap <= me.reach and gap <= foe.reach
        chooses = turn < (_CHOOSING if close else _CHOOSING_AT_A_DISTANCE)
        plain = best = self.after(plain_move(me, stand), stand, None, turn)
        # Anyone may answer a wind-up, however late in the play-out it comes.
        if chooses or "winding" in theirs:
            for move in self._choices(turn, stand, chooses):
                if can_make(me, move, stand):
                    best = max(best, self.after(move, stand, None, turn))
        return plain + _CUNNING * (best - plain) if turn % 2 else best

    def _choices(self, turn: int, stand: Stand, chooses: bool) -> tuple[Move, ...]:
        if self._as_written:
            return ()
        foes_turn = turn % 2
        if "winding" in stand.theirs:
            dodges = not foes_turn or "retreat" in self._tricks
            return ("retreat" if stand.gap <= self.sides[1 - foes_turn].reach else "wait",) * dodges
        if foes_turn:
            return tuple(trick for trick in self._tricks if trick != "retreat")
        return _FOLLOW_UPS[:3] if stand.gap == 1 else _FOLLOW_UPS


def _unevenness(side: Threat, gap: int) -> float:
    """The variance of the turns that this side needs to win, relative to their mean squared."""
    hit = max(side.blow("strike", gap).hit, _LEAST_HIT)
    return side.pace(gap) * (1 - hit + _DAMAGE_SPREAD) / hit


duel = lru_cache(maxsize=512)(Duel)
