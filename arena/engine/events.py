"""What happened. Events carry their results, so reading them needs no rules and no dice.

They are the replay format: any change but a new field with a default needs a new version.
"""

from typing import Literal

from arena.dice.rollers import Roll
from arena.engine.commands import Command
from arena.engine.components import Gift
from arena.engine.grid import Cell
from arena.engine.setup import Side
from arena.rules.body import Body
from arena.rules.book import Alarm
from arena.rules.checks import Check
from arena.rules.falling import Outcome, stands_by_the_soak
from arena.rules.fighter import Fighter
from arena.rules.morale import MoraleRoll
from arena.rules.recovery import Remedy
from arena.rules.ruleset import Ruleset
from arena.rules.specials import SappedScore
from arena.rules.strike import Blow
from arena.rules.swing import Reasons
from arena.value import Value

Rolls = tuple[Roll, ...]
WearCause = Literal["absorbed", "sundered", "soaked"]


class Happening(Value, frozen=True, tag_field="is", tag=str.lower):
    pass


class Ordered(Happening, frozen=True):
    """Initiative. The first rolls are one for each fighter; any more broke ties."""

    order: tuple[int, ...]
    bonuses: tuple[int, ...]
    rolls: Rolls


class Began(Happening, frozen=True):
    round: int
    who: int


class Acted(Happening, frozen=True):
    who: int
    command: Command


class Moved(Happening, frozen=True):
    who: int
    cell: Cell
    how: Literal["step", "run", "follow", "pushed", "swapped"] = "step"


class Struck(Happening, frozen=True):
    """One swing for harm. `how` names a `Manner`. With no attacker, it is a hazard."""

    attacker: int | None
    defender: int
    how: str
    reasons: Reasons
    rolls: Rolls
    blow: Blow
    outcome: Outcome

    @property
    def hit(self) -> bool:
        return self.blow.hit

    @property
    def kept_standing(self) -> bool:
        return stands_by_the_soak(self.blow, self.outcome.body) and not self.reasons.resistance


class Tried(Happening, frozen=True):
    """An attack roll that is not for harm."""

    attacker: int
    defender: int
    how: str
    reasons: Reasons
    rolls: Rolls
    hit: bool
    damage: int = 0


class Checked(Happening, frozen=True):
    """`who` makes a roll that is not an attack."""

    who: int
    other: int | None
    check: Check
    rolls: Rolls
    passed: bool


class Changed(Happening, frozen=True):
    """Conditions, by id."""

    who: int
    gained: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()


class WoundUp(Happening, frozen=True):
    who: int
    cells: tuple[Cell, ...]


class Reading(Value, frozen=True):
    reader: int
    check: Check
    rolls: Rolls
    passed: bool


class Intended(Happening, frozen=True):
    """A fighter has settled on their next turn, and foes try to read it."""

    who: int
    command: Command
    readings: tuple[Reading, ...]
    # Where it will fall, if it is bound to cells.
    cells: tuple[Cell, ...] = ()
    # What they had declared can no longer be done.
    afresh: bool = False


class Drawn(Happening, frozen=True):
    """What this fighter has declared is now meant for another."""

    who: int
    target: int


class Threw(Happening, frozen=True):
    """`missile` is its place among the fighter's missiles."""

    who: int
    target: int
    missile: int
    left: int
    # Where it came down, if that is not where the target stands.
    cell: Cell | None = None


class Dosed(Happening, frozen=True):
    who: int
    target: int
    remedy: Remedy


class Gripped(Happening, frozen=True):
    """The turns of paralysis that are left, if it is not for the rest of the bout."""

    who: int
    by: int
    turns: int | None
    rolls: Rolls = ()


class Sapped(Happening, frozen=True):
    """What poison has left of a score."""

    who: int
    score: SappedScore
    left: int
    rolls: Rolls


class Wavered(Happening, frozen=True):
    """Foes of one kind check morale."""

    kind: tuple[int, ...]
    alarms: tuple[Alarm, ...]
    roll: MoraleRoll
    rolls: Rolls
    held: bool


class Whiffed(Happening, frozen=True):
    """A blow fell on bare sand."""

    who: int
    how: str


class Worn(Happening, frozen=True):
    """The wear now on each piece."""

    who: int
    why: WearCause
    armor: int
    helmet: int


class Fared(Happening, frozen=True):
    """A change to a body that is not a swing. `why` is a verb, or a key of `BODY_CHANGES`."""

    who: int
    why: str
    body: Body
    by: int | None = None
    rolls: Rolls = ()
    exhaustion: int = 0
    # What was added to the rolls.
    bonus: int = 0


class Swayed(Happening, frozen=True):
    side: Side
    why: str
    change: int
    favour: int


class Granted(Happening, frozen=True):
    """The crowd has had its wish."""


class Tossed(Happening, frozen=True):
    """The crowd throws something on the sand, near this fighter."""

    who: int
    cell: Cell
    gift: Gift


class Gathered(Happening, frozen=True):
    """A fighter picks up what lies where they stand."""

    who: int
    gift: Gift


class Stalled(Happening, frozen=True):
    """How many turns this fighter has now kept the crowd waiting."""

    who: int
    turns: int


class TakenOver(Happening, frozen=True):
    """A replay is played on from here, with fresh dice and perhaps other rules."""

    rules: Ruleset
    seed: int
    bodies: tuple[Body, ...]
    # Only under another edition, whose book gives them other numbers.
    fighters: tuple[Fighter, ...] = ()


class Ended(Happening, frozen=True):
    winner: Side | None
    rounds: int


Event = (
    Ordered | Began | Acted | Moved | Struck | Tried | Checked | Changed | WoundUp | Intended
    | Threw | Whiffed | Worn | Fared | Swayed | Stalled | TakenOver | Ended
    | Dosed | Gripped | Sapped | Wavered | Granted | Tossed | Gathered | Drawn
)  # fmt: skip

# One command and all that followed it, up to the start of the next fighter's turn.
Turn = tuple[Event, ...]
