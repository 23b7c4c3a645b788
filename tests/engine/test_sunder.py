from tests.sand import Sand, catalog, fighter


def armor(sand):
    return sand.world.fighter[sand.id["A"]].armor


def test_a_sunder_wears_the_armor_and_leaves_the_body_alone():
    sand = Sand("aA")
    sand.play("sunder", "A", attack=[2], damage=[3])
    assert (sand.body("A").hp, armor(sand).wear, armor(sand).drzhp) == (21, 30, 2)


def test_broken_armor_deflects_half_at_once_and_cannot_be_sundered_again():
    sand = Sand("aA", a=fighter(weapon="mace"))
    sand.play("sunder", "A", attack=[2], damage=[5])
    sand.play("wait")
    assert (2, "chain") in sand.reasons("a", "A").defense
    assert "no armor left" in sand.objection("sunder", "A")


def test_under_contested_rolls_it_shrinks_the_soak_die_at_once():
    sand = Sand("aA", "contested")
    sand.play("sunder", "A", attack=[10], defense=[10], damage=[2])
    assert sand.reasons("a", "A").soak_die == 4


def test_wear_from_soaking_waits_for_the_end_of_the_bout():
    sand = Sand("aA", "contested")
    sand.hurt("A", 6)
    sand.play("strike", "A", attack=[15], defense=[5], damage=[6], soak=[6])
    assert armor(sand).wear == 0
    sand.play("wait")
    sand.play("strike", "A", attack=[15], defense=[5], damage=[6], soak=[2])
    assert armor(sand).wear == 8


def test_with_wear_off_there_is_no_sundering_and_a_save_costs_nothing():
    sand = Sand("aA", catalog().ruleset("drzhp", switches={"wear": False}))
    assert "does not wear" in sand.objection("sunder", "A")
    sand.hurt("A", 4)
    sand.play("strike", "A", attack=[10], damage=[5])
    assert (sand.body("A").state, armor(sand).wear) == ("out", 0)
