"""How the steward arms the troupe: who wears what, and what is worth buying or mending."""

from math import log
from typing import NamedTuple

from arena.career import armory, market, smithy
from arena.career.armory import Holding
from arena.career.clauses import BEFORE_THE_EMPEROR, is_mail, shines
from arena.career.freedom import would_free
from arena.career.member import LEAD
from arena.career.prospects import CRAFT, mean_harm
from arena.career.rack import slot_of, with_gear
from arena.career.record import Career, Squad
from arena.career.smithy import Dent, Quote
from arena.rules.armor import drzhp
from arena.rules.fighter import Fighter
from arena.rules.gear import Armor, Gear, Piece

# What a point of DRZhp adds to `worth`, up to as many as a blow is likely to need.
_CATCH, _ENOUGH_DRZHP = 0.08, 9
# What a point of wear on armor that soaks takes from it, for the die that will shrink sooner.
_FRAYING = 0.002
# The least gain in `worth` for which a venue's purse is paid.
_THRIFT = 0.08
# A piece that misses a bout is worth this much less for it.
_ABSENCE = 0.35
# What a likely laurel in a parade is worth.
_PARADE = 0.08


def worth(career: Career, fighter: Fighter) -> float:
    """The log of a fighter's strength against a foe of the next games, and something for safety."""
    foe = career.offers[len(career.offers) // 2].leader
    lasts = fighter.hp / mean_harm(career, foe, fighter)
    strength = lasts * (mean_harm(career, fighter, foe) + CRAFT)
    safety = _CATCH * min(_ENOUGH_DRZHP, drzhp(fighter, career.rules))
    if fighter.armor and career.rules.soaks:
        safety -= _FRAYING * fighter.armor.wear
    return log(strength) + safety


def dress(career: Career, squad: Squad) -> Career:
    """Each in turn takes the best that those before have left. Weapons are not passed round."""
    for place, number in enumerate(squad):
        for slot in ("weapon", "armor", "helmet", "shield"):
            free = [
                holding
                for holding in armory.holdings(career)
                if slot_of(holding.gear) == slot and holding.holder not in squad[: place + 1]
                if holding.holder is None or isinstance(holding.gear, Piece)
            ]
            gains = {holding: _gain(career, number, holding.gear) for holding in free}
            best = max(gains, key=gains.__getitem__, default=None)
            if best and gains[best] > 0:
                career = armory.hand(career, best, number)
    return career


class Outfitter(NamedTuple):
    """With a `smith` or a `speed`, no other is used."""

    repairs: bool = True
    smith: str | None = None
    speed: str | None = None

    def mend(self, career: Career) -> Career:
        """The piece that gains most first, by whichever quote gains most for its price."""
        for dent in sorted(smithy.damaged(career), key=lambda each: -_mending(career, each)):
            if dent not in smithy.damaged(career):
                continue
            quotes = [each for each in self._quotes(career, dent) if each.cost <= career.gold]
            gains = {quote: _net_gain(career, quote) for quote in quotes}
            best = max(gains, key=gains.__getitem__, default=None)
            if best and gains[best] > 0:
                career = smithy.order_repair(career, best)
        return career

    def shop(self, career: Career) -> Career:
        """The best bargain, until none is left. Broken armor is bought only to be mended."""
        while True:
            gains = {
                (gear, member.number): self._bargain(career, gear, member.number)
                for gear in career.stock.items
                for member in career.troupe
            }
            best = max(gains, key=gains.__getitem__, default=None)
            if best is None or gains[best] <= 0:
                return career
            gear, number = best
            broken = isinstance(gear, Piece) and gear.wear
            career = self.mend(market.buy(career, gear, None if broken else number))
            career = dress(career, tuple([member.number for member in career.troupe]))

    def _quotes(self, career: Career, dent: Dent) -> list[Quote]:
        return [
            quote
            for quote in (smithy.quotes(career, dent) if self.repairs else ())
            if self.smith in (None, quote.smith.id) and self.speed in (None, quote.speed.id)
        ]

    def _bargain(self, career: Career, gear: Gear, number: int) -> float:
        price = market.asking_price(gear)
        if price > career.gold:
            return 0.0
        if not (isinstance(gear, Piece) and gear.wear):
            return _gain(career, number, gear) - _dearness(career, price)
        if any(isinstance(job.piece, Armor) for job in smithy.away(career)):
            return 0.0
        gains = [
            _net_gain(career, quote) - _dearness(career, price)
            for quote in self._quotes(career, Dent(gear))
            if price + quote.cost <= career.gold
        ]
        return max(gains, default=0.0)


def clear_chest(career: Career) -> Career:
    """Sell all but the best spare armor, and a weapon for each hand."""
    spare = max(career.chest.armor, key=lambda armor: armor.bonus, default=None)
    armed = all(member.fighter.weapon.price for member in career.troupe)
    for gear in career.chest.items:
        if gear is not spare and (armed or slot_of(gear) != "weapon"):
            career = market.sell(career, Holding(gear))
    return career


def _gain(career: Career, number: int, gear: Gear) -> float:
    fighter = career.member(number).fighter
    if armory.hands_full(fighter, gear):
        return 0.0
    gain = worth(career, with_gear(fighter, gear)) - worth(career, fighter)
    return gain * 1.3 if number == LEAD else gain


def _mending(career: Career, dent: Dent) -> float:
    """What the piece, once sound, would add for its wearer, or for whoever it would serve best."""
    everyone = [member.number for member in career.troupe]
    wearers = everyone if dent.holder is None else [dent.holder]
    return max(_gain(career, number, smithy.mended(dent.piece)) for number in wearers)


def _net_gain(career: Career, quote: Quote) -> float:
    left = career.length - career.fought
    gain = _mending(career, quote.dent) * max(0.0, 1 - quote.misses / min(left, 1 / _ABSENCE))
    piece, holder = quote.dent
    if quote.misses and holder is not None:
        gain -= quote.misses * _ABSENCE * _CATCH * max(piece.drzhp, piece.bonus // 2) * 2
    return gain + _for_the_parade(career, quote) - _dearness(career, quote.cost)


def _for_the_parade(career: Career, quote: Quote) -> float:
    """If the first games that the piece is back for have one, and someone lacks mail for it."""
    games = next(iter(career.calendar[career.fought + quote.misses :]), None)
    lacking = not all(shines(member.fighter.armor) for member in career.troupe)
    if not (games and "parade" in games.clauses and lacking and is_mail(quote.dent.piece)):
        return 0.0
    return _PARADE * BEFORE_THE_EMPEROR if games.bill == "sword" else _PARADE


def _dearness(career: Career, price: int) -> float:
    """At the bout for the sword, gold is worth only the comrades that it would free."""
    thrift, purse = _THRIFT, career.venue.purse
    if career.games.bill == "sword":
        frees_as_many = would_free(career, purse - price) == would_free(career, purse)
        thrift /= 10 if frees_as_many else 2
    return thrift * price / max(1, purse)
