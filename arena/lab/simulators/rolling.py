"""Stand-up duels rolled a batch abreast, where each fighter's body map is a ladder of one kit.

A blow is then a subtraction, which is what makes this the quick way.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from arena.lab.simulators.blows import Amounts, Blows
from arena.lab.simulators.counts import Counts, DuelCounts, FighterCounts, openings
from arena.odds.descent import Descent
from arena.odds.figures import MOST_ROUNDS, Corner, StandUpDuel
from arena.odds.ladder import Ladder
from arena.odds.memory import remembered
from arena.odds.rounds import most_eventful
from arena.odds.tables import SwingTable

# Finished duels ride along until they are this share of the arrays: sifting costs several swings.
_SIFT_AT = 0.5
_TOO_FEW_TO_SIFT = 256
# Indexes for more would take fresh memory from the system at every sifting, which is slow.
_COUNTED_AT_ONCE = 1 << 16
# Where fewer rounds than this do any harm, it is quicker to roll only those that do.
_RARE_HARM = 0.15
# NumPy cannot count the lulls between harms that are rarer still, and none would be seen.
_RAREST_HARM = 1e-15


def can_roll(descents: Sequence[Descent]) -> bool:
    return all(isinstance(each.bodies, Ladder) and each.bodies.kits == 1 for each in descents)


def share_rolled(duel: StandUpDuel) -> float:
    """The share of a duel's rounds that are rolled swing by swing."""
    harmful = _harm_ahead(duel.a.incoming + duel.b.incoming)[0]
    return harmful if harmful < _RARE_HARM else 1.0


def roll_duels(
    duel: StandUpDuel, descents: Sequence[Descent], count: int, random: np.random.Generator
) -> DuelCounts:
    counts = DuelCounts.empty(duel, descents)
    fight = _fight_through_lulls if share_rolled(duel) < 1 else _fight
    for duels, targets in openings(duel, descents, counts, count, random, _Target):
        fight(targets, duels, counts.lengths, random)
    return counts


class _Target:
    """The same fighter in every duel of a batch, in the smallest integers that will do."""

    def __init__(self, corner: Corner, descent: Descent, counts: FighterCounts, duels: int) -> None:
        assert isinstance(descent.bodies, Ladder)
        self.ladder, self._hp = descent.bodies, descent.hp
        self.tables, self.counts = corner.incoming, counts
        self._hardest = max(table.hardest for table in self.tables)
        self.kind = np.min_scalar_type(-1 - max(self.ladder.columns, self._hardest))
        self.incoming = [_blows(self.ladder, table, self.kind) for table in self.tables]
        # The harm of any kind, and the vital harm, that would leave exactly nothing.
        self._left: Amounts = np.full(duels, self.ladder.columns, self.kind)
        self._vital_left: Amounts | None = None
        if any(len(table.vital) > 1 for table in self.tables):
            self._vital_left = np.full(duels, self.ladder.rows, self.kind)

    def suffer(self, codes: Amounts) -> None:
        if self._vital_left is None:
            self._left -= codes
        else:
            self._left -= abs(codes)
            self._vital_left += np.minimum(codes, 0)

    def margins(self) -> Amounts:
        """Above 0 in the duels where the fighter stands. Elsewhere, the excess made negative."""
        return self._left if self._vital_left is None else np.minimum(self._left, self._vital_left)

    def count(self, finished: NDArray[np.intp]) -> None:
        hardest, rows, columns = self._hardest, self.ladder.rows, self.ladder.columns
        margins = self.margins().take(finished)
        places = np.add(margins, hardest, dtype=np.intp)
        by_margin = np.bincount(places, minlength=hardest + columns + 1)
        self.counts.falls[:] += np.add.reduceat(by_margin[hardest::-1], self.ladder.edges)
        if self._vital_left is None:
            np.add.at(self.counts.hp_left, self._hp[0], by_margin[:hardest:-1])
        else:
            won = finished[margins > 0]
            row = rows - self._vital_left[won]
            hp = self._hp[row, columns - self._left[won] - row]
            self.counts.hp_left[:] += np.bincount(hp, minlength=len(self.counts.hp_left))

    def keep(self, going: NDArray[np.intp]) -> None:
        self._left = self._left.take(going)
        if self._vital_left is not None:
            self._vital_left = self._vital_left.take(going)


@remembered(lambda blows: blows.size)
def _blows(ladder: Ladder, table: SwingTable, kind: np.dtype[Any]) -> Blows:
    codes, _, chances = ladder.effects(table, by_soak=False)
    return Blows(codes.astype(kind), chances)


def _fight(
    targets: list[_Target], count: int, lengths: Counts, random: np.random.Generator
) -> None:
    """`targets` are in the order that they are struck."""
    going = np.ones(count, np.bool_)
    for round_ in range(MOST_ROUNDS):
        if not count:
            break
        began = count
        for target in targets:
            for attack, blows in enumerate(target.incoming):
                target.counts.swings[attack] += count
                target.suffer(_only(going, blows.roll(len(going), random)))
                going &= target.margins() > 0
                count = int(np.count_nonzero(going))
        lengths[round_] += began - count
        if len(going) > _TOO_FEW_TO_SIFT and count <= len(going) * (1 - _SIFT_AT):
            _sift(targets, going)
            going = np.ones(count, np.bool_)
    _sift(targets, going)


def _only(duels: NDArray[np.bool_], codes: Amounts) -> Amounts:
    """No harm in the other duels. This is several times quicker than `np.where`."""
    codes *= duels.view(np.int8)
    return codes


def _sift(targets: list[_Target], going: NDArray[np.bool_]) -> None:
    for start in range(0, len(going), _COUNTED_AT_ONCE):
        (finished,) = (~going[start : start + _COUNTED_AT_ONCE]).nonzero()
        finished += start
        for target in targets:
            target.count(finished)
    (kept,) = going.nonzero()
    for target in targets:
        target.keep(kept)


def _fight_through_lulls(
    targets: list[_Target], count: int, lengths: Counts, random: np.random.Generator
) -> None:
    """As `_fight`, but only harmful rounds are rolled, and then how many fell between them."""
    swings = [(target, attack) for target in targets for attack in range(len(target.tables))]
    ahead = _harm_ahead([target.tables[attack] for target, attack in swings])
    overdue = [
        _overdue(target, target.tables[attack], chance)
        for (target, attack), chance in zip(swings, ahead, strict=True)
    ]
    most = most_eventful(ahead[0])
    going, made = np.ones(count, np.bool_), np.zeros(count, np.min_scalar_type(most * len(swings)))
    for _ in range(most):
        if not going.any():
            break
        quiet = going.copy()
        for (target, attack), due in zip(swings, overdue, strict=True):
            made += going
            codes = _only(quiet, due.roll(count, random))
            if (harmed := going & ~quiet).any():
                codes += _only(harmed, target.incoming[attack].roll(count, random))
            quiet &= codes == 0
            target.suffer(codes)
            going &= target.margins() > 0

    before, last_swing = np.divmod(made.astype(np.int64) - 1, len(swings))
    before += random.negative_binomial(before + 1, max(ahead[0], _RAREST_HARM))
    (won,) = (~going & (before < MOST_ROUNDS)).nonzero()
    lengths += np.bincount(before[won], minlength=MOST_ROUNDS)
    whole_rounds = before[won].sum() + MOST_ROUNDS * (count - len(won))
    for at, (target, attack) in enumerate(swings):
        target.counts.swings[attack] += whole_rounds + np.count_nonzero(last_swing[won] >= at)
    for target in targets:
        target.count(won)


def _harm_ahead(tables: Sequence[SwingTable]) -> list[float]:
    """For each swing of a round, the chance that it or a later one does harm."""
    ahead = [0.0]
    for table in reversed(tables):
        ahead.insert(0, table.harm + (1 - table.harm) * ahead[0])
    return ahead[:-1]


def _overdue(target: _Target, table: SwingTable, ahead: float) -> Blows:
    """A swing in a round that is known to do harm, and has done none yet."""
    codes, _, chances = target.ladder.effects(table, by_soak=False)
    harmful = codes != 0
    harmless = max(0.0, ahead - table.harm) if harmful.any() else 1.0
    codes = np.append(0, codes[harmful]).astype(target.kind)
    return Blows(codes, np.append(harmless, chances[harmful]))
