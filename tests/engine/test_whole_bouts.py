import os
import subprocess
import sys

import pytest

from arena.engine.apply import world_after
from arena.engine.setup import set_up
from arena.errors import Refusal
from arena.tactics.match import Match
from tests.bouts import match_of, play_soundly, random_match
from tests.sand import catalog, fighter

DIGEST = """
import hashlib, msgspec
from tests.bouts import random_match
bouts = [tuple(random_match(seed).run()) for seed in sorted(range(12), reverse={})]
print(sorted(hashlib.sha256(msgspec.json.encode(bout)).hexdigest() for bout in bouts))
"""


@pytest.mark.parametrize("name", catalog().ids("rulesets"))
def test_computer_bouts_are_sound_under_every_ruleset_and_edition(name):
    for edition in catalog().ids("editions"):
        match = random_match(sum(f"{name} {edition}".encode()), catalog().ruleset(name, edition))
        turns = play_soundly(match)
        assert vars(world_after(match.world.setup, turns).copy()) == vars(match.world.copy())


@pytest.mark.parametrize("seed", range(20))
def test_plain_gives_only_legal_commands(seed):
    world = random_match(seed).world
    play_soundly(Match(world, ("plain",) * len(world.side)))


@pytest.mark.parametrize("teams", [(20, 20), (1, 39), (39, 1)])
def test_forty_fighters_find_room_and_finish(teams):
    match = random_match(3, teams=teams)
    play_soundly(match)
    assert match.world.ending.winner


def test_a_forty_first_fighter_is_refused():
    with pytest.raises(Refusal, match="at most 40"):
        set_up([fighter()] * 21, [fighter()] * 20, catalog().ruleset(), 1)


def test_a_bout_that_nobody_can_win_is_a_draw_after_500_rounds():
    harmless = fighter(weapon="dagger", str=3, armor="full-plate")
    rules = catalog().ruleset("armor-as-dr-pf")
    match = match_of([harmless], [harmless], rules, 1, ("plain", "plain"))
    play_soundly(match)
    assert (match.world.ending.winner, match.world.ending.rounds) == (None, 500)


@pytest.mark.parametrize("seed", range(6))
def test_a_bout_resumed_from_any_turn_plays_on_as_it_would_have(seed):
    match = random_match(seed)
    turns = list(match.run())
    for done in range(len(turns)):
        resumed = Match(world_after(match.world.setup, turns[:done]), match.seats)
        assert next(resumed.run()) == turns[done]


def test_one_seed_gives_one_bout_in_any_process_whatever_was_played_before():
    def digest(hash_seed, backwards):
        command = [sys.executable, "-c", DIGEST.format(backwards)]
        return subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": hash_seed})

    assert digest("1", False) == digest("2", True)
