"""Repairs. Each smith works on one piece at a time, and keeps it until it is done."""

from fractions import Fraction
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from arena.career.armory import Holding, cover_the_bare, holdings, part_with, receive
from arena.career.programme import Smith, Speed
from arena.career.purse import pay
from arena.career.rack import Rack, slot_of
from arena.career.record import Career, Job
from arena.errors import Refusal
from arena.rules.gear import Piece
from arena.rules.ruleset import Ruleset
from arena.rules.wear import repair_cost

P = TypeVar("P", bound=Piece)


class Dent(NamedTuple):
    piece: Piece
    holder: int | None = None


class Quote(NamedTuple):
    dent: Dent
    smith: Smith
    speed: Speed
    cost: int
    # The day on which it would be done, after any work that the smith has in hand.
    ready: int
    # The bouts that would be fought without the piece.
    misses: int


def damaged(career: Career) -> list[Dent]:
    return [
        Dent(gear, holder)
        for gear, holder in holdings(career)
        if isinstance(gear, Piece) and gear.wear
    ]


def is_telling(piece: Piece, rules: Ruleset) -> bool:
    """Whether its wear has cost it something, or soon will."""
    if rules.drzhp and piece.drzhp < piece.bonus:
        return True
    return 3 * piece.wear >= piece.durability


def mended(piece: P) -> P:
    return replace(piece, wear=0)


def away(career: Career) -> list[Job]:
    """The pieces that will miss the next games."""
    return [job for job in career.jobs if not job.delivered]


def free_on(career: Career, smith: Smith) -> int:
    return max([career.today, *[job.ready for job in career.jobs if job.smith == smith.name]])


def quotes(career: Career, dent: Dent) -> list[Quote]:
    """By smith, then by speed."""
    found = []
    for smith in career.programme.smiths:
        start = free_on(career, smith)
        for place, speed in enumerate(career.programme.speeds):
            ready = start + smith.days[min(place, len(smith.days) - 1)]
            cost = repair_cost(dent.piece, Fraction(smith.fraction), Fraction(speed.hurry))
            misses = sum([games.day < ready for games in career.calendar[career.fought :]])
            found.append(Quote(dent, smith, speed, cost, ready, misses))
    return found


def useful_quotes(career: Career, dent: Dent) -> list[Quote]:
    """Without work that would outlast the tour, or haste that would gain nothing."""
    left = len(career.calendar) - career.fought
    timely = [quote for quote in quotes(career, dent) if quote.misses < left]
    found: dict[tuple[Smith, int, bool], Quote] = {}
    for quote in timely:
        # Haste can also leave the smith time for a second piece before the games.
        time_for_more = quote.ready + min(quote.smith.days) <= career.games.day
        worth_haste = time_for_more and len(damaged(career)) > 1
        found.setdefault((quote.smith, quote.misses, worth_haste), quote)
    return list(found.values())


def order_repair(career: Career, quote: Quote, wearer: int | None = None) -> Career:
    """The bill is paid now. While a piece is away, a spare from the chest stands in for it.

    It goes back to whoever had it or, if it came from the chest, to `wearer`.
    """
    piece, holder = quote.dent
    if not piece.wear:
        raise Refusal(f"The {piece.name} is sound.")
    if quote not in quotes(career, quote.dent):
        raise Refusal(f"{quote.smith.name} has taken on other work since.")
    career = pay(career, "smithy", quote.cost, f"{quote.smith.id} {quote.speed.id}")
    job = Job(
        Rack().plus(mended(piece)),
        quote.smith.name,
        quote.ready,
        wearer if holder is None else holder,
    )
    return collect(replace(part_with(career, Holding(piece, holder)), jobs=(*career.jobs, job)))


def mend_in_time(career: Career) -> Career:
    """Each piece in use, the most worn first, by the cheapest who can have it back in time."""
    in_use = [dent for dent in damaged(career) if dent.holder is not None]
    for dent in sorted(in_use, key=lambda dent: -dent.piece.wear):
        timely = [each for each in quotes(career, dent) if not each.misses]
        cheapest = min(timely, key=lambda quote: quote.cost, default=None)
        if cheapest and cheapest.cost <= career.gold:
            career = order_repair(career, cheapest)
    return career


def collect(career: Career, by: int | None = None) -> Career:
    """Take home what will be done by a day or by the next games, and forget finished work."""
    jobs = []
    for job in career.jobs:
        due = job.ready <= (by or career.games.day)
        if due and not job.delivered:
            career = receive(career, job.piece, _wearer(career, job))
        if job.ready > career.today:
            jobs.append(replace(job, delivered=due))
    return cover_the_bare(replace(career, jobs=tuple(jobs)))


def _wearer(career: Career, job: Job) -> int | None:
    """Whoever it is meant for, unless they have died or come by something better."""
    for member in career.troupe:
        wearing: Piece | None = getattr(member.fighter, slot_of(job.piece))
        if member.number == job.wearer and (wearing is None or wearing.drzhp <= job.piece.drzhp):
            return member.number
    return None
