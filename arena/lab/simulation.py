"""The stand-up duel, simulated."""

from functools import partial

import numpy as np
from msgspec.structs import asdict, replace

from arena.lab.intervals import (
    Interval,
    check_count,
    mean_interval,
    share_interval,
    sums,
)
from arena.lab.results import Simulation, fate_intervals
from arena.lab.rolling import BATCH, Tally, Toll, generator, roll_duels
from arena.lab.workers import Progress, in_batches
from arena.odds.figures import MOST_ROUNDS, Duel, Ordeal, Side, figures
from arena.odds.tables import SwingTable

MOST_DUELS = 10_000_000_000


def simulate_duels(
    duel: Duel, n: int, seed: int, jobs: int | None = None, progress: Progress | None = None
) -> Simulation:
    check_count(n, MOST_DUELS, "duels")
    tally = Tally.empty(duel)
    for batch in in_batches(partial(roll_duels, duel, seed), n, BATCH, jobs, progress):
        tally.add(batch)

    lengths = np.trim_zeros(tally.lengths, "b").tolist()
    draws = n - sum(lengths)
    rounds, squares = sums([*enumerate(lengths, 1), (MOST_ROUNDS, draws)])
    on_a, on_b = _ordeal(tally.a, n), _ordeal(tally.b, n)
    odds = figures(duel, on_a, on_b, rounds / n, draws / n, [count / n for count in lengths])

    random = generator(seed, -1)
    a, of_a = _measured(odds.a, tally.b, duel.b.incoming[0], n, random)
    b, of_b = _measured(odds.b, tally.a, duel.a.incoming[0], n, random)
    intervals = {
        "rounds": mean_interval(rounds, squares, n) if duel.can_end else None,
        "draw": share_interval(odds.draw, n),
        "a": of_a,
        "b": of_b,
    }
    return Simulation(**asdict(replace(odds, a=a, b=b)), n=n, seed=seed, intervals=intervals)


def _ordeal(toll: Toll, n: int) -> Ordeal:
    return Ordeal(*[(counts / n).tolist() for counts in toll])


def _measured(
    side: Side, on_foe: Toll, opener: SwingTable, n: int, random: np.random.Generator
) -> tuple[Side, dict[str, Interval]]:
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
        wins=int(on_foe.excess.sum()) / n,
    )
    return side, {
        "hit": share_interval(side.hit, n),
        "harm": share_interval(side.harm, n),
        "mean_damage": mean_interval(damage, squares, n),
        **fate_intervals(side, n),
    }
