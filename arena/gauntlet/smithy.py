"""What a party pays to have armor mended during days of rest."""

from collections.abc import Iterable
from fractions import Fraction

from arena.career.programme import Smith, Speed
from arena.catalog.catalog import Catalog
from arena.rules.gear import Piece
from arena.rules.wear import repair_cost
from arena.value import Value


class Rate(Value, frozen=True):
    """One smith at one speed."""

    smith: str
    speed: str
    days: int
    fraction: Fraction
    hurry: Fraction

    def bill(self, piece: Piece) -> int:
        return repair_cost(piece, self.fraction, self.hurry)


def smiths_rates(catalog: Catalog) -> tuple[Rate, ...]:
    # A smith's days are listed from the slowest speed.
    speeds = sorted(catalog.whole_set("speeds", Speed), key=lambda speed: Fraction(speed.hurry))
    return tuple(
        Rate(
            smith.name,
            speed.name,
            smith.days[min(place, len(smith.days) - 1)],
            Fraction(smith.fraction),
            Fraction(speed.hurry),
        )
        for smith in catalog.records("smiths", Smith)
        for place, speed in enumerate(speeds)
    )


def in_time(rates: Iterable[Rate], days: int) -> list[Rate]:
    """Those that finish within so many days, from the cheapest."""
    return sorted([it for it in rates if it.days <= days], key=lambda it: it.fraction * it.hurry)
