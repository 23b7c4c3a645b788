"""One fighter being worn down, round after round, by the same swings.

A fighter's plight is an array of chances: by kit, case, points soaked so far, row and column.
Rounds in which nothing happens change nothing, so only eventful rounds are stepped through;
`odds.rounds` spreads them over the real ones.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from arena.odds.arrays import NEGLIGIBLE, Chances, added
from arena.odds.descent import BodyMap, Effects, Landing
from arena.odds.figures import MOST_ROUNDS, Volley
from arena.odds.rounds import most_eventful
from arena.odds.sliding import slide, slide_by_soak

# Where one round can go no more ways than this, it is quickest to slide plights along by it.
_SMALL_KERNEL = 400
# Soak is added up in waves, which leave rounding of about this size where there should be nothing.
_RIPPLE = 1e-16


class Stretch(NamedTuple):
    """Some eventful rounds in a row. The cases of each array are those rounds."""

    # As each begins. Where soak is counted, the first columns may be added together.
    plights: Chances
    # The chance that each swing is made, by the kit that it finds and then by swing.
    swings: Chances
    # The chance of each fall, by points soaked.
    falls: Chances


class _RoundSwing(NamedTuple):
    """One of a round's swings. Its landings, one for each kit, add up to the `eventful` chance."""

    eventful: float
    landings: list[Landing]

    def standing(self, before: Chances) -> Chances:
        return reduce(added, [each.standing(before[kit]) for kit, each in enumerate(self.landings)])

    def falls(self, before: Chances) -> Chances:
        return reduce(added, [each.falls(before[kit]) for kit, each in enumerate(self.landings)])


class Attrition:
    """`volleys` come at each kit. Points soaked are counted from 0 to less than `room`, if any."""

    def __init__(self, bodies: BodyMap, volleys: Sequence[Volley], room: int = 0) -> None:
        self._columns, self._room = bodies.columns, max(1, room)
        self._counts_soak = room > 0
        by_attack = list(zip(*volleys, strict=True))
        effects = {
            tables: [_eventful(bodies.effects(table, by_soak=room > 0)) for table in tables]
            for tables in set(by_attack)
        }
        self._kernel = None
        if bodies.shortened(bodies.columns):
            self._kernel = _small_kernel([effects[tables][0] for tables in by_attack])
        if self._kernel is not None and room:
            # Nobody falls this round from farther back, and the bill does not ask for their hp.
            bodies = bodies.shortened(min(bodies.columns, self._kernel.shape[1])) or bodies
        self._bodies = bodies
        alike = {tables: _attack(bodies, each, self._room) for tables, each in effects.items()}
        self._attacks = [alike[tables] for tables in by_attack]
        # The chance that a round is eventful, added up so that a tiny one keeps its digits.
        self.eventful = 0.0
        for attack in self._attacks:
            self.eventful += (1 - self.eventful) * attack.eventful

    def first_round(self) -> Stretch:
        return self._round(self._fresh(), onward=False)[0]

    def stretches(self, unseen: float = NEGLIGIBLE, rounds: int = MOST_ROUNDS) -> Iterator[Stretch]:
        """From the first round, until the chance of standing is `unseen` or the `rounds` are up."""
        left = most_eventful(self.eventful, rounds)
        if self._kernel is not None:
            kernel = self._kernel / (self.eventful or 1)
            slid = slide(kernel, self._columns, left, unseen)
            if self._counts_soak:
                slid = slide_by_soak(kernel, self._room, self._columns, left, unseen)
            for plights in slid:
                yield self._round(plights[None, :, :, None], onward=False)[0]
            return
        plight = self._fresh()
        while left and plight.sum() > unseen:
            stretch, after = self._round(plight, onward=True)
            yield stretch
            after /= self.eventful or 1
            plight, left = _trimmed(after, _RIPPLE if self._room > 1 else NEGLIGIBLE), left - 1

    def _fresh(self) -> Chances:
        fresh = np.zeros((self._bodies.kits, 1, self._room, self._bodies.rows, 1))
        fresh.flat[0] = 1
        return fresh

    def _round(self, plights: Chances, *, onward: bool) -> tuple[Stretch, Chances]:
        """With `onward`, it also gives the part of each plight that stands after an event."""
        kits, cases = plights.shape[:2]
        swings, falls = np.empty((len(self._attacks), kits, cases)), []
        # The touched are kept apart from the rest: taking the rest away later would lose digits.
        touched, untouched = plights[..., :0], 1.0
        for at, attack in enumerate(self._attacks):
            before = added(touched.copy(), plights * untouched) if at else plights
            before.sum(axis=(2, 3, 4), out=swings[at])
            falls.append(attack.falls(before))
            if onward or at + 1 < len(self._attacks):
                touched = added(touched * (1 - attack.eventful), attack.standing(before))
                untouched *= 1 - attack.eventful
        return Stretch(plights, swings.T.reshape(cases, -1), reduce(added, falls)), touched


def _trimmed(plight: Chances, least: float) -> Chances:
    """Without the chances that are too small to matter, which would slow the arithmetic."""
    plight[plight < NEGLIGIBLE] = 0
    columns = np.flatnonzero(plight.max(axis=(0, 1, 2, 3)) > least)
    return plight[..., : columns.max(initial=0) + 1]


def _small_kernel(swings: Sequence[Effects]) -> Chances | None:
    """The chances of a round's soak and harm, but for the round in which nothing happens."""
    amounts = 1 + sum([int(each.soaked.max(initial=0)) for each in swings])
    length = 1 + sum([int(each.codes.max(initial=0)) for each in swings])
    if amounts * length > _SMALL_KERNEL or any(each.codes.min(initial=0) < 0 for each in swings):
        return None
    # Laid out row after row, the grids are convolved as lines.
    kernel: Chances = np.ones(1)
    for codes, soaked, chances in swings:
        swing = np.bincount(soaked * length + codes, chances, 1).astype(float)
        swing[0] = max(0.0, 1 - chances.sum())
        kernel = np.convolve(kernel, swing)
    kernel[0] = 0
    return added(np.zeros(amounts * length), kernel).reshape(amounts, length)


def _attack(bodies: BodyMap, by_kit: Sequence[Effects], room: int) -> _RoundSwing:
    totals = [float(effects.chances.sum()) for effects in by_kit]
    landings = []
    for kit, (effects, total) in enumerate(zip(by_kit, totals, strict=True)):
        # A kit that is harder to hit makes up the difference with blows that do nothing.
        if total < max(totals) or not total:
            effects = Effects(*map(np.append, effects, (0, 0, max(totals) - total)))
        landings.append(bodies.landing(kit, effects, room))
    return _RoundSwing(min(1.0, max(totals)), landings)


def _eventful(effects: Effects) -> Effects:
    chances = np.where(effects.codes | effects.soaked, effects.chances, 0)
    chosen = chances > NEGLIGIBLE * chances.sum()
    return Effects(*[column[chosen] for column in effects])
