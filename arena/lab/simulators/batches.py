"""One batch of stand-up duels, by whichever simulator suits them."""

from collections.abc import Sequence

import numpy as np

from arena.lab.simulators.counts import DuelCounts
from arena.lab.simulators.following import follow_duels
from arena.lab.simulators.lulls import follow_wear
from arena.lab.simulators.rolling import can_roll, roll_duels, share_rolled
from arena.lab.statistics.trials import trial_seed
from arena.odds.descent import Descent
from arena.odds.duel import can_end, descents_of
from arena.odds.figures import MOST_ROUNDS, StandUpDuel

_LARGEST_BATCH = 1 << 19
_SMALLEST_BATCH = 1 << 11
# Each of these many swings takes a few tenths of a second.
_SWINGS_ROLLED = 100_000_000
_SWINGS_FOLLOWED = 2_000_000
# Rolled duels keep no count of soak. One batch in a few follows some more for their wear.
_BATCHES_TO_A_SAMPLE = 4
_SWINGS_IN_A_SAMPLE = 250_000
_LEAST_SAMPLE = 200


def generator(seed: int, stream: int) -> np.random.Generator:
    return np.random.Generator(np.random.SFC64(trial_seed(seed, stream)))


def batch_size(duel: StandUpDuel, descents: Sequence[Descent]) -> int:
    """Longer duels come in smaller batches, so that progress is seen."""
    swings = _rough_swings(duel, descents)
    if not can_end(duel, descents):
        return _LARGEST_BATCH
    if can_roll(descents):
        duels = _SWINGS_ROLLED / max(1, swings * share_rolled(duel))
    else:
        duels = _SWINGS_FOLLOWED / swings
    return int(min(_LARGEST_BATCH, max(_SMALLEST_BATCH, duels)))


def fight_batch(duel: StandUpDuel, seed: int, size: int, batch: range) -> DuelCounts:
    descents, random = descents_of(duel), generator(seed, batch.start)
    if not can_end(duel, descents):
        counts = DuelCounts.empty(duel, descents)
        for corner, own in ((duel.a, counts.a), (duel.b, counts.b)):
            own.swings[: len(corner.incoming)] = MOST_ROUNDS * len(batch)
    elif can_roll(descents):
        counts = roll_duels(duel, descents, len(batch), random)
    else:
        return follow_duels(duel, descents, len(batch), random)

    soaks = duel.a.room or duel.b.room
    if soaks and batch.start % (size * _BATCHES_TO_A_SAMPLE) == 0:
        sample = _sample_of_wear(duel, descents, len(batch), random)
        counts.a.by_soak[:], counts.b.by_soak[:] = sample.a.by_soak, sample.b.by_soak
    return counts


def _sample_of_wear(
    duel: StandUpDuel, descents: Sequence[Descent], most: int, random: np.random.Generator
) -> DuelCounts:
    follow, swings = follow_duels, _rough_swings(duel, descents)
    if can_roll(descents) and share_rolled(duel) < 1:
        follow, swings = follow_wear, swings * share_rolled(duel) + duel.a.room + duel.b.room
    wanted = max(_LEAST_SAMPLE, int(_SWINGS_IN_A_SAMPLE / swings))
    return follow(duel, descents, min(most, wanted), random)


def _rough_swings(duel: StandUpDuel, descents: Sequence[Descent]) -> float:
    """About how many swings a duel has."""
    rounds = float(MOST_ROUNDS)
    for corner, descent in zip((duel.a, duel.b), descents, strict=True):
        if harms := sum(table.harm for table in corner.incoming):
            damage = sum(table.mean_damage for table in corner.incoming)
            rounds = min(rounds, descent.bodies.columns / damage + 1 / harms)
    return max(1, rounds) * len(duel.a.incoming + duel.b.incoming)
