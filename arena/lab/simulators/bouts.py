"""Whole bouts on the grid, played by the computer, and the figures of what was counted in them."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import Any

from arena.engine.setup import SIDES
from arena.lab.simulators.lineup import Lineup
from arena.lab.simulators.scoring import SUMMED, BoutCounts, Seen, score_bouts
from arena.lab.statistics.intervals import (
    Estimate,
    bounded,
    intervals_of,
    mean_of,
    ratio_of,
    share_of,
    sums,
    values_of,
)
from arena.lab.statistics.results import Bouts, FighterFate, SideFigures, median_of
from arena.lab.statistics.trials import check_count
from arena.lab.workers import Progress, in_batches
from arena.odds.figures import FighterOdds

MOST_BOUTS = 100_000_000
NOTABLE = {
    "median": "of the median length",
    "upset": "the underdog's most crushing win",
    "closest": "won with the least to spare",
    "save": "the first with an armor save",
    "shortest": "the shortest",
    "longest": "the longest",
}

# A batch is a hundredth of the run, within these sizes.
_LEAST_BATCH, _MOST_BATCH = 10, 200

_OF_ARMOR = ("soaked", "absorbed", "wear", "repair")


def simulate_bouts(
    lineup: Lineup, n: int, jobs: int | None = None, progress: Progress | None = None
) -> Bouts:
    check_count(n, MOST_BOUTS, "bouts")
    counts = BoutCounts()
    size = max(_LEAST_BATCH, min(_MOST_BATCH, n // 100))
    for batch in in_batches(partial(score_bouts, lineup), n, size, jobs, progress):
        counts.add(batch)
    return bouts_from(counts, lineup, n)


def bouts_from(counts: BoutCounts, lineup: Lineup, n: int) -> Bouts:
    seen, setup = counts.seen(), lineup.setup(1)
    entrants, members = setup.entrants, {side: setup.members(side) for side in SIDES}
    leads = {side: _lead(seen, side, team[0], n) for side, team in members.items()}
    sides = {side: _side(seen, side, team, n) for side, team in members.items()}
    harmful = _pooled(seen, range(len(entrants)), "harmful")
    draws = seen["bout", "winner"][None]
    whole = {
        "draw": share_of(draws, n),
        "empty_swings": share_of(harmful[False], harmful.total()),
        "dice_per_round": ratio_of(seen["bout", "dice"]),
    }
    lasts = {figure: mean_of(seen["bout", figure]) for figure in ("rounds", "fighting_rounds")}
    can_end = draws < n or harmful[True] > 0
    endless: dict[str, Any] = {} if can_end else dict.fromkeys(lasts)
    intervals: dict[str, Any] = {
        **intervals_of(lasts | whole),
        **endless,
        **{side: intervals_of(figures) for side, figures in leads.items()},
        "sides": {side: intervals_of(figures) for side, figures in sides.items()},
    }
    a, b = (
        FighterOdds(
            name=entrants[team[0]].fighter.name,
            hp_left=_chances(seen[team[0], "hp_left"], n),
            **values_of(leads[side]),
        )
        for side, team in members.items()
    )
    return Bouts(
        **(values_of(lasts | whole) | endless),
        a=a,
        b=b,
        lengths=_chances(seen["bout", "lengths"], n)[1:],
        n=n,
        seed=lineup.seed,
        intervals=bounded(intervals),
        sides={side: SideFigures(len(members[side]), **values_of(sides[side])) for side in SIDES},
        fighting_lengths=_chances(seen["bout", "fighting_lengths"], n)[1:],
        tactics=lineup.tactics,
        median_rounds=median_of(seen["bout", "rounds"]),
        median_turns=median_of(seen["bout", "turns"]),
        verbs={side: dict(seen[side, "verbs"].most_common()) for side in SIDES},
        fighters=tuple(
            _fate(seen, who, each.fighter.name, each.side, n) for who, each in enumerate(entrants)
        ),
        notable=_notable(counts),
    )


def _lead(seen: Seen, side: str, who: int, n: int) -> dict[str, Estimate]:
    """The figures of a duel, for a side's first fighter."""
    harmful = seen[who, "harmful"]
    return {
        **_swings(seen[who, "openers"]),
        "wins": share_of(seen["bout", "winner"][side], n),
        **{state: share_of(seen[who, "left"][state], n) for state in ("out", "dying", "dead")},
        "dies_unaided": _chance(seen[who, "dies_unaided"], n),
        "caught": share_of(seen[who, "caught"][True], n),
        "empty_swings": share_of(harmful[False], harmful.total()),
        **{figure: mean_of(seen[who, figure]) for figure in _OF_ARMOR},
    }


def _side(seen: Seen, side: str, members: list[int], n: int) -> dict[str, Estimate]:
    return {
        "wins": share_of(seen["bout", "winner"][side], n),
        "any_death": _chance(seen[side, "any_death"], n),
        **{figure: mean_of(seen[side, figure]) for figure in SUMMED},
        **_swings(_pooled(seen, members, "openers")),
    }


def _swings(openers: Counter[int | None]) -> dict[str, Estimate]:
    made = openers.total()
    hits = made - openers[None]
    harms = Counter({harm: count for harm, count in openers.items() if harm})
    return {
        "hit": share_of(hits, made),
        "harm": share_of(harms.total(), made),
        "mean_damage": mean_of(harms + Counter({0: made - harms.total()})),
    }


def _fate(seen: Seen, who: int, name: str, side: str, n: int) -> FighterFate:
    states = seen[who, "state"]
    return FighterFate(
        name,
        side,
        {state: states[state] / n for state in ("standing", "out", "dying", "dead")},
        seen[who, "yielded"][True] / n,
        _chance(seen[who, "deaths"], n).value,
    )


def _notable(counts: BoutCounts) -> dict[str, int]:
    seen = counts.seen()
    winners, rounds = seen["bout", "winner"], seen["bout", "rounds"]
    underdog = min(SIDES, key=lambda side: winners[side])
    wins = sorted((key for key in counts.first if key[0] in SIDES), key=lambda key: key[::-1])
    keys = {
        "median": ("rounds", median_of(rounds)),
        "upset": max((key for key in wins if key[0] == underdog), default=None),
        "closest": wins[0] if wins else None,
        "save": ("save", 0),
        "shortest": ("rounds", min(rounds)),
        "longest": ("rounds", max(rounds)),
    }
    return {name: counts.first[key] for name, key in keys.items() if key in counts.first}


def _pooled(seen: Seen, members: Iterable[int], figure: str) -> Counter[Any]:
    return sum([seen[who, figure] for who in members], Counter())


def _chance(chances: Counter[float], n: int) -> Estimate:
    """Each bout counts for the chance that it left of something's happening."""
    total, _ = sums(chances.items())
    return share_of(min(total, n), n)


def _chances(counts: Counter[int], n: int) -> tuple[float, ...]:
    return tuple(counts[value] / n for value in range(max(counts, default=-1) + 1))
