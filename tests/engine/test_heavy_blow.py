from arena.engine.components import WindUp
from tests.sand import Sand, fighter


def test_a_heavy_blow_falls_a_turn_later_for_triple_damage():
    sand = Sand("aA")
    sand.play("heavy", "A")
    sand.play("guard")
    assert sand.objection("strike", "A") == "The heavy blow must fall first."
    sand.play("release", attack=[7], damage=[4, 5, 1])
    assert sand.body("A").hp == 21 - (4 + 5 + 1 + 3 * 3)


def test_it_is_soaked_once():
    sand = Sand("aA", "contested")
    sand.play("heavy", "A")
    sand.play("wait")
    sand.play("release", attack=[10], defense=[10], damage=[4, 5, 1], soak=[6])
    assert sand.body("A").hp == 21 - (19 - 6)


def test_a_sidestep_leaves_it_to_fall_on_sand():
    sand = Sand(".. aA ..")
    sand.play("heavy", "A")
    sand.play("step", (-1, -1))
    sand.play("release")
    assert sand.body("A").hp == 21
    assert sand.has("a") == {"open"}


def test_whoever_backed_away_can_step_in_again_and_punish_the_miss():
    sand = Sand("aA.")
    sand.play("heavy", "A")
    sand.play("step", (1, 0))
    sand.play("release")
    sand.play("strike", "a", (-1, 0), attack=[5], damage=[1])
    assert sand.picture() == "aA."
    assert sand.body("a").hp == 17


def test_it_catches_a_foe_who_walks_in():
    sand = Sand("a.A")
    sand.play("heavy", "A")
    sand.play("step", (-1, 0))
    sand.play("release", attack=[7], damage=[1, 1, 1])
    assert sand.body("A").hp == 9


def test_an_axe_takes_a_half_circle_of_friend_and_foe():
    sand = Sand("Bb aA C.", a=fighter(weapon="greataxe"))
    sand.play("heavy", "A")
    for _ in "bABC":
        sand.play("wait")
    sand.play("release", attack=[10] * 4, damage=[1] * 12)
    assert [sand.body(name).hp for name in "bABC"] == [21 - 3 * (1 + 4)] * 4


def test_a_fall_ends_the_wind_up():
    sand = Sand("abA ...")
    sand.hurt("b", 1)
    sand.play("wait")
    sand.play("heavy", "A")
    sand.play("strike", "b", attack=[15], damage=[1])
    assert not sand.world[WindUp]


def test_it_is_never_a_critical_as_well():
    sand = Sand("aA")
    sand.play("heavy", "A")
    sand.play("wait")
    sand.play("release", attack=[20], damage=[1, 1, 1])
    assert sand.body("A").hp == 21 - 12
