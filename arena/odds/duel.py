"""The exact odds of the stand-up duel."""

from collections.abc import Sequence

from arena.odds.beating import beating_of
from arena.odds.descent import Descent
from arena.odds.entangled import entangled
from arena.odds.figures import MOST_ROUNDS, Corner, Odds, StandUpDuel, figures
from arena.odds.probing import descent_of
from arena.odds.race import Racer, drops, race

# Rounds past this chance of the duel lasting are left out of the spread.
_UNSEEN = 1e-12


def solve(duel: StandUpDuel, *, spreads: bool = True) -> Odds:
    """Without `spreads`, the rounds and the hit points left come with no distributions."""
    corners, descents = (duel.a, duel.b), descents_of(duel)
    if all(len(corner.volleys) == 1 for corner in corners):
        racers = [
            Racer(descent.bodies, corner.volleys[0], corner.room, descent.billed)
            for corner, descent in zip(corners, descents, strict=True)
        ]
        exposures, lasts = race(*racers, a_first=duel.a_first, spreads=spreads)
    else:
        exposures, lasts = entangled(duel, descents, spreads=spreads)
    a, b = (
        beating_of(corner, descent, each, duel.rules)
        for corner, descent, each in zip(corners, descents, exposures, strict=True)
    )
    draw = float(lasts[-1]) if len(lasts) > MOST_ROUNDS else 0.0
    if not can_end(duel, descents):
        return figures(duel, a, b, None, draw)
    lengths = drops(lasts)[lasts[:-1] > _UNSEEN].tolist() if spreads else ()
    return figures(duel, a, b, min(float(lasts[:-1].sum()), float(MOST_ROUNDS)), draw, lengths)


def descents_of(duel: StandUpDuel) -> list[Descent]:
    return [descent_of(each.kits, each.body, each.tables, duel.rules) for each in (duel.a, duel.b)]


def can_end(duel: StandUpDuel, descents: Sequence[Descent]) -> bool:
    return any(map(_can_fall, (duel.a, duel.b), descents))


def _can_fall(corner: Corner, descent: Descent) -> bool:
    return bool(descent.falls) and any(map(descent.bodies.is_moved_by, corner.tables))
