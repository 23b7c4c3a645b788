"""The chance beside an action, found by rehearsing it as far as its roll."""

from contextlib import suppress

from arena.dice.rollers import SeededDice
from arena.engine.bout import take_turn
from arena.engine.commands import Command
from arena.engine.legality import objection
from arena.engine.modifiers import Manner, Trial, check_of, swings
from arena.engine.rehearsal import Rehearsal
from arena.engine.world import World
from arena.odds.harm_so_far import hit_chance_of
from arena.odds.tables import check_chance
from arena.rules.hazards import Hazard


class _Curtain(Exception):
    """The rehearsal has shown what it was for."""


def chance_of(world: World, who: int, command: Command) -> float | None:
    """The chance that a legal command hits or works, if it takes a roll."""
    if objection(world, who, command):
        return None
    stage = _UpToTheRoll(world, SeededDice("foresight"))
    with suppress(_Curtain):
        take_turn(stage, who, command)
    return stage.chance


class _UpToTheRoll(Rehearsal):
    chance: float | None = None

    def check(self, who: int, other: int | None, trial: Trial) -> int:
        passes = check_chance(check_of(self.world, trial, who, other))
        self.chance = passes if who == self.world.actor else 1 - passes
        raise _Curtain

    def suffer(self, who: int, hazard: Hazard) -> None:
        raise _Curtain

    def _swing(self, who: int, target: int, manner: Manner) -> bool:
        self.chance = hit_chance_of(swings(self.world, who, target, manner))
        raise _Curtain
