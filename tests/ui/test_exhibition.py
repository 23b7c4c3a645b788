import tomllib

from textual import events
from textual.widgets import Input

from arena.replay.recording import decode
from arena.ui.bout.screen import BoutScreen
from arena.ui.exhibition.screen import ExhibitionScreen
from arena.ui.exhibition.team import FighterRow
from tests.ui.driving import driving, settle, shown, type_in

TO_RULES = ["down"] * 2
TO_SIDE_A = ["down"] * 6


async def test_enter_alone_starts_a_recorded_bout(saves):
    async with driving(ExhibitionScreen) as pilot:
        await pilot.press("enter")
        assert isinstance(pilot.app.screen, BoutScreen)
    assert len(list(saves.glob("replays/*.arena"))) == 1


async def test_a_pasted_stat_line_joins_a_team():
    async with driving(ExhibitionScreen) as pilot:
        await pilot.press(*TO_SIDE_A, "down", "enter")
        await type_in(pilot, "Pit [dog]: AC 7 [12], HD 2+2 (11hp), Att 1 × bite (1d6), THAC0 17")
        assert "no DRZhp" in shown(pilot)
        await pilot.press("enter", "f")
        ally = pilot.app.screen.world.fighter[1]
    assert (ally.name, ally.hp) == ("Pit [dog]", 11)


async def test_a_group_shows_each_ones_hp_and_its_number_can_be_changed():
    async with driving(ExhibitionScreen) as pilot:
        await pilot.press(*TO_SIDE_A, "enter")
        await type_in(pilot, "Orcs (3): AC 6 [13], HD 1, hp 7, 3, 2, #AT 1, D 1-6")
        await pilot.press("enter")
        await settle(pilot)
        assert "3 x Orc, 7/3/2 hp" in shown(pilot)
        await pilot.press("left")
        assert "2 x Orc, 7/3 hp" in shown(pilot)
        await pilot.press("e")
        await settle(pilot)
        pilot.app.screen.query_one("#hp", Input).value = "9"
        await settle(pilot)
        assert "9 hp" in shown(pilot) and "the others" not in shown(pilot)


async def test_a_pasted_block_keeps_its_lines(catalog):
    block = "Bog Troll\r\nA foul thing\r\nAC 4 [15]\r\nHD 6+3\r\nAtt 2 x claw (1d6)\r\n"
    async with driving(ExhibitionScreen) as pilot:
        await pilot.press(*TO_SIDE_A, "down", "enter")
        pilot.app.post_message(events.Paste(block))
        await pilot.pause()
        await pilot.press("enter", "f")
        ally = pilot.app.screen.world.fighter[1]
    assert (ally.name, ally) == ("Bog Troll", catalog.fighter(block, catalog.ruleset()))


async def test_several_pasted_blocks_are_listed_to_choose_from(catalog):
    wolves = "Wolves (2)\nAC 7 [12]\nHD 2+2\nAtt 1 x bite (1d6)"
    blocks = f"Thug: AC 7; HD 1; Dmg 1-6\n\n{wolves}\n\nOgre: AC 5 [14], HD 4+1, Att club (1d10)"
    async with driving(ExhibitionScreen) as pilot:
        await pilot.press(*TO_SIDE_A, "down", "enter")
        pilot.app.post_message(events.Paste(blocks))
        await settle(pilot)
        assert all(words in shown(pilot) for words in ("Wolves", "│ Ogre", "descending"))
        await pilot.press("down", "enter")
        await settle(pilot)
        taken = pilot.app.screen.query(FighterRow)[1].fighter
    assert taken == catalog.fighter(wolves, catalog.ruleset())


async def test_a_stat_line_that_cannot_be_read_is_not_taken():
    async with driving(ExhibitionScreen) as pilot:
        await pilot.press(*TO_SIDE_A, "enter")
        await type_in(pilot, "Thug: AC 7; HD 1; Dmg 1-6")
        await pilot.press("enter")
        assert "descending" in shown(pilot)


async def test_an_edited_fighter_is_saved_as_ordinary_toml(saves):
    async with driving(ExhibitionScreen) as pilot:
        await pilot.press(*TO_SIDE_A, "e")
        await type_in(pilot, "../Rex")
        await pilot.press("down", "down")
        await type_in(pilot, "30")
        await pilot.press("ctrl+s")
        assert "../Rex, 30 hp" in shown(pilot)
    written = tomllib.loads((saves / "content/fighters/rex.toml").read_text())
    assert (written["name"], written["hp"], written["armor"]) == ("../Rex", 30, "chain")


async def test_the_editor_takes_a_class_a_books_gear_and_a_stated_ac(saves):
    async with driving(ExhibitionScreen) as pilot:
        pilot.app.screen.rules = pilot.app.catalog.ruleset(edition="bx")
        await pilot.press(*TO_SIDE_A, "e")
        await type_in(pilot, "Odo")
        await pilot.press(*["down"] * 3, "c", *["down"] * 7, "p", "p")
        assert "AC 3 [16]" in shown(pilot)
        await pilot.press(*["down"] * 3)
        await type_in(pilot, "1")
        assert "AC 1 [18]" in shown(pilot)
        await pilot.press("ctrl+s")
    written = tomllib.loads((saves / "content/fighters/odo.toml").read_text())
    assert (written["class"], written["armor"], written["ac"]) == ("cleric", "plate", 1)


async def test_another_edition_refits_those_who_are_already_seated():
    async with driving(ExhibitionScreen) as pilot:
        await pilot.press(*TO_RULES, "enter", "down", "right", "right", "enter", "f")
        world = pilot.app.screen.world
    rodrick = world.fighter[0]
    assert (world.rules.edition.id, rodrick.combat_bonus, rodrick.armor.bonus) == ("5e", 2, 6)


async def test_leaving_the_editor_with_changes_asks_first():
    async with driving(ExhibitionScreen) as pilot:
        await pilot.press(*TO_SIDE_A, "e", "Q", "escape")
        assert "Throw away these changes?" in shown(pilot)


async def test_a_flipped_switch_reaches_the_bout_and_saves_as_a_house_rule(saves, catalog):
    async with driving(ExhibitionScreen) as pilot:
        await pilot.press(*TO_RULES, "enter", "down", "right", "down", "right", "s")
        await type_in(pilot, "Our table")
        await pilot.press("enter", "enter", "f")
        played = pilot.app.screen.world.rules
    assert (played.name, played.attack, played.drzhp) == ("Our table", "contested", True)
    assert played.edition.id != "3.5"
    assert catalog.ruleset(str(saves / "content/rulesets/our-table.toml")) == played


async def test_only_the_field_in_focus_has_its_label_lit():
    async with driving(ExhibitionScreen) as pilot:
        await pilot.press(*TO_SIDE_A, "e", "down")
        await pilot.pause()
        name, level, *_ = pilot.app.screen.query("Field > Static")
        assert (name.styles.background.a, level.styles.background.a) == (0, 1)


async def test_a_switch_flipped_in_a_bout_takes_effect_there_and_in_its_replay(saves):
    async with driving(ExhibitionScreen) as pilot:
        await pilot.press("enter", "enter", "R")
        pilot.app.screen.query_one("#armor").focus()
        await pilot.press("left", "enter")
        bout = pilot.app.screen
        assert isinstance(bout, BoutScreen)
        assert bout.world.rules.armor == "pool"
        assert bout.world.body[0].pool == 10
        assert "armor pool" in shown(pilot)
        await pilot.press("enter", "enter")
        played = bout.running.recording
    (path,) = saves.glob("replays/*.arena")
    assert decode(path.read_bytes()) == played


async def test_the_arrows_reach_the_last_of_more_switches_than_fit():
    async with driving(ExhibitionScreen) as pilot:
        pilot.app.screen.rules = pilot.app.catalog.ruleset("hybrid")
        await pilot.press(*TO_RULES, "enter", *["down"] * 21, "right", "enter", "f")
        assert pilot.app.screen.world.rules.vigor


async def test_the_editor_shows_a_switch_while_it_matters_and_takes_typed_dice():
    async with driving(ExhibitionScreen) as pilot:
        await pilot.press(*TO_RULES, "enter")
        assert "defense roll" not in shown(pilot)
        await pilot.press("down", "down", "right", "down", "down", "equals_sign")
        await type_in(pilot, "4d6kh3")
        await pilot.press("enter", "enter", "f")
        assert str(pilot.app.screen.world.rules.defense_roll) == "4d6kh3"
