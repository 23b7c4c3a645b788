"""The stand-up duel, simulated."""

from functools import partial

import numpy as np
from msgspec.structs import asdict, replace

from arena.lab.simulators.batches import batch_size, fight_batch, generator
from arena.lab.simulators.counts import Counts, DuelCounts, FighterCounts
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
from arena.lab.statistics.trials import check_count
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


def simulate_duels(
    duel: StandUpDuel, n: int, seed: int, jobs: int | None = None, progress: Progress | None = None
) -> Simulation:
    check_count(n, MOST_DUELS, "duels")
    descents = descents_of(duel)
    counts, size = DuelCounts.empty(duel, descents), batch_size(duel, descents)
    for batch in in_batches(partial(fight_batch, duel, seed, size), n, size, jobs, progress):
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
