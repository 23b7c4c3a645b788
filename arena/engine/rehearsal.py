"""Playing a turn once for each way that it could go, on a copy of the world and with no luck."""

from itertools import pairwise

from arena.dice.notation import Pool
from arena.dice.rollers import Dice, OpenDice
from arena.engine.modifiers import Manner, Trial
from arena.engine.stage import Stage
from arena.engine.world import World
from arena.odds.tables import check_chance
from arena.rules.checks import Check
from arena.rules.strike import Blow

_WAY = "way"


class RehearsedDice(OpenDice):
    """Lends a rehearsal the dice that take every way. With none, it takes the first.

    What an action rolls for itself, such as healing, comes to its mean if it has more totals than
    are to be followed.
    """

    def __init__(self, dice: Dice | None, most_totals: int = 1) -> None:
        super().__init__()
        self._dice, self._most_totals = dice, most_totals

    def roll(self, purpose: str, sides: int) -> int:
        if purpose != _WAY:
            return self.total(purpose, Pool((sides,), 0))
        return self._dice.roll(purpose, sides) if self._dice else 1

    def total(self, purpose: str, pool: Pool) -> int:
        if self._dice and pool.highest - pool.lowest < self._most_totals:
            return self._dice.total(purpose, pool)
        return round(pool.mean)


class Rehearsal(Stage):
    """Run it under `odds.walk.chances` to take every way at each `fork`."""

    def __init__(self, world: World, dice: OpenDice) -> None:
        super().__init__(world.copy(), dice)

    def fork(self, ways: int) -> int:
        """Which of several ways this run takes, from 0."""
        return self.dice.roll(_WAY, ways) - 1

    def _try(self, who: int, target: int, manner: Manner) -> Blow:
        return Blow(self._swing(who, target, manner))


def telling_margins(trial: Trial) -> tuple[int, ...]:
    """One margin for each result that an action can tell apart, from the worst."""
    return (-1, 0, trial.great) if trial.great else (-1, 0)


def margin_chances(trial: Trial, check: Check) -> list[float]:
    """The chance of each of those results."""
    at_least = [1.0, *[check_chance(check, margin) for margin in telling_margins(trial)[1:]], 0.0]
    return [reached - passed for reached, passed in pairwise(at_least)]
