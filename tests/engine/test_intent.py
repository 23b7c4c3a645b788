from random import Random

import pytest
from msgspec.structs import replace

from arena.dice.rollers import ScriptedDice
from arena.engine.commands import Command
from arena.engine.events import Acted, Intended, Struck
from arena.engine.intents import marked_cells, quarry
from arena.tactics.expert import expert
from arena.tactics.match import PERSON, Match
from arena.tactics.resolve import declared
from arena.tactics.styles import STYLES
from arena.view.bout.gains import gains_of
from tests.bouts import match_of
from tests.sand import Sand, catalog, events, fighter


@pytest.mark.parametrize(
    ("helmet", "die", "read"), [("none", 7, True), ("none", 6, False), ("metal-cap", 8, False)]
)
def test_reading_an_intent_takes_perception_which_a_helmet_hinders(helmet, die, read):
    sand = Sand("aA", a=fighter(helmet=helmet))
    sand.declare("A", "strike", "a", "a", die)
    assert (sand.world.seen_intent(0, 1) is not None) == read


def test_a_foe_keeps_to_a_declared_action():
    sand = Sand("aA")
    sand.declare("A", "feint", "a", "a", 20)
    match = Match(sand.world, (PERSON, "plain"))
    match.play(Command("wait"))
    (turn,) = match.run()
    assert events(turn, Acted)[0].command == Command("feint", 0)


def test_an_intent_is_dropped_when_its_maker_is_floored():
    sand = Sand("aA")
    sand.declare("A", "strike", "a", "a", 20)
    sand.play("shove", "A", shove=[20], resist=[1])
    assert not sand.world[Intended]


def test_an_intent_is_dropped_when_its_target_leaves_the_fight():
    sand = Sand("aAb")
    sand.declare("A", "strike", "a", "b", 20)
    sand.play("yield", mercy=[20])
    assert not sand.world[Intended]


def test_a_strike_follows_its_target_past_an_easier_foe():
    sand = Sand(".aA ..b")
    sand.declare("A", "strike", "a", "a", 20)
    sand.play("step", (-1, 0))
    sand.play("wait")
    (struck,) = events(sand.keep_word(attack=[2]), Struck)
    assert struck.defender == sand.id["a"]


@pytest.mark.parametrize(
    ("before", "after"), [("a....A", "a..A.."), ("a..A", "aA.."), ("a.O.A .....", "a.O.. ..A..")]
)
def test_a_foe_who_cannot_reach_their_target_runs_two_cells(before, after):
    sand = Sand(before)
    sand.declare("A", "strike", "a", "a", 20)
    sand.play("wait")
    sand.keep_word()
    assert sand.picture() == after


def test_nobody_runs_who_has_declared_nothing():
    assert "declared" in Sand("a....A").objection("chase", "A", (1, 0))


def test_a_foe_of_habit_winds_up_as_they_declare_and_the_blow_falls_on_their_turn():
    sand = Sand("aA")
    sand.declare("A", "strike", "a", "a", 20)
    sand.give("a", "netted")
    dice = ScriptedDice(perception=[20, 20], attack=[1, 15], damage=[1, 1, 1])
    match = Match(sand.world, (PERSON, "brute"), dice)
    match.play(Command("wait"))
    next(match.run())
    assert sand.world.cell[0] in marked_cells(sand.world, 1)
    match.play(Command("wait"))
    (struck,) = events(next(match.run()), Struck)
    assert (struck.how, sand.body("a").hp) == ("release", 9)


def test_nothing_is_aimed_at_a_cell_whose_holder_has_no_turn_to_leave_it():
    sand = Sand("a..A b...", A=fighter(javelins=1))
    sand.play("wait")
    assert declared(sand.world, 2, sand.command("throw", "a")) == Command("strike", 0)
    assert declared(sand.world, 2, sand.command("throw", "b")).aim == sand.world.cell[1]


@pytest.mark.parametrize("verb", ["charge", "throw"])
def test_an_aimed_attack_falls_on_whoever_is_there_friend_or_foe(verb):
    sand = Sand("Ba..A .....", A=fighter(javelins=1))
    sand.declare("A", verb, "a", "a", 1)
    assert (1, 1) in marked_cells(sand.world, sand.id["A"])
    sand.play("step", (0, 1))
    (struck,) = events(sand.keep_word(attack=[15], damage=[1]), Struck)
    assert struck.defender == sand.id["B"]


def test_a_charge_at_nobody_runs_on_into_the_pit():
    sand = Sand("_a..A .....")
    sand.declare("A", "charge", "a", "a", 20)
    sand.play("step", (0, 1))
    sand.keep_word(damage=[2])
    assert sand.has("A") >= {"sunk", "prone"}


def test_a_net_opens_across_its_flight():
    sand = Sand("... a.A ...", A=fighter(nets=1))
    sand.declare("A", "net", "a", "a", 20)
    sand.play("step", (0, 1))
    sand.keep_word(attack=[15])
    assert "netted" in sand.has("a")


def test_a_shove_spoils_an_aim_and_the_foe_shows_an_ordinary_intent_at_once():
    sand = Sand("a.A.", A=fighter(javelins=1))
    sand.declare("A", "throw", "a", "a", 20)
    dice = ScriptedDice(shove=[7], resist=[10], perception=[20])
    Match(sand.world, (PERSON, "skirmisher"), dice).play(sand.command("shove", "A", (1, 0)))
    assert sand.world[Intended][1].command == Command("strike", 0)


@pytest.mark.parametrize(("wary", "hp"), [(True, 21), (False, 9)])
def test_a_wary_foe_keeps_their_word_from_a_cell_clear_of_the_wind_up(wary, hp):
    sand = Sand("... .aA ...")
    sand.declare("A", "strike", "a", "a", 20)
    sand.play("heavy", "A")
    assert events(sand.keep_word(wary, attack=[2]), Struck)
    sand.play("release", attack=[10], damage=[1, 1, 1])
    assert sand.body("A").hp == hp


@pytest.mark.parametrize("seed", range(12))
def test_what_is_declared_is_done_unless_the_target_is_out_of_reach(seed):
    luck, ids = Random(seed), catalog().ids("fighters")
    ours, theirs = ([fighter(each) for each in luck.sample(ids, 3)] for _ in "ab")
    theirs = [
        replace(each, style=each.style if each.style in STYLES else "brute") for each in theirs
    ]
    match = match_of(ours, theirs, catalog().ruleset(), seed, ("plain",))
    world, shown = match.world, None
    for turn in match.run():
        if shown:
            (acted,) = events(turn, Acted)
            did = acted.command
            assert (did.verb, did.target, did.aim) == (shown.verb, shown.target, shown.aim) or (
                did.verb in ("chase", "step", "wait", "untangle") and shown.target is not None
            )
        declares = world.side[world.actor] == "b" and not world.ending
        shown = world[Intended][world.actor].command if declares else None


def hunting_a_comrade(picture, verb="strike", **fighters):
    sand = Sand(picture, **fighters)
    sand.declare("A", verb, "b", "b", 20)
    return sand


@pytest.mark.parametrize(
    ("picture", "verb", "step", "prey"),
    [
        ("aAb", "strike", None, "a"),
        ("aAb", "shove", None, "a"),
        ("a.Ab", "strike", None, "b"),
        ("a.Ab", "strike", (1, 0), "a"),
        ("aA..b", "charge", None, None),
    ],
)
def test_a_guard_draws_the_foes_in_reach_but_no_attack_on_cells(picture, verb, step, prey):
    sand = hunting_a_comrade(picture, verb)
    sand.play("guard", step=step)
    assert quarry(sand.world, sand.id["A"]) == sand.id.get(prey)
    assert sand.world[Intended][sand.id["A"]].command.verb == verb


def test_a_foe_who_is_drawn_strikes_at_the_guard_and_is_answered():
    sand = hunting_a_comrade("aAb")
    assert gains_of(sand.world, Command("guard")).words == ("draws R off r",)
    sand.play("guard")
    sand.play("wait")
    blows = events(sand.keep_word(attack=[2, 15], damage=[1]), Struck)
    assert [(each.how, each.defender) for each in blows] == [("strike", 0), ("riposte", 2)]


@pytest.mark.parametrize(("hp", "guards"), [(3, True), (21, False)])
def test_expert_draws_a_blow_off_a_comrade_who_could_not_take_it(hp, guards):
    sand = hunting_a_comrade("aA .b")
    sand.hurt("b", hp)
    assert (expert(sand.world, 0).verb == "guard") == guards
