"""Setting simulated figures beside exact ones."""

import pytest
from msgspec.structs import replace

from arena.engine.world import World
from arena.lab.simulators.bouts import bouts_from
from arena.lab.simulators.lineup import Lineup
from arena.lab.simulators.scoring import BoutCounts, score_bout
from arena.tactics.match import Match

# Some hundreds of figures are checked, so each 95% interval is widened to four standard errors.
WIDER = 4 / 1.96


def assert_agrees(simulated, exact, only=None):
    for key, interval in simulated.intervals.items():
        if key in ("a", "b"):
            for figure in interval.keys() & (only or interval):
                found, truth = (getattr(getattr(o, key), figure) for o in (simulated, exact))
                _assert_within(truth, found, interval[figure], f"{key}.{figure}")
        elif key != "sides" and key in (only or [key]):
            truth = getattr(exact, key.removeprefix("fighting_"))
            _assert_within(truth, getattr(simulated, key), interval, key)
    assert simulated.dice_per_round == pytest.approx(exact.dice_per_round, rel=0.03, abs=0.01)
    assert "dice_per_round" in simulated.intervals


def _assert_within(truth, found, interval, name):
    low, high = (found + WIDER * (end - found) for end in interval)
    # A bill of one coin in every fight seen has an interval of no width.
    slack = 0.005 if low == high and name.endswith("repair") else 1e-12
    assert low - slack <= truth <= high + slack, name


def fight_toe_to_toe(a, b, rules, n):
    """Bouts on the real engine, as written, begun side by side."""
    lineup, counts = Lineup((a,), (b,), rules, ("plain", "plain"), 1, as_written=True), BoutCounts()
    for number in range(1, n + 1):
        setup = lineup.setup(number)
        first, second = setup.entrants
        beside = replace(second, cell=(first.cell[0] + 1, first.cell[1]))
        world = World(replace(setup, entrants=(first, beside)))
        score_bout(Match(world, lineup.tactics), number, counts)
    return bouts_from(counts, lineup, n)
