"""A career as it stands. It is the save format: fields may be added with a default, and any other
change needs a migration."""

from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from arena.career.member import LEAD, Member
from arena.career.programme import Programme, Venue
from arena.career.rack import Rack
from arena.career.results import Fate, ReplayId, Result
from arena.career.tally import Tally
from arena.dice.rollers import SeededDice
from arena.engine.setup import Setup
from arena.errors import Refusal
from arena.rules.fighter import Fighter
from arena.rules.gear import Piece
from arena.rules.ruleset import Ruleset
from arena.value import Value

OfferKind = Literal["duel", "team", "outnumbered", "beast", "champion", "rival", "sword"]
Payee = Literal["smithy", "market", "surgeon", "trainer", "recruits", "freedom"]
# Terms that an offer can carry.
Clause = Literal["no quarter", "parade", "stay out"]
Ending = Literal["freed", "died", "unfreed"]
# The numbers of the members who go in, in the order in which they enter.
Squad = tuple[int, ...]


class Games(Value, frozen=True):
    """A day on the calendar, with one bout for the player."""

    day: int
    venue: Annotated[int, Meta(ge=0)]
    bill: Literal["ordinary", "champion", "sword"] = "ordinary"
    # Known from the first day, so that the school can plan for them.
    clauses: tuple[Clause, ...] = ()


class Offer(Value, frozen=True):
    title: str
    kind: OfferKind
    foes: Annotated[tuple[Fighter, ...], Meta(min_length=1)]
    allies: tuple[Fighter, ...]
    purse: int
    laurels: int
    # How many of the troupe may go in.
    places: Annotated[int, Meta(ge=1)] = 1
    clause: Clause | None = None

    @property
    def leader(self) -> Fighter:
        return max(self.foes, key=lambda foe: foe.hp)


class Engagement(Value, frozen=True):
    """The bout in progress. Its turns are in its replay."""

    offer: Offer
    setup: Setup
    replay: ReplayId
    squad: Annotated[Squad, Meta(min_length=1)]


class Job(Value, frozen=True):
    """A piece at the smithy, as it will be when it is done."""

    held: Rack
    smith: str
    ready: int
    # The member who puts it on when it is back.
    wearer: int | None = None
    # It will be done by the next games, so the troupe has it already. The smith is still busy.
    delivered: bool = False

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
    # The comrade whom they killed.
    slew: str = ""


class Aftermath(Value, frozen=True):
    """What is left to decide about the last result."""

    offer: Offer
    fates: tuple[Fate, ...]
    # What the crowd wants for a beaten foe, until the player has answered it.
    call: Literal["mercy", "death"] | None
    # The gear of the beaten, and the part of it that may be claimed now.
    arms: Rack
    spoils: Rack


class Expense(Value, frozen=True):
    on: Payee
    gold: int
    what: str


class Career(Value, frozen=True):
    # The lead, who stays here even in death, and then the living comrades.
    troupe: Annotated[tuple[Member, ...], Meta(min_length=1)]
    seed: int
    rules: Ruleset
    as_written: bool
    programme: Programme
    calendar: Annotated[tuple[Games, ...], Meta(min_length=1)]
    # Below 0, it is owed to the school.
    gold: int
    laurels: int = 0
    buried: tuple[Member, ...] = ()
    # The comrades who were bought free, and left before the end.
    released: tuple[Member, ...] = ()
    # The computer commands all but the first of those who go in.
    delegates: bool = False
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
    # The comrades who were freed, beside the lead or before.
    freed: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if max(games.venue for games in self.calendar) >= len(self.programme.venues):
            raise ValueError("the calendar goes to a venue that is not in the programme")
        if not bool(self.aftermath or self.ending) <= self.fought <= len(self.calendar):
            raise ValueError("the results do not fit the calendar")
        numbers = [member.number for member in self.everyone]
        if self.lead.number != LEAD or numbers != list(range(len(numbers))):
            raise ValueError("the troupe is misnumbered")
        living = {member.number for member in self.troupe}
        if self.engagement and not living.issuperset(self.engagement.squad):
            raise ValueError("someone in the bout is not in the troupe")

    @property
    def lead(self) -> Member:
        return self.troupe[0]

    @property
    def everyone(self) -> list[Member]:
        """The living, the dead and the freed, in the order of joining."""
        return sorted(self.troupe + self.buried + self.released, key=lambda member: member.number)

    def member(self, number: int) -> Member:
        for member in self.troupe:
            if member.number == number:
                return member
        raise Refusal("They are not in the troupe.")

    def with_member(self, changed: Member) -> Self:
        troupe = [changed if each.number == changed.number else each for each in self.troupe]
        return replace(self, troupe=tuple(troupe))

    def with_fighter(self, number: int, fighter: Fighter) -> Self:
        return self.with_member(replace(self.member(number), fighter=fighter))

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
    def tally(self) -> Tally:
        return sum([result.tally for result in self.results], Tally())

    @property
    def today(self) -> int:
        return self.calendar[self.fought - 1].day if self.results else 1

    @property
    def games(self) -> Games:
        """The next games or, when there are no more, the last."""
        return self.calendar[min(self.fought, len(self.calendar) - 1)]

    @property
    def games_after(self) -> Games | None:
        """Those that follow the next, if the tour has any."""
        return next(iter(self.calendar[self.fought + 1 :]), None)

    @property
    def before_the_emperor(self) -> bool:
        """Whether the next games are the last before the sword."""
        after = self.games_after
        return self.games.bill != "sword" and after is not None and after.bill == "sword"

    @property
    def days_to_games(self) -> int:
        return self.games.day - self.today

    @property
    def venue(self) -> Venue:
        return self.programme.venues[self.games.venue]

    @property
    def length(self) -> int:
        """Bouts in the tour. The second try for the sword is not counted until it is needed."""
        first_try = sum([games.bill != "sword" for games in self.calendar]) + 1
        return max(first_try, self.fought if self.ending or self.aftermath else self.fought + 1)

    @property
    def next_bout(self) -> str:
        return f"{self.venue.name}, bout {min(self.fought + 1, self.length)} of {self.length}"

    def dice(self, matter: str) -> SeededDice:
        """Fresh for each games and matter, so that no choice shifts the luck of another."""
        return SeededDice(f"career {self.seed} {self.fought} {matter}")
