import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from pytest import approx

from arena.odds.duel import solve
from arena.odds.figures import MOST_ROUNDS, square_off
from tests.benchmark.lab_yardsticks import forget
from tests.odds.naive import assert_as_naive
from tests.strategies import BUILT_IN, fighters, rulesets

RODRICK = BUILT_IN.fighter_table("rodrick", BUILT_IN.ruleset())
FIRSTS = st.sampled_from(["a", "b", "initiative"])


def sheet(level, hp, strength, dex, con, **rest):
    return {"level": level, "hp": hp, "str": strength, "dex": dex, "con": con} | rest


def attacks(*pairs):
    return [{"attack": bonus, "damage": damage} for bonus, damage in pairs]


def duel(a, b, rules="drzhp", edition=None, first="initiative", **switches):
    pair = [BUILT_IN.fighter_from({"class": "gladiator"} | each, "a test") for each in (a, b)]
    return square_off(*pair, BUILT_IN.ruleset(rules, edition, switches), first)


# Rounds, then A's wins and deaths, then B left out and dead.
WORKED = [
    (
        duel(RODRICK, RODRICK, "classic"),
        (3.95394385432, 0.5, 0.251931864186, 0.0724595888808, 0.0343254903037),
    ),
    (
        duel(RODRICK, RODRICK, "drzhp"),
        (3.95394385432, 0.5, 0.0752206084374, 0.353978800583, 0.00706007137938),
    ),
    (duel(RODRICK, RODRICK, "contested"), (8.54032418867, 0.5, 0.188014045959, 0.115460753896, 0)),
    (
        duel(
            sheet(6, 3, 10, 15, 11, weapon="greataxe", armor="half-plate", helmet="metal-cap"),
            sheet(9, 12, 18, 14, 14, attacks=attacks((7, "2d4+1")), defense_bonus=4,
                  helmet="leather-cap", shield="light"),
            "armor-as-dr-pf",
        ),
        (4.24149467892, 0.865814115556, 0.0483883273674, 0.166822431026, 0.0938593956315),
    ),
    (
        duel(
            sheet(2, 7, 8, 15, 14, attacks=attacks((7, "2d6+1"), (3, "2d8+2")), defense_bonus=2,
                  armor="padded", helmet="metal-cap", shield="heavy"),
            sheet(10, 41, 15, 9, 12, weapon="greatsword", armor="chain", helmet="metal-cap"),
            "armor-as-dr", "0e", "b", level_defense=True, shields="flat",
        ),
        (2.11564367124, 0.00836683706122, 0.991633162939, 0, 0.00836683706122),
    ),
    (
        duel(
            sheet(7, 19, 11, 17, 7, weapon="trident", armor="chain-shirt", shield="buckler"),
            sheet(7, 26, 14, 6, 12, weapon="dagger", armor="banded", shield="heavy"),
            "thyatis", "bx", "a", level_defense=True,
        ),
        (32.5827175291, 0.439123063472, 0.560876936528, 0, 0.439123063472),
    ),
    (
        duel(
            sheet(9, 15, 15, 5, 15, attacks=attacks((4, "2d4"), (1, "1d8+2")), armor="padded",
                  helmet="leather-cap", shield="buckler"),
            sheet(6, 18, 12, 10, 8, weapon="scimitar", armor="leather"),
            "hybrid", "1e", "b", ties="attacker", level_defense=True,
        ),
        (31.3205576985, 0.997267696089, 0.000195603431378, 0.70140466143, 0),
    ),
    (
        duel(
            sheet(9, 9, 17, 16, 12, attacks=attacks((9, "1d4+3")), defense_bonus=3, armor="padded"),
            sheet(6, 19, 7, 6, 10, weapon="mace", armor="chain", shield="heavy"),
            "contested", "5e", natural_20_ignores_armor=True,
        ),
        (17.0276544502, 0.960920648241, 0.0158222525434, 0, 0),
    ),
]  # fmt: skip


@pytest.mark.parametrize(("case", "known"), WORKED)
def test_duels_worked_out_elsewhere_agree(case, known):
    odds = solve(case)
    found = (odds.rounds, odds.a.wins, odds.a.dies_unaided, odds.b.out, odds.b.dead)
    assert found == approx(known, abs=1e-9)


def test_icepool_agrees_on_a_contested_duel():
    d = icepool.d
    harm = (d(20) + 6 > d(20) + 5).if_else((d(8) + 3 - d(6)).clip(0), 0)

    def one_round(a, b, to_b, to_a):
        if a <= 0 or b <= 0:
            return a, b
        return (a, 0) if to_b >= b else (max(0, a - to_a), b - to_b)

    ends = icepool.map(one_round, (7, 9), harm, harm, star=True, repeat="inf")
    odds = solve(duel(RODRICK | {"hp": 7}, RODRICK | {"hp": 9}, "contested", first="a"))
    left = ends.marginals[0]
    assert odds.a.wins == approx(float(left.probability(">", 0)), abs=1e-12)
    assert odds.a.hp_left[1:] == approx([float(left.probability(hp)) for hp in range(1, 8)])


@pytest.mark.parametrize("rules", BUILT_IN.ids("rulesets"))
def test_landing_every_blow_on_every_body_agrees(rules):
    case = duel(
        sheet(3, 4, 10, 12, 3, attacks=attacks((12, "1d4+2"), (4, "1d6")), armor="leather"),
        sheet(5, 5, 12, 8, 3, attacks=attacks((9, "2d3")), armor="padded", helmet="metal-cap"),
        rules, "pathfinder", "a", drzhp=True,
    )  # fmt: skip
    assert_as_naive(case)


@given(fighters(), fighters(), rulesets(), FIRSTS)
def test_chances_are_chances_and_add_up(a, b, rules, first):
    odds = solve(square_off(a, b, rules, first))
    assert odds.a.wins + odds.b.wins + odds.draw == approx(1, abs=1e-9)
    assert sum(odds.lengths) + odds.draw == approx(1, abs=1e-9)
    for side, foe in ((odds.a, odds.b), (odds.b, odds.a)):
        assert side.out + side.dying + side.dead == approx(foe.wins, abs=1e-9)
        assert sum(side.hp_left) == approx(side.wins, abs=1e-9)
        assert side.dead <= side.dies_unaided + 1e-12 <= side.dead + side.dying + 2e-12
        chances = (side.wins, side.out, side.dying, side.dead, *side.hp_left, *odds.lengths)
        assert all(0 <= chance <= 1 for chance in (*chances, odds.draw, side.empty_swings))


@settings(max_examples=40)
@given(fighters(), fighters(), rulesets(drzhp=False), FIRSTS)
def test_drzhp_never_changes_who_wins_and_never_kills(a, b, rules, first):
    without = solve(square_off(a, b, rules, first))
    odds = solve(square_off(a, b, replace(rules, drzhp=True), first))
    assert (odds.a.wins, odds.rounds) == approx((without.a.wins, without.rounds), rel=1e-12)
    assert odds.a.dies_unaided <= without.a.dies_unaided + 1e-12


@settings(max_examples=30)
@given(fighters(), fighters(), rulesets(attack="contested", armor="soak-dice"))
def test_harm_is_always_possible_under_contested_rolls(a, b, rules):
    odds = solve(square_off(a, b, rules), spreads=False)
    assert odds.a.harm > 0
    assert odds.rounds is not None


def test_icepool_agrees_on_other_dice_that_explode():
    d = icepool.d
    hits = d(20).pool(2).highest(1).sum() + 6 > 3 @ d(6) + 5
    harm = hits.if_else((d(8).explode(depth=3) + 3 - d(10)).clip(0), 0)

    def one_round(a, b, to_b, to_a):
        if a <= 0 or b <= 0:
            return a, b
        return (a, 0) if to_b >= b else (max(0, a - to_a), b - to_b)

    ends = icepool.map(one_round, (4, 5), harm.clip(0, 5), harm.clip(0, 5), star=True, repeat="inf")
    switches = {"attack_roll": "2d20kh1", "defense_roll": "3d6", "soak_medium": "d10"}
    a, b = RODRICK | {"hp": 4}, RODRICK | {"hp": 5}
    odds = solve(duel(a, b, "contested", first="a", exploding=True, **switches))
    assert odds.a.wins == approx(float(ends.marginals[0].probability(">", 0)), abs=1e-12)


def test_icepool_agrees_on_pools_and_splintering_shields_when_every_swing_hits():
    damage = icepool.d(6)

    def struck(fighter, harm):
        left, shield = fighter
        if harm < left:
            return left - harm, shield
        return (left, False) if shield else (0, False)

    def one_round(a, b, to_b, to_a):
        if not (a[0] and b[0]):
            return a, b
        b = struck(b, to_b)
        return struck(a, to_a) if b[0] else a, b

    start = icepool.Die([((5 + 2, True), (4 + 4, True))])
    ends = icepool.map(one_round, start, damage, damage, star=True, repeat="inf")
    a, b = (
        sheet(1, hp, 10, 10, 10, weapon="sica", shield="light", armor=armor)
        for hp, armor in ((5, "padded"), (4, "leather"))
    )
    odds = solve(duel(a, b, "armor-pool", first="a", attack="always", splinter=True))
    assert odds.a.wins == approx(float(ends.map(lambda a, b: a[0] > 0).probability(True)))


NIMBLE = sheet(3, 4, 10, 16, 3, weapon="dagger", shield="heavy", armor="padded", armor_wear=6)
STOUT = sheet(2, 3, 12, 8, 4, attacks=attacks((6, "1d3"), (3, "1d2!")), shield="heavy")


@pytest.mark.parametrize(
    ("b", "switches"),
    [
        (STOUT, {"splinter": True}),
        (STOUT, {"splinter": True, "armor": "pool", "vigor": True, "attack": "armor-class"}),
        (NIMBLE, {"splinter": True, "armor": "deflects"}),
        (STOUT, {"armor": "soak-fixed", "attack": "always", "drzhp_bonus": 2, "wear_per_point": 3}),
    ],
    ids=["one attack changes", "pools and wounds", "both attacks change", "the authors' numbers"],
)
def test_landing_every_blow_agrees_under_the_further_switches(b, switches):
    assert_as_naive(duel(NIMBLE, b, "hybrid", "3.5", "a", **switches))


@pytest.mark.parametrize("rules", ["contested", "hybrid"])
def test_sliding_a_plight_gives_what_stepping_it_gives(monkeypatch, rules):
    a = RODRICK | {"hp": 70, "armor": "full-plate", "armor_wear": 20}
    b = sheet(5, 45, 12, 12, 12, attacks=attacks((7, "1d6+1"), (2, "1d4")), armor="chain")
    slid = solve(duel(a, b, rules, drzhp=True))
    monkeypatch.setattr("arena.odds.attrition._SMALL_KERNEL", 0)
    forget()
    stepped = solve(duel(a, b, rules, drzhp=True))
    for one, other in ((slid.a, stepped.a), (slid.b, stepped.b)):
        for figure in ("wins", "soaked", "wear", "repair", "hp_left"):
            assert getattr(one, figure) == approx(getattr(other, figure), abs=1e-10), figure


def test_large_fighters_whose_attacks_change_with_their_shields_are_solved():
    blades = {"weapon": "gladius", "attacks": 4, "shield": "heavy"}
    champion = sheet(20, 300, 10, 18, 14, **blades)
    case = duel(champion, champion, "contested", "5e", "a", splinter=True, vigor=True)
    odds = solve(case)
    assert len(case.a.volleys) == 2
    assert odds.a.wins + odds.b.wins == approx(1, abs=1e-10)
    assert 0.5 < odds.a.wins < 0.6


def test_a_fight_that_cannot_end_is_a_draw_with_no_length():
    wall = {"hp": 10, "weapon": "dagger", "armor": "full-plate"}
    odds = solve(duel(wall, wall, "armor-as-dr-pf", "bx"))
    assert (odds.rounds, odds.draw, odds.a.wins, odds.a.harm) == (None, 1, 0, 0)
    assert odds.a.hit == approx(0.6)


def test_ten_thousand_rounds_make_a_draw():
    gnat = {"hp": 1, "attacks": attacks((-50, "1")), "armor": "full-plate"}
    odds = solve(duel(gnat, gnat, "contested"))
    lasts_a_round = (1 - 1 / 400 / 8) ** 2
    assert odds.draw == approx(lasts_a_round**MOST_ROUNDS, rel=1e-9)
    assert odds.rounds == approx((1 - odds.draw) / (1 - lasts_a_round), rel=1e-9)


@pytest.mark.parametrize("rules", ["drzhp", "contested", "wounds-vigor"])
@pytest.mark.parametrize("blow", [(5, "50d100"), (-20, "1d6")])
def test_fighters_at_the_limits_are_solved(rules, blow):
    giant = {"hp": 2000, "armor": "chain", "attacks": attacks(blow) * 12}
    odds = solve(duel(giant, giant, rules, "5e"))
    assert odds.a.wins == approx(odds.b.wins)
    assert odds.a.wins + odds.b.wins + odds.draw == approx(1, abs=1e-9)


def test_dice_per_round_count_both_rolls_and_the_damage_and_soak_of_hits():
    odds = solve(duel(RODRICK, RODRICK, "contested", first="a"))
    swings = 2 * odds.rounds - odds.a.wins
    assert odds.dice_per_round == approx(swings * (2 + 0.525 * 2) / odds.rounds)
    assert odds.empty_swings == approx(1 - 0.459375)


def test_the_bill_for_soak_is_the_mean_of_the_bills_and_not_the_bill_for_the_mean():
    rules = BUILT_IN.ruleset("contested")
    table = BUILT_IN.fighter_table("retiarius", rules) | {"hp": 28, "con": 16}
    retiarius = BUILT_IN.fighter_from(table, "a test")
    side = solve(square_off(retiarius, retiarius, rules)).a
    assert (side.repair, side.repair_estimated) == (approx(1.29, abs=0.01), False)


def test_a_bill_with_too_many_states_to_follow_is_marked_as_an_estimate():
    rules = BUILT_IN.ruleset("contested", None, {"vigor": True})
    giant = BUILT_IN.fighter_from(sheet(1, 2000, 60, 10, 60, attacks=attacks((30, "1d100"))), "it")
    giant = replace(giant, armor=replace(BUILT_IN.armor("chain"), bonus=100))
    side = solve(square_off(giant, giant, rules), spreads=False).a
    assert side.repair_estimated
    assert side.wear == approx(side.soaked)


def test_the_repair_bill_is_a_fifth_of_the_price_of_what_was_absorbed():
    side = solve(duel(RODRICK, RODRICK)).a
    assert side.wear == approx(10 * side.absorbed)
    assert side.repair == approx(150 * side.wear / 50 / 5)
    assert solve(duel(RODRICK, RODRICK, wear=False)).a.repair == 0
