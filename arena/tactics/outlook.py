"""What each move would gain and lose against one foe: my turn, their answer, and what is left."""

from collections import defaultdict
from functools import lru_cache

from arena.engine.actions import ACTIONS, CHARGE, FEINT, SHOVE, STRIKE
from arena.engine.actions.action import Action, Bound
from arena.engine.actions.attacks import STROKE
from arena.engine.actions.melee import follows_through
from arena.engine.legality import compelled, remedy, struggle
from arena.engine.world import World
from arena.rules.ruleset import Ruleset
from arena.tactics import marks
from arena.tactics.marks import Marks
from arena.tactics.promise import Trade, promise
from arena.tactics.sequels import venture
from arena.tactics.sketch import Stand, sketch
from arena.tactics.threat import Roughly, Threat, roughly, threat_between
from arena.value import Value

# What the foe will do about me, if not a verb: nothing, or who knows. The wily have shown a trick.
BUSY, UNKNOWN, WILY = "busy", "unknown", "wily"
# A foe too far off to step in and strike may charge, or only walk up.
_RUNS_IN, _CHARGES = "runs in", 0.5
_FEINTS_AT_A_GUARD = {UNKNOWN: 0.4, WILY: 0.9}

_AFTER_WAITING = ~(marks.MISSILES | marks.FLEETING)


class Move(Value, frozen=True):
    """What an action gains and loses beyond waiting."""

    action: Action
    gain: float
    loss: float


class Facing(Value, frozen=True):
    """How things would be with the foe from one stand, given what they mean to do."""

    stand: Stand
    intent: str
    # Stands that are alike in this offer the same moves.
    likeness: Stand
    # What waiting there would trade.
    gain: float
    loss: float
    # The moves that have been weighed so far, by the actions that were asked about.
    choices: dict[tuple[Action, ...], tuple[Move, ...]]


class _Reply(Value, frozen=True):
    """What the foe will do: the first of these moves that is legal."""

    moves: tuple[str, ...]
    # It draws no answer from me, and so needs no rehearsal.
    plain: bool = False
    compelled: bool = False
    # In place of any moves: this intent by this chance, and else a strike.
    trick: str = ""
    chance: float = 1.0


class Outlook:
    def __init__(self, me: Threat, foe: Threat) -> None:
        self.me, self.foe = me, foe
        self._promise = promise(me.twin or me, foe.twin or foe)
        self.my_pace, self.their_pace = self._promise.my_pace, self._promise.their_pace
        rules = me.matchup.rules
        self._mine = sketch(me.build, foe.build, rules)
        self._theirs = sketch(foe.build, me.build, rules)
        # What on me makes their strike worth rehearsing: a guard, or a wind-up that it may spoil.
        spoils = follows_through(foe.build.knacks, STROKE)
        self._complicating = marks.RIPOSTING | (marks.COMMITTED if spoils else 0)
        self.facings: dict[tuple[Stand, str], Facing] = {}
        self._answers: defaultdict[str, dict[Stand, Trade]] = defaultdict(dict)

    def facing(self, stand: Stand, intent: str) -> Facing:
        found = self.facings.get((stand, intent))
        if found is None:
            gap, mine, theirs = stand
            waiting = self.answer((gap, theirs, mine & _AFTER_WAITING), intent)
            likeness = gap, mine & marks.SHAPING, theirs
            found = Facing(stand, intent, likeness, waiting.gain, waiting.loss, {})
            self.facings[stand, intent] = found
        return found

    def moves(self, actions: tuple[Action, ...], facing: Facing) -> tuple[Move, ...]:
        """Those of the actions that can be made from this stand."""
        found = facing.choices.get(actions)
        if found is None:
            moves = [
                Move(action, trade.gain - facing.gain, trade.loss - facing.loss)
                for action in actions
                if (trade := self.trade(action.verb, facing.stand, facing.intent))
            ]
            found = facing.choices[actions] = tuple(moves)
        return found

    def answer(self, stand: Stand, intent: str) -> Trade:
        """The foe's turn and what follows it. The stand is as they see it."""
        return self._answers[intent].get(stand) or self._answer(stand, intent)

    def trade(self, verb: str, stand: Stand, intent: str) -> Trade | None:
        """None, if the move cannot be made from this stand with no further step."""
        if not (move := venture(self._mine, verb, stand, False)):
            return None
        gain = loss = 0.0
        answers = self._answers[intent]
        for each in move.sequels(self.me, self.foe):
            then = move.stands[each.branch]
            later = answers.get(then) or self._answer(then, intent)
            stands = 1 - each.dealt.fells
            gain += each.chance * (each.dealt.share + stands * later.gain)
            loss += each.chance * stands * (each.taken.share + later.loss)
        return Trade(gain, loss)

    def _answer(self, stand: Stand, intent: str) -> Trade:
        reply = _reply(stand, intent, self.foe.reach, self._complicating)
        if reply.plain:
            trade = self._promise.plain_answer(stand, bool(reply.moves), CHARGE.verb in reply.moves)
        elif reply.trick:
            trick, strike = self.answer(stand, reply.trick), self.answer(stand, STRIKE.verb)
            trade = Trade(
                reply.chance * trick.gain + (1 - reply.chance) * strike.gain,
                reply.chance * trick.loss + (1 - reply.chance) * strike.loss,
            )
        else:
            # A turn taken from a foe is a blow spared to whoever they were after.
            spared = self.their_pace if reply.compelled and intent == BUSY else 0.0
            trade = self._first_legal(reply.moves, stand, spared)
        self._answers[intent][stand] = trade
        return trade

    def _first_legal(self, verbs: tuple[str, ...], stand: Stand, spared: float) -> Trade:
        gain, loss = 0.0, -spared
        for verb in verbs:
            if move := venture(self._theirs, verb, stand, True):
                break
        else:
            return Trade(gain, loss)
        for each in move.sequels(self.foe, self.me):
            later = self._promise.tail(move.stands[each.branch])
            stands = 1 - each.dealt.fells
            gain += each.chance * stands * (each.taken.share + later.gain)
            loss += each.chance * (each.dealt.share + stands * later.loss)
        return Trade(gain, loss)


@lru_cache(maxsize=4096)
def _reply(stand: Stand, intent: str, reach: int, complicating: Marks) -> _Reply:
    gap, theirs, mine = stand
    held = marks.conditions_of(theirs)
    if pressing := compelled(held) or remedy(held, True):
        moves = [pressing.verb]
    elif intent == WILY and mine & marks.COMMITTED:
        moves = [SHOVE.verb, STRIKE.verb]
    elif intent in _FEINTS_AT_A_GUARD and mine & marks.RIPOSTING:
        return _Reply((), trick=FEINT.verb, chance=_FEINTS_AT_A_GUARD[intent])
    elif intent in (UNKNOWN, WILY) and gap > reach + 1:
        return _Reply((), trick=_RUNS_IN, chance=_CHARGES)
    elif intent in (UNKNOWN, WILY, _RUNS_IN):
        moves = [STRIKE.verb, CHARGE.verb]
    elif intent == BUSY:
        return _Reply((), plain=True)
    else:
        spoiled = isinstance(ACTIONS[intent], Bound) and not theirs & marks.COMMITTED
        moves = [STRIKE.verb] if spoiled else [intent, STRIKE.verb]
    if moves[0] == STRIKE.verb and not (theirs & marks.PINNED or mine & complicating):
        return _Reply(tuple(moves), plain=True)
    return _Reply((*moves, struggle(held).verb), compelled=pressing is not None)


def outlook(world: World, who: int, foe: int) -> Outlook:
    return _outlook(
        roughly(world, who, foe), roughly(world, foe, who), world.rules, world.as_written
    )


@lru_cache(maxsize=600)
def _outlook(me: Roughly, foe: Roughly, rules: Ruleset, as_written: bool) -> Outlook:
    mine = threat_between(me, foe, rules, as_written, merciful=True)
    return Outlook(mine, threat_between(foe, me, rules, as_written))
