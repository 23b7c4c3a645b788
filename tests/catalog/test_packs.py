import json
import shutil
import tomllib
from pathlib import Path

import pytest
import tomli_w
from hypothesis import given

from arena.catalog.catalog import Catalog
from arena.catalog.writing import fighter_to_table, ruleset_to_table
from arena.paths import content_folder
from arena.storage.own_pack import NameTaken, save
from tests.strategies import BUILT_IN, fighters, rulesets

CHAIN = '[chain]\nbonus = 6\nsoak = "heavy"\nmax_dex = 1\nprice = 9\n'


def test_a_pack_replaces_an_entry_under_all_its_names(write, tmp_path):
    write("pack/armor.toml", CHAIN)
    catalog = Catalog([tmp_path / "pack"])
    assert catalog.fighter("rodrick", catalog.ruleset()).armor.bonus == 6
    assert catalog.armor("Chain Mail").bonus == 6


def test_a_packs_ruleset_can_extend_the_one_it_replaces(write, tmp_path):
    write("pack/rulesets/drzhp.toml", 'extends = "drzhp"\nwear = false')
    rules = Catalog([tmp_path / "pack"]).ruleset()
    assert (rules.drzhp, rules.wear) == (True, False)


def test_a_broken_fighter_does_not_hide_the_others(write, tmp_path):
    write("pack/fighters/broken.toml", "hp =")
    write("pack/fighters.toml", '[one]\nname = "Big Tom"\nhp = 9')
    catalog = Catalog([tmp_path / "pack"])
    assert catalog.fighter("big tom", catalog.ruleset()).hp == 9


def test_a_pack_must_be_a_folder(write, refusal, tmp_path):
    assert "no pack folder" in refusal(Catalog, [tmp_path / "nowhere"])
    assert "this is a file" in refusal(Catalog, [write("armor.toml", CHAIN)])


def test_a_folder_with_no_content_is_not_taken_for_a_pack(write, refusal, tmp_path):
    write("pack/fighters/ulf.toml", "hp = 9")
    assert "no content here" in refusal(Catalog, [tmp_path / "pack" / "fighters"])
    assert "no content here" in refusal(Catalog, [tmp_path])
    write("blank/armor.toml", "")
    assert "no content here" in refusal(Catalog, [tmp_path / "blank"])


def test_a_file_that_a_pack_would_never_read_is_noted(write, tmp_path):
    write("pack/armor.toml", CHAIN)
    write("pack/wepons.toml", "")
    (note,) = Catalog([tmp_path / "pack"]).notes
    assert "never read" in note
    assert "Did you mean weapons?" in note


def test_a_pack_is_forgotten_by_the_next_catalog(write, tmp_path):
    write("pack/armor.toml", CHAIN)
    assert Catalog([tmp_path / "pack"]).armor("chain").bonus == 6
    assert Catalog().armor("chain").bonus == 5


def test_a_replaced_edition_still_reads_lines_as_its_book_prints_them(write, tmp_path):
    write("pack/editions/acks.toml", 'extends = "acks"\nleast_damage = 0')
    catalog = Catalog([tmp_path / "pack"])
    rules = catalog.ruleset(edition="acks")
    assert rules.edition.least_damage == 0
    assert catalog.fighter("AC 3; HD 1; D 1d6", rules).defense_bonus == 3


@pytest.mark.parametrize(
    "command",
    [
        "show rodrick",
        "odds rodrick rodrick",
        "fight rodrick rodrick --auto --seed 3",
        "careers -n 2 --tactics plain --seed 1 --jobs 1",
    ],
)
def test_a_copy_of_the_content_changes_a_command_only_once_edited(arena, tmp_path, command):
    def result(*options):
        return json.loads(arena(*command.split(), "--json", *options)[1])

    pack = shutil.copytree(content_folder(), tmp_path / "pack")
    assert result("--pack", pack) == result()
    weapons = pack / "weapons.toml"
    text = weapons.read_text(encoding="utf-8")
    weapons.write_text(text.replace('damage = "1d', 'damage = "9d'), encoding="utf-8")
    assert result("--pack", pack) != result()


def test_two_spellings_of_one_id_are_refused(write, refusal, tmp_path):
    write("pack/armor.toml", CHAIN + CHAIN.replace("chain", "Chain"))
    assert "are the same id" in refusal(Catalog([tmp_path / "pack"]).armor, "chain")


@given(fighters())
def test_a_written_fighter_reads_back_equal(fighter):
    text = tomli_w.dumps(fighter_to_table(fighter, BUILT_IN))
    assert BUILT_IN.fighter_from(tomllib.loads(text), "written") == fighter


def test_every_built_in_fighter_reads_back_equal(catalog):
    for id_ in catalog.ids("fighters"):
        fighter = catalog.fighter(id_, catalog.ruleset())
        assert catalog.fighter_from(fighter_to_table(fighter, catalog), id_) == fighter


@given(rulesets())
def test_written_rules_read_back_equal(tmp_path_factory, rules):
    path = tmp_path_factory.getbasetemp() / "classic.toml"
    path.write_text(tomli_w.dumps(ruleset_to_table(rules, BUILT_IN)), encoding="utf-8")
    assert BUILT_IN.ruleset(str(path)) == rules


def test_saved_rules_carry_an_edition_that_came_from_a_file(catalog, write):
    edition = write("ours.toml", 'extends = "1e"\ndead_at = "level"')
    rules = catalog.ruleset("hybrid", edition)
    path = save(catalog, "rulesets", ruleset_to_table(rules, catalog) | {"name": "Ours"})
    Path(edition).unlink()
    assert catalog.ruleset(path.stem).edition == rules.edition


@pytest.mark.parametrize("name", ["../../up", "A/B", "C:\\x", "..", "NUL", "剣" * 60, "[/"])
def test_a_saved_name_never_becomes_a_path(catalog, saves, name):
    path = save(catalog, "fighters", {"name": name, "hp": 5})
    assert path.parent == saves / "content" / "fighters"
    assert catalog.fighter(path.stem, catalog.ruleset()).name == name


def test_saving_never_replaces_or_hides_a_fighter_unasked(catalog):
    save(catalog, "fighters", {"name": "Tom", "hp": 5})
    for name in ("TOM", "Rodrick"):
        with pytest.raises(NameTaken):
            save(catalog, "fighters", {"name": name, "hp": 6})
    assert catalog.fighter("tom", catalog.ruleset()).hp == 5
    save(catalog, "fighters", {"name": "Tom", "hp": 7}, overwrite=True)
    assert catalog.fighter("tom", catalog.ruleset()).hp == 7


def test_a_bad_fighter_is_not_saved(catalog, refusal, saves):
    assert "hp must be" in refusal(save, catalog, "fighters", {"name": "Tom", "hp": 0})
    assert not saves.exists()
