"""What the bout screen shows of a turn's choices, and the keys that keep a slip from being one."""

import pytest
from msgspec.structs import replace

from arena.engine.apply import apply
from arena.engine.bout import Bout
from arena.engine.commands import Command
from arena.engine.events import Fared, Intended
from arena.engine.intents import danger_cells
from arena.engine.setup import set_up
from arena.engine.world import World
from arena.tactics.match import Match
from arena.tactics.perils import perils_before_next_turn
from arena.tactics.vantage import shelters
from arena.ui.bout.draft_turn import DraftTurn
from arena.ui.bout.keys import ACTIONS_OF
from arena.ui.bout.prompts import STILL_MARKED
from arena.ui.bout.screen import BoutScreen
from arena.view.bout.gains import gains_of
from arena.view.bout.scene import Scene, draw_scene
from arena.view.bout.tiles import FLANK, SHELTER, Spotlight, features_of, tiles_of
from arena.view.cast import cast_of
from arena.view.picture import words_of
from tests.sand import Sand, catalog, fighter
from tests.ui.driving import driving, shown


def on_screen(sand):
    seats = tuple("person" if side == "a" else "plain" for side in sand.world.side.values())
    return driving(lambda: BoutScreen(Match(sand.world, seats)))


def face(pilot, cell):
    x, y = cell
    return shown(pilot).splitlines()[y + 1][2 * x : 2 * x + 2]


def troupes(seed, foes=("thraex", "retiarius", "crixus")):
    rules = catalog().ruleset()
    ours = ("murmillo", "secutor", "hoplomachus")
    sides = [[catalog().fighter(name, rules) for name in side] for side in (ours, foes)]
    seats = ("person",) * 3 + ("chaser", "net-fighter", "brute")
    return Match(World(set_up(*sides, rules, seed)), seats)


@pytest.mark.parametrize(
    ("keys", "command"),
    [
        (["right", "up", "enter"], Command("strike", 1, (3, 1))),
        (["right", "down", "g"], Command("guard", cell=(3, 3))),
        (["up", "right", "down", "down"], Command("strike", 1, (3, 1))),
        (["right", "right"], Command("strike", 1)),
        (["right", "enter"], Command("strike", 1)),
        (["right", "left", "enter"], Command("strike", 1)),
        (["l"], Command("strike", 1)),
        (["k", "n", "n"], Command("strike", 1, (2, 1))),
    ],
)
async def test_an_arrow_at_a_foe_may_be_half_of_a_diagonal(keys, command):
    async with on_screen(Sand("... .aA ...")) as pilot:
        await pilot.press(*keys[:-1])
        assert pilot.app.screen.running.turns == []
        await pilot.press(keys[-1])
        assert pilot.app.screen.running.turns[0][0].command == command


async def test_pointing_at_a_foe_says_what_the_next_arrow_does():
    async with on_screen(Sand("... .aA ...")) as pilot:
        assert "yubn" in shown(pilot)
        await pilot.press("right")
        assert "→ again strikes" in shown(pilot) and "↑↓ steps past" in shown(pilot)
        await pilot.press("escape")
        assert "to act" in shown(pilot)


async def test_a_wind_up_that_holds_a_fighter_under_a_blow_is_marked_and_asks_first():
    sand = Sand("aA", A=fighter(hp=200))
    sand.declare("A", "heavy", "a", "a", 20)
    async with on_screen(sand) as pilot:
        assert "wind up !!" in shown(pilot) and "guard !!" not in shown(pilot)
        await pilot.press("space", "down", "down")
        assert "then heavy blow" in shown(pilot)
        await pilot.press("enter")
        assert "You could not move again" in shown(pilot)
        await pilot.press("enter")
        assert pilot.app.screen.running.turns == []


async def test_cells_show_a_flank_and_a_brink():
    sand = Sand("..Ab a... ..B. ...^")
    async with on_screen(sand) as pilot:
        assert FLANK in face(pilot, (2, 1)) and "»" in face(pilot, (2, 2))
        assert f"{FLANK} flank  » brink" in shown(pilot)
        await pilot.press("right")
        assert " on the brink" in shown(pilot)
        assert pilot.app.screen.choice.target == sand.id["B"]


async def test_a_comrade_who_can_be_hauled_up_is_pointed_out():
    sand = Sand("...A a... ..b.")
    apply(sand.world, Fared(1, "poison", replace(sand.body("b"), life=0, state="out")))
    async with on_screen(sand) as pilot:
        assert face(pilot, (2, 3))[0] == "+" and "+ first aid" in shown(pilot)
        assert "can be hauled up" in shown(pilot)


async def test_the_cells_where_the_least_harm_would_come_are_marked():
    ogre = fighter(weapon="greatsword", shield="none", str=20)
    sand = Sand("....... .A.a.B. .......", A=ogre, B=fighter(weapon="dagger"))
    async with on_screen(sand) as pilot:
        marked = {(x, y) for x in (3, 4, 5) for y in (1, 2, 3) if SHELTER in face(pilot, (x, y))}
        assert marked == {(5, 1), (5, 2), (5, 3)}
        assert f"{SHELTER} safest" in shown(pilot)


@pytest.mark.parametrize("seed", range(4))
def test_no_unmarked_cell_is_much_safer_than_one_that_is_called_safest(seed):
    match = troupes(seed)
    world, sheltered = match.world, 0
    for _ in range(12):
        list(match.run())
        if world.ending:
            break
        choice = DraftTurn(world)
        harms, falls = {}, {}
        for cell in choice.vantages.keys() - danger_cells(world, world.actor):
            step = Command("wait") if cell == choice.home else Command("step", cell=cell)
            odds = perils_before_next_turn(world, step, world.actor).together
            harms[cell], falls[cell] = (odds.mean_damage, odds.fells) if odds else (0, 0)
        for cell in (safest := shelters(world, choice.vantages)):
            assert falls[cell] <= min(falls[each] for each in safest) + 0.02
            assert harms[cell] <= 1.2 * min(harms.values()) < max(harms.values())
            sheltered += 1
        match.play(choice.obvious())
    assert sheltered


@pytest.mark.parametrize(
    ("picture", "held", "words"),
    [
        ("aA.", (), ("drives them back",)),
        ("aA", (), ("prone",)),
        ("aA&", (), ("into fire",)),
        ("aA_", (), ("into pit", "prone")),
        ("aA.", ("guarding",), ("stops guard",)),
    ],
)
def test_a_shove_says_what_it_would_come_to(picture, held, words):
    sand = Sand(picture)
    sand.give("A", *held)
    assert gains_of(sand.world, sand.command("shove", "A")).words == words


def test_a_shove_under_a_blow_says_so():
    sand = Sand("aA.. ...B")
    apply(sand.world, Intended(sand.id["B"], Command("net", 0, aim=(3, 1)), (), ((3, 1),)))
    assert gains_of(sand.world, sand.command("shove", "A")).words == ("under a blow",)


async def test_the_list_of_actions_sets_what_each_deals_beside_what_it_costs():
    async with on_screen(Sand("aA&")) as pilot:
        await pilot.press("space")
        rows = {row.split()[0]: row.split() for row in shown(pilot).splitlines()[15:22]}
    assert rows["─"][2:6] == ["works", "deals", "takes", "falls"]
    assert rows["s"][-2:] == ["into", "fire"]
    assert float(rows["g"][3]) < float(rows["Enter"][4])


@pytest.mark.parametrize("seed", range(6))
def test_a_champions_rule_and_every_hazard_are_on_a_small_screen(seed):
    match = troupes(seed)
    turns, world = [next(match.run())], match.world
    rows = list(map(words_of, draw_scene(Scene(world, turns, footer=[(), ()]), 80, 24)))
    assert "★" in rows[12]
    assert all(name in rows[11] for _, name in features_of(world.layout) if name != "pillar")


async def test_enter_warns_once_before_it_leaves_a_fighter_under_a_blow():
    sand = Sand("... .aA ...")
    Bout(sand.world).prepare(sand.id["A"], Command("heavy", 0))
    async with on_screen(sand) as pilot:
        await pilot.press("enter")
        assert sand.world.round == 1 and words_of(STILL_MARKED) in shown(pilot)
        await pilot.press("enter")
        assert sand.world.reputation(0).last.verb == "strike"


@pytest.mark.parametrize(("held", "warned"), [((), True), (("netted",), False)])
async def test_a_wind_up_says_when_its_target_would_step_clear(held, warned):
    sand = Sand("... .aA ...")
    sand.give("A", *held)
    async with on_screen(sand) as pilot:
        assert ("likely dodged" in shown(pilot)) == warned


async def test_a_body_does_not_hide_the_hazard_that_it_lies_in():
    sand = Sand("aA^ ... ..B")
    sand.hurt("A", 1)
    sand.play("shove", "A", shove=[9], resist=[10], damage=[1, 1, 1])
    sand.play("wait")
    async with on_screen(sand) as pilot:
        assert face(pilot, (3, 1)).endswith("^")


def test_from_a_ghost_tab_passes_over_foes_out_of_reach_and_enter_strikes_the_target():
    sand = Sand("a.A........C ..B.........")
    choice, struck = DraftTurn(sand.world), []
    x, y = choice.home
    choice.place((x + 1, y))
    for _ in range(4):
        choice.pick_next(1)
        assert choice.obvious().target == choice.target
        struck.append(choice.target)
    assert set(struck) == {sand.id["A"], sand.id["B"]}


async def test_a_body_does_not_hide_the_mark_of_a_flank():
    sand = Sand("bAB .a.")
    cell = sand.world.cell[sand.id["B"]]
    sand.hurt("B", 1)
    sand.play("strike", "B", attack=[15], damage=[8], dying=[5])
    while sand.world.actor != sand.id["a"]:
        sand.play("wait", dying=[5])
    async with on_screen(sand) as pilot:
        assert face(pilot, cell)[1] == FLANK


def test_a_fallen_comrade_is_drawn_over_a_fallen_foe():
    sand = Sand("aAB b..")
    world, ours, theirs = sand.world, sand.id["b"], sand.id["B"]
    for who in (ours, theirs):
        apply(world, Fared(who, "dying", replace(world.body[who], life=-3, state="dying")))
    world.cell[theirs] = world.cell[ours]
    cast = cast_of(world.setup)
    assert tiles_of(world, cast, Spotlight())[world.cell[ours]].face[0] == cast.glyphs[ours]


async def test_the_list_of_actions_gives_enter_to_no_line_but_the_chosen():
    sand = Sand("a..A")
    sand.give("a", "prone")
    async with on_screen(sand) as pilot:
        await pilot.press("space")
        rows = [row.split()[:2] for row in shown(pilot).splitlines()[16:22]]
    assert rows[0] == ["r", "get"]
    assert "strike" in [row[0] for row in rows]


async def test_the_prone_are_offered_a_strike_at_a_foe_in_reach():
    sand = Sand("... .aA ...")
    sand.give("a", "prone")
    async with on_screen(sand) as pilot:
        assert "Enter get up  Space strike 40%" in shown(pilot)
        assert "if in reach" not in shown(pilot)
        await pilot.press("space")
        assert shown(pilot).splitlines()[16].split()[:2] == ["Enter", "strike"]
        await pilot.press("enter")
        assert pilot.app.screen.running.turns[0][0].command == Command("strike", 1)


async def test_the_prone_are_offered_no_strike_at_a_foe_out_of_reach():
    sand = Sand("a..A")
    sand.give("a", "prone")
    async with on_screen(sand) as pilot:
        assert "Space strike" not in shown(pilot) and "if in reach" in shown(pilot)
        await pilot.press("space", "enter")
        assert pilot.app.screen.running.turns[0][0].command == Command("rise")


async def test_no_key_of_an_action_is_taken_by_the_screen_for_something_else(monkeypatch):
    ordered = []
    monkeypatch.setattr(BoutScreen, "order", lambda _, command: ordered.append(command.verb))
    async with on_screen(Sand("... .aA ...")) as pilot:
        for key, actions in ACTIONS_OF.items():
            await pilot.press(key.replace("Enter", "enter"))
            assert ordered and ordered.pop() in [each.verb for each in actions], key
