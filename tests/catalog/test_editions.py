import json
import tomllib

import pytest
import tomli_w

from arena.catalog.catalog import Catalog
from arena.catalog.writing import ruleset_to_table
from arena.rules.swing import armor_class

MINE = """
extends = "bx"
unarmored_ac = 11
[classes]
thief = "L/2"
paladin = { attack = "1, 3:+2", attacks = "1, 3:2" }
[armor]
"Chain Mail" = 6
leather = "none"
mithril = 7
[weapons]
estoc = { damage = "1d10", finesse = true }
"""


@pytest.fixture
def mine(catalog, write):
    return catalog.ruleset("classic", write("mine.toml", MINE))


def fighter(catalog, rules, **keys):
    return catalog.fighter_from({"hp": 9, "level": 3} | keys, "a test", rules.edition)


def test_an_edition_changes_only_the_rows_that_it_names(catalog, mine):
    rodrick = catalog.fighter("rodrick", mine)
    assert (armor_class(rodrick, mine), rodrick.armor.price, rodrick.combat_bonus) == (17, 40, 0)
    assert fighter(catalog, mine, **{"class": "thief"}).combat_bonus == 1
    assert fighter(catalog, mine, armor="leather").armor == catalog.armor("leather")


def test_an_edition_can_add_a_class_and_gear(catalog, mine):
    paladin = fighter(catalog, mine, weapon="Estoc", armor="mithril", **{"class": "Paladin"})
    assert (paladin.class_name, paladin.combat_bonus, paladin.later_attacks) == ("paladin", 2, (0,))
    assert (str(paladin.weapon.damage), paladin.armor.soak) == ("1d10", "heavy")


@pytest.mark.parametrize("parent", Catalog().ids("editions"))
def test_an_edition_written_out_reads_back_whole(catalog, write, parent):
    rules = catalog.ruleset("classic", write("child.toml", f'extends = "{parent}"'))
    text = tomli_w.dumps(ruleset_to_table(rules, catalog))
    assert "extends" not in tomllib.loads(text)["edition"]
    assert catalog.ruleset(write("saved.toml", text)).edition == rules.edition


@pytest.mark.parametrize("parent", ["swords-and-wizardry", "acks", "dark-dungeons", "ose"])
def test_an_edition_that_makes_a_clone_bleed_still_does(catalog, write, parent):
    text = f'extends = "{parent}"\nat_zero = "dying"\ndead_at = -10'
    edition = catalog.edition(write("old.toml", text))
    assert (edition.dying, edition.negative_hp) == ("bleed", True)


def test_stated_modifiers_replace_inherited_ability_tables(catalog, write):
    edition = catalog.edition(write("old.toml", 'extends = "1e"\nmodifiers = "d20"'))
    assert edition.book.str_to_hit is None


def test_a_packs_own_gear_is_the_same_in_every_edition(write, tmp_path):
    write("pack/armor.toml", '[chain]\nbonus = 9\nsoak = "light"\nmax_dex = 2\nprice = 1')
    catalog = Catalog([tmp_path / "pack"])
    assert catalog.fighter("rodrick", catalog.ruleset(edition="bx")).armor.bonus == 9


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("armor = 5", "under the heading [armor]"),
        ("[armor]\nchain = { bonsu = 5 }", "armor.chain: unknown key 'bonsu'. Did you mean bonus?"),
        ("[armor]\nchain = 5\nchainmail = 6", "are the same thing"),
        ("[weapons]\nestoc = { finesse = true }", "damage is missing"),
        ('[classes]\nmage = "0, 7:+5, 4:+2"', "the steps must rise"),
        ('[classes]\nmage = "L-1/2"', "Write steps like"),
        ('monster_atack = "L"', "Did you mean monster_attack?"),
        ('at_zero = "dying"\ndead_at = "never"', "needs a dead_at"),
    ],
)
def test_a_bad_table_is_refused_by_file_row_and_cause(catalog, write, refusal, text, cause):
    path = write("bad.toml", f'extends = "bx"\n{text}')
    message = refusal(catalog.edition, path)
    assert message.startswith(path) and cause in message


@pytest.mark.parametrize("name", ["pf2e", "PF2", "Pathfinder 2nd edition", "pathfinder-2"])
def test_pathfinders_second_edition_is_refused_with_no_other_offered(catalog, refusal, name):
    message = refusal(catalog.edition, name)
    assert "Pathfinder's second edition" in message and "mean" not in message


def test_a_sheet_that_only_some_editions_can_read_is_sound(arena, write):
    assert arena("check", write("odo.toml", 'hp = 5\nshield = "tower shield"'))[0] == 0


def test_plate_mail_is_half_plate_where_the_book_has_no_other(arena, write):
    odo = write("odo.toml", 'hp = 5\nweapon = "mace"\narmor = "plate mail"')
    for edition, bonus in (("3.5", 7), ("pathfinder", 8), ("5e", 8), ("bx", 6)):
        _, out, notes = arena("show", odo, "--edition", edition, "--json")
        assert json.loads(out)["drzhp"] == bonus
        assert ("played as half plate" in notes) == (edition in ("3.5", "pathfinder"))
    assert arena("sweep", odo, "brixa", "--vary", "edition=all")[0] == 0


def test_a_sweep_over_editions_gives_each_books_odds(arena):
    pair = ["rodrick", "brixa", "--with", "a.level=5", "--json"]
    swept = json.loads(arena("sweep", *pair, "--vary", "edition=bx,5e")[1])
    alone = [json.loads(arena("odds", *pair, "--edition", each)[1]) for each in ("bx", "5e")]
    assert [cell["a"]["hit"] for cell in swept] == [each["a"]["hit"] for each in alone]
    # B/X: +2 and STR 2 against Brixa's AC 13. 5e: +3 and STR 3 against her 14.
    assert [each["a"]["hit"] for each in alone] == pytest.approx([0.6, 0.65])


def test_new_armor_moves_a_stated_ac(catalog):
    rules = catalog.ruleset("classic", "bx")
    table = {"hp": 9, "ac": 4, "armor": "chain"}
    changed = catalog.fighter_with(table, {"armor": "plate"}, "a test", rules.edition)
    assert rules.edition.show_ac(armor_class(changed, rules)) == "2 [17]"


@pytest.mark.parametrize("typed", ["Fighter 4", "4th level fighter", "level 4 Fighter"])
def test_a_level_written_with_the_class_counts(catalog, typed):
    fighter = catalog.fighter_from({"hp": 9, "class": typed}, "sheet", catalog.edition("bx"))
    assert (fighter.class_name, fighter.level, fighter.combat_bonus) == ("fighter", 4, 2)


def test_the_levels_of_a_mixed_class_are_not_guessed_at(catalog, refusal):
    sheet = {"hp": 9, "class": "Fighter 3/Rogue 2"}
    assert "several levels" in refusal(catalog.fighter_from, sheet, "sheet")
    assert catalog.fighter_from(sheet | {"level": 5}, "sheet").level == 5
