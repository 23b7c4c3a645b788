import json

import pytest

from arena.errors import Refusal
from arena.lab import odds
from arena.lab.question import Bench, Question
from arena.lab.studies.axes import read_axes
from arena.lab.studies.sweep import study_sweep


def swept(*varied, jobs=1):
    bench = Bench(Question("rodrick", "brixa"))
    return study_sweep(bench, varied, jobs)


@pytest.mark.parametrize(
    ("typed", "key", "values"),
    [
        ("b.hp=5..8", "b.hp", ("5", "6", "7", "8")),
        ("B.Hit Points = 20..10:5, 1", "b.hp", ("20", "15", "10", "1")),
        ("a.defense_bonus=-1..1", "a.defense_bonus", ("-1", "0", "1")),
        ("a.combat_bonus=-2,-1", "a.combat_bonus", ("-2", "-1")),
        ("both.Armour=leather, Chain Mail", "both.armor", ("leather", "Chain Mail")),
        ("ties=all", "ties", ("defender", "attacker")),
        ("edition=3.5,bx", "edition", ("3.5", "bx")),
        ("rules=../mine.toml", "rules", ("../mine.toml",)),
    ],
)
def test_values_are_lists_ranges_or_all(catalog, typed, key, values):
    assert read_axes([typed], catalog) == ((key, values),)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (["a.hp=1..2000", "b.hp=1..2000"], "4,000,000 cells"),
        (["a.hp=1..999999999999999"], "999,999,999,999,999 cells"),
        (["b.hp=5-40"], "5..40"),
        (["b.hp=5..40:0"], "cannot read"),
        (["b.hp="], "cannot read"),
        (["b.hp=all"], "Give a range"),
        (["hp=1,2"], "a.hp"),
        (["a.hp=1,2", "both.hp=3"], "already varied"),
        (["b.hp=0..3"], "hp"),
        (["a.armor=chian"], "chain"),
        (["a.armr=chain"], "armor"),
        (["first=c"], "initiative"),
    ],
)
def test_a_sweep_that_cannot_be_run_is_refused_with_the_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        swept(*typed)


def test_each_cell_is_the_odds_of_its_own_duel():
    cells = swept("a.armor=leather,chain", "b.hp=5..7", "rules=classic,contested").data()
    assert len(cells) == 12
    for cell in cells:
        changes = dict(cell["values"])
        alone = odds("rodrick", "brixa", rules=changes.pop("rules"), changes=changes)
        assert (cell["a"]["wins"], cell["b"]["dead"]) == (alone.a.wins, alone.b.dead)


def test_a_sweep_is_the_same_on_two_processes():
    varied = ("a.hp=5..25", "b.hp=5..25")
    assert swept(*varied).odds == swept(*varied, jobs=2).odds


def test_the_finding_names_the_value_that_matters_most():
    assert "Brixa's hp matters most" in swept("a.helmet=all", "b.hp=5..40").report().finding


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("soak_medium=d2..d12", ("d2", "d3", "d4", "d6", "d8", "d10", "d12")),
        ("soak_light=D8..d4", ("d8", "d6", "d4")),
        ("a.weapon.damage=1d6+1..3d6+1", ("1d6+1", "2d6+1", "3d6+1")),
        ("attack_roll=all", ("d20", "3d6", "2d10", "2d20kh1", "2d20kl1")),
    ],
)
def test_dice_run_through_their_size_or_their_number(catalog, typed, values):
    assert read_axes([typed], catalog)[0].values == values


def test_a_number_of_the_gear_does_what_other_gear_would():
    turned = odds("rodrick", "brixa", changes={"a.armor.bonus": 4, "a.armor.max_dex": 4})
    assert turned.a.wins == odds("rodrick", "brixa", changes={"a.armor": "chain-shirt"}).a.wins
    sword = odds("rodrick", "brixa", edition="bx", changes={"a.weapon.damage": "1d6"})
    short = odds("rodrick", "brixa", edition="bx", changes={"a.weapon": "gladius"})
    assert sword.a.mean_damage == short.a.mean_damage


def test_a_number_of_the_armor_moves_even_an_ac_that_is_stated(tmp_path):
    path = tmp_path / "guard.toml"
    path.write_text('hp = 9\narmor = "chain"\nac = 16')
    hits = [odds("rodrick", path, changes={"b.armor.bonus": n}).a.hit for n in (5, 7)]
    assert hits == pytest.approx([odds("rodrick", path).a.hit, hits[0] - 0.1])


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("a.armor.bonsu=1", "bonus"),
        ("a.helmet.bonus=1", "no helmet"),
        ("a.cloak.bonus=1", "not gear"),
        ("a.armor.bonus=-1", "from 0 to 100"),
        ("soak_medium=d2..d20", "d2 to d12"),
        ("a.weapon.damage=d4..2d6", "their size"),
    ],
)
def test_a_number_that_cannot_be_turned_is_refused_with_the_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        swept(typed)


def test_all_armor_is_the_books_for_a_fighter_by_the_book():
    defined = ("armor.furs={bonus=3, soak='light', max_dex=4, price=20}",)
    bench = Bench(Question("rodrick", "brixa", edition="bx", defined=defined))
    rodricks, brixas = study_sweep(bench, ["a.armor=all", "b.armor=all"], 1).axes
    assert rodricks.values == ("none", "leather", "chain", "plate", "furs")
    assert {"half-plate", "furs"} <= set(brixas.values)


def test_all_armor_is_the_books_in_a_gauntlet_too(arena):
    _, out, _ = arena("gauntlet", "crypt", "--vary", "party.armor=all", "-n", "1", "--json")
    worn = {cell["values"]["party.armor"] for cell in json.loads(out)}
    assert worn == {"none", "leather", "chain", "plate"}
