"""What an action would do if it worked, and the chance that it does, found by rehearsing it."""

from arena.engine.bout import take_turn
from arena.engine.commands import Command
from arena.engine.legality import objection
from arena.engine.modifiers import Manner, Trial, check_of, swings
from arena.engine.rehearsal import Rehearsal, RehearsedDice
from arena.engine.world import World
from arena.odds.harm_so_far import hit_chance_of
from arena.odds.tables import check_chance
from arena.rules.hazards import Hazard


def chance_of(world: World, who: int, command: Command) -> float | None:
    """The chance that a legal command hits or works, if it takes a roll."""
    return None if objection(world, who, command) else Foresight(world, who, command).chance


class Foresight(Rehearsal):
    """A legal turn, played. The fighter's every roll just succeeds, and does no harm."""

    def __init__(self, world: World, who: int, command: Command) -> None:
        super().__init__(world, RehearsedDice(None))
        self._who = who
        # Of their first roll.
        self.chance: float | None = None
        self.suffered: list[tuple[int, Hazard]] = []
        # Whom they swing at, and with what.
        self.swung: list[tuple[int, Manner]] = []
        take_turn(self, who, command)

    def check(self, who: int, other: int | None, trial: Trial) -> int:
        if self.chance is None:
            passes = check_chance(check_of(self.world, trial, who, other))
            self.chance = passes if who == self._who else 1 - passes
        return 0 if who == self._who else -1

    def suffer(self, who: int, hazard: Hazard) -> None:
        self.suffered.append((who, hazard))

    def _swing(self, who: int, target: int, manner: Manner) -> bool:
        if self.chance is None:
            self.chance = hit_chance_of(swings(self.world, who, target, manner))
        if who == self._who:
            self.swung.append((target, manner))
        return who == self._who
