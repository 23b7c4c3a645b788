"""Buying and selling. The stalls change at every games, and some armor is second-hand."""

from msgspec.structs import replace

from arena.career.chest import hands_full, owned, part_with, put_on, stow
from arena.career.lots import draw
from arena.career.purse import pay
from arena.career.rack import Rack, worn_by
from arena.career.record import Career
from arena.errors import Refusal
from arena.rules.gear import Gear, Piece, Weapon
from arena.rules.wear import worn

_STALLS = {"armor": 2, "helmet": 1, "shield": 1, "weapon": 4}
# The stalls draw on this many of the dearest things that the town can pay for.
_RANGES = {"armor": 7, "helmet": 3, "shield": 3, "weapon": 16}
# A dealer pays one part in this many of what a piece would sell for.
_DEALER = 8


def draw_stock(career: Career) -> Rack:
    dice = career.dice("market")
    held = {gear.id for gear in worn_by(career.fighter).items}
    stock: list[Gear] = []
    for slot, most in _STALLS.items():
        wares = getattr(career.programme.wares, slot)
        fitting = [each for each in wares if each.price <= career.venue.wares]
        dearest = sorted(fitting, key=lambda each: each.price)[-_RANGES[slot] :]
        stock += draw(dice, [each for each in dearest if each.id not in held], most)
    stock.sort(key=lambda gear: gear.price)
    rack = Rack().plus(*stock)
    if career.rules.wear and rack.armor:
        best = rack.armor[-1]
        battered = worn(best, best.durability * (6 + dice.roll("battering", 4)) // 10)
        rack = rack.minus(best).plus(battered)
    return rack


def asking_price(gear: Gear) -> int:
    """Sound armor is scarce, and goes for twice its list price. Broken, it goes for half."""
    if isinstance(gear, Piece) and gear.durability:
        return gear.price * (4 * gear.durability - 3 * gear.wear) // (2 * gear.durability)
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
