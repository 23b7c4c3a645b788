"""The facts about a fighter as bits of one number. Looking ahead handles thousands of them."""

from functools import lru_cache

from arena.engine.edges import Facts
from arena.rules.hazards import FIRE, PIT, SPIKES

Marks = int

_NAMES = (
    "guarding", "charging", "retreating", "winding", "open", "fooled", "roused", "prone", "netted",
    "flanked", "net", "javelin", "clear", "wall", SPIKES.name, PIT.name, FIRE.name,
)  # fmt: skip
MARK = {name: 1 << place for place, name in enumerate(_NAMES)}

GUARDING, CHARGING, RETREATING = MARK["guarding"], MARK["charging"], MARK["retreating"]
WINDING, OPEN, FOOLED, ROUSED = MARK["winding"], MARK["open"], MARK["fooled"], MARK["roused"]
PRONE, NETTED, FLANKED = MARK["prone"], MARK["netted"], MARK["flanked"]
# In hand, to throw.
NET, JAVELIN = MARK["net"], MARK["javelin"]
# Within reach of a wind-up, but not where it will fall.
CLEAR = MARK["clear"]
# At the fighter's back.
WALL = MARK["wall"]
HAZARD_MARKED = {MARK[hazard.name]: hazard for hazard in (SPIKES, PIT, FIRE)}
HAZARD = sum(HAZARD_MARKED)

# Gone by the end of the fighter's next turn.
PASSING = GUARDING | CHARGING | RETREATING | FOOLED


@lru_cache(maxsize=512)
def marks_of(facts: Facts) -> Marks:
    return sum(MARK.get(fact, 0) for fact in facts)


@lru_cache(maxsize=512)
def facts_of(marks: Marks) -> Facts:
    return frozenset(name for name, mark in MARK.items() if marks & mark)
