"""Recorded bouts for the tests of replays."""

import random
from pathlib import Path

from msgspec.structs import replace

from arena.catalog.catalog import Catalog
from arena.engine.actions import ACTIONS
from arena.engine.apply import world_after
from arena.engine.commands import Command, step_or_stay
from arena.engine.grid import neighbours
from arena.engine.legality import objection
from arena.engine.setup import set_up
from arena.replay.recording import Recording
from arena.tactics.match import Match, seats_for

# Written by version 1, with every kind of event in it. It is never to be made again.
FROZEN = Path(__file__).parent / "fixtures" / "replay-v1.arena"
# The same for version 2.
FROZEN_2 = FROZEN.with_name("replay-v2.arena")
AWKWARD_NAMES = ("<b>Rex</b>", "</script>", "[/", "Zoë 剣")


def unplayed(a=("rodrick",), b=("rodrick",), rules="drzhp", edition=None, seed=1, **options):
    """Plain fighters under the authors' rules alone, so that no tuning changes the bout."""
    catalog = Catalog()
    ruleset = catalog.ruleset(rules, edition)
    teams = [[catalog.fighter(name, ruleset) for name in team] for team in (a, b)]
    control, tactics = options.pop("control", "none"), options.pop("tactics", ("plain", "plain"))
    setup = set_up(*teams, ruleset, seed, **{"as_written": True} | options)
    return Recording(setup, seats_for(setup, control, tactics))


def played_on(recording, choose=None, most=10_000):
    """People's commands come from `choose(world)`."""
    match = Match(world_after(recording.setup, recording.turns), recording.seats)
    turns = list(recording.turns)
    while not match.world.ending and len(turns) < most:
        turns.append(match.play(choose(match.world)) if match.awaits_person else next(match.run()))
    return replace(recording, turns=tuple(turns))


def recorded(*teams, **options):
    return played_on(unplayed(*teams, **options))


def legal_commands(world, who, action):
    if action.at == "cell":
        commands = map(step_or_stay, neighbours(world.cell[who]))
    else:
        commands = [Command(action.verb, it) for it in (world.side if action.aimed else [None])]
    return [command for command in commands if not objection(world, who, command)]


def at_random(seed):
    """A player who does anything that is legal, but seldom yields."""
    luck = random.Random(seed)

    def choose(world):
        commands = [
            it for each in ACTIONS.values() for it in legal_commands(world, world.actor, each)
        ]
        weights = [{"yield": 0.02, "step": 0.3}.get(each.verb, 1) for each in commands]
        return luck.choices(commands, weights)[0]

    return choose


def with_a_save():
    """Rodrick against his double, ending on a blow that the chain absorbs whole."""
    for seed in range(100):
        recording = recorded(seed=seed)
        outcome = next(event.outcome for event in recording.turns[-1] if hasattr(event, "outcome"))
        if outcome.caught and outcome.absorbed:
            return recording
    raise AssertionError("no seed gave an armor save")


def crowded(rules="contested", seed=3, most=10_000):
    """Eight a side, with manoeuvres, hazards, and beasts whose turns outgrow the log."""
    a = ["rodrick", "thraex", "retiarius", "veteran", "dimachaerus", "tiro", "tiro", "huntress"]
    b = ["brixa", "murmillo", "lion", "secutor", "tiger", "bear", "hoplomachus", "flamma"]
    start = unplayed(a, b, rules, seed=seed, as_written=False, tactics=("expert", "plain"))
    return played_on(start, most=most)


def cut_short(recording, turns):
    return replace(recording, turns=recording.turns[:turns])


def awkwardly_named():
    recording = recorded(["rodrick"] * 2, ["rodrick"] * 2)
    entrants = tuple(
        replace(each, fighter=replace(each.fighter, name=name))
        for each, name in zip(recording.setup.entrants, AWKWARD_NAMES, strict=True)
    )
    return replace(recording, setup=replace(recording.setup, entrants=entrants))
