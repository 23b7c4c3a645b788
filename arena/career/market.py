"""Buying and selling. The stalls change at every games, and some armor is second-hand."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from arena.career.chest import hands_full, owned, part_with, put_on, stow
from arena.career.lots import draw
from arena.career.purse import pay
from arena.career.rack import Rack, is_dead_weight, worn_by
from arena.career.record import Career
from arena.errors import Refusal
from arena.rules.gear import Gear, Piece, Weapon
from arena.rules.wear import worn

G = TypeVar("G", bound=Gear)

_FINE_ARMOR = 2
# Sound armor is scarce, and goes for this many times its list price.
_SOUND = 4
# Broken, it goes for one part in this many.
_BROKEN = 3
_WEAPONS = 4
# Weapons are drawn from this many of the dearest that the town can pay for.
_WEAPON_RANGE = 16
# A dealer pays one part in this many of what a piece would sell for.
_DEALER = 10


def draw_stock(career: Career) -> Rack:
    """Only plain armor is sold sound. The fine sort comes off the dead, and needs a smith."""
    dice, wares, most = career.dice("market"), career.programme.wares, career.venue.wares
    held = {gear.id for gear in worn_by(career.fighter).items}

    def stall(goods: Iterable[G], dearest: int, range_: int, count: int = 1) -> list[G]:
        fitting = [each for each in goods if each.price <= dearest and each.id not in held]
        drawn = draw(dice, sorted(fitting, key=_price)[-range_:], count)
        return sorted(drawn, key=_price)

    plain = stall(wares.armor, most // 5, 3)
    fine = stall(wares.armor, most * _BROKEN, 3, _FINE_ARMOR)
    helmets = [helmet for helmet in wares.helmet if not is_dead_weight(helmet, career.rules)]
    return Rack().plus(
        *plain,
        *[worn(piece, piece.durability * career.rules.wear) for piece in fine],
        *stall(helmets, most, 3),
        *stall(wares.shield, most, 3),
        *stall(wares.weapon, most, _WEAPON_RANGE, _WEAPONS),
    )


def _price(gear: Gear) -> int:
    return gear.price


def asking_price(gear: Gear) -> int:
    if isinstance(gear, Piece) and gear.durability:
        left = gear.durability - gear.wear
        return gear.price * (_SOUND * _BROKEN * left + gear.wear) // (_BROKEN * gear.durability)
    return gear.price


def dealers_price(gear: Gear) -> int:
    return asking_price(gear) // _DEALER


def buy(career: Career, gear: Gear) -> Career:
    """It is put on at once, if there is a hand for it."""
    if gear not in career.stock.items:
        raise Refusal(f"There is no {gear.name} for sale.")
    career = pay(career, "market", asking_price(gear), gear.name)
    career = stow(replace(career, stock=career.stock.minus(gear)), gear)
    return career if hands_full(career, gear) else put_on(career, gear)


def sell(career: Career, gear: Gear, *, worn: bool = False) -> Career:
    if [each for each in owned(career) if isinstance(each, Weapon)] == [gear]:
        raise Refusal("The school will not let you sell your only weapon.")
    return replace(part_with(career, gear, worn=worn), gold=career.gold + dealers_price(gear))
