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
_FOLLOW_UPS = ("charge", "heavy", "guard", "throw", "net", "crowd")
# In turns.
_DELAYS = {"retreat": 0.2, "shove": 0.1}
_AS_WRITTEN = ("strike", "advance", "wait")

# Turns, counting both fighters', for which they choose; and after which the play-out stops.
_CHOOSING = 3
_CHOOSING_AT_A_DISTANCE = 5
_HORIZON = 6
_LAST = 12
_UNSETTLED = frozenset(("winding", "prone", "netted"))
# How often a foe is expected to find the best of the tricks that they have shown.
_CUNNING = 0.3

# The shape of the estimate where the play-out stops: a logistic curve fitted to a normal one.
_LOGISTIC = 1.7
_DAMAGE_SPREAD = 0.2
_LEAST_HIT = 0.05
_STEEPEST = 6.0
_MOST_TILT = 3.0
# No lead counts for more, so that moves can still be told apart in a lopsided fight.
_DECISIVE = 1.0

Ranking = tuple[tuple[Move, float], ...]


class Duel:
    """The planner against one foe, who walks up and strikes or uses one of `tricks`."""

    def __init__(self, me: Threat, foe: Threat, tricks: tuple[Move, ...]) -> None:
        self.sides = me, foe
        self._tricks = tuple(trick for trick in tricks if trick not in ("dodge", "untested"))
        self._untested = "untested" in tricks
        self._dodges = "dodge" in tricks
        self._as_written = "as-written" in me.lasting
        self._values: dict[tuple[int, Stand], float] = {}
        self._rankings: dict[tuple[Stand, Move | None], Ranking] = {}
        gap = self._close = min(me.reach, foe.reach)
        spread = sqrt(_unevenness(me, gap) + _unevenness(foe, gap))
        self._steepness = min(_STEEPEST, _LOGISTIC / spread)
        self._race = self.shifted(0.5, log(me.pace(gap) / foe.pace(gap)) + me.pace(gap) / 2)
        # Harm counts in its dealer's turns, so that an even exchange leaves the chance as it was.
        tilt = max(1 / _MOST_TILT, min(_MOST_TILT, sqrt(foe.pace(gap) / me.pace(gap))))
        self._weights = tilt, 1 / tilt

    def shifted(self, chance: float, lead: float) -> float:
        """A chance of winning, once the foe has this share less of the fight left in them."""
        ahead = chance * exp(self._steepness * max(-_DECISIVE, min(_DECISIVE, lead)))
        return ahead / (ahead + 1 - chance)

    def _dealt(self, side: int, blow: Stake, chance: float) -> float:
        """The chance of winning with this blow struck, from the chance without it."""
        _, fells, wears = blow
        if wears and fells < 1:
            chance = self.shifted(chance, self._weights[side] * wears / (1 - fells))
        return fells + (1 - fells) * chance

    def ranking(self, stand: Stand, intent: Move | None) -> Ranking:
        """The planner's moves from best to worst. `intent` is the foe's next, if it was read."""
        key = stand, intent
        if key not in self._rankings:
            valued = [
                (move, self.shifted(self.after(move, stand, intent), -self._reluctance(move)))
                for move in (_AS_WRITTEN if self._as_written else _FIRST_MOVES)
                if can_make(self.sides[0], move, stand)
            ]
            self._rankings[key] = tuple(sorted(valued, key=lambda pair: -round(pair[1], 12)))
        return self._rankings[key]

    def _reluctance(self, move: Move) -> float:
        """Putting the fight off can look good only because it moves trouble past the horizon."""
        return _DELAYS.get(move, 0.0) * self.sides[0].pace(self._close)

    def after(self, move: Move, stand: Stand, intent: Move | None = None, turn: int = 0) -> float:
        """The mover's chance of winning after this move."""
        side = turn % 2
        me, foe = self.sides[side], self.sides[1 - side]
        value = 0.0
        for chance, dealt, taken, then in results(me, foe, move, stand):
            if not chance:
                continue
            if intent and "winding" not in then.theirs and can_make(foe, intent, then):
                theirs = self.after(intent, then, None, turn + 1)
            else:
                theirs = self._value(turn + 1, then)
            if taken.hit:
                theirs = self._dealt(1 - side, taken, theirs)
            value += chance * (self._dealt(side, dealt, 1 - theirs) if dealt.hit else 1 - theirs)
        return value

    def _value(self, turn: int, stand: Stand) -> float:
        """The chance of winning for the one about to move."""
        if turn >= _HORIZON and turn % 2 == 0 and (turn >= _LAST or self._settled(stand)):
            return self._race
        key = turn, stand
        value = self._values.get(key)
        if value is None:
            value = self._values[key] = self._play_out(turn, stand)
        return value

    def _settled(self, stand: Stand) -> bool:
        gap, mine, theirs = stand
        return gap <= self._close and _UNSETTLED.isdisjoint(mine) and _UNSETTLED.isdisjoint(theirs)

    def _play_out(self, turn: int, stand: Stand) -> float:
        mover = self.sides[turn % 2]
        plain = self.after(plain_move(mover, stand), stand, None, turn)
        others = [
            self.after(move, stand, None, turn)
            for move in self._choices(turn, stand)
            if can_make(mover, move, stand)
        ]
        if not others:
            return plain
        best = max(plain, *others)
        if turn % 2 == 0:
            return best
        return _CUNNING * best + (1 - _CUNNING) * (plain + sum(others) / len(others)) / 2

    def _choices(self, turn: int, stand: Stand) -> tuple[Move, ...]:
        """What the mover may do beside the plain thing."""
        if self._as_written:
            return ()
        planner = turn % 2 == 0
        choices: tuple[Move, ...] = ()
        if turn < (_CHOOSING if stand.gap <= self._close else _CHOOSING_AT_A_DISTANCE):
            choices = _FOLLOW_UPS if planner else self._tricks
            # Anyone may charge as they first come in range. One who walks on is no charger.
            first_chance = turn == 1 or stand.gap == self.sides[1].charges.stop - 1
            if self._untested and first_chance and not planner:
                choices += ("charge",)
        # A wind-up can be dodged however late in the play-out it comes.
        if "winding" in stand.theirs and (planner or self._dodges):
            under_it = stand.gap <= self.sides[planner].reach
            return (*choices, "retreat" if under_it else "wait")
        return choices


def _unevenness(side: Threat, gap: int) -> float:
    """The variance of the turns that this side needs to win, relative to their mean squared."""
    hit = max(side.blow("strike", gap).hit, _LEAST_HIT)
    return side.pace(gap) * (1 - hit + _DAMAGE_SPREAD) / hit


duel = lru_cache(maxsize=512)(Duel)
