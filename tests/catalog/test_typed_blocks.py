"""A block as people type it reads like a clean one, and what is not played is noted."""

import time
from contextlib import suppress

import pytest

from arena.errors import Refusal
from arena.rules.fighter import one_by_one

FIGURES = "AC 6, HD 1, hp 4, #AT 1, D 1-6"
OLD = "Beast: AC 6, HD 3, #AT 1, D 1-6"
LONE = (
    "Ogre guarding 3 prisoners", "Giant, carries 3 boulders", "Bandit (20 arrows)",
    "Guard at Four Corners", "Knight of the Nine Hells", "Ogre with 2 clubs", "300 lb boar",
)  # fmt: skip
QUICK = "Beast: AC 13, HP 30, "


@pytest.fixture
def read(catalog):
    return lambda block, edition="bx": catalog.fighter_table(block, catalog.ruleset(None, edition))


def unplayed(catalog):
    notes = [note.split(": ", 1)[1] for note in catalog.notes]
    return [note for note in notes if note.startswith(("passed over", "left out"))]


@pytest.mark.parametrize(
    ("head", "name", "count"),
    [
        ("Orcs (7) with axes", "Orcs with axes", 7),
        ("Orcs (7, asleep)", "Orcs (asleep)", 7),
        ("Orcs (7 total)", "Orcs", 7),
        ("(7) Orcs", "Orcs", 7),
        ("Orcs [7]", "Orcs", 7),
        ("There are 7 orcs here", "orcs", 7),
        ("In the cave live eleven giant rats", "giant rats", 11),
        ("A dozen orcs", "orcs", 12),
        ("Half a dozen Orcs", "Orcs", 6),
        ("Cellar: 3 orcs", "orcs", 3),
        ("Hydra (5 heads)", "Hydra (5 heads)", None),
        ("Orc 2", "Orc 2", None),
        *[(name, name, None) for name in LONE],
    ],
)
def test_a_head_count_may_stand_anywhere_in_the_name(read, head, name, count):
    table = read(f"{head} ({FIGURES})")
    assert (table["name"], table.get("count")) == (name, count)


@pytest.mark.parametrize(
    "name",
    [
        "Room 6 guards",
        "Three Fingers Pete",
        "Chief and 4 guards",
        "Twenty four orcs",
        "Orcs (4 men, 2 boys)",
    ],
)
def test_a_number_that_may_be_no_head_count_is_noted(catalog, read, name):
    assert "count" not in read(f"{name}: {FIGURES}")
    assert "one is played" in catalog.notes[0]


@pytest.mark.parametrize(
    ("block", "count", "hp"),
    [
        ("Orcs (4): AC 6, HD 1, hp 8, 2, 1, 1, D 1-6", 4, [8, 2, 1, 1]),
        ("Orcs: AC 6, HD 1, hp 6, 5 and 3, D 1-6", 3, [6, 5, 3]),
        ("Orcs: AC 6, HD 1 (hp 6, 2), D 1-6", 2, [6, 2]),
        ("Orc: AC 6, HD 1, hp 5/8, D 1-6", None, [5]),
        ("Orc: AC 6, HD 1, hp 12, 2 claws (1d4)", None, [12]),
        ("Orc: AC 6, HD 1, D 1-6, hp 21, 1,200 gp in a sack", None, [21]),
        ("Orcs (4): AC 6; HD 1; hp 3 x 7, 5; D 1-6", 4, [7, 7, 7, 5]),
        ("Orcs (3): AC 6; HD 1; hp 6 (x2), 5; D 1-6", 3, [6, 6, 5]),
        ("Room 12: Orcs (2): AC 6; HD 1; hp 6, 5; D 1-6", 2, [6, 5]),
        ("Three-headed hydra: AC 5; HD 3; hp 8, 8, 8; #AT 3; D 1-10", None, [24]),
        ("Titan: AC 6, HD 20, hp 1,200, D 1-6", None, [1200]),
        ("Orcs (5): AC 6, HD 1, hp 8, 2, D 1-6", 5, [8, 2, 8, 2, 8]),
    ],
)
def test_a_list_of_hit_points_is_a_group_with_one_each(catalog, read, block, count, hp):
    table = read(block)
    assert (table.get("count"), table["hp"]) == (count, hp[0])
    group = catalog.fighter(block, catalog.ruleset("classic", "bx"))
    assert [each.hp for each in one_by_one([group])] == hp
    changed = catalog.fighter_with(table, {"hp": 9}, "changed", catalog.edition("bx"))
    assert {each.hp for each in one_by_one([changed])} == {9}


@pytest.mark.parametrize("name", LONE)
def test_a_number_that_counts_something_else_gets_no_note(catalog, read, name):
    read(f"{name}: {FIGURES}")
    assert not any("one is played" in note for note in catalog.notes)


def test_a_low_ac_ascends_in_a_quick_note_for_a_d20_game(read):
    assert read("Zombie: AC 8, HP 22, slam +3 (1d6+1)", "5e")["aac"] == 8
    with pytest.raises(Refusal, match="descending"):
        read("Zombie: AC 8, HD 2, sword +1 (1d8)", "5e")


@pytest.mark.parametrize("words", ["sells poison antidote", "paralysed with fear"])
def test_these_mentions_are_no_attack(read, words):
    assert not read(f"{OLD}; {words}").keys() & {"poison", "paralysis"}


def test_two_creatures_on_a_line_are_named(read):
    with pytest.raises(Refusal, match="2 creatures, beginning with 'orcs' and 'chief'"):
        read(f"5 orcs ({FIGURES}) and 1 chief (AC 4, HD 3, hp 14, D 1-8)")


@pytest.mark.parametrize(
    "head",
    [
        "Ulm: Level 7 magic-user",
        "Ulm: Lvl 7 MU",
        "Ulm: magic-user, level 7",
        "Ulm: Class: mage; Level: 7",
        "Ulm, level 7 wizard: MV 12",
        "Ulm, female gnome Wiz 7: BAB +3",
    ],
)
def test_a_class_and_its_level_come_in_any_order(catalog, read, head):
    table = read(f"{head}; AC 9; hp 18; D 1-4", "1e")
    assert (table["class"], table["level"], table.get("hit_dice")) == ("mage", 7, None)
    assert unplayed(catalog) == []


def test_a_level_with_no_known_class_is_noted(catalog, read):
    assert read("Ulm: AC 9; Level 7 witch; hp 18; D 1-4")["hit_dice"] == "7"
    assert "taken as 7 HD" in catalog.notes[0]


@pytest.mark.parametrize(
    ("words", "keys"),
    [
        (", ML 8, silver or magic to hit", {"resistance": "immune"}),
        (", ML 8. Normal weapons do no damage.", {"resistance": "immune"}),
        (", +1 weapon to hit", {"resistance": "immune"}),
        (", ML 8, regen 2/round", {"regeneration": 2}),
        ("; regenerates 1 hp/round", {"regeneration": 1}),
        (", ML 8, save vs paralysis on hit", {"paralysis": {}}),
        (", AL C, leather, shield", {"armor": "leather", "shield": "shield"}),
        ("; SA poison (2-12 damage, save for half)", {"poison": {"damage": "2d6", "half": True}}),
        ("; SA venom does 4d6, save halves", {"poison": {"damage": "4d6", "half": True}}),
        (" + poison (3d4)", {"poison": {"damage": "3d4"}}),
        (" + 3d4 poison", {"poison": {"damage": "3d4"}}),
        (" + poison (save or take 3d4)", {"poison": {"damage": "3d4"}}),
        (" + poison (-1 to save)", {"poison": {"save": -1}}),
        (" + poison (save at +3 or die in 1d6 turns)", {"poison": {"save": 3}}),
    ],
)
def test_a_clause_that_is_played_is_not_reported(catalog, read, words, keys):
    table = read(OLD + words)
    assert {key: table.get(key) for key in keys} == keys
    assert unplayed(catalog) == []


@pytest.mark.parametrize(
    ("words", "keys"),
    [
        ("regen 5, bite +5 (1d6)", {"regeneration": 5}),
        ("regeneration 5, bite +5 (1d6)", {"regeneration": 5}),
        ("bite +5 (1d6), resists nonmagical weapons", {"resistance": "half"}),
        ("bite +5 (1d6), immune to nonmagical B/P/S", {"resistance": "immune"}),
        ("bite +5 (1d6), DC 9 Con save or paralyzed", {"paralysis": {"dc": 9}}),
        ("bite +5 (1d6, DC 9 Con or paralyzed)", {"paralysis": {"dc": 9}}),
        (
            "bite +5, 1d6 piercing + 2d8 poison (DC 13 Con half)",
            {"poison": {"dc": 13, "damage": "2d8", "half": True}},
        ),
    ],
)
def test_a_quick_note_keeps_its_attack_and_its_ability(catalog, read, words, keys):
    table = read(QUICK + words, "5e")
    assert table["attacks"] == [{"name": "bite", "damage": "1d6", "attack": 5}]
    assert {key: table.get(key) for key in keys} == keys
    assert unplayed(catalog) == []


@pytest.mark.parametrize(
    ("words", "noted"),
    [
        ("ML 8, save or die", "'save or die'"),
        ("ML 8 (10 with a chief)", "'(10 with a chief)'"),
        ("SV D12, W13, swallows whole, will not flee", "'swallows whole', 'will not flee'"),
        ("MV 90', fly 180', regenerates 3 hp per round except fire", "'except fire'"),
        ("XP 35, owns a magic weapon to hit ghosts", "'owns a magic weapon to hit ghosts'"),
    ],
)
def test_a_clause_that_nothing_reads_is_passed_over_aloud(catalog, read, words, noted):
    assert not read(f"{OLD}, {words}").keys() & {"resistance", "poison"}
    assert unplayed(catalog) == [f"passed over: {noted}"]


@pytest.mark.parametrize(
    "attack",
    [
        "Att bite with poison (1d6)",
        "D 1-6; SA poison, 2d6 fire breath",
        "D 1-6 + poison (save or die, 2d6 on a save)",
        "#AT 2; D 1d4 + poison, 1d6",
    ],
)
def test_other_dice_are_not_the_poisons(read, attack):
    assert "damage" not in read(f"Beast: AC 6; HD 3; {attack}")["poison"]


def test_a_denied_immunity_is_none(read):
    assert "resistance" not in read(f"{OLD}, ML 8, not immune to normal weapons")


def test_a_poisons_delay_is_noted(catalog, read):
    read(f"{OLD} + poison (save or die in 1d4 turns)")
    assert "Beast: its poison is played as save or die, with no delay" in catalog.notes


def test_paralysis_that_names_no_attack_is_noted(catalog, read):
    read(QUICK + "bite +2 (2d6), claws +4 (2d4), DC 10 Con or paralyzed", "5e")
    assert "Beast: each of its attacks is taken to paralyse" in catalog.notes


@pytest.mark.parametrize(
    ("words", "times"),
    [
        ("pike +5 (1d8+1) three times", 3),
        ("pike +5, 1d8+1 twice", 2),
        ("pike +5, 1d8+1 (1d10+1 two-handed)", 1),
    ],
)
def test_words_after_the_dice_are_no_part_of_the_name(read, words, times):
    pike = {"name": "pike", "damage": "1d8+1", "attack": 5}
    assert read(QUICK + words, "5e")["attacks"] == [pike] * times


@pytest.mark.parametrize("gap", ["\t", "    ", " "])
def test_two_fields_to_a_line_read_like_one(read, gap):
    block = (
        "Imp\nArmor Class: 5|No. Appearing: 1-6\nHit Dice: 4|Save As: Fighter: 8\n"
        "Move: 90' (30')|Morale: 11\nAttacks: 2 claws|Treasure Type: C\n"
        "Damage: 1-3/1-3|Alignment: Chaotic"
    )
    assert read(block.replace("|", gap)) == read(block.replace("|", "\n"))


@pytest.mark.parametrize("scrap", ["a, ", "1 ", "poison (1) ", "dc 1 ", "six ", "(AC 1, HD 1) "])
@pytest.mark.parametrize("block", [OLD + " + poison, ML 8, {}", "{}: " + FIGURES])
def test_a_long_run_of_scraps_is_read_quickly(read, block, scrap):
    began = time.process_time()
    with suppress(Refusal):
        read(block.format(scrap * (39_000 // len(scrap))))
    assert time.process_time() - began < 3
