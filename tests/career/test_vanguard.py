"""Some foes start ahead of their line."""

import pytest

from arena.career.vanguard import with_vanguard
from arena.engine.grid import distance
from arena.engine.layout import SAND, glyph_at
from arena.engine.setup import set_up
from tests.sand import catalog, fighter


def gaps(foes, seed):
    """From each foe to the nearest of the troupe."""
    setup = set_up([fighter()] * 3, [*map(fighter, foes)], catalog().ruleset("drzhp"), seed)
    cells = [entrant.cell for entrant in with_vanguard(setup).entrants]
    assert len(set(cells)) == len(cells)
    assert {glyph_at(setup.layout, cell) for cell in cells} == {SAND}
    return [min(distance(cell, ours) for ours in cells[:3]) for cell in cells[3:]]


@pytest.mark.parametrize(
    ("foes", "ahead"),
    [
        (["crixus"], []),
        (["crixus", "samnite"], [1]),
        (["crixus", "samnite", "samnite", "samnite", "bandit"], [2, 3]),
        (["samnite", "bandit", "bandit"], []),
    ],
)
def test_the_last_who_fight_hand_to_hand_start_two_cells_away(foes, ahead):
    for seed in range(30):
        found = gaps(foes, seed)
        assert [place for place, gap in enumerate(found) if gap < 4] == ahead
        assert min(found) >= 2
