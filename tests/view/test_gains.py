"""What the screen says that an action gains."""

from arena.engine.conditions import SUNK
from arena.tactics.watching import would_dodge
from arena.view.bout.gains import gains_of
from arena.view.cast import cast_of
from tests.sand import Sand, fighter


def test_a_sweep_names_the_second_foe():
    sand = Sand(".A aB", a=fighter(weapon="battleaxe"))
    second = cast_of(sand.world.setup).glyphs[sand.id["B"]]
    assert gains_of(sand.world, sand.command("strike", "A")).words == (f"sweeps on to {second}",)


def test_a_lunge_tells_of_its_step():
    sand = Sand("a.A", a=fighter(weapon="spatha"))
    gains = gains_of(sand.world, sand.command("strike", "A"))
    assert (gains.words, gains.timely) == (("a second step",), True)


def test_one_who_must_climb_out_of_a_pit_leaves_a_wind_up_behind():
    sand = Sand("aA")
    sand.give("A", SUNK.id)
    assert would_dodge(sand.world, 0, 1, sand.command("heavy", "A"))


def test_the_players_side_is_never_said_to_give_up():
    sand = Sand("aAb")
    sand.on_terms(foes_give_up=True)
    sand.hurt("a", 1)
    sand.hurt("A", 1)
    sand.world.actor = sand.id["A"]
    assert gains_of(sand.world, sand.command("strike", "a")).words == ()
