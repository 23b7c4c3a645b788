import numpy as np
import pytest
from pytest import approx

from arena.errors import Refusal
from arena.lab import odds, simulate
from arena.lab.reports.wording import share, share_text
from arena.lab.simulators.blows import Blows
from arena.lab.simulators.duels import generator
from arena.lab.statistics.intervals import share_interval

WALL = "Wall: AC 10 [9], hp 10, THAC0 19, Dmg 1d4; armor full plate"


def test_odds_and_simulate_take_ids_paths_and_switches(tmp_path):
    mine = tmp_path / "mine.toml"
    mine.write_text('hp = 9\nweapon = "mace"')
    asked = {"rules": "contested", "first": "a", "switches": {"drzhp": True}}
    exact = odds("rodrick", mine, **asked)
    assert exact.a.caught > 0
    assert simulate("rodrick", mine, n=50_000, seed=1, **asked).a.wins == approx(exact.a.wins, 0.01)


def test_a_seed_gives_the_same_duels_for_any_jobs():
    one, two = (simulate("rodrick", "brixa", 1_200_000, seed=3, jobs=jobs) for jobs in (1, 2))
    assert one == two
    assert simulate("rodrick", "brixa", 1000, seed=3) != simulate("rodrick", "brixa", 1000, seed=-3)


def test_a_seed_gives_the_same_bouts_for_any_jobs():
    one, two = (
        simulate("rodrick", "brixa", 160, seed=3, jobs=jobs, tactics="plain", foes=["brixa"])
        for jobs in (1, 2)
    )
    assert one == two
    assert [fate.side for fate in one.fighters] == ["a", "b", "b"]


def test_fights_that_cannot_end_are_all_draws():
    for tactics, n in ((None, 1_000_000), ("plain", 2)):
        result = simulate(
            WALL, WALL, n, rules="armor-as-dr-pf", edition="bx", tactics=tactics, as_written=True
        )
        assert (result.draw, result.rounds, result.a.wins) == (1, None, 0)


def test_a_single_duel_has_a_winner():
    result = simulate("rodrick", "brixa", 1, seed=1)
    assert sorted((result.a.wins, result.b.wins)) == [0, 1]
    assert result.rounds == len(result.lengths)


def test_hit_points_and_blows_too_big_for_a_byte_are_rolled_rightly():
    giant = "Giant: AC 2 [17], hp 900, THAC0 5, #AT 2, Dmg 20d20"
    result, exact = simulate(giant, giant, 30_000, seed=1), odds(giant, giant)
    assert (result.rounds, result.a.dead) == approx((exact.rounds, exact.a.dead), rel=0.02)


def test_a_chance_far_smaller_than_a_slot_keeps_its_size():
    rare = 1e-6
    blows, random = Blows(np.array([1, 2], np.int8), np.array([1 - rare, rare])), generator(1, 0)
    seen = sum(np.count_nonzero(blows.roll(1_000_000, random) == 2) for _ in range(200))
    assert 150 < seen < 250


@pytest.mark.parametrize("asked", [{"n": 0}, {"n": 10**11}, {"jobs": 0}, {"allies": ["brixa"]}])
def test_what_cannot_be_simulated_is_refused(asked):
    with pytest.raises(Refusal):
        simulate("rodrick", "brixa", **asked)


def test_wilsons_interval_matches_its_textbook_example():
    assert share_interval(81 / 263, 263) == approx((0.2553, 0.3662), abs=1e-4)


def test_what_was_never_seen_is_shown_as_a_bound():
    assert share_text(0, share_interval(0, 1000)) == "0 seen (<0.38%)"


def test_a_chance_is_never_rounded_to_impossible_or_certain():
    assert [*map(share, (0, 1e-9, 0.5, 1 - 1e-9, 1))] == ["0%", "<0.1%", "50.0%", ">99.9%", "100%"]
