import pytest
from msgspec.structs import replace

from arena.dice.rollers import ScriptedDice, SeededDice
from arena.engine.apply import world_after
from arena.engine.commands import Command
from arena.engine.grid import neighbours
from arena.engine.layout import BARE
from arena.engine.setup import set_up
from arena.engine.world import World
from arena.replay.recording import Recording, decode
from arena.storage.journal import Journal
from arena.tactics.match import Match
from arena.ui.bout.draft_turn import DraftTurn
from arena.ui.bout.running import Running
from arena.ui.bout.screen import BoutScreen
from arena.ui.dialogs import Ask
from tests.sand import Sand
from tests.ui.driving import driving, place_of, shown


@pytest.fixture
def bout(catalog):
    """Rodrick, who goes first, against plain doubles of himself."""

    def make(cells=((5, 5), (6, 5)), rules="drzhp", hp=21, name="Rodrick", seats=None, **script):
        rules = catalog.ruleset(rules)
        rodrick = catalog.fighter("rodrick", rules)
        foes = [replace(rodrick, name="Foe")] * (len(cells) - 1)
        setup = set_up([replace(rodrick, name=name)], foes, rules, 1, layout=BARE)
        entrants = [replace(each, cell=at) for each, at in zip(setup.entrants, cells, strict=True)]
        entrants[0] = replace(entrants[0], body=replace(entrants[0].body, life=hp))
        dice = ScriptedDice(
            SeededDice(1), initiative=[20, *range(9, 0, -1)][: len(cells)], **script
        )
        seats = seats or ("person", *["plain"] * len(foes))
        return Match(World(replace(setup, entrants=tuple(entrants))), seats, dice)

    return make


def odds(pilot):
    """The rows of the panel from its table of odds down, as lists of words."""
    rows = [row[39:].split() for row in shown(pilot).splitlines()[1:15]]
    return [row for row in rows[next(y for y, row in enumerate(rows) if "hits" in row) :] if row]


async def test_the_odds_are_shown_both_ways_and_a_fall_with_its_whole_chance(bout):
    async with driving(lambda: BoutScreen(bout(hp=4))) as pilot:
        heading, own, *_, coming, fall = odds(pilot)
    assert heading == ["Odds", "hits", "mean", "fells"]
    assert own[:5] == ["@", "strike", "→", "Foe", "60%"]
    assert (coming[0], coming[-3], coming[-1]) == ("F", "60%", "60%")
    chances = [int(word.strip("<%")) for word in fall if "%" in word]
    assert fall[2].startswith("caught") and sum(chances) == pytest.approx(60, abs=2)


async def test_harms_is_shown_only_where_armor_can_stop_a_whole_hit(bout):
    async with driving(lambda: BoutScreen(bout(rules="contested"))) as pilot:
        assert odds(pilot)[0] == ["Odds", "hits", "harms", "mean", "fells"]


async def test_an_armor_save_says_what_would_have_happened(bout):
    match = bout(hp=4, attack=[2, 14], damage=[5])
    async with driving(lambda: BoutScreen(match)) as pilot:
        await pilot.press("enter")
        screen = shown(pilot)
    assert "Rodrick misses: d20 2 +3 combat +3 STR = 8 against AC 15." in screen
    assert "CAUGHT BY THE ARMOR" in screen and "Chain absorbs 4. ◆◆◆◆ " in screen
    assert "Chain absorbs 4. Rodrick falls at 0 hp, alive. Without DRZhp: -4, dying." in screen


@pytest.mark.parametrize(
    ("keys", "way"),
    [
        (("left", "h", "4"), (-1, 0)),
        (("right", "l", "6"), (1, 0)),
        (("up", "k", "8"), (0, -1)),
        (("home", "y", "7"), (-1, -1)),
        (("pageup", "u", "9"), (1, -1)),
        (("end", "b", "1"), (-1, 1)),
        (("pagedown", "n", "3"), (1, 1)),
        (("down", "j", "2"), (0, 1)),
    ],
)
async def test_arrows_vi_keys_and_digits_all_move(bout, keys, way):
    match = bout(cells=((8, 5), (17, 5)))
    async with driving(lambda: BoutScreen(match)) as pilot:
        for key in keys:
            await pilot.press(key, ".")
    assert match.world.cell[0] == (8 + 3 * way[0], 5 + 3 * way[1])


async def test_arrows_only_try_a_step_and_escape_takes_it_back(bout):
    match = bout(cells=((5, 5), (7, 3)))
    async with driving(lambda: BoutScreen(match)) as pilot:
        await pilot.press("left")
        assert odds(pilot)[-1] == ["Nothing", "would", "reach", "you", "there."]
        await pilot.press("right", "right", "up")
        assert "Rodrick steps ↗" in shown(pilot) and ["F", "strike?"] in [
            row[:2] for row in odds(pilot)
        ]
        await pilot.press("escape")
        assert "Rodrick to act" in shown(pilot)
    assert (match.world.round, match.world.cell[0]) == (1, (5, 5))


@pytest.mark.parametrize(
    ("keys", "command"),
    [
        (["enter"], Command("strike", 1, (6, 5))),
        (["s"], Command("shove", 1, (6, 5))),
        (["g"], Command("guard")),
        (["up", "right", "enter"], Command("strike", 1, (6, 4))),
        (["right", "right", "right"], Command("strike", 1, (6, 5))),
        (["down", "right", "s"], Command("shove", 1, (6, 6))),
        (["left", "g"], Command("guard", cell=(4, 5))),
        (["left", "enter"], Command("step", cell=(4, 5))),
        (["left", "left"], Command("step", cell=(4, 5))),
        (["right", "."], Command("step", cell=(6, 5))),
        (["left", "right", "enter"], Command("wait")),
        (["down", "right", "space", "enter"], Command("strike", 1, (6, 6))),
    ],
)
async def test_a_turn_is_a_step_and_an_action(bout, keys, command):
    async with driving(lambda: BoutScreen(bout(cells=((5, 5), (7, 5))))) as pilot:
        await pilot.press(*keys)
        assert pilot.app.screen.running.turns[1][0].command == command
        assert "round 2" in shown(pilot)


async def test_one_arrow_too_many_does_not_throw_a_blow_away(bout):
    match = bout()
    async with driving(lambda: BoutScreen(match)) as pilot:
        await pilot.press("up", "up")
        assert "One step a turn." in shown(pilot)
    assert (match.world.round, match.world.cell[0]) == (1, (5, 5))


async def test_the_target_follows_the_ghost_until_one_is_picked(bout):
    async with driving(lambda: BoutScreen(bout(cells=((5, 5), (7, 5), (3, 5))))) as pilot:
        choice = pilot.app.screen.choice
        await pilot.press("left")
        assert choice.target == 2
        await pilot.press("right", "right")
        assert choice.target == 1
        await pilot.press("tab", "up")
        assert choice.target == 2


async def test_an_illegal_move_says_why_and_costs_no_turn(bout):
    match = bout(cells=((1, 5), (17, 5)))
    async with driving(lambda: BoutScreen(match)) as pilot:
        await pilot.press("left")
        assert "The wall is in the way." in shown(pilot)
        await pilot.press("enter", "escape", "t")
        assert "You have nothing to throw or shoot." in shown(pilot)
        await pilot.press("escape", "escape")
        assert (match.world.round, pilot.app.is_running) == (1, True)


async def test_yielding_asks_first_and_enter_alone_says_no(bout):
    match = bout(mercy=[20])
    async with driving(lambda: BoutScreen(match)) as pilot:
        await pilot.press("Y")
        assert isinstance(pilot.app.screen, Ask)
        await pilot.press("enter")
        assert match.world.ending is None
        await pilot.press("Y", "y")
        assert match.world.ending.winner == "b"


async def test_a_held_key_does_not_carry_past_the_end_of_a_bout(bout):
    match = bout(hp=4, attack=[2, 14], damage=[5])
    async with driving(lambda: BoutScreen(match), held_keys=True) as pilot:
        await pilot.press(*["enter"] * 5)
        assert match.world.ending
        assert isinstance(pilot.app.screen, BoutScreen)


async def test_the_mouse_tries_steps_walks_targets_strikes_and_examines(bout):
    match = bout(cells=((5, 5), (17, 5), (17, 4)))

    def over(cell):
        return {"offset": (2 * cell[0], cell[1] + 1)}

    async with driving(lambda: BoutScreen(match)) as pilot:
        await pilot.hover(**over((4, 4)))
        assert "Rodrick steps ↖" in shown(pilot)
        await pilot.hover(**over((9, 5)))
        assert pilot.app.screen.choice.ghost is None
        await pilot.click(**over((9, 5)))
        assert (pilot.app.screen.choice.ghost, match.world.cell[0]) == ((6, 5), (5, 5))
        await pilot.click(**over((9, 5)))
        assert match.world.cell[0] == (6, 5)
        await pilot.click(offset=place_of(pilot, "O Foe 2"))
        assert (pilot.app.screen.choice.target, match.world.round) == (2, 2)
        await pilot.click(**over(match.world.cell[2]))
        assert match.world.round == 3
        await pilot.click(**over((0, 5)), button=3)
        assert "The wall." in shown(pilot)


async def test_the_roll_card_gives_every_part_of_a_contested_blow(bout):
    match = bout(rules="contested", attack=[15, 1], defense=[6, 20], damage=[7], soak=[4])
    async with driving(lambda: BoutScreen(match)) as pilot:
        await pilot.press("enter", "v", "home", "down", "down")
        card = shown(pilot)
    assert "d20 shows 15 +3 combat +3 STR = 21" in card
    assert "d20 shows 6 +3 combat +2 CON = 11" in card
    assert "Chain d6: 4, soaks 4. 10 - 4 = 6" in card


async def test_the_action_list_previews_the_odds_of_a_guard(bout):
    async with driving(lambda: BoutScreen(bout())) as pilot:
        await pilot.press("space", "down")
        _, own, coming = [row for row in odds(pilot) if "falls:" not in row]
    assert (own[1], coming[-3]) == ("riposte?", "40%")


async def test_the_odds_against_a_guard_include_its_riposte(bout):
    match = bout(seats=("person", "only-guard"), attack=[2])
    async with driving(lambda: BoutScreen(match)) as pilot:
        await pilot.press("enter")
        _, own, riposte, *_ = [row for row in odds(pilot) if "falls:" not in row]
    assert (own[1], own[-3]) == ("strike", "40%")
    # It comes only after the 60% that miss, and then hits 60% of the time.
    assert (riposte[1], riposte[-3]) == ("riposte", "36%")


async def test_every_roll_since_the_last_turn_can_be_scrolled_to(bout):
    ring = [(5, 5), *neighbours((5, 5))]
    match = bout(cells=ring, hp=21, attack=[2] * 9)
    async with driving(lambda: BoutScreen(match)) as pilot:
        await pilot.press("enter")
        assert "< 3 more" in shown(pilot) and "Rodrick misses" not in shown(pilot)
        await pilot.press("<", "<")
        assert "Rodrick misses" in shown(pilot)
        await pilot.press("v", "end")
        assert "'s intent: d20" in shown(pilot)


async def test_a_fall_is_never_among_the_rows_that_are_left_out(bout):
    ring = [(5, 5), *neighbours((5, 5))]
    match = bout(cells=ring, attack=[19, *[2] * 8], confirm=[19], damage=[8, 8])
    async with driving(lambda: BoutScreen(match)) as pilot:
        await pilot.press("enter")
        assert " more " in shown(pilot) and "falls at 0 hp" in shown(pilot)


async def test_standing_under_a_blow_is_warned_of_and_no_arrow_commits_to_it(bout):
    match = bout(seats=("person", "only-heavy"), attack=[2])
    async with driving(lambda: BoutScreen(match)) as pilot:
        await pilot.press("enter")
        assert "standing on !!" in shown(pilot) and "guard !!" in shown(pilot)
        await pilot.press("right", "right")
        assert "That leaves you on !!" in shown(pilot) and match.world.round == 2


async def test_a_suggested_step_does_not_hide_what_is_coming_at_the_cell_it_leaves(bout):
    async with driving(lambda: BoutScreen(bout(cells=((5, 5), (7, 5))))) as pilot:
        assert odds(pilot)[0][:3] == ["Odds", "after", "→"]
        assert odds(pilot)[-1][:5] == ["if", "you", "stay", "put", "60%"]


async def test_enter_strikes_someone_in_reach_when_the_target_is_not(bout):
    async with driving(lambda: BoutScreen(bout(cells=((5, 5), (7, 5), (12, 5))))) as pilot:
        await pilot.press("tab", "right", "enter")
        assert pilot.app.screen.running.turns[1][0].command == Command("strike", 1, (6, 5))


async def test_an_attack_that_would_catch_a_comrade_says_so_and_asks_first():
    world = Sand("aA .b").world
    async with driving(lambda: BoutScreen(Match(world, ("person", "person", "plain")))) as pilot:
        assert "wind up hits r" in shown(pilot)
        await pilot.press("w")
        assert "It would also fall on Rodrick 2." in shown(pilot) and world.actor == 0
        await pilot.press("y")
        assert "Rodrick winds up" in shown(pilot)


async def test_two_people_take_turns_at_one_keyboard(bout):
    match = bout(cells=((5, 5), (12, 5)), seats=("person", "person"))
    async with driving(lambda: BoutScreen(match)) as pilot:
        await pilot.press("up", ".")
        assert "Foe to act" in shown(pilot)
        await pilot.press("down", ".")
    assert match.world.cell == {0: (5, 4), 1: (12, 6)}


@pytest.mark.parametrize("name", ["Rex [the Bold]", "[/", "<b>", "=1+1", "Zoë 剣"])
async def test_a_name_shows_as_typed(bout, name):
    async with driving(lambda: BoutScreen(bout(name=name))) as pilot:
        for keys in (["enter"], ["v"], ["escape", "x", "tab", "s"]):
            await pilot.press(*keys)
            assert name in shown(pilot)


async def test_the_lesson_can_be_skipped(bout):
    async with driving(lambda: BoutScreen(bout(), lesson=True)) as pilot:
        assert "Lesson: " in shown(pilot)
        await pilot.press("escape")
        assert "Lesson" not in shown(pilot)


async def test_a_small_terminal_is_told_so_and_the_bout_comes_back(bout):
    async with driving(lambda: BoutScreen(bout())) as pilot:
        before = shown(pilot)
        await pilot.resize_terminal(20, 5)
        assert "80x24" in shown(pilot)
        await pilot.resize_terminal(80, 24)
        assert shown(pilot) == before


async def test_one_seed_gives_one_bout_whatever_is_looked_at_and_across_a_resume(catalog, tmp_path):
    rules = catalog.ruleset()
    setup = set_up([catalog.fighter("rodrick", rules)], [catalog.fighter("brixa", rules)], rules, 7)
    path = tmp_path / "bout.arena"

    async def play(recording, keys, presses, **options):
        match = Match(world_after(setup, recording.turns), recording.seats)
        journal = Journal.begin(path, recording)
        async with driving(lambda: BoutScreen(match, recording.turns, journal), **options) as pilot:
            for _ in range(presses):
                if not match.world.ending:
                    await pilot.press(*keys)
        return decode(path.read_bytes())

    fresh = Recording(setup, ("person", "expert"))
    straight = await play(fresh, ["enter"], 60)
    nosy = ["?", "escape", "space", "down", "escape", "x", "escape", "enter"]
    begun = await play(fresh, nosy, 3, animation=True)
    assert await play(begun, ["enter"], 60) == straight
    assert world_after(setup, straight.turns).ending


def test_a_round_played_ahead_is_the_real_one_and_leaves_the_bout_alone(catalog):
    rules = catalog.ruleset()
    team = [replace(catalog.fighter(name, rules), hp=99) for name in ("murmillo", "retiarius")]
    setup = set_up(team, team, rules, 3)
    match = Match(World(setup), ("person", "expert", "expert", "expert"))
    running = Running(match, match.run(), None, lambda: False)
    for _ in range(3):
        before = list(running.turns)
        command = DraftTurn(running.world).obvious()
        ahead = running.copy()
        ahead.play(command)
        foreseen = [ahead.turns[-1], *ahead.play_others()]
        assert running.turns == before
        running.play(command)
        running.next_beat()
        assert len(foreseen) > 1
        assert running.turns == before + foreseen


@pytest.mark.parametrize("animation", [False, True])
@pytest.mark.parametrize("key", ["enter", "g"])
async def test_thinking_ahead_changes_no_picture(catalog, key, animation):
    rules = catalog.ruleset()
    team = [replace(catalog.fighter(name, rules), hp=99) for name in ("murmillo", "retiarius")]

    async def pictures(thinking):
        match = Match(World(set_up(team, team, rules, 3)), ("person", *["expert"] * 3))
        seen, foreseen = [], 0
        async with driving(lambda: BoutScreen(match), animation=animation) as pilot:
            screen = pilot.app.screen
            # With no wait between the keys, no timer moves an animation on.
            for each in ("backspace", key, "enter", "backspace", "enter"):
                if thinking:
                    list(screen._think_ahead(screen.choice))
                else:
                    screen._drawn.clear()
                ready = [picture for _, picture in screen._drawn]
                screen.pressed(each)
                screen.redraw()
                seen.append(screen.canvas.picture)
                foreseen += any(seen[-1] is picture for picture in ready)
        assert (foreseen >= 2) == thinking
        return seen

    assert await pictures(thinking=True) == await pictures(thinking=False)
