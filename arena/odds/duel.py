"""The exact odds of the stand-up duel.

Neither fighter's swings depend on how hurt they are, so each is worn down independently, and the
duel is a race between two times to fall.
"""

from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from arena.odds.attrition import Attrition, Chances, Round
from arena.odds.figures import MOST_ROUNDS, Corner, Duel, Odds, Ordeal, figures
from arena.odds.rounds import by_harmful_round, by_round, most_harmful
from arena.odds.tables import SwingTable
from arena.rules.body import Body

# Rounds past this chance of the duel lasting are left out of the spread.
_UNSEEN = 1e-12
_MOST_KEPT = 20_000


class _Decline(NamedTuple):
    """A fighter under attack, as if the attacker never fell."""

    attrition: Attrition
    # The chance of standing after 0, 1, 2... rounds.
    standing: Chances
    # A row for each number of harmful rounds gone: the next round's swings, then its excess.
    next_round: Chances
    # The rounds themselves, if they are small enough to keep.
    kept: list[Round] | None

    def spread(self, weights: Chances) -> Chances:
        return by_harmful_round(self.attrition.harm, weights, len(self.next_round))


def solve(duel: Duel, *, spreads: bool = True) -> Odds:
    """Without `spreads`, the rounds and the hit points left come with no distributions."""
    a, b = _decline(duel.a.incoming, duel.a.body), _decline(duel.b.incoming, duel.b.body)
    horizon = min(len(a.standing), len(b.standing))
    a_stands, b_stands = a.standing[:horizon], b.standing[:horizon]
    lasts = a_stands * b_stands
    on_a = _ordeal(duel.a, a, b_stands, duel.a_first, spreads)
    on_b = _ordeal(duel.b, b, a_stands, 1 - duel.a_first, spreads)
    lengths = _drops(lasts)[lasts[:-1] > _UNSEEN].tolist() if spreads and duel.can_end else ()
    draw = float(lasts[-1]) if horizon > MOST_ROUNDS else 0.0
    return figures(
        duel, on_a, on_b, min(float(lasts[:-1].sum()), float(MOST_ROUNDS)), draw, lengths
    )


@lru_cache(maxsize=256)
def _decline(incoming: tuple[SwingTable, ...], body: Body) -> _Decline:
    attrition = Attrition(incoming, body)
    swings, excess, kept, cells = [], [], [], 0
    for round_ in islice(attrition.rounds(), most_harmful(attrition.harm)):
        swings.append(round_.swings)
        excess.append(round_.excess)
        cells += round_.plight.size
        if cells <= _MOST_KEPT:
            kept.append(round_)
    next_round = np.hstack([swings, excess])
    standing = by_round(attrition.harm, next_round[:, 0])
    return _Decline(attrition, standing, next_round, kept if cells <= _MOST_KEPT else None)


def _ordeal(corner: Corner, own: _Decline, foe: Chances, first: float, spreads: bool) -> Ordeal:
    """`foe` is the chance that the foe stands after each round; `first`, that we strike first."""
    foe_swings = first * foe[1:] + (1 - first) * foe[:-1]
    totals = (own.spread(foe_swings) @ own.next_round).tolist()
    swings = len(corner.incoming)
    return Ordeal(totals[swings:], totals[:swings], _hp_left(own, foe, first) if spreads else ())


def _hp_left(own: _Decline, foe: Chances, first: float) -> list[float]:
    # Whoever strikes first has been through one round less when the foe falls.
    weights = own.spread(np.convolve(_drops(foe), [first, 1 - first]))
    weights = weights[: np.flatnonzero(weights).max(initial=0) + 1]
    left = own.attrition.hp_chances(own.kept or own.attrition.rounds(), weights)
    chances: list[float] = np.minimum(1.0, left).tolist()
    return chances


def _drops(standing: Chances) -> Chances:
    return np.clip(standing[:-1] - standing[1:], 0.0, 1.0)
