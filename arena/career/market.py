"""Buying and selling. The stalls change at every games, and all armor is second-hand."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from arena.career.armory import Holding, hand, hands_full, holdings, part_with, receive
from arena.career.lots import draw
from arena.career.member import Member
from arena.career.purse import pay
from arena.career.rack import Rack, is_dead_weight, slot_of
from arena.career.record import Career
from arena.career.relics import relic
from arena.errors import Refusal
from arena.rules.fighter import Fighter
from arena.rules.gear import Gear, Piece, Shield, Weapon
from arena.rules.knacks import NO_KNACKS
from arena.rules.wear import worn

G = TypeVar("G", bound=Gear)

_ARMORS = 2
# Armor is on sale up to this many times the list price of the dearest weapon.
_FINEST = 3
# Sound armor is scarce, and goes for this many times its list price.
_SOUND = 4
# Broken, it goes for one part in this many.
_BROKEN = 5
_WEAPONS = 2
# Weapons are drawn from this many of the dearest that the town can pay for.
_WEAPON_RANGE = 16
# A dealer pays one part in this many of what a piece would sell for.
_DEALER = 10


def draw_stock(career: Career) -> Rack:
    """Armor and helmets come off the dead, broken, and need a smith."""
    dice, wares, most = career.dice("market"), career.programme.wares, career.venue.wares

    def stall(goods: Iterable[G], dearest: int, range_: int, count: int = 1) -> list[G]:
        fitting = [each for each in goods if each.price <= dearest and is_of_use(career, each)]
        drawn = draw(dice, sorted(fitting, key=_price)[-range_:], count)
        return sorted(drawn, key=_price)

    pieces = stall(wares.armor, most * _FINEST, 3, _ARMORS) + stall(wares.helmet, most, 2)
    return Rack().plus(
        *[off_the_dead(career, piece) for piece in pieces],
        *stall(wares.shield, most, 3),
        *stall(wares.weapon, most, _WEAPON_RANGE, _WEAPONS),
        *relic(career),
    )


def off_the_dead(career: Career, gear: Gear) -> Gear:
    """Armor is cut from a body, so only a smith can make it sound."""
    return worn(gear, gear.durability) if isinstance(gear, Piece) and career.rules.wear else gear


def is_of_use(career: Career, gear: Gear) -> bool:
    """Whether, when sound, it would give someone in the troupe something that they lack."""
    return bool(would_suit(career, gear))


def would_suit(career: Career, gear: Gear) -> list[Member]:
    if is_dead_weight(gear, career.rules):
        return []
    return [member for member in career.troupe if _improves(career, member.fighter, gear)]


def _improves(career: Career, fighter: Fighter, gear: Gear) -> bool:
    held = getattr(fighter, slot_of(gear))
    if hands_full(fighter, gear):
        return False
    if held is None:
        return True
    if isinstance(gear, Piece):
        return bool(gear.bonus > held.drzhp)
    if isinstance(gear, Shield):
        return bool(gear.defense > held.defense if career.rules.contested else gear.ac > held.ac)
    assert isinstance(gear, Weapon)
    new_trick = not career.as_written and gear.knacks not in (NO_KNACKS, held.knacks)
    return new_trick or gear.damage.mean > held.damage.mean


def _price(gear: Gear) -> int:
    return gear.price


def asking_price(gear: Gear) -> int:
    if isinstance(gear, Piece) and gear.durability:
        left = gear.durability - gear.wear
        return gear.price * (_SOUND * _BROKEN * left + gear.wear) // (_BROKEN * gear.durability)
    return gear.price


def dealers_price(gear: Gear) -> int:
    return asking_price(gear) // _DEALER


def buy(career: Career, gear: Gear, to: int | None = None) -> Career:
    """For a member, who puts it on at once, or for the chest."""
    if gear not in career.stock.items:
        raise Refusal(f"There is no {gear.name} for sale.")
    career = pay(career, "market", asking_price(gear), gear.name)
    return receive(replace(career, stock=career.stock.minus(gear)), gear, to)


def sell(career: Career, holding: Holding) -> Career:
    weapons = sum([isinstance(each.gear, Weapon) for each in holdings(career)])
    if isinstance(holding.gear, Weapon) and weapons <= len(career.troupe):
        raise Refusal("The school will not let you sell a weapon that someone needs.")
    sold = replace(part_with(career, holding), gold=career.gold + dealers_price(holding.gear))
    if isinstance(holding.gear, Weapon) and holding.holder is not None and sold.chest.weapon:
        spare = max(sold.chest.weapon, key=lambda weapon: weapon.price)
        return hand(sold, Holding(spare), holding.holder)
    return sold
