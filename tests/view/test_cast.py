import pytest
from msgspec.structs import replace

from arena.engine.setup import set_up
from arena.view.cast import Cast
from tests.sand import catalog


def test_a_twins_number_is_not_anothers_name():
    rules = catalog().ruleset()
    rodrick = catalog().fighter("rodrick", rules)
    first, *foes = (replace(rodrick, name=name) for name in ("Rex", "Rex", "Rex 2", "Rex"))
    assert Cast(set_up([first], foes, rules, 1)).labels == ["Rex", "Rex 3", "Rex 2", "Rex 4"]


@pytest.mark.parametrize(
    ("group", "one"),
    [
        ("Goblins", "Goblin"), ("Wolves", "Wolf"), ("DWARVES", "DWARF"), ("Harpies", "Harpy"),
        ("Zombies", "Zombie"), ("Lizard Men", "Lizard Man"), ("Leeches", "Leech"),
        ("Cyclops", "Cyclops"), ("Octopus", "Octopus"), ("Men at Arms", "Men at Arms"), ("s", "s"),
    ],
)  # fmt: skip
def test_each_of_a_pasted_group_is_named_as_one(group, one):
    rules = catalog().ruleset()
    foe = catalog().fighter(f"{group}: AC 6 [13], HD 1, Att 1 x bite (1d6)", rules)
    hero = replace(catalog().fighter("rodrick", rules), name="Achilles")
    labels = Cast(set_up([hero, hero], [foe, foe], rules, 1)).labels
    assert labels == ["Achilles", "Achilles 2", one, f"{one} 2"]
