"""Special abilities are read from a block when it gives their figures, and else left out."""

import pytest

OLD = "Beast: AC 6 [13], HD 2, "
D20 = "Beast: AC 15, touch 11; hp 22; Fort +5; "
FIFTH = (
    "Beast\nArmor Class 12\nHit Points 22 (5d8)\n{}\nActions\n"
    "Bite. Melee Weapon Attack: +2 to hit, reach 5 ft., one creature. Hit: 9 (2d6+2) "
    "piercing damage{}"
)
CLAWS = (
    ".\nClaws. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 7 (2d4+2) "
    "slashing damage. "
    "The target must succeed on a DC 10 Constitution saving throw or be paralyzed for 1 minute."
)
VENOM = (
    ", and the target must make a DC 11 Constitution saving throw, taking 9 (2d8) poison damage "
    "on a failed save, or half as much damage on a successful one."
)
BOW = (
    ".\nBow. Ranged Weapon Attack: +4 to hit, range 80/320 ft., one target. Hit: 5 "
    "(1d6+2) piercing damage."
)


@pytest.mark.parametrize(
    ("edition", "block", "keys"),
    [
        ("bx", OLD + "Att bite (1d6), ML 7", {"morale": 7}),
        ("2e", OLD + "Att bite (1d6); Morale: Steady (11-12)", {"morale": 11}),
        ("acks", OLD + "Att bite (1d6); Morale: -1", {"morale": -1}),
        ("bx", OLD + "Att bite (1d6 + poison)", {"poison": {}}),
        ("1e", OLD + "#AT 1; D 1-3; SA poison (save at +2)", {"poison": {"save": 2}}),
        (
            "bx",
            OLD + "Att 2 x claw (1d10), 1 x sting (1d4 + poison)",
            {"poison": {"attacks": ["sting"]}},
        ),
        (
            "bx",
            OLD + "Att bite (1d4 + poison), XP 20\nPoison: save or take 2d6 damage.",
            {"poison": {"damage": "2d6"}},
        ),
        (
            "bx",
            OLD + "Att 2 x claw (1d3 + paralysis), 1 x bite (1d3 + paralysis)",
            {"paralysis": {}},
        ),
        ("1e", OLD + "#AT 3; D 1-3/1-3/1-6; SA paralyzation", {"paralysis": {}}),
        (
            "bx",
            OLD + "Att bite (1d6), XP 20\nCan only be harmed by silver or magic.",
            {"resistance": "immune"},
        ),
        ("1e", OLD + "D 1-6; SD +1 or better weapon to hit", {"resistance": "immune"}),
        ("1e", OLD + "D 1-6; SD regenerates 3 hp/round", {"regeneration": 3}),
        (
            "bx",
            OLD + "Att bite (1d10), XP 20\nRegeneration: 3 rounds after being damaged, "
            "regains 3hp per round.",
            {"regeneration": 3, "regeneration_from": 4},
        ),
        (
            "bx",
            OLD + "Att 1 x spear (1d6) or 1 x short bow (1d6)",
            {"ranged": [{"name": "short bow", "damage": "1d6"}]},
        ),
        ("3.5", D20 + "Melee bite +5 (1d6); DR 5/magic", {"damage_reduction": 5, "save_bonus": 5}),
        ("3.5", D20 + "Melee bite +5 (1d6); SQ fast healing 2", {"regeneration": 2}),
        (
            "3.5",
            D20 + "Melee bite +5 (1d6); Ranged javelin +3 (1d6+1)",
            {"ranged": [{"name": "javelin", "attack": 3, "damage": "1d6+1"}]},
        ),
        (
            "3.5",
            D20 + "Melee bite +5 (1d6 plus poison); AL N\nPoison (Ex): Fortitude DC 12, "
            "initial damage 1d4 Str.",
            {"poison": {"dc": 12, "damage": "1d4", "saps": "str"}},
        ),
        (
            "pathfinder",
            D20 + "Melee bite +3 (1d6+1 plus paralysis); Special Attacks paralysis (1d4+1 "
            "rounds, DC 13)",
            {"paralysis": {"dc": 13, "rounds": "1d4+1"}},
        ),
        ("5e", FIFTH.format("", VENOM), {"poison": {"dc": 11, "damage": "2d8", "half": True}}),
        (
            "5e",
            FIFTH.format("", BOW),
            {"ranged": [{"name": "bow", "attack": 4, "damage": "1d6+2"}]},
        ),
        (
            "5e",
            FIFTH.format("Condition Immunities poisoned", CLAWS),
            {
                "immune": ["poison"],
                "paralysis": {
                    "dc": 10,
                    "rounds": "10",
                    "attacks": ["claws"],
                    "instead": {"name": "claws", "attack": 4, "damage": "2d4+2"},
                },
            },
        ),
        (
            "5e",
            FIFTH.format(
                "Damage Resistances cold; bludgeoning, piercing, and slashing from "
                "nonmagical attacks",
                ".",
            ),
            {"resistance": "half"},
        ),
        (
            "5e",
            FIFTH.format("Regeneration. It regains 10 hit points at the start of its turn.", "."),
            {"regeneration": 10},
        ),
    ],
)
def test_an_ability_with_its_figures_becomes_a_key(catalog, edition, block, keys):
    table = catalog.fighter_table(block, catalog.ruleset(None, edition))
    assert {key: table.get(key) for key in keys} == keys
    assert table.get("left_out", []) == []


@pytest.mark.parametrize(
    ("edition", "block", "word"),
    [
        (
            "bx",
            OLD + "Att bite (1 + poison), XP 20\nPoison: the victim is sick for ten days.",
            "poison",
        ),
        ("bx", OLD + "Att bite (1d6), XP 20\nIts gaze paralyses.", "paralysis"),
        ("1e", OLD + "D 1-6; SD regenerates 1 hp per turn", "regeneration"),
        ("pathfinder", D20 + "Melee bite +5 (1d6 plus poison)", "poison"),
        ("5e", FIFTH.format("Damage Resistances fire", "."), "resistance"),
    ],
)
def test_one_that_cannot_be_played_is_named_and_not_guessed_at(catalog, edition, block, word):
    table = catalog.fighter_table(block, catalog.ruleset(None, edition))
    assert word in table["left_out"] and word not in table


@pytest.mark.parametrize(
    "typed", ["2 x wolf", "2x wolf", "2 wolf", "wolf x2", "Wolf (2)", "2 × wolf"]
)
def test_an_id_takes_a_head_count(catalog, typed):
    wolves = catalog.fighter(typed, catalog.ruleset())
    assert (wolves.name, wolves.count) == ("Wolf", 2)


def test_a_block_whose_lines_have_run_together_reads_the_same(catalog):
    routine = "Multiattack. The beast makes two attacks: one with its bite and one with its claws."
    block = FIFTH.format("", CLAWS).replace("Actions\n", f"Actions\n{routine}\n")
    block = block.replace("Beast\n", "Beast\nLarge monstrosity (titan), chaotic evil\n")
    rules = catalog.ruleset(None, "5e")
    table = catalog.fighter_table(block, rules)
    assert (table["name"], table["paralysis"]["attacks"]) == ("Beast", ["claws"])
    assert catalog.fighter_table(block.replace("\n", " "), rules) == table


def read(catalog, block, edition="1e"):
    return catalog.fighter_table(block, catalog.ruleset(None, edition))


@pytest.mark.parametrize(
    "words",
    [
        "Saves: poison 8, wands 9, paralysis 10",
        "not affected by paralysis",
        "carries a wand of paralyzation",
        "SD cannot be poisoned or paralyzed",
        "SD immune to sleep, death magic, poison, and cold",
        "SA spells (bless, poison, hold person)",
        "spells: bless, slow poison",
        "its bite is non-poisonous",
        "+4 to saves vs. magic and poison",
        "guards a chest with a poison needle",
        "SQ ghoul paralysis immunity",
        "SA can hit creatures hit only by +1 weapons",
        "does not regenerate, and has lost 5 hp",
        "morale +10%",
    ],
)
def test_a_mere_mention_is_no_ability(catalog, words):
    table = read(catalog, f"Beast: AC 6; HD 2; #AT 1; D 1-6; {words}")
    assert not table.keys() & {"poison", "paralysis", "resistance", "regeneration", "morale"}


@pytest.mark.parametrize(
    ("words", "keys"),
    [
        ("poison", {"poison": {}}),
        ("save vs. poison or die", {"poison": {}}),
        ("carries a poisoned dagger", {"poison": {}}),
        ("anyone hit must save or be paralyzed", {"paralysis": {}}),
        ("SD immune to sleep and charm, SA paralysis", {"paralysis": {}, "immune": None}),
        ("SA paralysis for 3-12 rounds", {"paralysis": {"rounds": "3d4"}}),
    ],
)
def test_an_affliction_that_is_listed_or_told_of_a_hit_is_played(catalog, words, keys):
    table = read(catalog, f"Beast: AC 6; HD 2; #AT 1; D 1-6; {words}")
    assert {key: table.get(key) for key in keys} == keys


def test_paralysis_until_the_next_turn_lasts_a_round(catalog):
    claws = CLAWS.replace("for 1 minute", "until the end of its next turn")
    assert read(catalog, FIFTH.format("", claws), "5e")["paralysis"]["rounds"] == "1"


def test_paralysis_after_the_last_of_a_list_of_damages_is_noted(catalog):
    block = "Ghoul: AC 6; HD 2; #AT 2 claws/1 bite; D 1-3/1-3/1-3 + paralysis"
    assert read(catalog, block, "bx")["paralysis"] == {"attacks": ["bite"]}
    assert "Ghoul: only its bite is taken to paralyse" in catalog.notes


def test_resistance_is_read_with_the_actions_straight_after_it(catalog):
    resists = "Damage Resistances bludgeoning, piercing, and slashing from nonmagical attacks"
    assert read(catalog, FIFTH.format(resists, CLAWS), "5e")["resistance"] == "half"


@pytest.mark.parametrize("bonus", ["+9", "+9/+4"])
def test_a_missile_named_after_its_dice_keeps_its_bonus(catalog, bonus):
    block = f"{D20}Atk +7 melee (1d8+1, longsword) or {bonus} ranged (1d8, longbow)"
    assert read(catalog, block, "3.5")["ranged"] == [
        {"name": "longbow", "damage": "1d8", "attack": 9}
    ]


@pytest.mark.parametrize(
    ("note", "names"),
    [
        ("Bear: AC 11, HP 34 bite +5 (1d8+4), claws +5 (2d6+4)", ["bite", "claws"]),
        ("Thug: AC 11, 32 hp, 2 attacks, mace +4 (1d6+2)", ["mace", "mace"]),
    ],
)
def test_a_hasty_note_loses_no_attack(catalog, note, names):
    assert [each["name"] for each in read(catalog, note, "5e")["attacks"]] == names
