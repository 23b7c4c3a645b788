"""The stand-up duel, simulated in batches, each by whichever simulator suits it."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from msgspec.structs import asdict, replace

from arena.lab.simulators.counts import Counts, DuelCounts, FighterCounts
from arena.lab.simulators.following import follow_duels
from arena.lab.simulators.lulls import follow_wear
from arena.lab.simulators.rolling import can_roll, roll_duels, share_rolled
from arena.lab.statistics.intervals import (
    Interval,
    around,
    bounded,
    margin,
    mean_interval,
    share_interval,
    sums,
)
from arena.lab.statistics.results import FATES, Simulation
from arena.lab.statistics.trials import check_count, trial_seed
from arena.lab.workers import Progress, in_batches
from arena.odds.arrays import Chances
from arena.odds.beating import upkeep_table
from arena.odds.descent import Descent
from arena.odds.duel import can_end, descents_of
from arena.odds.falls import fall_chances
from arena.odds.figures import MOST_ROUNDS, Beating, Corner, FighterOdds, StandUpDuel, figures
from arena.odds.tables import SwingTable
from arena.odds.upkeep import Upkeep
from arena.rules.ruleset import Ruleset
from arena.rules.wear import armor_stand

MOST_DUELS = 10_000_000_000

_LARGEST_BATCH = 1 << 19
_SMALLEST_BATCH = 1 << 11
# Each of these many swings takes a few tenths of a second.
_SWINGS_ROLLED = 100_000_000
_SWINGS_FOLLOWED = 2_000_000
# Rolled duels keep no count of soak. One batch in a few follows some more for their wear.
_BATCHES_TO_A_SAMPLE = 4
_SWINGS_IN_A_SAMPLE = 250_000
_LEAST_SAMPLE = 200


def simulate_duels(
    duel: StandUpDuel, n: int, seed: int, jobs: int | None = None, progress: Progress | None = None
) -> Simulation:
    check_count(n, MOST_DUELS, "duels")
    descents = descents_of(duel)
    counts, size = DuelCounts.empty(duel, descents), _batch_size(duel, descents)
    for batch in in_batches(partial(_fight_batch, duel, seed, size), n, size, jobs, progress):
        counts.add(batch)

    lengths = np.trim_zeros(counts.lengths, "b").tolist()
    draws = n - sum(lengths)
    rounds, squares = sums([*enumerate(lengths, 1), (MOST_ROUNDS, draws)])
    on_a, a_armor = _beating(duel.a, descents[0], counts.a, duel.rules, n)
    on_b, b_armor = _beating(duel.b, descents[1], counts.b, duel.rules, n)
    mean_rounds = rounds / n if can_end(duel, descents) else None
    odds = figures(duel, on_a, on_b, mean_rounds, draws / n, [count / n for count in lengths])

    random = generator(seed, -1)
    a, of_a = _measured(odds.a, counts.b, duel.b.incoming[0], n, random)
    b, of_b = _measured(odds.b, counts.a, duel.a.incoming[0], n, random)
    lasts = mean_interval(rounds, squares, n)
    # Each attack is made in every round, unless the last is cut short: a coin toss at worst.
    by_rounds, by_cut = lasts[1] - rounds / n, margin(0.5, n)
    dice = sum(table.mean_dice for table in duel.a.incoming + duel.b.incoming)
    dice_margin = (dice * by_cut + abs(dice - odds.dice_per_round) * by_rounds) * n / rounds
    intervals = {
        "rounds": lasts if mean_rounds else None,
        "draw": share_interval(odds.draw, n),
        "empty_swings": share_interval(odds.empty_swings, _made(counts.a) + _made(counts.b)),
        "dice_per_round": around(odds.dice_per_round, dice_margin, n),
        "a": of_a | {"soaked": _soaked_interval(a, duel.a, by_rounds + by_cut, n)} | a_armor,
        "b": of_b | {"soaked": _soaked_interval(b, duel.b, by_rounds + by_cut, n)} | b_armor,
    }
    intervals = bounded(intervals)
    return Simulation(**asdict(replace(odds, a=a, b=b)), n=n, seed=seed, intervals=intervals)


def _beating(
    corner: Corner, descent: Descent, counts: FighterCounts, rules: Ruleset, n: int
) -> tuple[Beating, dict[str, Interval]]:
    """With the intervals of what the armor absorbs, its wear and its bill."""
    room = corner.room
    ends = np.append(counts.falls, n - counts.falls.sum())
    by_soak = counts.by_soak.ravel() if room else ends
    absorbed = (*[fall.absorbed for fall in descent.falls], 0)
    wear, repair = upkeep_table(armor_stand(corner.fighter), absorbed, room, rules)
    upkeep = Upkeep(float(wear @ by_soak / by_soak.sum()), float(repair @ by_soak / by_soak.sum()))
    falls = fall_chances(descent.falls, (counts.falls / n).tolist())
    beating = Beating(falls, (counts.swings / n).tolist(), upkeep, (counts.hp_left / n).tolist())
    return beating, {
        "absorbed": _interval(np.array(absorbed, float), ends),
        "wear": _interval(wear, by_soak),
        "repair": _interval(repair, by_soak),
    }


def _interval(amounts: Chances, counts: Counts) -> Interval:
    total, squares = float(amounts @ counts), float(amounts**2 @ counts)
    return mean_interval(total, squares, int(counts.sum()), float(amounts.max()))


def _made(counts: FighterCounts) -> int:
    return int(counts.swings.sum())


def _soaked_interval(side: FighterOdds, own: Corner, swings_margin: float, n: int) -> Interval:
    return around(side.soaked, swings_margin * sum(table.mean_soaked for table in own.incoming), n)


def _measured(
    side: FighterOdds,
    on_foe: FighterCounts,
    opener: SwingTable,
    n: int,
    random: np.random.Generator,
) -> tuple[FighterOdds, dict[str, Interval]]:
    """The side with its intervals, and with its figures for one swing taken from `n` swings."""
    harmful = [(points, chance) for (points, _), chance in opener.harms if points]
    chances = np.array(
        [chance for _, chance in harmful] + [opener.hit - opener.harm, 1 - opener.hit]
    )
    chances = chances.clip(0)
    *counts, glancing, _ = random.multinomial(n, chances / chances.sum()).tolist()
    damage, squares = sums(zip([points for points, _ in harmful], counts, strict=True))
    side = replace(
        side,
        hit=(sum(counts) + glancing) / n,
        harm=sum(counts) / n,
        mean_damage=damage / n,
        wins=int(on_foe.falls.sum()) / n,
    )
    return side, {
        "hit": share_interval(side.hit, n),
        "harm": share_interval(side.harm, n),
        "mean_damage": mean_interval(damage, squares, n),
        **{fate: share_interval(getattr(side, fate), n) for fate in FATES},
        "empty_swings": share_interval(side.empty_swings, _made(on_foe)),
    }


def generator(seed: int, stream: int) -> np.random.Generator:
    return np.random.Generator(np.random.SFC64(trial_seed(seed, stream)))


def _batch_size(duel: StandUpDuel, descents: Sequence[Descent]) -> int:
    """Longer duels come in smaller batches, so that progress is seen."""
    swings = _rough_swings(duel, descents)
    if not can_end(duel, descents):
        return _LARGEST_BATCH
    if can_roll(descents):
        duels = _SWINGS_ROLLED / max(1, swings * share_rolled(duel))
    else:
        duels = _SWINGS_FOLLOWED / swings
    return int(min(_LARGEST_BATCH, max(_SMALLEST_BATCH, duels)))


def _fight_batch(duel: StandUpDuel, seed: int, size: int, batch: range) -> DuelCounts:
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
