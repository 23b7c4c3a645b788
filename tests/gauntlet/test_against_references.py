"""A gauntlet agrees with the exact duel, with a plain loop, and with itself."""

from math import sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from arena.lab import gauntlet, odds
from tests.gauntlet.parties import FOUR, GOBLINS, member, table
from tests.sand import catalog


def near(result, figure, expected, slack=0.0):
    """Within about four standard errors."""
    low, high = result.intervals[figure]
    return abs(getattr(result, figure) - expected) <= high - low + slack + 1e-9


@pytest.mark.parametrize("rules", catalog().ids("rulesets"))
def test_one_fighter_against_one_foe_is_the_stand_up_duel(rules):
    edition = ("3.5", "bx", "5e")[len(rules) % 3]
    exact = odds("murmillo", "brixa", rules=rules, edition=edition)
    (run,) = gauntlet(table(["murmillo"], ["brixa"], edition=edition), rules, 500, seed=1, jobs=1)
    expected = {
        "cleared": exact.a.wins,
        "wiped": exact.b.wins,
        "saves": exact.a.caught,
        "rounds": exact.rounds,
        "dice": exact.dice_per_round * exact.rounds,
        "repair": exact.a.repair,
    }
    assert run.deaths == run.wiped
    assert [figure for figure, value in expected.items() if not near(run, figure, value)] == []


def naive_run(luck, drzhp):
    """B/X: two fighters in chain meet two orcs, and then an ogre. Everyone is in reach."""
    party = [{"hp": hp, "hit": 0, "die": 8, "ac": 14, "armor": 4, "dead": False} for hp in (14, 9)]
    orcs = [{"hp": 4, "hit": 0, "die": 6, "ac": 13} for _ in range(2)]
    figures = dict.fromkeys(("saves", "falls", "rounds", "wiped"), 0)
    for foes in (orcs, [{"hp": 12, "hit": 2, "die": 10, "ac": 12}]):
        order = [(each, foes) for each in party] + [(each, party) for each in foes]
        luck.shuffle(order)
        while all(any(each["hp"] > 0 for each in side) for side in (party, foes)):
            figures["rounds"] += 1
            for fighter, others in order:
                standing = [each for each in others if each["hp"] > 0]
                if fighter["hp"] <= 0 or not standing:
                    continue
                target, roll = luck.choice(standing), luck.randint(1, 20)
                if roll == 20 or (roll > 1 and roll + fighter["hit"] >= target["ac"]):
                    target["hp"] -= luck.randint(1, fighter["die"])
                    if target["hp"] <= 0 and others is party:
                        caught = drzhp and -target["hp"] <= target["armor"]
                        figures["falls"] += 1
                        figures["saves"] += caught
                        target["dead"] = not caught
        if all(each["hp"] <= 0 for each in party):
            return figures | {"wiped": 1, "deaths": 2}
    return figures | {"deaths": sum(each["dead"] for each in party)}


def test_a_small_party_agrees_with_a_plain_loop():
    orcs = "Orcs (2): AC 6 [13], hp 4, THAC0 19, Att axe (1d6)"
    ogre = "Ogre: AC 7 [12], hp 12, THAC0 17, Att club (1d10)"
    written = table([member("Ann", 14), member("Bo", 9)], [orcs], [ogre])
    for result in gauntlet(written, n=1_200, seed=2, jobs=1):
        luck = Random(1)
        naive = [naive_run(luck, result.rules == "drzhp") for _ in range(10_000)]
        for figure in naive[0]:
            amounts = [each[figure] for each in naive]
            assert near(result, figure, fmean(amounts), 2 * stdev(amounts) / sqrt(len(naive))), (
                figure
            )


@pytest.mark.parametrize("targets", ["random", "weakest"])
def test_the_order_of_a_list_changes_nothing(targets):
    foes = [GOBLINS.replace("(6)", "(4)"), "Chief: AC 5 [14], HD 2, Att axe (1d8)"]
    one, other = (
        gauntlet(
            table(FOUR[::way], {"foes": foes[::way], "targets": targets}),
            "drzhp",
            1_000,
            seed=3,
            jobs=1,
        )[0]
        for way in (1, -1)
    )
    assert all(
        near(one, figure, getattr(other, figure)) for figure in ("deaths", "wiped", "rounds")
    )
    for mine, theirs in zip(one.members, other.members[::-1], strict=True):
        assert (mine.name, mine.fell) == (theirs.name, pytest.approx(theirs.fell, abs=0.07))


def test_a_seed_gives_one_result_for_any_jobs():
    alone, shared = (gauntlet("crypt", n=40, seed=5, jobs=jobs) for jobs in (1, 2))
    assert alone == shared != gauntlet("crypt", n=40, seed=6, jobs=1)


def test_differences_are_paired_and_so_are_tight():
    classic, drzhp = gauntlet(table(FOUR, [GOBLINS]), n=300, seed=1, jobs=1)
    assert drzhp.difference.figures["deaths"] == pytest.approx(drzhp.deaths - classic.deaths)
    # With nobody to heal the fallen, DRZhp cannot change how one fight goes.
    for figure in ("wiped", "dice"):
        assert drzhp.difference.figures[figure] == 0
        assert drzhp.difference.intervals[figure] == pytest.approx((-0.0126, 0.0126), abs=1e-4)
    assert drzhp.finding.startswith("DRZhp cuts deaths from ")
    assert drzhp.finding.endswith("gold of repairs and no more dice.")
    assert "and leaves wipes at about" in drzhp.finding


def test_a_finding_does_not_gainsay_its_figures():
    seen = set()
    for seed in range(12):
        healers = [each | {"potions": 1} for each in FOUR]
        classic, drzhp = gauntlet(table(healers, [GOBLINS]), n=80, seed=seed, jobs=1)
        if "leaves wipes" in drzhp.finding or "and wipes at" in drzhp.finding:
            assert abs(drzhp.wiped - classic.wiped) <= 0.01
        elif "wipes (" in drzhp.finding:
            seen.add("unsure")
            low, high = drzhp.difference.intervals["wiped"]
            assert low <= 0 <= high
        if drzhp.difference.intervals["dice"][0] > 0:
            seen.add("more dice")
            assert "no more dice" not in drzhp.finding
    assert seen == {"unsure", "more dice"}
