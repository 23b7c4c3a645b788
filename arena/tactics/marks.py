"""The facts about a fighter as bits of one number. Looking ahead handles thousands of them."""

from collections.abc import Callable
from functools import lru_cache
from itertools import count

from arena.engine.conditions import BRINK, CONDITIONS, CRAMPED, FLANKED, Condition, Held
from arena.rules.hazards import HAZARDS

Marks = int

_bits = (1 << place for place in count())
# A condition that outlasts a fall is no mark: a `Threat` takes it as given.
_OF_CONDITION = {each: next(_bits) for each in CONDITIONS.values() if "fall" in each.until}
# Within reach of a wind-up, but not where it will fall.
CLEAR = next(_bits)
# At the fighter's back.
WALL = next(_bits)
OF_HAZARD = {hazard: next(_bits) for hazard in HAZARDS}
BACKDROP = WALL | sum(OF_HAZARD.values())
# One in hand of the first of the fighter's missiles, of the second, and so on.
OF_MISSILE = [next(_bits) for _ in range(4)]
MISSILES = sum(OF_MISSILE)


def where(test: Callable[[Condition], object]) -> Marks:
    return sum([mark for condition, mark in _OF_CONDITION.items() if test(condition)])


CONDITION = where(lambda each: True)
FLANK, CRAMP = _OF_CONDITION[FLANKED], _OF_CONDITION[CRAMPED]
ON_BRINK = _OF_CONDITION[BRINK]
# These hold only until one of the two moves.
PLACE = BACKDROP | FLANK | ON_BRINK
# A blow is wound up.
BOUND = where(lambda each: each.compels and each.commits)
COMMITTED = where(lambda each: each.commits)
PINNED = where(lambda each: each.pins)
UNTIL_ATTACKED = where(lambda each: "attacked" in each.until)
# The marks that change what a move does, and those that change only its numbers.
SHAPING = (
    CLEAR
    | FLANK
    | where(lambda it: it.pins or it.commits or it.ripostes or it.eludes or it.tick)
    | where(lambda it: it.steadies or it.slips or it.compels or it.disables or it.withdraws)
)
PASSIVE = CONDITION & ~(SHAPING | CRAMP)
# Gone as the fighter's turn ends; and as their next begins.
RIPOSTING = where(lambda each: each.ripostes)
TICKING = where(lambda each: each.tick)
FLEETING = where(lambda each: "end" in each.until or each.turns == 1)
STANCE = where(lambda each: "turn" in each.until)
# The marks that change a roll. Leaving the rest out lets more positions share one table.
OF_ATTACKER = where(lambda each: each.changes_attack)
OF_DEFENDER = where(lambda each: each.changes_defense)


@lru_cache(maxsize=512)
def marks_of(held: Held | tuple[Condition, ...]) -> Marks:
    return sum([_OF_CONDITION.get(each, 0) for each in held])


@lru_cache(maxsize=1024)
def conditions_of(marks: Marks) -> Held:
    return frozenset([each for each, mark in _OF_CONDITION.items() if marks & mark])


@lru_cache(maxsize=512)
def singly(marks: Marks) -> list[Marks]:
    return [mark for mark in _OF_CONDITION.values() if marks & mark]


@lru_cache(maxsize=256)
def in_hand(quiver: tuple[int, ...]) -> Marks:
    return sum([mark for mark, left in zip(OF_MISSILE, quiver, strict=False) if left])
