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
