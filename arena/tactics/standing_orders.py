"""Orders that last: to fight on under the computer, or to ask for mercy until it is given.

They only choose commands. The seats stay as they were, so a save or a replay holds ordinary turns.
"""

from collections.abc import Iterable, Iterator
from typing import Literal

from arena.engine.actions import ACTIONS
from arena.engine.commands import Command
from arena.engine.events import Turn
from arena.engine.legality import compelled, objection
from arena.tactics.match import Match
from arena.tactics.roster import tactic_named
from arena.tactics.table import second_nature, table

Order = Literal["fight", "plead"]

PLEA = Command("yield")
_STAND_IN = tactic_named("expert")


class StandingOrders:
    """A fall is for a person to answer, and so is whatever the screen would ask about first."""

    def __init__(self) -> None:
        self.given: dict[int, Order] = {}
        # Whose plight has just ended an order to fight on, if anyone's has.
        self.recalled_for: int | None = None

    def give(self, order: Order, fighters: Iterable[int]) -> None:
        self.given |= dict.fromkeys(fighters, order)

    def cancel(self, fighters: Iterable[int]) -> None:
        for who in fighters:
            self.given.pop(who, None)

    def run(self, match: Match) -> Iterator[Turn]:
        """As `Match.run`, and the turns of those under orders too."""
        world = match.world
        while not world.ending:
            standing = list(world.at.values())
            command = self._command(match)
            turn = match.play(command) if command else next(match.run(), None)
            if turn is None:
                return
            self.note_falls(match, standing)
            yield turn

    def note_falls(self, match: Match, standing: Iterable[int]) -> None:
        """For after a turn, given those who stood before it."""
        for who in standing if self.given else ():
            if match.world.body[who].state != "standing":
                self._recall(match, who)

    def _command(self, match: Match) -> Command | None:
        world = match.world
        who = world.actor
        if who not in self.given or not world.round or compelled(world.conditions[who]):
            return None
        if self.given[who] == "plead" and not objection(world, who, PLEA):
            return PLEA
        if not match.awaits_person:
            return None
        stand_in = table if world.in_ranks else _STAND_IN
        command = second_nature(world, who) or stand_in(world, who)
        if ACTIONS[command.verb].question:
            self._recall(match, who)
            return None
        return command

    def _recall(self, match: Match, cause: int) -> None:
        side = match.world.side
        fighting = [who for who, order in self.given.items() if order == "fight"]
        if recalled := [who for who in fighting if side[who] == side[cause]]:
            self.cancel(recalled)
            self.recalled_for = cause
