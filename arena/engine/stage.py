"""What a system works with: the world to read, the dice to roll and a way to emit events."""

from arena.dice.rollers import OpenDice
from arena.engine.apply import apply
from arena.engine.events import Changed, Checked, Condition, Event, Turn
from arena.engine.world import World
from arena.rules.checks import Check, roll_check


class Stage:
    def __init__(self, world: World, dice: OpenDice) -> None:
        self.world = world
        self.dice = dice
        self._events: list[Event] = []

    def emit(self, event: Event) -> None:
        apply(self.world, event)
        self._events.append(event)

    def take_events(self) -> Turn:
        events = tuple(self._events)
        self._events.clear()
        return events

    def gain(self, who: int, *conditions: Condition) -> None:
        held = self.world.conditions[who]
        if gained := tuple([each for each in conditions if each not in held]):
            self.emit(Changed(who, gained))

    def lose(self, who: int, *conditions: Condition) -> None:
        held = self.world.conditions[who]
        if held and (lost := tuple([each for each in conditions if each in held])):
            self.emit(Changed(who, lost=lost))

    def check(self, who: int, other: int | None, check: Check) -> int:
        """Roll a check in the open. A margin of 0 or more passes."""
        margin = roll_check(check, self.dice)
        self.emit(Checked(who, other, check, self.dice.take_rolls(), margin >= 0))
        return margin
