"""What an action works with: the world to read, a way to emit events, and chance.

An action never rolls for itself. It asks the stage, which in play rolls the dice and in a
rehearsal takes each way that they could fall. So what is foreseen is what is played.
"""

from abc import ABC, abstractmethod
from functools import lru_cache

from arena.dice.rollers import OpenDice
from arena.engine.apply import EFFECTS
from arena.engine.conditions import Condition, Held, Moment, in_order
from arena.engine.events import Changed, Event, Turn, WearCause, Worn
from arena.engine.modifiers import Manner, Trial
from arena.engine.world import World
from arena.rules.fighter import Fighter
from arena.rules.hazards import Hazard
from arena.rules.morale import MoraleRoll
from arena.rules.strike import Blow


class Stage(ABC):
    def __init__(self, world: World, dice: OpenDice) -> None:
        self.world = world
        self.dice = dice
        # Those that have not been taken yet.
        self.events: list[Event] = []
        # Whether one of side B has been hit since morale was last checked.
        self.foe_hurt = False

    @abstractmethod
    def check(self, who: int, other: int | None, trial: Trial) -> int:
        """The margin of a roll. 0 or more passes."""

    @abstractmethod
    def suffer(self, who: int, hazard: Hazard) -> None: ...

    @abstractmethod
    def _swing(self, who: int, target: int, manner: Manner) -> bool: ...

    @abstractmethod
    def _try(self, who: int, target: int, manner: Manner) -> Blow: ...

    def holds(self, roll: MoraleRoll) -> bool:
        return roll.holds(self.dice)

    def attack(self, who: int, target: int, manner: Manner) -> bool:
        """Swing until the attacks run out or the target falls. True if any hit."""
        hit = self._swing(who, target, manner)
        if self.world.conditions[who] or self.world.conditions[target]:
            self._spend_edges(who, target, hit)
        return hit

    def attempt(self, who: int, target: int, manner: Manner) -> Blow:
        """An attack whose blow is not landed: it is for something other than harm."""
        blow = self._try(who, target, manner)
        self._spend_edges(who, target, blow.hit)
        return blow

    def _spend_edges(self, who: int, target: int, hit: bool) -> None:
        if hit:
            self.end(who, "hit")
            self.end(target, "attacked", "hit")
        else:
            self.end(target, "attacked")

    def emit(self, event: Event) -> None:
        EFFECTS[type(event)](self.world, event)
        self.events.append(event)

    def take_events(self) -> Turn:
        events, self.events = self.events, []
        return tuple(events)

    def gain(self, who: int, *conditions: Condition) -> None:
        held = self.world.conditions[who]
        if gained := [each.id for each in conditions if each not in held]:
            self.emit(Changed(who, tuple(gained)))

    def lose(self, who: int, *conditions: Condition) -> None:
        held = self.world.conditions[who]
        if lost := [each.id for each in conditions if each in held]:
            self.emit(Changed(who, lost=tuple(lost)))

    def wear(self, who: int, after: Fighter, why: WearCause) -> None:
        """Leave their armor as damaged as it is on `after`."""
        if after != self.world.fighter[who]:
            armor, helmet = after.armor, after.helmet
            self.emit(Worn(who, why, armor.wear if armor else 0, helmet.wear if helmet else 0))

    def end(self, who: int, *moments: Moment) -> None:
        """Lose whatever lasts until one of these."""
        held = self.world.conditions[who]
        if held and (ending := _ending(held, moments)):
            self.emit(Changed(who, lost=ending))


@lru_cache(maxsize=1024)
def _ending(held: Held, moments: tuple[Moment, ...]) -> tuple[str, ...]:
    return tuple([each.id for each in in_order(held) if set(moments) & set(each.until)])
