"""Characters and monsters by their books. The answers are model-labelled."""

import pickle
import tomllib

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from arena.catalog.classes import CLASSES
from arena.catalog.writing import fighter_to_table
from arena.dice.rollers import ScriptedDice
from arena.errors import Refusal
from arena.rules.armor import drzhp, fixed_soak, soak_die
from arena.rules.fighter import total
from arena.rules.refit import refit
from arena.rules.strike import strike
from arena.rules.swing import armor_class, defense_terms, size_up
from arena.view.sheets.fighter import attack_lines, sheet_notes
from tests.strategies import BUILT_IN

EDITIONS = BUILT_IN.ids("editions")

# The edition; class, level, STR and DEX; weapon, armor and shield; then AC and attacks.
SHEETS = [
    ("bx", "fighter 1 16 10", "sword, chainmail, shield", 15, "+2 1d8+2"),
    ("bx", "fighter 10 13 16", "battle axe, plate mail", 18, "+8 1d8+1"),
    ("bx", "cleric 4 13 9", "mace, plate mail, shield", 17, "+1 1d6+1"),
    ("bx", "thief 5 10 17", "short sword, leather", 14, "+2 1d6"),
    ("5e", "fighter 1 16 8", "longsword, chain mail, shield", 18, "+5 1d8+3"),
    ("5e", "fighter 11 17 16", "greataxe, half plate", 17, "+7/+7/+7 1d12+3"),
    ("5e", "cleric 5 14 12", "mace, scale mail, shield", 17, "+5 1d6+2"),
    ("5e", "thief 3 12 16", "shortbow, leather", 14, "+5 1d6+3"),
    ("3.5", "fighter 1 16 13", "greatsword, scale mail", 15, "+4 2d6+4"),
    ("3.5", "fighter 11 14 17", "longbow, chain shirt", 17, "+14/+9/+4 1d8"),
    ("3.5", "cleric 8 12 14", "morningstar, breastplate", 17, "+7/+2 1d8+1"),
    ("3.5", "thief 9 8 18", "shortbow, leather", 16, "+10/+5 1d6-1"),
    ("pathfinder", "fighter 2 17 16", "greatsword, chainmail", 18, "+5 2d6+4"),
    ("pathfinder", "cleric 9 13 10", "heavy mace, scale mail", 15, "+7/+2 1d8+1"),
    ("pathfinder", "thief 12 13 18", "shortbow, studded leather", 17, "+13/+8 1d6"),
    ("basic-fantasy", "fighter 1 15 11", "longsword, chain mail, shield", 16, "+2 1d8+1"),
    ("basic-fantasy", "fighter 5 14 16", "longbow, leather armor", 15, "+6 1d8"),
    ("basic-fantasy", "thief 3 9 17", "shortsword, leather armor", 15, "+2 1d6"),
    ("osric", "fighter 5 17 15", "long sword, plate mail, shield", 19, "+5 1d8+1"),
    ("osric", "fighter 1 17 17", "long bow, studded leather", 16, "+2/+2 1d6"),
    ("osric", "thief 9 12 17", "short sword, leather", 15, "+4 1d6"),
    ("swords-and-wizardry", "fighter 1 14 13", "long sword, chain, shield", 16, "+1 1d8"),
    ("swords-and-wizardry", "fighter 3 16 8", "short sword, ring, shield", 13, "+2 1d6+1"),
    ("swords-and-wizardry", "thief 2 13 17", "short sword, leather", 13, "+0 1d6"),
    ("5e", "fighter 1 8 18", "rapier, studded leather armor", 16, "+6 1d8+4"),
    ("5e", "fighter 20 20 14", "Crossbow, heavy|Plate", 18, "+8 1d10+2"),
    ("5e", "fighter 5 16 18", "javelin, splint", 17, "+6/+6 1d6+3"),
    ("3.5", "thief 1 8 18", "rapier, padded, buckler", 16, "-1 1d6-1"),
    ("3.5", "fighter 20 7 6", "greataxe, full plate", 16, "+18/+13/+8/+3 1d12-2"),
    ("3.5", "mage 4 14 12", "sling, none", 11, "+3 1d4+2"),
    ("3.5", "fighter 1 14 10", "+1 longsword, chainmail +2, heavy steel shield", 19, "+4 1d8+3"),
    ("pathfinder", "fighter 7 16 18", "longsword, breastplate", 20, "+11/+6 1d8+4"),
    ("4e", "fighter 6 18 8", "longsword, scale armor, heavy shield", 22, "+10 1d8+4"),
    ("4e", "thief 3 10 18", "dagger, leather armor", 17, "+4 1d4"),
    ("acks", "fighter 6 13 10", "sword, chain mail armor, shield", 15, "+4 1d6+4"),
    ("acks", "mage 7 10 10", "staff, none", 10, "+2 1d4"),
    ("bx", "fighter 0 10 10", "two-handed sword, none", 10, "-1 1d10"),
    ("labyrinth-lord", "fighter 15 10 10", "long sword, banded mail", 15, "+10/+10 1d8"),
    ("becmi", "cleric 9 10 10", "mace, suit armor", 19, "+4 1d6"),
    ("dark-dungeons", "fighter 12 10 10", "normal sword, scale mail", 13, "+7 1d8"),
    ("dark-dungeons", "thief 4 10 10", "Sword, Short|Hide Armor|Shield, Tower", 15, "+1 1d6"),
    ("osric", "fighter 13 18/00 18", "heavy mace, splint", 20, "+15/+15 1d6+7"),
    ("osric", "fighter 13 18/00 18", "light crossbow, none", 14, "+15 1d4+1"),
    ("osric", "cleric 1 18/76 3", "club, padded", 8, "+1 1d6+2"),
    ("1e", "fighter 4 10 10", "battle axe, ring mail", 13, "+2 1d8"),
    ("2e", "fighter 3 10 10", "glaive, chain mail", 15, "+2 1d6"),
    ("2e", "fighter 3 10 10", "horseman's flail, leather", 12, "+2 1d4+1"),
    ("2e", "cleric 7 16 15", "quarterstaff, field plate", 19, "+4 1d6+1"),
    ("0e", "fighter 4 10 10", "two-handed sword, plate mail", 16, "+2 1d6"),
    ("swords-and-wizardry", "mage 1 4 10", "dagger, none", 10, "-2 1d4-1"),
    ("bx", "gladiator 3 16 18", "gladius, chain, heavy", 20, "+6 1d6+2"),
    ("basic-fantasy", "gladiator 3 10 10", "mace, chain", 15, "+3 1d8"),
]  # fmt: skip


def read(edition, ruleset="classic", **keys):
    rules = BUILT_IN.ruleset(ruleset, edition)
    return BUILT_IN.fighter_from({"name": "X", "hp": 9} | keys, "a test", rules.edition), rules


def routine(fighter, rules):
    lines = attack_lines(fighter, rules)
    return "/".join(f"{total(line.to_hit):+}" for line in lines) + f" {lines[0].damage}"


@pytest.mark.parametrize(("edition", "who", "gear", "ac", "attacks"), SHEETS)
def test_a_character_has_the_numbers_of_the_book(edition, who, gear, ac, attacks):
    keys = dict(zip(("class", "level", "str", "dex"), who.split(), strict=True))
    names = gear.split("|" if "|" in gear else ", ")
    keys |= dict(zip(("weapon", "armor", "shield"), names, strict=False))
    fighter, rules = read(edition, **keys)
    assert (armor_class(fighter, rules), routine(fighter, rules)) == (ac, attacks)


@pytest.mark.parametrize(
    ("edition", "weapon", "damage"),
    [("5e", "longsword", "1d10+3"), ("3.5", "longsword", "1d8+4"), ("3.5", "dagger", "1d4+3")],
)
def test_a_second_hand_does_what_the_book_says(edition, weapon, damage):
    assert routine(*read(edition, weapon=weapon, two_handed=True, str=16)).endswith(damage)


@pytest.mark.parametrize(
    ("edition", "keys", "ac", "attacks"),
    [
        ("bx", {"ac": 2, "thac0": 17}, 17, "+3 1d8+1"),
        ("osric", {"ac": 2, "thac0": 17}, 18, "+3 1d8"),
        ("osric", {"ac": "2 [17]", "thac0": "17 [+2]"}, 17, "+2 1d8"),
        ("bx", {"ac": 17, "attacks": 2}, 17, "+1/+1 1d8+1"),
        ("acks", {"ac": 7}, 17, "+1 1d6+2"),
        ("5e", {"ac": 19, "combat_bonus": 6}, 19, "+7 1d8+1"),
        ("5e", {"ac": 2, "thac0": 17}, 18, "+4 1d8+1"),
        ("3.5", {"aac": 8, "combat_bonus": 6}, 8, "+7/+2 1d8+1"),
    ],
)
def test_what_a_sheet_states_outranks_the_book(edition, keys, ac, attacks):
    fighter, rules = read(edition, str=13, weapon="sword", armor="chain mail", **keys)
    assert (armor_class(fighter, rules), routine(fighter, rules)) == (ac, attacks)


@pytest.mark.parametrize(
    ("edition", "bonuses"),
    [
        ("bx", {"1/2": 0, "1": 0, "1+1": 1, "2": 1, "4+1": 4, "9": 7, "9+1": 8, "22": 14}),
        ("osric", {"1/2": -1, "1-1": 0, "1": 1, "1+2": 2, "3+3": 4, "4+1": 5, "20": 13}),
        ("basic-fantasy", {"1/2": 0, "1-1": 1, "3+2": 3, "9": 8, "20": 13, "40": 16}),
        ("2e", {"1-1": 0, "2+2": 1, "2+3": 3, "16": 15}),
        ("swords-and-wizardry", {"1/2": 0, "4+1": 4, "20": 15}),
        ("dark-dungeons", {"1": 0, "9": 8, "9+1": 9, "15": 11}),
        ("acks", {"20": 13}),
    ],
)
def test_a_monster_with_no_printed_bonus_uses_the_books_table(edition, bonuses):
    for hit_dice, bonus in bonuses.items():
        monster, _ = read(edition, hit_dice=hit_dice, attacks=[{"damage": "1d6"}])
        assert (monster.attacks[0].bonus, monster.combat_bonus) == (bonus, bonus), hit_dice


def test_a_monster_defends_with_its_attack_bonus_and_never_its_hit_dice():
    sword = [{"attack": 5, "damage": "2d6+3"}]
    keys = {"str": 16, "con": 14, "aac": 18, "armor": "plate armor"}
    knight, rules = read("5e", "contested", hit_dice=8, attacks=sword, **keys)
    assert (total(defense_terms(knight, rules)), soak_die(knight, rules)) == (2 + 2, 8)
    scimitar = [{"attack": 4, "damage": "1d6+2"}]
    assert read("5e", hit_dice=2, str=8, dex=14, attacks=scimitar)[0].combat_bonus == 2


@pytest.mark.parametrize(
    ("edition", "armor", "points", "die"),
    [
        ("bx", "chain", 4, 6),
        ("5e", "chain mail", 6, 6),
        ("5e", "half plate", 5, 6),
        ("bx", "plate mail", 6, 8),
        ("acks", "hide", 1, 4),
        ("bx", "half plate", 7, 8),
        ("bx", "chain +2", 4, 6),
    ],
)
def test_drzhp_and_the_soak_die_come_from_the_books_armor(edition, armor, points, die):
    fighter, rules = read(edition, "hybrid", armor=armor)
    assert (drzhp(fighter, rules), soak_die(fighter, rules)) == (points, die)


def test_pathfinders_variant_turns_natural_armor_into_reduction():
    keys = {"hit_dice": 10, "natural_armor": 7, "aac": 18}
    bear, rules = read("pathfinder", "armor-as-dr-pf", **keys)
    assert (armor_class(bear, rules), fixed_soak(bear, rules)) == (11, 7)
    bear, rules = read("pathfinder", "thyatis", **keys)
    assert (armor_class(bear, rules), fixed_soak(bear, rules)) == (18, 0)


@pytest.mark.parametrize(("edition", "damage"), [("3.5", 3 + 4 + 2), ("5e", 4 + 2 + 2)])
def test_a_confirmed_critical_leaves_extra_dice_alone(edition, damage):
    flame = {"attack": 9, "damage": "1d8+2", "extra": "1d6"}
    imp, rules = read(edition, attacks=[flame])
    dice = ScriptedDice(attack=[20], confirm=[19], damage=[1, 1, 3, 1][: 3 + (edition == "5e")])
    assert strike(size_up(imp, imp, rules)[0], dice).damage == damage


@pytest.mark.parametrize(
    ("edition", "keys", "words"),
    [
        ("bx", {"class": "Magic-User"}, "magic-user is played as mage"),
        ("5e", {"class": "Halfling Rogue"}, "played as thief"),
        ("1e", {"class": "Thief/Fighter"}, "played as fighter"),
        ("bx", {"weapon": "battle axe", "shield": True}, "the shield is not used"),
        ("bx", {"weapon": "rapier"}, "B/X lists no rapier"),
        ("bx", {"level": 20}, "up to level 14"),
        ("osric", {"level": 7}, "3/2"),
        ("acks", {}, "cleaving"),
        ("5e", {}, "fighting style"),
        ("bx", {"ac": 2}, "no armor named"),
        ("5e", {"ac": 5}, "read as ascending"),
        ("3.5", {"class": "thief"}, "sneak attack"),
        ("basic-fantasy", {"weapon": "heavy crossbow"}, "every third round"),
    ],
)
def test_a_sheet_says_what_is_not_as_written(edition, keys, words):
    assert words in " ".join(sheet_notes(*read(edition, **keys)))


SCORES = st.integers(3, 20)
CHARACTERS = st.fixed_dictionaries(
    {
        "class": st.sampled_from([*CLASSES, "paladin"]),
        "level": st.integers(0, 40),
        "str": SCORES,
        "dex": SCORES,
        "weapon": st.sampled_from(BUILT_IN.gear_ids("weapons")),
        "armor": st.sampled_from([id_ for id_ in BUILT_IN.gear_ids("armor") if id_ != "plate"]),
    },
    optional={
        "shield": st.sampled_from(BUILT_IN.gear_ids("shields")),
        "ac": st.integers(-5, 25),
        "thac0": st.integers(1, 21),
    },
)


@given(CHARACTERS, st.sampled_from(EDITIONS), st.sampled_from(EDITIONS))
def test_a_refit_or_a_saved_file_is_the_fighter_read_afresh(keys, one, other):
    try:
        (before, _), (after, rules) = read(one, **keys), read(other, **keys)
    except Refusal as refusal:
        assert "two-handed" in str(refusal)
        return
    assert refit(before, rules.edition) == after
    saved = tomllib.loads(tomli_w.dumps(fighter_to_table(before, BUILT_IN)))
    assert BUILT_IN.fighter_from(saved, "saved", rules.edition) == after


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_row_of_a_book_is_gear_that_arena_knows(edition):
    book = BUILT_IN.edition(edition).book
    for kind in ("armor", "shields", "weapons"):
        assert {row.id for row in getattr(book, kind)} <= {
            "fists",
            "tower-shield",
            *BUILT_IN.gear_ids(kind),
        }
    assert [row.id for row in book.classes] == list(CLASSES[:4])


def test_a_worker_process_keeps_one_copy_of_a_book():
    sent = pickle.dumps(BUILT_IN.edition("5e"))
    assert pickle.loads(sent).book is pickle.loads(sent).book
