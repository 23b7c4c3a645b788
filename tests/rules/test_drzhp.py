import pytest
from msgspec.structs import replace

from arena.rules.armor import drzhp
from arena.rules.body import Body
from arena.rules.falling import heal, land
from arena.rules.strike import Blow


def hit(catalog, damage, rules, edition="3.5", hp=4, **changes):
    ruleset = catalog.ruleset(rules, edition)
    table = catalog.fighter_table("rodrick", ruleset) | changes
    body = Body(hp, 21, state="standing" if hp > 0 else "out")
    return land(Blow(True, damage), catalog.fighter_from(table, "test"), body, ruleset)


@pytest.mark.parametrize(
    ("hp", "damage", "edition", "absorbed", "result", "without"),
    [
        (4, 3, "3.5", 0, (1, "standing"), (1, "standing")),
        (4, 8, "3.5", 4, (0, "out"), (-4, "dying")),
        (4, 10, "3.5", 5, (-1, "dying"), (-6, "dying")),
        (4, 19, "3.5", 5, (-10, "dead"), (-15, "dead")),
        (4, 8, "5e", 4, (0, "out"), (0, "dying")),
        (4, 10, "5e", 5, (0, "dying"), (0, "dying")),
        (4, 8, "bx", 4, (0, "out"), (-4, "dead")),
        (0, 3, "3.5", 0, (-3, "dying"), (-3, "dying")),
    ],
)
def test_rodricks_blow_and_its_neighbours(catalog, hp, damage, edition, absorbed, result, without):
    outcome = hit(catalog, damage, "drzhp", edition, hp)
    bare = hit(catalog, damage, "classic", edition, hp).body
    assert (outcome.absorbed, (outcome.body.hp, outcome.body.state)) == (absorbed, result)
    assert (bare.hp, bare.state) == without
    assert (outcome.without_drzhp or outcome.body) == bare


@pytest.mark.parametrize("edition", ["4e", "5e", "2e", "1e", "bx", "0e"])
def test_landing_on_exactly_zero_is_stable_only_with_some_drzhp(catalog, edition):
    armored = hit(catalog, 4, "drzhp", edition)
    assert (armored.body.state, armored.absorbed) == ("out", 0)
    assert hit(catalog, 4, "drzhp", edition, armor="none").body.state != "out"


def test_a_helmet_adds_to_drzhp_and_a_shield_or_magic_does_not(catalog):
    table = {"hp": 9, "armor": "chain", "helmet": "metal-cap", "shield": "heavy"}
    fighter = catalog.fighter_from(table | {"defense_bonus": 3}, "test")
    assert drzhp(fighter, catalog.ruleset("drzhp")) == 7
    assert drzhp(fighter, catalog.ruleset("classic")) == 0


def test_only_healing_above_zero_puts_a_fighter_back_in_the_fight():
    dying = Body(-3, 21, state="dying")
    assert [heal(dying, points).state for points in (3, 4)] == ["out", "standing"]
    assert heal(replace(dying, state="dead"), 20).state == "dead"


@pytest.mark.parametrize(
    ("vital", "vigor", "wounds", "state"), [(False, 1, 17, "standing"), (True, 21, 0, "out")]
)
def test_under_vigor_drzhp_guards_the_wounds(catalog, vital, vigor, wounds, state):
    rules = catalog.ruleset("wounds-vigor", switches={"drzhp": True})
    fresh = Body(17, 17, 21, 21)
    body = land(Blow(True, 20, vital=vital), catalog.fighter("rodrick", rules), fresh, rules).body
    assert (body.vigor, body.life, body.state) == (vigor, wounds, state)
