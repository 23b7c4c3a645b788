"""What the lab's findings and charts say of teams, mirrors, walking and fights with no end."""

import pytest
from msgspec.structs import replace
from pytest import approx

from arena.lab import odds, simulate
from arena.lab.question import Bench, Question
from arena.lab.reports.report import Bars, Curve, FigureTable, Heat
from arena.lab.reports.wording import told_apart
from arena.lab.statistics.intervals import difference_interval, margin, mean_interval
from arena.lab.studies.bouts import BoutOptions, study_bouts
from arena.lab.studies.comparison import compare
from arena.lab.studies.duel import study_duel
from arena.lab.studies.sweep import study_sweep
from arena.lab.studies.turn import study_turn
from arena.view.wording import percent

MAGE = "Mage: AC 9 [10], hp 3, THAC0 19, Dmg 1d4"
OGRE = "Ogre: AC 5 [14], hp 32, THAC0 15, Dmg 2d8"
WALL = "Wall: AC 10 [9], hp 10, THAC0 19, Dmg 1d4; armor full plate"


def bench(a="rodrick", b="brixa", **more):
    return Bench(Question(a, b, **more))


def block(report, title):
    return next(each for each in report.blocks if each.title == title)


@pytest.fixture
def party():
    options = BoutOptions("plain", 60, 1, allies=["rodrick", "rodrick"])
    return study_bouts(bench(MAGE, OGRE, edition="bx"), options, jobs=1)


def test_a_side_counts_all_its_dead_even_when_it_wins(party):
    side, members = party.bouts.sides["a"], party.bouts.fighters[:3]
    mage = members[0].states["dead"]
    assert side.wins > 0.8
    assert side.any_death >= mage > 0.5 > party.bouts.a.dies_unaided
    assert side.deaths == approx(sum(each.dies_unaided for each in members))
    assert side.saves > 0 and side.repair > party.bouts.a.repair == 0


def test_a_teams_headlines_are_about_the_side(party):
    report, side = party.report(), party.bouts.sides["a"]
    assert f"someone on Mage's side of 3 dies {percent(side.any_death)} of" in report.finding
    rows = {label: figure for label, figure, _ in block(report, "The sides").rows}
    assert rows["Someone dies if nobody helps"].startswith(percent(side.any_death, 1))
    assert {"Points absorbed", "Repair bill, gold"} < rows.keys()
    assert "The fighters" not in [each.title for each in report.blocks]
    fates = block(report, "Every fighter, whoever wins")
    assert [row[0] for row in fates.rows] == ["A: Mage", "A: Rodrick 1", "A: Rodrick 2", "B: Ogre"]


def test_a_lone_fighters_side_has_that_fighters_figures():
    bouts = simulate("rodrick", "brixa", 50, tactics="plain", as_written=True, seed=1)
    side = bouts.sides["b"]
    assert (side.any_death, side.repair) == approx((bouts.b.dies_unaided, bouts.b.repair), 1e-4)
    assert (side.hit, side.saves) == (bouts.b.hit, bouts.b.caught)


def test_the_loser_is_named_unless_the_duel_is_a_mirror():
    exact = odds("rodrick", "brixa")
    deaths = percent(exact.a.dies_unaided), percent(exact.b.dies_unaided)
    named = study_duel(bench()).report().finding
    assert named.endswith("Rodrick dies {} of the time and Brixa {}.".format(*deaths))
    assert "the loser dies 15%" in study_duel(bench(b="rodrick")).report().finding


@pytest.mark.parametrize(
    "study",
    [
        study_duel,
        compare,
        lambda asked: compare(asked, ["drzhp"]),
        lambda asked: study_sweep(asked, ["drzhp=all"]),
        lambda asked: study_sweep(asked, ["drzhp=all", "both.armor=none,chain"]),
    ],
    ids=["odds", "compare", "compare one", "sweep", "map"],
)
def test_only_a_mirror_has_a_loser_and_it_proves_nothing_about_who_wins(study):
    def told(b):
        report = study(bench(b=b)).report()
        return f"{report.finding} {report.blocks}".lower()

    assert "loser's" not in told("brixa") and "loser dies" not in told("brixa")
    assert "loser" in told("rodrick")
    assert "who wins" not in told("rodrick") and "chance of winning" not in told("rodrick")


def test_rounds_of_fighting_leave_out_the_walk_and_match_the_exact_duel():
    options = BoutOptions("plain", 600, 1, as_written=True)
    study, exact = study_bouts(bench(b="rodrick"), options, 1), odds("rodrick", "rodrick")
    bouts, report = study.bouts, study.report()
    walking = study_bouts(bench(b="rodrick"), BoutOptions("plain", 100, 1), 1).bouts
    assert walking.rounds > walking.fighting_rounds + 0.5
    assert bouts.fighting_rounds == approx(exact.rounds, abs=0.2)
    assert bouts.dice_per_round == approx(exact.dice_per_round, rel=0.03)
    assert f"averages {bouts.fighting_rounds:.1f} rounds" in report.finding
    assert block(report, "How long it lasts").start <= 2


@pytest.mark.parametrize(
    ("varied", "kind"),
    [
        (["a.defense_bonus=0,1", "rules=classic,armor-as-dr-pf"], Heat),
        (["rules=classic,armor-as-dr-pf"], Bars),
        (["both.hp=1..30"], Curve),
    ],
)
def test_an_endless_fight_is_charted_as_endless(varied, kind):
    asked = bench(WALL, WALL, rules="armor-as-dr-pf", edition="bx")
    blocks = study_sweep(asked, varied).report().blocks
    rounds = next(each for each in blocks if each.title.startswith("Rounds"))
    assert isinstance(rounds, kind) and "endless" in repr(rounds)
    assert rounds.top < 100
    assert isinstance(blocks[-1], FigureTable) and blocks[-1].rows[-1][-1] == "endless"


def test_a_full_attack_has_a_total_and_one_chance_rounds_one_way():
    bear = "Bear: AC 6 [13], hp 18, THAC0 15, Att 2 x claw (1d3), 1 x bite (1d6)"
    study = study_turn(bench(bear, "AC 5 [14], hp 30, THAC0 19, Dmg 1d6", edition="bx"), "a", None)
    claw, _, bite = study.data()["attacks"]
    total = study.data()["total"]
    assert claw["hit"] == approx(0.55)
    assert total["mean_damage"] == approx(0.55 * (2 + 2 + 3.5))
    assert total["harms"][12] == approx(claw["harms"][3] ** 2 * bite["harms"][6])
    assert block(study.report(), "Each swing").rows[-1][:2] == ("All 3 together", "90.9%")
    assert {percent(0.875 + noise) for noise in (-2e-16, 0, 2e-16)} == {"88%"}


@pytest.mark.parametrize("tactics", [None, "plain"])
@pytest.mark.parametrize("n", [1, 2, 30])
def test_trials_give_no_interval_without_width(tactics, n):
    def each(intervals):
        for value in intervals.values():
            yield from each(value) if isinstance(value, dict) else [value]

    for seed in range(5):
        result = simulate("rodrick", "brixa", n, seed=seed, tactics=tactics, rules="hybrid")
        assert all(high > low for low, high in filter(None, each(result.intervals)))
        assert (result.intervals["rounds"] is None) == (n == 1)
        assert n == 1 or None not in each(result.intervals)


def test_trials_that_are_all_alike_leave_room_for_one_that_is_not():
    unseen = 3.8415 / 103.8415
    assert mean_interval(0, 0, 100) == approx((0, unseen), abs=1e-5)
    assert mean_interval(0, 0, 100, largest=50) == approx((0, 50 * unseen), abs=1e-3)
    assert mean_interval(30, 9, 100) == approx((0.3 - unseen, 0.3 + unseen), abs=1e-5)
    assert difference_interval(-200, 400, 100) == approx((-2 - 2 * unseen, -2 + 2 * unseen), 1e-4)


@pytest.mark.parametrize(("n", "t"), [(2, 12.706), (6, 2.571), (11, 2.228), (1001, 1.962)])
def test_a_means_margin_is_students(n, t):
    assert margin(n**0.5, n) == approx(t, rel=0.002)


def test_no_two_labels_are_the_same():
    assert told_apart(["Rex", "rex", "Rex 1", "Bo"]) == ["Rex 2", "rex 3", "Rex 1", "Bo"]
    assert told_apart(["X", "X", "X"], ["a", "b", "b"]) == ["X (a)", "X (b) 1", "X (b) 2"]


def test_a_repair_bill_is_called_an_estimate_only_when_it_is_one():
    study = study_duel(bench("retiarius", "retiarius", rules="contested"))
    assert "estimate" not in block(study.report(), "The fighters").note
    rough = replace(study.odds, a=replace(study.odds.a, repair_estimated=True))
    assert "estimate" in block(replace(study, odds=rough).report(), "The fighters").note
    both = replace(compare(study.bench, ["contested"]), odds=[study.odds, rough])
    exact, estimated = (row[-1] for row in block(both.report(), "Side by side").rows)
    assert estimated == f"~{exact}"
