"""What `expert` rules out unweighed must be what it would have ruled out after weighing."""

import pytest

from arena.engine.actions import ACTIONS, HEAVY
from arena.engine.commands import Command
from arena.engine.grid import distance
from arena.engine.legality import action_objection, unbarred
from arena.tactics.watching import WatchedFoe, would_dodge
from tests.bouts import random_match
from tests.sand import Sand, fighter


def positions():
    for seed in range(25):
        match = random_match(seed)
        for _ in match.run():
            if not match.world.ending:
                yield match.world, match.world.actor


def test_a_wind_up_is_left_unweighed_only_if_it_would_fall_on_nobody():
    outrun = 0
    for world, who in positions():
        for foe in world.foes(who):
            watched = WatchedFoe(world, who, foe)
            for cell in (world.cell[who], *world.steps(who)):
                with world.stepped(who, cell):
                    blow = HEAVY.cells(world, who, foe)
                assert all(distance(cell, each) <= world.reach[who] for each in blow)
                if watched.outruns_a_blow(cell):
                    outrun += 1
                    assert would_dodge(world, who, foe, Command(HEAVY.verb, foe, cell))
    assert outrun > 100


def test_an_action_is_barred_only_if_there_is_an_objection_to_it():
    actions = tuple(ACTIONS.values())
    for world, who in positions():
        unopposed = [each for each in actions if not action_objection(world, who, each)]
        left = unbarred(world, who, actions)
        assert [each for each in left if not each.objection(world, who)] == unopposed


@pytest.mark.parametrize(("style", "dodges"), [("brute", False), ("duelist", True)])
def test_a_foe_who_is_at_a_comrade_dodges_only_if_that_is_their_way(style, dodges):
    sand = Sand("..... .aAb. .....", A=fighter(style=style))
    sand.declare("A", "strike", "b", "a", 20)
    assert would_dodge(sand.world, sand.id["a"], sand.id["A"], sand.command("heavy", "A")) == dodges
