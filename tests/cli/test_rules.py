import html
import json

import pytest
from msgspec.structs import replace

from arena.catalog.catalog import Catalog
from arena.catalog.rulesets import switch_values
from arena.rules.ruleset import SWITCHES
from arena.rules.swing import armor_class
from arena.view.handout.switches import SWITCH_WORDS
from arena.view.handout.whole import handout


def test_rulings_are_marked_and_the_authors_rules_are_not(arena):
    lines = arena("rules")[1].splitlines()
    assert "Our ruling" in next(line for line in lines if "lands on exactly 0" in line)
    assert "Our ruling" not in next(line for line in lines if "plus the helmet's" in line)
    assert "- chain: AC +5, DRZhp 5, max DEX +2" in lines


def test_only_the_rules_in_force_are_told(arena):
    out = arena("rules", "contested", "--edition", "ose", "--set", "ties=attacker")[1]
    assert "The attacker wins ties." in out
    assert "nearest edition to ose" in out
    assert "DRZhp" not in out


@pytest.mark.parametrize("switch", SWITCHES)
def test_every_value_of_every_switch_is_told(catalog, switch):
    armors = ("soak-fixed", "soak-dice", "pool")
    mixes = [catalog.ruleset("hybrid", switches={"armor": armor}) for armor in armors]
    rules = next(rules for rules in mixes if SWITCH_WORDS[switch].matters(rules))
    values = switch_values(switch)
    assert len({handout(replace(rules, **{switch: value})) for value in values}) == len(values)
    assert SWITCH_WORDS[switch].help


def test_every_edition_has_its_own_handout(catalog):
    editions = catalog.ids("editions")
    assert len({handout(catalog.ruleset(edition=each)) for each in editions}) == len(editions)


def test_the_json_gives_the_switches_and_the_choices(arena):
    assert json.loads(arena("rules", "thyatis", "--json")[1])["switches"]["min_through"] == 1
    assert len(json.loads(arena("rules", "--list", "--json")[1])["rulesets"]) == 12


@pytest.mark.parametrize(
    ("page", "title"), [("h.html", "<h1>&lt;b&gt;[Ours]"), ("h.md", r"# \<b\>\[Ours\]")]
)
def test_a_name_stays_text_in_a_printed_handout(arena, tmp_path, page, title):
    (tmp_path / "mine.toml").write_text('name = "<b>[Ours]"\nextends = "drzhp"')
    assert arena("rules", tmp_path / "mine.toml", "--report", tmp_path / page)[0] == 0
    text = (tmp_path / page).read_text(encoding="utf-8")
    assert title in text
    assert "Our ruling" in text


def test_an_editions_name_stays_text_in_a_markdown_heading(arena, tmp_path):
    (tmp_path / "mine.toml").write_text('name = "<b>[Ours]"\nextends = "bx"')
    arena("rules", "--edition", tmp_path / "mine.toml", "--report", tmp_path / "page.md")
    text = (tmp_path / "page.md").read_text(encoding="utf-8")
    assert r"## Combat bonus in \<b\>\[Ours\]" in text


@pytest.mark.parametrize("file", ["out.txt", "out.json", "report.md", "report.html"])
@pytest.mark.parametrize("ruleset", ["drzhp", "contested"])
def test_every_form_of_the_handout_credits_both_posts(arena, tmp_path, ruleset, file):
    arena("rules", ruleset, f"--{file.partition('.')[0]}", tmp_path / file)
    text = html.unescape((tmp_path / file).read_text(encoding="utf-8"))
    assert "Armor optional rule for D&D and OSR games" in text
    assert "d20d12.blogspot.com/2017/08/armor-optional-rule-for-d-and-osr-games.html" in text
    assert "Randomized Armor" in text
    assert "http://d20dialectic.blogspot.com/2012/05/randomized-armor.html" in text


def test_armor_damage_is_told_as_the_authors_option(arena):
    assert "The author's option, in force here: armor that absorbs is damaged" in arena("rules")[1]
    assert "is damaged, is off" in arena("rules", "--set", "wear=false")[1]


@pytest.mark.parametrize(
    ("words", "row"),
    [
        ("", "- heavy shield: AC +5"),
        ("--edition bx", "- heavy shield: AC +5"),
        ("contested", "- heavy shield: defense +6, DEX -2"),
        ("hybrid --edition 5e", "- chain: soak 1d8, DRZhp 9, DEX -2"),
    ],
)
def test_a_packs_numbers_are_the_only_ones_told(arena, tmp_path, words, row):
    (tmp_path / "shields.toml").write_text(
        '[heavy]\nname = "heavy shield"\nac = 5\ndefense = 6\ndex = -2\nprice = 1'
    )
    (tmp_path / "armor.toml").write_text(
        '[chain]\nbonus = 9\nsoak = "heavy"\nmax_dex = 2\nprice = 1'
    )
    lines = arena("rules", *words.split(), "--pack", tmp_path)[1].splitlines()
    name = row[2:].partition(":")[0]
    assert [line for line in lines if f"{name}:" in line or f"{name} +" in line] == [row]


@pytest.mark.parametrize("edition", Catalog().ids("editions"))
def test_each_row_of_gear_is_what_a_fighter_gets_from_it(arena, catalog, edition):
    rules = catalog.ruleset(edition=edition)
    lines = arena("rules", "--edition", edition)[1].splitlines()

    def fighter(**table):
        return catalog.fighter_from({"name": "x", "hp": 9} | table, "x", rules.edition)

    for class_name, whose in (("fighter", ""), ("gladiator", "a gladiator's ")):
        bare = armor_class(fighter(**{"class": class_name}), rules)
        for slot, id_ in (("armor", "chain"), ("armor", "leather"), ("shield", "heavy")):
            wearer = fighter(**{"class": class_name, slot: id_})
            name = getattr(wearer, slot).name
            starts = (f"- {whose}{name}:", f"- {name}:")
            row = next(line for start in starts for line in lines if line.startswith(start))
            assert f": AC {armor_class(wearer, rules) - bare:+}" in row


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("contested", "1d4 for light armor, 1d6 for medium armor, 1d8 for heavy armor."),
        ("contested", "-1 DEX in medium armor, and -2 DEX in heavy armor."),
        ("contested", "smaller: 1d3 if light, 1d4 if medium, 1d6 if heavy."),
        ("contested", "Broken armor soaks 1d2 if light, 1d3 if medium, 1d4 if heavy."),
        ("contested", "Each point soaked adds 1 wear"),
        ("drzhp", "Each point absorbed adds 10 wear"),
        ("armor-as-dr-pf", "1 more for each 5 levels, up to 4 more."),
        ("--set level_defense=true", "Class defense + level / 3,"),
        ("--set shields=flat", "Any shield gives +1,"),
        ("--edition acks", "+5 up to 25%, -2 up to 50%, -5 up to 100%, -10 up to 200%, and -20"),
    ],
)
def test_the_figures_worked_out_from_the_rules(arena, words, told):
    assert told in arena("rules", *words.split())[1]
