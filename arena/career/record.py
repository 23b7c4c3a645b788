"""A career as it stands. It is the save format: fields may be added with a default, and nothing
may be renamed."""

from typing import Annotated, Literal

from msgspec import Meta

from arena.career.programme import Programme, Venue
from arena.career.rack import Rack
from arena.career.tally import Tally
from arena.dice.rollers import Roll, SeededDice
from arena.engine.setup import Setup
from arena.rules.body import Body
from arena.rules.fighter import Fighter, Terms
from arena.rules.gear import Piece
from arena.rules.knacks import Trait
from arena.rules.ruleset import Ruleset
from arena.value import Value

Kind = Literal["duel", "team", "outnumbered", "beast", "champion", "rival", "sword"]
Outcome = Literal["won", "lost", "yielded", "drawn"]
Ending = Literal["freed", "died", "unfreed"]
# The stem of a file in the replays folder. Nothing else is accepted from a save.
ReplayId = Annotated[str, Meta(pattern=r"^[0-9a-z-]{0,64}\Z")]


class Games(Value, frozen=True):
    """A day on the calendar, with one bout for the player."""

    day: int
    venue: Annotated[int, Meta(ge=0)]
    bill: Literal["ordinary", "champion", "sword"] = "ordinary"


class Offer(Value, frozen=True):
    title: str
    kind: Kind
    foes: Annotated[tuple[Fighter, ...], Meta(min_length=1)]
    allies: tuple[Fighter, ...]
    purse: int
    laurels: int

    @property
    def leader(self) -> Fighter:
        return max(self.foes, key=lambda foe: foe.hp)


class Engagement(Value, frozen=True):
    """The bout in progress. Its turns are in its replay."""

    offer: Offer
    setup: Setup
    replay: ReplayId


class Job(Value, frozen=True):
    """A piece at the smithy, as it will be when it is done."""

    held: Rack
    smith: str
    ready: int
    # Whether it goes on as soon as it is back. At most one job for each slot does.
    was_worn: bool

    def __post_init__(self) -> None:
        if len(self.held.armor + self.held.helmet) != 1:
            raise ValueError("a job is one piece")

    @property
    def piece(self) -> Piece:
        return (*self.held.armor, *self.held.helmet)[0]


class Rival(Value, frozen=True):
    fighter: Fighter
    met_in: int
    beat_you: bool


class Gasp(Value, frozen=True):
    """One round of dying."""

    rolls: tuple[Roll, ...]
    body: Body


class Fate(Value, frozen=True):
    """How a fighter left the sand: as the bout ended, then each round until the surgeon came."""

    name: str
    body: Body
    wait: int
    gasps: tuple[Gasp, ...] = ()

    @property
    def dead(self) -> bool:
        return (self.gasps[-1].body if self.gasps else self.body).state == "dead"


class Result(Value, frozen=True):
    title: str
    foes: tuple[str, ...]
    outcome: Outcome
    rounds: int
    fate: Fate
    gold: Terms
    laurels: Terms
    tally: Tally
    replay: ReplayId
    injury: Trait | None = None
    finished: bool = False


class Aftermath(Value, frozen=True):
    """What is left to decide about the last result."""

    offer: Offer
    fates: tuple[Fate, ...]
    favour: int
    # What the crowd wants for a beaten foe, until the player has answered it.
    call: Literal["mercy", "death"] | None
    # The armor of the beaten, and the part of it that may be claimed now.
    arms: Rack
    spoils: Rack


class Expense(Value, frozen=True):
    on: Literal["smithy", "market", "surgeon", "trainer"]
    gold: int
    what: str


class Career(Value, frozen=True):
    fighter: Fighter
    school: str
    seed: int
    rules: Ruleset
    as_written: bool
    programme: Programme
    calendar: Annotated[tuple[Games, ...], Meta(min_length=1)]
    # The coming foe that gear and talents are measured against.
    yardstick: Fighter
    # Below 0, it is owed to the school.
    gold: int
    laurels: int = 0
    experience: int = 0
    talents_due: int = 0
    drilled_in: tuple[int, ...] = ()
    retainer: bool = False
    chest: Rack = Rack()
    stock: Rack = Rack()
    jobs: tuple[Job, ...] = ()
    offers: tuple[Offer, ...] = ()
    rivals: tuple[Rival, ...] = ()
    results: tuple[Result, ...] = ()
    expenses: tuple[Expense, ...] = ()
    engagement: Engagement | None = None
    aftermath: Aftermath | None = None
    ending: Ending | None = None

    def __post_init__(self) -> None:
        if max(games.venue for games in self.calendar) >= len(self.programme.venues):
            raise ValueError("the calendar goes to a venue that is not in the programme")
        if not bool(self.aftermath or self.ending) <= self.fought <= len(self.calendar):
            raise ValueError("the results do not fit the calendar")

    @property
    def fought(self) -> int:
        return len(self.results)

    @property
    def wins(self) -> int:
        return sum([result.outcome == "won" for result in self.results])

    @property
    def defeats(self) -> int:
        return sum([result.outcome in ("lost", "yielded") for result in self.results])

    @property
    def today(self) -> int:
        return self.calendar[self.fought - 1].day if self.results else 1

    @property
    def games(self) -> Games:
        """The next games or, when there are no more, the last."""
        return self.calendar[min(self.fought, len(self.calendar) - 1)]

    @property
    def venue(self) -> Venue:
        return self.programme.venues[self.games.venue]

    @property
    def length(self) -> int:
        """Bouts in the tour. The second try for the sword is not counted until it is needed."""
        first_try = sum([games.bill != "sword" for games in self.calendar]) + 1
        return max(first_try, self.fought + (not (self.ending or self.aftermath)))

    @property
    def next_bout(self) -> str:
        return f"{self.venue.name}, bout {min(self.fought + 1, self.length)} of {self.length}"

    def dice(self, matter: str) -> SeededDice:
        """Fresh for each games and matter, so that no choice shifts the luck of another."""
        return SeededDice(f"career {self.seed} {self.fought} {matter}")
