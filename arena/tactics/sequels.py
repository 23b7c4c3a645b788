"""A sketched move with its numbers: each way that it can turn out between two real fighters."""

from functools import lru_cache

from arena.engine.modifiers import Manner, Trial
from arena.tactics import marks
from arena.tactics.marks import Marks
from arena.tactics.sketch import MOVER, OTHER, Gamble, MarksChanges, Sketch, Stand
from arena.tactics.threat import NO_BLOW, Stake, Threat
from arena.value import Value, first_copy

# A gamble, with those marks that tell on it: of whoever it is by, and of the other.
_Roll = tuple[Gamble, Marks, Marks]


class Sequel(Value, frozen=True):
    branch: int
    chance: float
    dealt: Stake
    taken: Stake


class _Rolls(Value, frozen=True):
    """Those of each branch. Many stands have the same, and so share their sums."""

    branches: tuple[tuple[_Roll, ...], ...]
    # In any of them, a trial is rolled; the other gets a blow in.
    tried: bool
    answered: bool


class Venture(Value, frozen=True):
    """A legal move from one stand."""

    rolls: _Rolls
    # Where each branch leaves things, as the other sees it.
    stands: tuple[Stand, ...]

    def sequels(self, mover: Threat, other: Threat) -> tuple[Sequel, ...]:
        """Pairs of fighters who differ only in what this move never rolls share the sums."""
        rolls = self.rolls
        mover = mover if rolls.tried else mover.twin or mover
        return _sequels(rolls, mover, other.twin or other if rolls.answered else mover)


@lru_cache(maxsize=4096)
def venture(sketch: Sketch, verb: str, stand: Stand, answering: bool) -> Venture | None:
    if not (branches := sketch.branches(verb, stand, answering)):
        return None
    rolls, stands = [], []
    for branch in branches:
        rolls.append(tuple([_roll(gamble, changes, stand) for gamble, changes in branch.gambles]))
        mine, theirs = _marks_after(branch.changes, stand)
        # What is in a quiver tells only on the mover's own choice.
        stands.append((branch.gap, theirs & ~marks.CRAMP, mine & ~(marks.CRAMP | marks.MISSILES)))
    gambles = [gamble for branch in branches for gamble, _ in branch.gambles]
    tried = any(isinstance(each.what, Trial) for each in gambles)
    answered = any(each.by == OTHER for each in gambles)
    return Venture(first_copy(_Rolls(tuple(rolls), tried, answered)), tuple(stands))


def _marks_after(changes: MarksChanges, stand: Stand) -> tuple[Marks, Marks]:
    return changes[MOVER].of(stand[1]), changes[OTHER].of(stand[2])


def _roll(gamble: Gamble, changes: MarksChanges, stand: Stand) -> _Roll:
    held = _marks_after(changes, stand)
    own, others = held[gamble.by], held[1 - gamble.by]
    if isinstance(gamble.what, Manner):
        return gamble, own & marks.OF_ATTACKER, others & marks.OF_DEFENDER
    telling = marks.CONDITION if isinstance(gamble.what, Trial) else 0
    return gamble, own & telling, others & telling


@lru_cache(maxsize=4096)
def _sequels(rolls: _Rolls, mover: Threat, other: Threat) -> tuple[Sequel, ...]:
    found = []
    for place, branch in enumerate(rolls.branches):
        chance, dealt, taken = 1.0, None, None
        for gamble, own, others in branch:
            if gamble.by == MOVER:
                likelihood, blow = mover.gamble(gamble, own, others)
                dealt = dealt.then(blow) if dealt and blow else dealt or blow
            else:
                likelihood, blow = other.gamble(gamble, own, others)
                taken = taken.then(blow) if taken and blow else taken or blow
            chance *= likelihood
        if chance:
            found.append(Sequel(place, chance, dealt or NO_BLOW, taken or NO_BLOW))
    return tuple(found)
