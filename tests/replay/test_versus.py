import pytest
from msgspec.structs import replace

from arena.dice.rollers import faces
from arena.engine.events import Acted, Struck
from arena.engine.setup import set_up
from arena.engine.world import World
from arena.replay.recording import Recording, decode, encode
from arena.replay.takeover import take_over
from arena.storage.replays import example_replays, read_replay
from arena.tactics.match import Match, seats_for
from arena.tactics.plain import plain
from arena.view.playback.reel import Reel
from arena.view.playback.versus import Versus
from tests.recordings import FROZEN, at_random, played_on, recorded, unplayed, with_a_save
from tests.sand import fighter


def by_turn(reel, kind):
    return {
        (round_, turn[0].who): event
        for round_, turn in zip(reel.rounds, reel.turns, strict=False)
        for event in turn
        if isinstance(event, kind)
    }


def test_drzhp_and_classic_part_only_at_the_last_blow(catalog):
    versus = Versus(with_a_save(), catalog.ruleset("classic"))
    assert versus.parting.step == len(versus.steps) - 1
    with_rule, without = versus.parting.words
    assert with_rule.endswith("0 hp, out") and without.endswith("dying")


def test_both_rules_meet_the_same_dice_to_the_end(catalog):
    versus = Versus(recorded(seed=3), catalog.ruleset("contested"))
    one, other = (by_turn(reel, Struck) for reel in versus.reels)
    shared = one.keys() & other.keys()
    assert len(shared) > 3
    assert all(faces(one[at].rolls, "attack") == faces(other[at].rolls, "attack") for at in shared)


def test_the_same_rules_make_the_same_fight_whoever_played_it():
    start = unplayed(["retiarius"], ["secutor"], as_written=False, control="a", tactics=())
    recording = played_on(start, at_random(3))
    versus = Versus(recording, recording.setup.rules)
    assert versus.parting is None
    assert versus.reels[1].recording == recording


def test_a_person_repeats_their_commands_until_they_give_out_and_the_computer_finishes(catalog):
    recording = played_on(unplayed(control="a"), lambda world: plain(world, world.actor))
    versus = Versus(recording, catalog.ruleset("armor-as-dr-pf", None, {"level_defense": True}))
    theirs, again = (by_turn(reel, Acted) for reel in versus.reels)
    assert versus.relieved == {0: max(round_ for round_, who in theirs if who == 0) + 1}
    assert all(again[at] == acted for at, acted in theirs.items() if at[1] == 0)
    assert versus.reels[1].end.ending


def test_a_bout_that_was_taken_over_is_compared_from_there(catalog):
    original = read_replay(FROZEN)
    versus = Versus(original, catalog.ruleset("classic"))
    other = versus.reels[1].recording
    assert other.turns[:45] == original.turns[:45]
    assert other.turns[45][0].seed == original.turns[45][0].seed
    assert decode(encode(other)) == other


def test_an_unfinished_bout_is_compared_as_far_as_it_went(catalog):
    recording = recorded(seed=3)
    versus = Versus(replace(recording, turns=recording.turns[:5]), catalog.ruleset("classic"))
    assert versus.reels[1].last == 5


@pytest.mark.parametrize("rules", ["contested", "wounds-vigor"])
def test_the_steps_show_every_turn_of_both_bouts_once(catalog, rules):
    versus = Versus(read_replay(example_replays()["three-a-side"]), catalog.ruleset(rules))
    steps = [versus.turns_at(step) for step in range(len(versus.steps))]
    for reel, turns in zip(versus.reels, zip(*steps, strict=True), strict=True):
        assert tuple(filter(None, turns)) == Reel(decode(encode(reel.recording))).turns


def test_rules_of_one_name_are_told_apart_by_a_switch(catalog):
    versus = Versus(recorded(), catalog.ruleset("drzhp", None, {"wear": False}))
    assert [title.rpartition(", ")[2] for title in versus.titles] == ["wear=true", "wear=false"]


def test_under_another_edition_a_fighter_has_that_books_numbers(catalog):
    other = catalog.ruleset("drzhp", "5e")
    before = recorded_rodricks(catalog)
    rerun = Versus(before, other).reels[1].recording
    taken = take_over(before, 2, (), other, seed=3)
    for recording in (rerun, taken):
        rodrick = Reel(decode(encode(recording))).end.fighter[0]
        assert (rodrick.combat_bonus, rodrick.armor.bonus) == (2, 6)


def recorded_rodricks(catalog):
    rules = catalog.ruleset()
    rodrick = catalog.fighter("rodrick", rules)
    setup = set_up([rodrick], [rodrick], rules, seed=1)
    match = Match(World(setup), seats_for(setup, "none"))
    return Recording(setup, match.seats, tuple(match.run()))


def test_what_has_changed_in_the_game_is_not_put_down_to_the_rule(catalog):
    setup = set_up([fighter()], [fighter()], catalog.ruleset(), 3)
    today = played_on(Recording(setup, ("expert", "plain")))
    assert not Versus(today, catalog.ruleset("classic")).refought
    older = read_replay(FROZEN.with_name("armor-save-v1.arena"))
    versus = Versus(older, older.setup.rules)
    assert versus.refought and versus.parting is None
