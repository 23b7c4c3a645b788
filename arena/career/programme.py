"""The content that a career is played from. A save keeps its own copy, and needs no other file."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from arena.career.rack import Rack
from arena.career.schools import raw_comrade, schools
from arena.catalog.problems import blaming
from arena.engine.layout import FEATURES
from arena.errors import Refusal, quote, suggest
from arena.rules.fighter import Fighter
from arena.rules.gear import Armor, Helmet, Price, Shield, Weapon
from arena.rules.knacks import Trait
from arena.rules.ruleset import Ruleset
from arena.tactics.roster import own_tactic
from arena.value import Value

if TYPE_CHECKING:
    from arena.catalog.catalog import Catalog

Days = Annotated[int, Meta(ge=1, le=100)]
Laurels = Annotated[int, Meta(ge=0, le=1000)]

TROUPE = 3
MOST_A_SIDE = 8
_RATIO = re.compile(r"[0-9]{1,4}(/[1-9][0-9]{0,3}|\.[0-9]{1,4})?")


class Card(Value, frozen=True):
    """A bout that a venue can put on. Fighters are given by id."""

    name: str
    foes: Annotated[tuple[str, ...], Meta(min_length=1, max_length=8)]
    allies: Annotated[tuple[str, ...], Meta(max_length=7)] = ()
    laurels: Annotated[int, Meta(ge=1, le=9)] = 1
    # How many of the troupe may go in.
    places: Annotated[int, Meta(ge=1, le=TROUPE)] = 1

    def __post_init__(self) -> None:
        if self.places + len(self.allies) > MOST_A_SIDE:
            raise ValueError(f"places and allies come to more than {MOST_A_SIDE}")


class Finale(Card, frozen=True, kw_only=True):
    """Terms for the bout for the wooden sword."""

    id: str
    needs: Laurels
    # Each laurel beyond `needs` wounds the last foe, who would have nothing left at so many.
    until: Laurels | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.until is not None and self.until <= self.needs:
            raise ValueError("until must be more than needs")


class Venue(Value, frozen=True):
    id: str
    name: str
    stage: int
    games: Annotated[int, Meta(ge=1, le=20)]
    purse: Price
    wares: Price
    surgeon: Annotated[int, Meta(ge=0, le=50)]
    champion: Card
    cards: Annotated[tuple[Card, ...], Meta(min_length=1, max_length=100)]
    features: tuple[str, ...] = ()
    about: str = ""

    def __post_init__(self) -> None:
        for feature in self.features:
            if feature not in FEATURES:
                raise ValueError(f"unknown feature {quote(feature)}.{suggest(feature, FEATURES)}")


class Smith(Value, frozen=True):
    id: str
    name: str
    fraction: str
    # One for each speed, from the slowest. The last stands for any speeds beyond it.
    days: Annotated[tuple[Days, ...], Meta(min_length=1)]
    about: str = ""

    def __post_init__(self) -> None:
        _check_ratio("fraction", self.fraction)


class Speed(Value, frozen=True):
    id: str
    name: str
    hurry: str

    def __post_init__(self) -> None:
        _check_ratio("hurry", self.hurry)


class Programme(Value, frozen=True):
    venues: Annotated[tuple[Venue, ...], Meta(min_length=1)]
    # From the best terms to the worst.
    finales: Annotated[tuple[Finale, ...], Meta(min_length=1)]
    cast: tuple[tuple[str, Fighter], ...]
    wares: Rack
    talents: tuple[Trait, ...]
    injuries: tuple[Trait, ...]
    smiths: Annotated[tuple[Smith, ...], Meta(min_length=1)]
    speeds: Annotated[tuple[Speed, ...], Meta(min_length=1)]
    # A raw comrade of each type, and the traits that one may have. With none, the lead is alone.
    comrades: tuple[Fighter, ...] = ()
    quirks: tuple[Trait, ...] = ()

    def __post_init__(self) -> None:
        if _billed(self.venues, self.finales).keys() - dict(self.cast):
            raise ValueError("a card names a fighter who is not in the cast")

    def fighters(self, ids: Iterable[str]) -> tuple[Fighter, ...]:
        return tuple(map(dict(self.cast).__getitem__, ids))


def gather(catalog: Catalog, rules: Ruleset) -> Programme:
    """Everything that a career will need, with each reference followed."""
    venues = sorted(catalog.whole_set("venues", Venue), key=lambda venue: venue.stage)
    finales = sorted(catalog.whole_set("finales", Finale), key=lambda finale: -finale.needs)
    cast = []
    for id_, card in _billed(venues, finales).items():
        with blaming(f"the card {quote(card.name)}"):
            fighter = catalog.gladiator(id_, rules)
            # An unknown style is refused now, and not half-way through a career.
            own_tactic(fighter)
            cast.append((id_, fighter))
    return Programme(
        venues=tuple(venues),
        finales=tuple(finales),
        cast=tuple(cast),
        wares=Rack(
            tuple(catalog.records("armor", Armor)),
            tuple(catalog.records("helmets", Helmet)),
            tuple(catalog.records("shields", Shield)),
            tuple(catalog.records("weapons", Weapon)),
        ),
        talents=tuple([each for each in catalog.records("talents", Trait) if not each.innate]),
        injuries=tuple(catalog.records("injuries", Trait)),
        smiths=tuple(
            sorted(catalog.whole_set("smiths", Smith), key=lambda s: Fraction(s.fraction))
        ),
        speeds=tuple(sorted(catalog.whole_set("speeds", Speed), key=lambda s: Fraction(s.hurry))),
        comrades=tuple(_comrades(catalog, rules)),
        quirks=tuple(catalog.records("quirks", Trait)),
    )


def _comrades(catalog: Catalog, rules: Ruleset) -> Iterator[Fighter]:
    for school in schools(catalog):
        # A type that is broken is refused when it is chosen, and spoils no other's career.
        with suppress(Refusal):
            yield raw_comrade(catalog, school, rules)


def _billed(venues: Iterable[Venue], finales: Iterable[Finale]) -> dict[str, Card]:
    """Each fighter's id, and a card that names it."""
    cards = [*[card for venue in venues for card in (*venue.cards, venue.champion)], *finales]
    return {id_: card for card in cards for id_ in card.foes + card.allies}


def _check_ratio(key: str, text: str) -> None:
    if not _RATIO.fullmatch(text):
        raise ValueError(f'{key} must be a number such as "1/5" or "1.5", not {quote(text)}')
