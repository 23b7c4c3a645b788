"""A rehearsed move with its numbers: each way that it can turn out between two real fighters."""

from functools import lru_cache

from arena.tactics import marks
from arena.tactics.sketch import MOVER, Rehearsed, Stand
from arena.tactics.threat import NO_BLOW, Stake, Threat
from arena.value import Value

# Whoever is too close will step back, and what is in a quiver tells only on the mover's choice.
_LEFT_AFTER = ~(marks.CRAMP | marks.MISSILES)


class Sequel(Value, frozen=True):
    chance: float
    dealt: Stake
    taken: Stake
    # As the other sees it.
    then: Stand


def sequels(move: Rehearsed, stand: Stand, mover: Threat, other: Threat) -> tuple[Sequel, ...]:
    """Pairs of fighters who differ only in what this move never rolls share the work."""
    if not move.tries:
        mover = mover.twin or mover
    return _sequels(move, stand, mover, other.twin or other if move.answered else mover)


@lru_cache(maxsize=8192)
def _sequels(move: Rehearsed, stand: Stand, mover: Threat, other: Threat) -> tuple[Sequel, ...]:
    _, movers, others = stand
    found = []
    for branch in move.branches:
        chance, dealt, taken = 1.0, None, None
        for gamble in branch.gambles:
            mine = movers & gamble.mover.kept | gamble.mover.given
            theirs = others & gamble.other.kept | gamble.other.given
            if gamble.by == MOVER:
                likelihood, blow = mover.gamble(gamble, mine, theirs)
                dealt = dealt.then(blow) if dealt and blow else dealt or blow
            else:
                likelihood, blow = other.gamble(gamble, theirs, mine)
                taken = taken.then(blow) if taken and blow else taken or blow
            chance *= likelihood
        if chance:
            mine = (movers & branch.mover.kept | branch.mover.given) & _LEFT_AFTER
            theirs = (others & branch.other.kept | branch.other.given) & ~marks.CRAMP
            then = branch.gap, theirs, mine
            found.append(Sequel(chance, dealt or NO_BLOW, taken or NO_BLOW, then))
    return tuple(found)
