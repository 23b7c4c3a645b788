import json

import pytest

APE = "Ape: AC 6; hp 20; THAC0 15; #AT 2; Dmg 1d4/1d4"


def test_the_json_has_the_final_numbers(arena):
    shown = json.loads(arena("show", "rodrick", "--json")[1])
    assert [shown[key] for key in ("name", "hp", "ac", "drzhp")] == ["Rodrick", 21, 15, 5]
    assert [(each["attack"], each["damage"]) for each in shown["attacks"]] == [(6, "1d8+3")]


def test_notes_go_to_standard_error_and_leave_the_json_alone(arena):
    status, out, err = arena("show", APE, "--edition", "adnd", "--json")
    assert (status, json.loads(out)["ac"]) == (0, 14)
    assert "adnd is played as 1e" in err
    assert "no armor named: no DRZhp and no soak" in err


def test_an_older_edition_shows_descending_ac(arena):
    assert "AC 5 [14]" in arena("show", "rodrick", "--edition", "bx")[1]


def test_a_name_is_never_markup(arena):
    assert "[bold]Rex[/] <b>" in arena("show", "[bold]Rex[/] <b>: AC 12; HD 1; D 1d6")[1]


def test_a_stat_line_becomes_a_file_that_shows_the_same(arena, tmp_path):
    file = tmp_path / "ape.toml"
    file.write_text(arena("show", APE, "--edition", "2e", "--toml")[1], encoding="utf-8")
    assert arena("show", file, "--edition", "2e")[1] == arena("show", APE, "--edition", "2e")[1]


@pytest.mark.parametrize(
    ("scores", "rules", "noted"),
    [("", "contested", True), ("", "drzhp", False), ("; Str 8, Dex 14", "contested", False)],
)
def test_a_block_with_no_scores_defends_with_its_whole_attack(arena, scores, rules, noted):
    block = f"Goblin: AC 15, HP 7, Atk scimitar +4 (1d6+2){scores}"
    status, _, err = arena("show", block, "--edition", "5e", "--rules", rules)
    assert (status, "its whole +4 to hit counts on its defense roll" in err) == (0, noted)


@pytest.mark.parametrize(
    ("class_name", "left_out"),
    [
        ("barbarian", ["barbarian abilities"]),
        ("druid", ["spells", "druid abilities"]),
        ("rogue", ["sneak attack"]),
        ("fighter/thief", ["fighting style", "second wind", "fighter/thief abilities"]),
    ],
)
def test_a_borrowed_class_leaves_out_its_own_abilities(arena, tmp_path, class_name, left_out):
    sheet = tmp_path / "sheet.toml"
    sheet.write_text(f'class = "{class_name}"\nhp = 9\nweapon = "mace"')
    assert json.loads(arena("show", sheet, "--edition", "5e", "--json")[1])["left_out"] == left_out


@pytest.mark.parametrize(("more", "noted"), [("", True), ("attacks = 2", False)])
def test_a_borrowed_class_is_told_of_a_fighters_third_attack(arena, tmp_path, more, noted):
    sheet = tmp_path / "sheet.toml"
    sheet.write_text(f'class = "paladin"\nlevel = 11\nhp = 90\nweapon = "mace"\n{more}')
    assert ("gives 3 attacks a round" in arena("show", sheet, "--edition", "5e")[2]) == noted
