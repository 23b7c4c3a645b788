"""A duel in which neither fighter's swings depend on what has befallen them.

Each is then worn down independently, and the duel is a race between two times to fall.
"""

from math import ceil, log
from typing import NamedTuple

import numpy as np

from arena.odds.arrays import Chances, added
from arena.odds.attrition import Attrition
from arena.odds.beating import NO_SOAK, SATURATED, Exposure
from arena.odds.descent import BodyMap
from arena.odds.figures import MOST_ROUNDS, Volley
from arena.odds.memory import latest_remembered, remembered
from arena.odds.rounds import by_eventful_round, by_round

# Plights are kept, to save stepping through them again, up to this many numbers in all.
_MOST_KEPT = 50_000
# Soak is not followed through plights of more numbers than this, at once or in all.
_LARGEST_PLIGHT = 2_400_000
_MOST_FOLLOWED = 400_000_000
# Nor where the falls, for each round or for each margin, take more than this.
_MOST_FALLS = 4_000_000
_ROUNDED_UP = 1.3


class Racer(NamedTuple):
    """All of a fighter that the race depends on. Many cells of a sweep have the same."""

    bodies: BodyMap
    volleys: tuple[Volley, ...]
    room: int
    billed: tuple[int, ...]


class Decline(NamedTuple):
    """A fighter under attack, as if the attacker never fell."""

    bodies: BodyMap
    volleys: tuple[Volley, ...]
    eventful: float
    # The chance of standing after 0, 1, 2... rounds.
    standing: Chances
    # A row for each number of eventful rounds gone: the next round's swings, then its falls.
    next_round: Chances
    # The plights as those rounds begin, a stretch at a time, if they are small enough to keep.
    plights: list[Chances] | None


class _SoakedDecline(NamedTuple):
    """The same by points soaked, while there is room for more."""

    eventful: float
    standing: Chances
    next_falls: Chances


@latest_remembered(256)
def race(a: Racer, b: Racer, *, a_first: float, spreads: bool) -> tuple[list[Exposure], Chances]:
    """Each fighter's exposure, and the chance that both stand after each round."""
    of_a, of_b = _decline_of(a.bodies, a.volleys), _decline_of(b.bodies, b.volleys)
    horizon = min(len(of_a.standing), len(of_b.standing))
    a_stands, b_stands = of_a.standing[:horizon], of_b.standing[:horizon]
    on_a = _exposure(of_a, b_stands, a_first, a, spreads=spreads)
    on_b = _exposure(of_b, a_stands, 1 - a_first, b, spreads=spreads)
    return [on_a, on_b], a_stands * b_stands


def _decline_bytes(decline: Decline) -> int:
    arrays = decline.standing, decline.next_round, *(decline.plights or ())
    return sum([each.nbytes for each in arrays])


@remembered(_decline_bytes)
def _decline_of(bodies: BodyMap, volleys: tuple[Volley, ...]) -> Decline:
    attrition = Attrition(bodies, volleys)
    standing, next_round, kept, numbers = [], [], [], 0
    for plights, swings, falls in attrition.stretches():
        standing.append(plights.sum(axis=(0, 2, 3, 4)))
        next_round.append(np.concatenate([swings, falls[:, 0]], axis=1))
        numbers += plights.size
        if numbers <= _MOST_KEPT:
            kept.append(plights.copy())
    stands = by_round(attrition.eventful, np.concatenate(standing))
    whole = kept if numbers <= _MOST_KEPT else None
    return Decline(bodies, volleys, attrition.eventful, stands, np.concatenate(next_round), whole)


def _exposure(own: Decline, foe: Chances, first: float, racer: Racer, *, spreads: bool) -> Exposure:
    """`foe` is the chance that the foe stands after each round; `first`, that we strike first."""
    # The chance that the foe attacks when so many rounds are gone, or falls then. Whoever strikes
    # first has been through one round less when the foe falls.
    weights, fell = np.zeros((2, len(foe))), drops(foe)
    weights[1, 1:] = late = (1 - first) * fell
    weights[0, :-1] = foe[1:] + late
    weights[1, :-1] += first * fell

    attacked, won = by_eventful_round(own.eventful, weights, len(own.next_round))
    totals = attacked @ own.next_round
    swings = sum(map(len, own.volleys))
    falls = totals[swings:]
    # A draw leaves the armor as a win does.
    weights[1, -1] += foe[-1]
    by_soak = _by_soak(own, weights, racer) if racer.room else NO_SOAK
    return Exposure(falls, totals[:swings], _bodies(own, won) if spreads else None, by_soak)


def drops(standing: Chances) -> Chances:
    return np.minimum(np.maximum(standing[:-1] - standing[1:], 0.0), 1.0)


def _bodies(own: Decline, weights: Chances) -> Chances:
    """The chance of each body, with these weights on the eventful rounds gone."""
    stretches = own.plights or (it.plights for it in Attrition(own.bodies, own.volleys).stretches())
    mixed: Chances = np.zeros((own.bodies.rows, 1))
    left = weights[: weights.nonzero()[0].max(initial=-1) + 1]
    for plights in stretches:
        rounds = min(len(left), plights.shape[1])
        if not rounds:
            break
        mixed = added(mixed, np.einsum("c,kcsrw->rw", left[:rounds], plights[:, :rounds]))
        left = left[rounds:]
    return mixed


def _by_soak(own: Decline, weights: Chances, racer: Racer) -> Chances | None:
    bodies, room = own.bodies.with_fewer_falls(racer.billed), racer.room
    rounds = MOST_ROUNDS if bodies.shortened(1) else _rounds_to_follow(own, weights[0])
    soaked = _soaked_decline(bodies, own.volleys, room, len(racer.billed), rounds)
    if soaked is None:
        return None
    attacked, stood = by_eventful_round(soaked.eventful, weights, len(soaked.standing))
    falls = (attacked @ soaked.next_falls).reshape(room, -1)
    return np.concatenate([falls, (stood @ soaked.standing)[:, None]], axis=1)


def _rounds_to_follow(own: Decline, attacked: Chances) -> int:
    """Until the duel is as good as over. It is rounded up, for the cells of a sweep to share."""
    rounds = 1 + np.count_nonzero(own.standing[: len(attacked)] * attacked > SATURATED)
    return min(MOST_ROUNDS, ceil(_ROUNDED_UP ** ceil(log(rounds, _ROUNDED_UP))))


@remembered(lambda decline: decline.standing.nbytes + decline.next_falls.nbytes if decline else 0)
def _soaked_decline(
    bodies: BodyMap, volleys: tuple[Volley, ...], room: int, falls: int, rounds: int
) -> _SoakedDecline | None:
    """None if it is too large to follow."""
    amounts = len({blow.soaked for volley in volleys for table in volley for blow in table.sample})
    farthest = sum(table.hardest for table in volleys[-1])

    def numbers(width: int) -> int:
        """In the plight that a round makes of one this wide, with a kit's worth to work in."""
        return (bodies.kits + 1) * room * bodies.rows * min(bodies.columns, width + farthest)

    margins = sum(min(bodies.columns, table.hardest) for table in set(volleys[-1]))
    if numbers(1) > _LARGEST_PLIGHT or amounts * margins * falls > _MOST_FALLS:
        return None
    attrition = Attrition(bodies, volleys, room)
    standing, next_falls, work, kept = [], [], 0, 0
    for stretch in attrition.stretches(SATURATED, rounds):
        standing.append(stretch.plights.sum(axis=(0, 3, 4)))
        next_falls.append(stretch.falls.reshape(len(stretch.falls), -1))
        work += stretch.plights.size * len(volleys[0])
        kept += stretch.falls.size
        next_round = numbers(stretch.plights.shape[-1] + farthest)
        if next_round > _LARGEST_PLIGHT or kept > _MOST_FALLS or work > _MOST_FOLLOWED:
            return None
    return _SoakedDecline(attrition.eventful, np.concatenate(standing), np.concatenate(next_falls))
