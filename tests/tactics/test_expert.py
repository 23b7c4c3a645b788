import pytest
from msgspec.structs import replace

from arena.engine.commands import Command
from arena.engine.components import Reputation, WindUp
from arena.engine.legality import compelled, objection
from arena.tactics.expert import expert
from arena.tactics.first_aid import errands
from tests.bouts import random_match
from tests.sand import Sand, catalog, fighter


def choice(sand):
    return expert(sand.world, sand.world.actor)


def test_it_guards_against_two_strikes_that_it_has_read_and_not_against_feints():
    chosen = []
    for intent in ("strike", "feint"):
        sand = Sand("aA B.")
        for name in "AB":
            sand.declare(name, intent, "a", "a", 20)
        chosen.append(choice(sand).verb)
    assert chosen[0] == "guard" != chosen[1]


def test_an_intent_that_it_failed_to_read_changes_nothing():
    unread = []
    for intent in ("strike", "feint", "shove", "heavy"):
        sand = Sand(".aA.")
        sand.declare("A", intent, "a", "a", 1)
        unread.append(choice(sand))
    assert len(set(unread)) == 1


@pytest.mark.parametrize("seed", range(8))
def test_its_choice_is_legal_and_owes_nothing_to_the_dice_to_come(seed):
    match = random_match(seed)
    world = match.world
    for _ in match.run():
        if not (world.ending or compelled(world.conditions[world.actor])):
            other_luck = world.copy()
            other_luck.seed += 1
            command = expert(world, world.actor)
            assert command == expert(other_luck, world.actor)
            assert objection(world, world.actor, command) is None


def test_it_does_not_strike_into_a_guard():
    sand = Sand(".aA.")
    sand.give("A", "guarding")
    assert choice(sand).verb != "strike"


def test_it_winds_up_at_a_foe_who_cannot_step_away():
    sand = Sand("... .aA ...")
    sand.give("A", "netted")
    assert choice(sand).verb == "heavy"


def test_it_steps_round_to_shove_a_foe_into_the_pit():
    assert choice(Sand("a.. .A_ ...")) == Command("shove", 1, (1, 2))


def test_it_sidesteps_a_wind_up_and_strikes_as_it_does():
    sand = Sand("..... .aA.. .....")
    sand.play("heavy", "A")
    command = choice(sand)
    assert command.target == 0
    assert command.cell and command.cell not in sand.world[WindUp][0]


def test_rooted_stays_where_it_is_with_a_foe_in_reach():
    sand = Sand("..... .aA.. .....")
    sand.play("heavy", "A")
    assert expert(sand.world, 1, rooted=True).cell is None


def test_it_breaks_armor_that_it_cannot_get_through():
    sand = Sand(".aA.", "contested", a=fighter(weapon="mace", str=10), A=fighter(armor="banded"))
    assert choice(sand).verb == "sunder"


def test_it_goes_for_the_foe_it_can_fell():
    sand = Sand("AaB")
    sand.hurt("B", 2)
    assert choice(sand) == Command("strike", sand.id["B"])


def test_it_steps_in_on_the_flank():
    sand = Sand("a... ..A. ...b")
    assert choice(sand) in (Command("strike", 2, cell) for cell in ((2, 1), (2, 2)))


@pytest.mark.parametrize(("state", "life", "verb"), [("out", 0, "revive"), ("dying", -8, "bind")])
def test_it_tends_a_fallen_ally(state, life, verb):
    sand = Sand("ab..A")
    sand.world.body[1] = replace(sand.body("b"), state=state, life=life)
    sand.world.muster()
    assert (choice(sand).verb, choice(sand).target) == (verb, 1)


@pytest.mark.parametrize(
    ("rules", "edition", "foes_hp", "yields"),
    [("classic", "bx", 60, True), ("drzhp", "3.5", 60, False), ("classic", "bx", 8, False)],
)
def test_it_yields_only_a_lost_fight_that_would_kill_it(rules, edition, foes_hp, yields):
    sand = Sand(".aA.", rules, edition, A=fighter(hp=foes_hp))
    sand.hurt("a", 3)
    assert (choice(sand).verb == "yield") == yields


def test_it_does_not_stop_to_tabulate_huge_dice():
    attacks = [{"attack": n, "damage": f"{50 - n}d100"} for n in range(12)]
    titan = catalog().fighter_from({"name": "Titan", "hp": 2000, "attacks": attacks}, "titan")
    assert choice(Sand("a..A", a=titan, A=titan)).verb == "charge"


def test_it_can_weigh_many_attacks_that_are_all_but_sure_to_fell():
    attacks = [{"attack": 20, "damage": "1d6"}] * 12
    hydra = catalog().fighter_from({"name": "Hydra", "hp": 50, "attacks": attacks}, "hydra")
    sand = Sand(".aA.", a=hydra)
    sand.hurt("A", 2)
    assert choice(sand).verb == "strike"


@pytest.mark.parametrize("marked", [False, True])
def test_it_charges_only_where_the_run_ends_clear_of_a_blow(marked):
    sand = Sand("a...A##### ######B...")
    sand.hurt("A", 4)
    if marked:
        sand.world[WindUp][sand.id["B"]] = WindUp([(4, 1)])
        sand.give("B", "winding")
    assert (choice(sand).verb == "charge") != marked


def test_it_does_not_wind_up_before_a_foe_whose_every_hit_would_spoil_it():
    def verb_against(weapon):
        sand = Sand("..aA..", a=fighter(hp=60), A=fighter(hp=60, weapon=weapon, level=5))
        sand.world[Reputation][sand.id["A"]] = Reputation(footwork=False, heedless=True)
        return choice(sand).verb

    assert verb_against("mace") == "heavy"
    assert verb_against("warhammer") != "heavy"


def test_it_sets_out_sooner_for_a_dying_comrade_who_is_further_off():
    needs = []
    for picture in ("ab....A", "a....bA"):
        sand = Sand(picture)
        sand.world.body[1] = replace(sand.body("b"), state="dying", life=-4)
        sand.world.muster()
        needs += [need for _, _, need in errands(sand.world, 0)]
    assert needs[0] < 1 < needs[1]
