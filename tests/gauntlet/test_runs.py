"""How a gauntlet is fought, and what is carried from one fight to the next."""

import pytest
from msgspec.structs import replace

from arena.catalog.catalog import Catalog
from arena.engine import events as ev
from arena.engine.apply import world_after
from arena.engine.bout import Bout
from arena.engine.grid import distance
from arena.engine.setup import Contender
from arena.engine.world import World
from arena.gauntlet.camp import Camp
from arena.gauntlet.run import Run
from arena.gauntlet.smithy import smiths_rates
from arena.replay.recording import decode, encode
from arena.replay.takeover import take_over
from arena.tactics.match import Match
from arena.tactics.standing_orders import StandingOrders
from arena.view.cast import cast_of
from arena.view.log.narration import tell
from tests.gauntlet.parties import FOUR, GOBLINS, course, events_of, member, runs, table
from tests.recordings import at_random
from tests.sand import catalog

OGRE = "Ogre: AC 5 [14], HD 4+1, Att 1 x club (1d10)"
RAT = "Rat: AC 9 [10], hp 1, HD 1/2, Att bite (1)"


def test_a_lone_foe_is_in_reach_of_three_and_a_fourth_walks_up_and_strikes():
    for _, (fight,) in runs(table([member(name, 50) for name in "ABCD"], [OGRE]), 10):
        *party, ogre = fight.setup.entrants
        assert sorted(distance(each.cell, ogre.cell) for each in party) == [1, 1, 1, 2]
        assert {each.command.verb for each in events_of(fight, ev.Acted)} == {"strike"}


def test_the_back_rank_shoots_or_waits_and_is_safe_while_the_front_stands():
    party = [
        member("Wall", 30),
        member("Archer", weapon="shortbow", rank="back"),
        member("Zed", rank="back"),
    ]
    breached = 0
    for _, (fight,) in runs(table(party, [GOBLINS]), 30):
        verbs = {1: set(), 2: set()}
        for event in (event for turn in fight.turns for event in turn):
            if type(event) is ev.Acted and event.who in verbs:
                verbs[event.who].add(event.command.verb)
            if type(event) is ev.Struck and event.defender < 3:
                assert event.defender == 0
                if event.outcome.fell:
                    breached += 1
                    break
        assert verbs[1] <= {"throw"} and verbs[2] <= {"wait"}
    assert breached


def test_nobody_attacks_the_fallen_and_a_wipe_kills_everyone():
    wipes = 0
    for run, fights in runs(table(FOUR, [GOBLINS], [OGRE]), 40):
        for fight in fights:
            fallen = set()
            for struck in events_of(fight, ev.Struck):
                assert struck.defender not in fallen
                fallen |= {struck.defender} if struck.outcome.fell else set()
        if run.results[-1].wiped:
            wipes += 1
            assert sorted(who for each in run.results for who in each.died) == [0, 1, 2, 3]
    assert wipes


def test_a_side_that_focuses_strikes_the_weakest_in_reach():
    party = [member("Big", 90), member("Small", 60)]
    for _, (fight,) in runs(table(party, {"foes": [OGRE], "targets": "weakest"}), 5):
        assert {each.defender for each in events_of(fight, ev.Struck) if each.attacker == 2} <= {1}


def test_wounds_and_wear_are_carried_and_the_fallen_miss_the_next_fight():
    carried = 0
    for _, fights in runs(table(FOUR, [GOBLINS], [RAT]), 30):
        if fights[1:]:
            end = world_after(fights[0].setup, fights[0].turns)
            standing = [(end.fighter[who], end.body[who]) for who in end.team["a"]]
            assert [(each.fighter, each.body) for each in fights[1].setup.entrants[:-1]] == standing
            carried += any(end.body[who].state == "out" for who in range(4))
    assert carried


def camp(edition, rest, life, *, state="standing", rules="drzhp", **healer):
    """The patient's body, and the healer, after a rest."""
    party = [member("Patient", 30, level=3), member("Healer", **healer)]
    made = course(table(party, [RAT], edition=edition), rules)
    hurt = replace(made.party[0].body, life=life, state=state)
    after = [Contender(made.party[0].fighter, hurt), made.party[1]]
    Camp(after, made.party, made.rules.edition, "seed").stay(rest)
    return after[0].body, after[1].fighter.specials


@pytest.mark.parametrize(
    ("edition", "rest", "least", "most"),
    [
        ("bx", "night", 5, 5),
        ("bx", 4, 9, 17),
        ("3.5", "none", 5, 5),
        ("3.5", "night", 8, 8),
        ("3.5", 2, 17, 17),
        ("5e", "night", 30, 30),
        ("osric", 3, 8, 8),
        ("bx", 365, 30, 30),
    ],
)
def test_rest_gives_what_the_edition_says(edition, rest, least, most):
    assert least <= camp(edition, rest, 5)[0].life <= most


def test_healing_raises_one_whom_armor_caught_and_comes_back_with_rest():
    body, healer = camp("bx", "none", 0, state="out", healing=1)
    assert (body.state, healer.healing) == ("standing", 0) and 2 <= body.life <= 7
    assert camp("bx", "none", 20, healing=1)[1].healing == 1
    body, healer = camp("bx", "night", 20, healing=1)
    assert (body.life > 20, healer.healing) == (True, 1)
    assert camp("bx", 9, 0, state="dead", healing=3)[0].state == "dead"


def test_in_osric_whoever_was_below_0_needs_a_week():
    assert camp("osric", 6, -1, state="out", healing=3)[0].state == "out"
    assert camp("osric", 7, -1, state="out", healing=3)[0].state == "standing"
    assert camp("osric", "none", 0, state="out", healing=1)[0].state == "standing"


@pytest.mark.parametrize(("rest", "wear", "bill"), [("night", 40, 0), (1, 0, 33), (13, 0, 4)])
def test_the_cheapest_smith_who_can_finish_mends_the_armor(rest, wear, bill):
    written = table([member("Ann", 99, armor_wear=40)], [RAT], {"foes": [RAT], "rest": rest})
    ((run, fights),) = runs(written, 1)
    assert (fights[1].setup.entrants[0].fighter.armor.wear, run.bill) == (wear, bill)


def test_the_dying_are_bound_by_whoever_is_free_and_all_are_when_the_fight_is_won():
    party = [member("Frail", 1, armor="none"), member("Wall", 200), member("Aide", rank="back")]
    bound = 0
    for run, (fight,) in runs(table(party, [OGRE], edition="osric"), 12, "classic"):
        bound += any(each.why == "bind" and each.by == 2 for each in events_of(fight, ev.Fared))
        assert run.party[0].body.state != "dying"
    assert bound


def test_a_fight_that_nobody_can_win_ends_the_run_with_nobody_dead():
    ghost = {"name": "Ghost", "hp": 5, "resistance": "immune"}
    ((run, _),) = runs(table([ghost], [ghost], [RAT]), 1)
    assert [(each.won, each.wiped, each.died) for each in run.results] == [(False, False, [])]


@pytest.mark.parametrize("rules", catalog().ids("rulesets"))
def test_every_run_is_a_replay_that_reads_back_and_can_be_told(rules):
    edition = catalog().ids("editions")[len(rules) % 15]
    party = [
        member("Ann", 20, shield=True, healing=2, armor="leather"),
        member("Bo", 15, potions=1, armor="leather"),
        member("Cy", rank="back", missiles=["sling"], armor="none"),
    ]
    foe = {"hp": 6, "count": 2, "morale": 7, "attacks": [{"damage": "1d4"}]}
    foes = [
        foe | {"name": "Asp", "poison": {"damage": "1d6", "half": True}, "regeneration": 1},
        foe | {"name": "Eel", "paralysis": {"rounds": "1d3"}, "damage_reduction": 1},
        foe | {"name": "Imp", "count": 1, "poison": {"damage": "1d4", "saps": "con"}},
    ]
    for _, fights in runs(
        table(party, foes[:2], {"foes": foes[2:], "rest": 2}, edition=edition), 4, rules
    ):
        for fight in fights:
            assert decode(encode(fight)) == fight
            cast = cast_of(fight.setup)
            assert all(
                tell(turn, cast, fight.setup.rules.edition) or turn[0].command.verb == "wait"
                for turn in fight.turns
            )


@pytest.mark.parametrize(("party", "back"), [(1, 0), (4, 2), (20, 10), (39, 38), (39, 2)])
def test_forty_fighters_find_room_and_finish(party, back):
    front = member("Guard", count=party - back)
    behind = [member("Bow", count=back, rank="back", missiles=["sling"])] if back else []
    run = Run(course(table([front, *behind], [GOBLINS.replace("6)", f"{40 - party})", 1)])), 1)
    (fight,) = run.play_out()
    assert len({each.cell for each in fight.setup.entrants}) == 40
    assert decode(encode(fight)).turns[-1][-1].winner


@pytest.mark.parametrize("seed", range(3))
def test_a_fight_in_ranks_can_be_taken_over_and_fought_again_under_other_rules(seed):
    party = [*FOUR[:3], member("Cy", rank="back", missiles=["sling"], healing=1)]
    (fight,) = Run(course(table(party, [f"{GOBLINS}, ML 7"])), seed).play_out()
    contested = catalog().ruleset("contested", "bx")
    taken = take_over(fight, 4, [], contested, 5)
    match = Match(world_after(taken.setup, taken.turns), ("expert",) * 4 + taken.seats[4:])
    played = replace(taken, turns=(*taken.turns, *match.run()))
    assert decode(encode(played)).turns[-1][-1].winner


@pytest.mark.parametrize("edition", ["bx", "5e", "osric"])
def test_every_command_of_a_simulated_run_is_legal_and_plays_the_same_by_hand(edition):
    party = [
        member("Ann", 12, healing=2, count=3, missiles=["2 x dart"]),
        member("Cy", rank="back", missiles=["3 x sling"], nets=1, count=2),
        member("Bo", rank="back", potions=1, beast=True),
    ]
    foe = {"hp": 4, "morale": 10, "attacks": [{"damage": "1d6"}]}
    foes = [
        foe | {"name": "Rat", "count": 14, "missiles": ["1 x dart"]},
        foe | {"name": "Eel", "count": 2, "paralysis": "1d3", "rank": "back", "healing": 1},
    ]
    for _, (fight,) in runs(table(party, foes, edition=edition), 15):
        bout = Bout(World(fight.setup))
        assert (
            bout.open(),
            *[bout.play(turn[0].command) for turn in fight.turns[1:]],
        ) == fight.turns


def test_a_packs_slower_speed_takes_the_longest_and_is_not_the_quickest(tmp_path):
    (tmp_path / "speeds.toml").write_text('[idle]\nhurry = "0.5"')
    rates = smiths_rates(Catalog([tmp_path]))
    days = {rate.speed: rate.days for rate in rates if rate.smith == rates[0].smith}
    assert days["idle"] > days["steady"] >= days["rushed"]


@pytest.mark.parametrize("seed", range(6))
def test_a_party_handed_to_the_computer_fights_as_it_is_simulated(seed):
    made = course(table([*FOUR[:3], FOUR[3] | {"rank": "back"}], [GOBLINS]))
    match, orders = Run(made, seed).match(by_hand=True), StandingOrders()
    turns = []
    while not match.world.ending:
        orders.give("fight", range(4))
        turns += orders.run(match)
    assert turns == list(Run(made, seed).match().run())


@pytest.mark.parametrize("seed", range(10))
def test_the_computer_takes_a_party_over_wherever_it_has_wandered(seed):
    archer = member("Wren", weapon="shortbow", rank="back", healing=1)
    match = Run(course(table([*FOUR, archer], [GOBLINS], edition="1e")), seed).match(by_hand=True)
    orders, wander = StandingOrders(), at_random(seed)
    while not match.world.ending:
        if match.world.round > 3:
            orders.give("fight", range(5))
        elif match.awaits_person:
            match.play(wander(match.world))
        list(orders.run(match))
    assert match.world.ending.winner
