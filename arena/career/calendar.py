"""The tour: when and where the games are, and getting ready for each."""

from msgspec.structs import replace

from arena.career.market import draw_stock
from arena.career.offers import draw_offers
from arena.career.programme import Programme
from arena.career.record import Career, Clause, Games
from arena.career.smithy import collect
from arena.dice.rollers import SeededDice

# The days from one games to the next. Their spread is what makes each smith, and the surgeon,
# worth a visit.
_GAPS = (2, 3, 4, 5, 6)
_JOURNEYS = (6, 7, 8, 10)
# Before the sword the surgeon has time to heal any wound, so that no bout is worth throwing.
_LAST_DAYS = (5, 6, 7)
# Dealt like cards, so that every tour has as many of each.
_CLAUSES: tuple[tuple[Clause, ...], ...] = (
    ("parade",),
    ("no quarter",),
    ("parade", "no quarter"),
    ("stay out", "parade"),
    ("stay out", "no quarter"),
)


def draw_calendar(programme: Programme, seed: int) -> tuple[Games, ...]:
    dice = SeededDice(f"career {seed} calendar")
    calendar: list[Games] = []

    def after(gaps: tuple[int, ...]) -> int:
        return calendar[-1].day + gaps[dice.roll("days", len(gaps)) - 1] if calendar else 1

    # The first games has plain terms.
    deck = [(), *dice.lots(_CLAUSES, len(_CLAUSES))]
    for place, venue in enumerate(programme.venues):
        for number in range(1, venue.games + 1):
            day = after(_JOURNEYS if number == 1 else _GAPS)
            deck = deck or dice.lots(_CLAUSES, len(_CLAUSES))
            last = number == venue.games
            calendar.append(Games(day, place, "champion" if last else "ordinary", deck.pop(0)))
    # One who loses the bout for the wooden sword, and lives, is given it again, and time to mend.
    for gaps in (_LAST_DAYS, _JOURNEYS):
        calendar.append(Games(after(gaps), calendar[-1].venue, "sword", ("parade",)))
    return tuple(calendar)


def open_games(career: Career) -> Career:
    """Bring home what the smiths will have done, post the offers, and stock the market."""
    career = collect(career)
    return replace(career, offers=draw_offers(career), stock=draw_stock(career))


def bouts_before_the_sword(career: Career) -> int:
    return sum([games.bill != "sword" for games in career.calendar[career.fought :]])
