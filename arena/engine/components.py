"""Components that only some entities have. A system asks for one kind: `world[WindUp]`.

Any class will do as a kind, such as `Intended` on a fighter or `Hazard` on the ground.
"""

from typing import Literal

from arena.engine.commands import WAIT, Command
from arena.engine.conditions import Condition
from arena.engine.grid import Cell
from arena.value import Value


class Exhaustion(int):
    """Comes off every roll."""


class Stalling(int):
    """Turns for which this fighter has kept the crowd waiting."""


class Soaked(int):
    """Points that will be wear when the bout ends."""


class Whiffs(int):
    """Blows that have fallen on bare sand."""


class FellIn(int):
    """The round of this fighter's last fall."""


class WindUp(tuple[Cell, ...]):
    """The cells on which a blow will fall."""


class Quiver(tuple[int, ...]):
    """How many are left of each of the fighter's missiles."""


class Countdown(tuple[tuple[Condition, int], ...]):
    """Each condition that has a duration, and the turns left of it."""


class Reputation(Value, frozen=True):
    """What the stands have seen of a fighter."""

    last: Command = WAIT
    verbs: frozenset[str] = frozenset()
    # Whether they have ever stepped with a foe beside them. None until they have had the chance.
    footwork: bool | None = None
    # With no footwork, they have even attacked from beside a hazard, or from too close.
    heedless: bool = False


UNTRIED = Reputation()


class Blood(int):
    """Points of harm taken on this cell."""


class SpentMissile(str):
    """The name of what lies where it fell."""


GiftKind = Literal["coins", "wine", "wreath"]


class Gift(Value, frozen=True):
    """Thrown by the crowd. It is raked away as its last round ends."""

    kind: GiftKind
    gold: int
    last_round: int


class Tributes(tuple[Gift, ...]):
    """What has been thrown to this fighter."""


class Winnings(tuple[Gift, ...]):
    """What this fighter has picked up."""


class Grip(Value, frozen=True):
    """Who paralysed this fighter, and for how many more turns, if it is not for good."""

    by: int
    turns: int | None


class Remedies(Value, frozen=True):
    """What is left, once any has been used."""

    spells: int
    potions: int


class Alarms(tuple[str, ...]):
    """The reasons for which this fighter has checked morale."""
