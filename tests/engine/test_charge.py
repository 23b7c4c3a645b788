import pytest

from tests.sand import Sand, fighter


def test_a_charge_runs_in_hits_more_easily_and_leaves_the_charger_exposed():
    sand = Sand("a...A")
    sand.play("charge", "A", attack=[7], damage=[1])
    assert sand.picture() == "...aA"
    assert sand.body("A").hp == 17
    assert (-2, "charged") in sand.reasons("A", "a").defense
    sand.play("wait")
    assert not sand.has("a")


@pytest.mark.parametrize(
    ("picture", "why"),
    [
        ("a.A", "Too close"),
        ("a....A", "Too far"),
        ("a.O.A", "clear"),
        ("a.^.A", "clear"),
        ("ab.A", "clear"),
    ],
)
def test_a_charge_needs_a_clear_run_of_two_or_three_cells(picture, why):
    assert why in Sand(picture).objection("charge", "A")


def test_a_long_weapon_charges_from_further_and_stops_short():
    sand = Sand("a....A", a=fighter(weapon="trident"))
    sand.play("charge", "A", attack=[2])
    assert sand.picture() == "...a.A"
