"""Playing a turn once for each way that it could go, on a copy of the world and with no luck."""

from itertools import pairwise

from arena.dice.rollers import OpenDice
from arena.engine.modifiers import Manner, Trial
from arena.engine.stage import Stage
from arena.engine.world import World
from arena.odds.tables import check_chance
from arena.rules.checks import Check
from arena.rules.strike import Blow


class Rehearsal(Stage):
    """Run it under `odds.walk.chances` to take every way at each `fork`."""

    def __init__(self, world: World, dice: OpenDice) -> None:
        super().__init__(world.copy(), dice)

    def fork(self, ways: int) -> int:
        """Which of several ways this run takes, from 0."""
        return self.dice.roll("way", ways) - 1

    def _try(self, who: int, target: int, manner: Manner) -> Blow:
        return Blow(self._swing(who, target, manner))


def telling_margins(trial: Trial) -> tuple[int, ...]:
    """One margin for each result that an action can tell apart, from the worst."""
    return (-1, 0, trial.great) if trial.great else (-1, 0)


def margin_chances(trial: Trial, check: Check) -> list[float]:
    """The chance of each of those results."""
    at_least = [1.0, *[check_chance(check, margin) for margin in telling_margins(trial)[1:]], 0.0]
    return [reached - passed for reached, passed in pairwise(at_least)]
