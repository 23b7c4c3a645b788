"""What each move would gain and lose against one foe: my turn, their answer, and what is left."""

from functools import lru_cache

from arena.engine.actions import ACTIONS, CHARGE, FEINT, SHOVE, STRIKE
from arena.engine.actions.action import Bound
from arena.engine.actions.attacks import LONGEST_RUN
from arena.engine.commands import WAIT
from arena.engine.legality import compelled, remedy
from arena.tactics import marks
from arena.tactics.marks import Marks
from arena.tactics.sketch import MOVER, Stand, sketch
from arena.tactics.threat import Stake, Threat
from arena.value import Value

# What the foe will do about me, if not a verb: nothing, or who knows. The wily have shown a trick.
BUSY, UNKNOWN, WILY = "busy", "unknown", "wily"
_FEINTS_AT_A_GUARD = {UNKNOWN: 0.4, WILY: 0.9}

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
_AFTER_WAITING = ~(marks.MISSILES | marks.FLEETING)
# What is at a fighter's back, or in their quiver, makes no difference to a plain strike.
_ABOUT_STRIKES = ~(marks.BACKDROP | marks.MISSILES)


class Trade(Value, frozen=True):
    """Shares of what each has left: taken from the foe, and lost to them."""

    gain: float
    loss: float


class Sequel(Value, frozen=True):
    chance: float
    dealt: Stake | None
    taken: Stake | None
    # As the other sees it.
    then: Stand


class Outlook:
    def __init__(self, me: Threat, foe: Threat) -> None:
        self.me, self.foe = me, foe
        self.my_pace, self.their_pace = me.pace(me.reach), foe.pace(foe.reach)
        rules = me.matchup.rules
        self._sketches = sketch(me.build, foe.build, rules), sketch(foe.build, me.build, rules)
        self._trades: dict[tuple[str, Stand, str], Trade | None] = {}
        self._answers: dict[tuple[Stand, str], Trade] = {}
        self._tails: dict[Stand, Trade] = {}

    def trade(self, verb: str, stand: Stand, intent: str) -> Trade | None:
        """None, if the move cannot be made from this stand with no further step."""
        key = verb, stand, intent
        if key not in self._trades:
            results = self.results(verb, stand)
            self._trades[key] = self._after(results, intent) if results else None
        return self._trades[key]

    def waiting(self, stand: Stand, intent: str) -> Trade:
        gap, mine, theirs = stand
        return self.answer((gap, theirs, mine & _AFTER_WAITING), intent)

    def answer(self, stand: Stand, intent: str) -> Trade:
        """The foe's turn and what follows it. The stand is as they see it."""
        found = self._answers.get((stand, intent))
        if found is None:
            found = self._answers[stand, intent] = self._answer(stand, intent)
        return found

    def results(self, move: str, stand: Stand, answering: bool = False) -> list[Sequel]:
        """Every way that a move can turn out: mine, or the foe's in answer."""
        sides = (self.foe, self.me) if answering else (self.me, self.foe)
        _, movers, others = stand
        results = []
        for branch in self._sketches[answering].branches(move, stand, answering):
            chance, dealt, taken = 1.0, None, None
            for gamble in branch.gambles:
                mine = movers & gamble.mover.kept | gamble.mover.given
                theirs = others & gamble.other.kept | gamble.other.given
                if gamble.by == MOVER:
                    likelihood, blow = sides[0].gamble(gamble, mine, theirs)
                    dealt = dealt.then(blow) if dealt and blow else dealt or blow
                else:
                    likelihood, blow = sides[1].gamble(gamble, theirs, mine)
                    taken = taken.then(blow) if taken and blow else taken or blow
                chance *= likelihood
            if chance:
                mine = (movers & branch.mover.kept | branch.mover.given) & ~marks.CRAMP
                theirs = (others & branch.other.kept | branch.other.given) & ~marks.CRAMP
                results.append(Sequel(chance, dealt, taken, (branch.gap, theirs, mine)))
        return results

    def _after(self, results: list[Sequel], intent: str) -> Trade:
        gain = loss = 0.0
        for each in results:
            gap, theirs, mine = each.then
            later = self.answer((gap, theirs, mine & ~marks.MISSILES), intent)
            stands = 1 - each.dealt.fells if each.dealt else 1
            gain += each.chance * (_share(each.dealt) + stands * later.gain)
            loss += each.chance * stands * (_share(each.taken) + later.loss)
        return Trade(gain, loss)

    def _answer(self, stand: Stand, intent: str) -> Trade:
        held = marks.conditions_of(stand[1])
        if pressing := compelled(held) or remedy(held, True):
            moves = [pressing.verb]
        elif intent == WILY and stand[2] & marks.COMMITTED:
            moves = [SHOVE.verb, STRIKE.verb]
        elif intent in _FEINTS_AT_A_GUARD and stand[2] & marks.RIPOSTING:
            chance = _FEINTS_AT_A_GUARD[intent]
            feint, strike = (self.answer(stand, each.verb) for each in (FEINT, STRIKE))
            return Trade(
                chance * feint.gain + (1 - chance) * strike.gain,
                chance * feint.loss + (1 - chance) * strike.loss,
            )
        elif intent in (UNKNOWN, WILY):
            moves = [STRIKE.verb, CHARGE.verb]
        elif intent == BUSY:
            moves = []
        else:
            spoiled = isinstance(ACTIONS[intent], Bound) and not stand[1] & marks.COMMITTED
            moves = [STRIKE.verb] if spoiled else [intent, STRIKE.verb]
        plain = not moves or moves[0] == STRIKE.verb
        if plain and not (moves and (stand[1] & marks.PINNED or stand[2] & marks.RIPOSTING)):
            return self._plain_answer(stand, bool(moves), CHARGE.verb in moves)
        moves.append((remedy(held) or WAIT).verb)
        results = next(filter(None, (self.results(each, stand, True) for each in moves)), [])
        # A turn taken from a foe is a blow spared to whoever they were after.
        gain, loss = 0.0, -self.their_pace if pressing and intent == BUSY else 0.0
        for each in results:
            later = self._tail(each.then)
            stands = 1 - each.dealt.fells if each.dealt else 1
            gain += each.chance * stands * (_share(each.taken) + later.gain)
            loss += each.chance * (_share(each.dealt) + stands * later.loss)
        return Trade(gain, loss)

    def _plain_answer(self, stand: Stand, at_me: bool, may_run: bool) -> Trade:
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
        later = self._tail((gap, mine, theirs & ~(marks.STANCE | marks.FLEETING)))
        return Trade((1 - loss / 2) * later.gain, loss + (1 - loss / 2) * later.loss)

    def _tail(self, stand: Stand) -> Trade:
        """How much better than a plain strike each one's next turn will be."""
        gap, mine, theirs = stand
        stand = gap, mine & _ABOUT_STRIKES, theirs & _ABOUT_STRIKES
        found = self._tails.get(stand)
        if found is None:
            gain = _promise(self.me, gap, mine, _after_a_step(theirs)) - self.my_pace
            left = theirs & ~marks.UNTIL_ATTACKED
            exposed = _after_a_step(mine) & ~marks.STANCE
            loss = _promise(self.foe, gap, left, exposed) - self.their_pace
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


def _promise(side: Threat, gap: int, mine: Marks, theirs: Marks) -> float:
    """The share of the other that this side's next turn will take."""
    held = marks.conditions_of(mine)
    if bound := compelled(held):
        action = ACTIONS[bound.verb]
        lands = action.harms and gap <= side.reach and not theirs & marks.CLEAR
        return _share(side.blow(action.manners[0])) if lands else 0.0
    reach = side.reach if mine & marks.PINNED else side.reach + 1
    if remedy(held, True):
        return 0.0
    stroke = side.likely(mine, theirs)
    return stroke if gap <= reach else stroke * (_FROM_AFAR - _PER_CELL * (gap - reach))


def _bleeding(side: Threat, theirs: Marks) -> float:
    """The share of the other that their conditions will take in the next few turns."""
    ticking = marks.conditions_of(theirs & marks.TICKING)
    return sum([_share(side.hazard(it.tick)) * (it.turns or _FEW) for it in ticking if it.tick])


def _share(blow: Stake | None) -> float:
    return blow.share if blow else 0.0


outlook = lru_cache(maxsize=600)(Outlook)
