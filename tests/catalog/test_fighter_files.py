import pytest

RODRICK = """name = "Rodrick"
level = 3
hp = 21
str = 16
con = 14
weapon = "longsword"
armor = "chain"
"""


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + RODRICK.replace("\n", "\r\n"),
        RODRICK.replace('armor = "chain"', 'Armour = "Chain Mail"'),
        RODRICK.replace('"chain"', '" chainmail armour "').replace("longsword", "Long Sword"),
        RODRICK.replace("str", "Strength").replace("hp = 21", '"Hit Points" = "21"'),
        RODRICK.replace("\n", "\r").replace("chain", "ｃｈａｉｎ"),
        RODRICK.replace("21", "21.0") + 'helmet = "None"\ndefense-bonus = +0',
    ],
)
def test_a_file_as_people_type_it_reads_as_the_clean_one(catalog, write, text):
    rules = catalog.ruleset()
    assert catalog.fighter(write("r.toml", text), rules) == catalog.fighter("rodrick", rules)


@pytest.mark.parametrize("typed", ["full plate", "Full_Plate", "FULL-PLATE", "fullplate"])
def test_an_id_may_be_spelled_any_way(catalog, typed):
    assert catalog.armor(typed).id == "full-plate"


@pytest.mark.parametrize("name", ["Žofie", "剣闘士", "Rex [the Bold]", "=1+1", "می\u200cرا"])
def test_a_name_is_kept_as_typed(catalog, name):
    assert catalog.fighter_from({"name": name, "hp": 1}, "test").name == name


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "hp is missing"),
        ("hp = 0", "hp must be a whole number from 1 to 2,000, not 0"),
        ("hp = 2001", "not 2001"),
        ("hp = true", "not true"),
        ("hp = 4.5", "not 4.5"),
        ("hp = nan", "not nan"),
        ("hp = 1979-05-27", "not 1979-05-27"),
        ("hp = 0x" + "f" * 9000, "a number that long"),
        ("hp = " + "9" * 9000, "too long"),
        ("hp = 5\nHP = 6", "'hp' and 'HP' are the same key"),
        ("hp = 5\nhp = 6", "line 2: 'hp = 6' repeats"),
        ("hp = 5\narmr = 'chain'", "unknown key 'armr'. Did you mean armor?"),
        ("hp = 5\nac = '5 [16]'", "ac 5 and aac 16 disagree"),
        ("hp = 5\nhd = '2-5'", "is a range"),
        ("hp = 5\nclass = 'figther'", "Did you mean fighter?"),
        ("hp = 5\nattacks = '3/2'", "Write attacks = 1 or 2"),
        ("hp = 5\narmor = 'chian'", "Did you mean chain?"),
        ("hp = 5\narmor = chain", "line 2: 'armor = chain' is not valid TOML. Put text"),
        ("hp = 5\narmor = “chain”", "curly"),
        ('hp = 5\nabout = "AC 6, MV 9", ML 8"', "Write an inch mark as"),
        ("hp = 5\nattacks = [{attack = 1 damage = 3}]", "Put a comma between the keys"),
        ("hp = 5\narmor = 'chain'\narmor_wear = 51", "breaks at 50"),
        ("hp = 5\nweapon = 'greatsword'\nshield = 'light'", "two-handed"),
        ("hp = 5\nweapon = 'mace'\nattacks = [{attack = 1, damage = 3}]", "in place of weapon"),
        ("hp = 5\nattacks = [{attack = 1, damage = '1d6 fire'}]", "attacks #1: damage: cannot"),
        ("hp = 5\nattacks = [{attack = 1}]", "damage is missing"),
        ("hp = 5\nattacks = [{attack = 1, damage = 3, critical = '19-21'}]", "like 19-20 x2"),
        ("hp = 5\nattacks = ['1d6']", "must be a table"),
        ("hp = 5\nattacks = [" + "{attack = 1, damage = 3}," * 13 + "]", "limit of 12"),
        ('hp = 5\nname = "a\\u001b[2J"', "control character (U+001B)"),
        ('hp = 5\nname = "a\\nb"', "control character"),
        ('hp = 5\nabout = "a\u202eb"', "control character (U+202E)"),
        ("hp = 5\nname = ' '", "from 1 to 60"),
        (f"hp = 5\nname = '{'x' * 61}'", "from 1 to 60"),
        ("hp = " + "[" * 5000, "nested too deeply"),
        ("a." * 50_000 + "a = 1", "nested too deeply"),
        ("name = 'Zoë'".encode("cp1252"), "not UTF-8"),
        ("hp = 5".encode("utf-16"), "not UTF-8"),
        ("#" * 2_100_000, "2 MB"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_a_bad_file_is_refused_by_file_key_and_cause(catalog, write, refusal, text, cause):
    path = write("mine.toml", text)
    message = refusal(catalog.fighter, path, catalog.ruleset())
    assert message.startswith(path)
    assert cause in message


def test_a_path_needs_no_ending_and_a_file_needs_no_name(catalog, write):
    path = write("old_hand.toml", "hp = 5\nweapon = 'mace'")
    assert catalog.fighter(path.removesuffix(".toml"), catalog.ruleset()).name == "old hand"


@pytest.mark.parametrize(
    ("name", "cause"),
    [("rodrik", "Did you mean rodrick?"), ("no/such.toml", "No such file"), ("x" * 999, "unknown")],
    ids=["id", "path", "long"],
)
def test_a_fighter_who_is_nowhere_is_refused(catalog, refusal, name, cause):
    assert cause in refusal(catalog.fighter, name, catalog.ruleset())


def test_a_folder_is_not_a_fighter(catalog, refusal, tmp_path):
    assert "is a folder" in refusal(catalog.fighter, str(tmp_path), catalog.ruleset())


def test_combat_bonus_follows_a_changed_level(catalog):
    rules = catalog.ruleset()
    table = catalog.fighter_table("rodrick", rules)
    table["level"] = 7
    assert catalog.fighter_from(table, "sweep").combat_bonus == 7
    assert catalog.fighter("rodrick", rules).level == 3


def test_a_refused_file_gets_no_note_about_fists(catalog, write, refusal):
    assert "hp must be" in refusal(catalog.fighter, write("x.toml", "hp = 0"), catalog.ruleset())
    assert catalog.notes == []


def test_a_letter_and_its_accent_count_once_toward_a_name(catalog, refusal):
    name = "e\u0301" * 60
    assert catalog.fighter_from({"name": name, "hp": 9}, "here").name == name
    assert "not 61" in refusal(catalog.fighter_from, {"name": name + "e", "hp": 9}, "here")
