"""What each move would gain and lose against one foe: my turn, their answer, and what is left."""

from collections import defaultdict
from functools import lru_cache

from arena.engine.actions import ACTIONS, CHARGE, FEINT, SHOVE, STRIKE
from arena.engine.actions.action import Action, Bound
from arena.engine.actions.attacks import STROKE
from arena.engine.actions.melee import follows_through
from arena.engine.legality import compelled, remedy, struggle
from arena.tactics import marks
from arena.tactics.promise import Trade, promise
from arena.tactics.sketch import MOVER, Stand, sketch
from arena.tactics.threat import Stake, Threat
from arena.value import Value

# What the foe will do about me, if not a verb: nothing, or who knows. The wily have shown a trick.
BUSY, UNKNOWN, WILY = "busy", "unknown", "wily"
# A foe too far off to step in and strike may charge, or only walk up.
_RUNS_IN, _CHARGES = "runs in", 0.5
_FEINTS_AT_A_GUARD = {UNKNOWN: 0.4, WILY: 0.9}

_AFTER_WAITING = ~(marks.MISSILES | marks.FLEETING)
_NO_BLOW = Stake(0.0, 0.0, 0.0)


class Sequel(Value, frozen=True):
    chance: float
    dealt: Stake
    taken: Stake
    # As the other sees it.
    then: Stand


class Move(Value, frozen=True):
    """What an action gains and loses beyond waiting."""

    action: Action
    gain: float
    loss: float


class Facing(Value, frozen=True):
    """How things would be with the foe from one stand, given what they mean to do."""

    stand: Stand
    intent: str
    waiting: Trade
    # The moves that have been weighed so far, by the actions that were asked about.
    choices: dict[tuple[Action, ...], tuple[Move, ...]]


class Outlook:
    def __init__(self, me: Threat, foe: Threat) -> None:
        self.me, self.foe = me, foe
        self._promise = promise(me.twin or me, foe.twin or foe)
        self.my_pace, self.their_pace = self._promise.my_pace, self._promise.their_pace
        rules = me.matchup.rules
        self._sketches = sketch(me.build, foe.build, rules), sketch(foe.build, me.build, rules)
        # What on me makes their strike worth rehearsing: a guard, or a wind-up that it may spoil.
        spoils = follows_through(foe.build.knacks, STROKE)
        self._complicating = marks.RIPOSTING | (marks.COMMITTED if spoils else 0)
        self._facings: defaultdict[str, dict[Stand, Facing]] = defaultdict(dict)
        self._answers: defaultdict[str, dict[Stand, Trade]] = defaultdict(dict)

    def facing(self, stand: Stand, intent: str) -> Facing:
        found = self._facings[intent].get(stand)
        if found is None:
            gap, mine, theirs = stand
            waiting = self.answer((gap, theirs, mine & _AFTER_WAITING), intent)
            found = self._facings[intent][stand] = Facing(stand, intent, waiting, {})
        return found

    def moves(self, actions: tuple[Action, ...], facing: Facing) -> tuple[Move, ...]:
        """Those of the actions that can be made from this stand."""
        found = facing.choices.get(actions)
        if found is None:
            waiting = facing.waiting
            found = facing.choices[actions] = tuple(
                Move(action, trade.gain - waiting.gain, trade.loss - waiting.loss)
                for action in actions
                if (trade := self.trade(action.verb, facing.stand, facing.intent))
            )
        return found

    def answer(self, stand: Stand, intent: str) -> Trade:
        """The foe's turn and what follows it. The stand is as they see it."""
        found = self._answers[intent].get(stand)
        if found is None:
            found = self._answers[intent][stand] = self._answer(stand, intent)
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
                then = branch.gap, theirs, mine
                results.append(Sequel(chance, dealt or _NO_BLOW, taken or _NO_BLOW, then))
        return results

    def trade(self, verb: str, stand: Stand, intent: str) -> Trade | None:
        """None, if the move cannot be made from this stand with no further step."""
        if not (results := self.results(verb, stand)):
            return None
        gain = loss = 0.0
        for each in results:
            gap, theirs, mine = each.then
            later = self.answer((gap, theirs, mine & ~marks.MISSILES), intent)
            stands = 1 - each.dealt.fells
            gain += each.chance * (each.dealt.share + stands * later.gain)
            loss += each.chance * stands * (each.taken.share + later.loss)
        return Trade(gain, loss)

    def _either(self, stand: Stand, intent: str, chance: float) -> Trade:
        """The foe does this by that chance, and else only means to strike."""
        trick, strike = self.answer(stand, intent), self.answer(stand, STRIKE.verb)
        return Trade(
            chance * trick.gain + (1 - chance) * strike.gain,
            chance * trick.loss + (1 - chance) * strike.loss,
        )

    def _answer(self, stand: Stand, intent: str) -> Trade:
        held = marks.conditions_of(stand[1])
        if pressing := compelled(held) or remedy(held, True):
            moves = [pressing.verb]
        elif intent == WILY and stand[2] & marks.COMMITTED:
            moves = [SHOVE.verb, STRIKE.verb]
        elif intent in _FEINTS_AT_A_GUARD and stand[2] & marks.RIPOSTING:
            return self._either(stand, FEINT.verb, _FEINTS_AT_A_GUARD[intent])
        elif intent in (UNKNOWN, WILY) and stand[0] > self.foe.reach + 1:
            return self._either(stand, _RUNS_IN, _CHARGES)
        elif intent in (UNKNOWN, WILY, _RUNS_IN):
            moves = [STRIKE.verb, CHARGE.verb]
        elif intent == BUSY:
            moves = []
        else:
            spoiled = isinstance(ACTIONS[intent], Bound) and not stand[1] & marks.COMMITTED
            moves = [STRIKE.verb] if spoiled else [intent, STRIKE.verb]
        plain = not moves or moves[0] == STRIKE.verb
        if plain and not (moves and (stand[1] & marks.PINNED or stand[2] & self._complicating)):
            return self._promise.plain_answer(stand, bool(moves), CHARGE.verb in moves)
        moves.append(struggle(held).verb)
        results = next(filter(None, (self.results(each, stand, True) for each in moves)), [])
        # A turn taken from a foe is a blow spared to whoever they were after.
        gain, loss = 0.0, -self.their_pace if pressing and intent == BUSY else 0.0
        for each in results:
            later = self._promise.tail(each.then)
            stands = 1 - each.dealt.fells
            gain += each.chance * stands * (each.taken.share + later.gain)
            loss += each.chance * (each.dealt.share + stands * later.loss)
        return Trade(gain, loss)


outlook = lru_cache(maxsize=600)(Outlook)
