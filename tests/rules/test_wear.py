from fractions import Fraction

import pytest

from arena.rules.armor import deflection, drzhp, fixed_soak, soak_die
from arena.rules.wear import after_absorbing, after_battering, repair_cost, worn


@pytest.fixture
def knight(catalog):
    return catalog.fighter_from({"hp": 21, "armor": "chain", "helmet": "metal-cap"}, "test")


@pytest.mark.parametrize(
    ("absorbed", "wear", "left"), [(4, (40, 0), 3), (6, (50, 10), 1), (7, (50, 20), 0)]
)
def test_absorbing_wears_the_body_armor_first(catalog, knight, absorbed, wear, left):
    rules = catalog.ruleset("drzhp")
    after = after_absorbing(knight, absorbed, rules)
    assert ((after.armor.wear, after.helmet.wear), drzhp(after, rules)) == (wear, left)


def test_nothing_wears_with_the_switch_off(catalog, knight):
    rules = catalog.ruleset("hybrid", switches={"wear": "false"})
    assert after_battering(after_absorbing(knight, 5, rules), 30, rules) == knight


@pytest.mark.parametrize(
    ("armor", "dice"), [("leather", (4, 3, 2)), ("chain", (6, 4, 3)), ("full-plate", (8, 6, 4))]
)
def test_the_soak_die_shrinks_at_half_durability_and_again_when_broken(catalog, armor, dice):
    rules = catalog.ruleset("contested")
    fighter = catalog.fighter_from({"hp": 9, "armor": armor}, "test")
    half = fighter.armor.durability // 2
    wears = (half - 1, half, 2 * half)
    assert tuple(soak_die(after_battering(fighter, n, rules), rules) for n in wears) == dice


def test_worn_armor_never_goes_below_zero_to_add_damage(catalog, knight):
    rules = catalog.ruleset("armor-as-dr", switches={"drzhp": True})
    wreck = after_battering(knight, 10_000, rules)
    assert (wreck.armor.wear, wreck.armor.drzhp) == (50, 0)
    assert (deflection(wreck, rules), fixed_soak(wreck, rules)) == (1, 1)


@pytest.mark.parametrize(
    ("armor", "wear", "fraction", "hurry", "cost"),
    [
        ("chain", 40, "1/10", "1", 12),
        ("chain", 40, "1/5", "1.5", 36),
        ("chain", 50, "1/3", "2.5", 125),
        ("padded", 1, "1/10", "1", 1),
        ("chain", 0, "1/3", "2.5", 0),
    ],
)
def test_a_repair_costs_by_wear_smith_and_hurry(catalog, armor, wear, fraction, hurry, cost):
    piece = worn(catalog.armor(armor), wear)
    assert repair_cost(piece, Fraction(fraction), Fraction(hurry)) == cost
