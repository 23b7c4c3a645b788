"""Buying and selling. The stalls change at every games, and all armor is second-hand."""

from collections.abc import Iterable
from operator import add
from typing import TypeVar

from msgspec.structs import astuple, replace

from arena.career.armory import Holding, hand, hands_full, holdings, part_with, receive
from arena.career.member import Member
from arena.career.purse import pay
from arena.career.rack import Rack, is_dead_weight, slot_of
from arena.career.record import Career
from arena.career.trainer import always_felt
from arena.dice.rollers import SeededDice
from arena.errors import Refusal
from arena.rules.fighter import Fighter
from arena.rules.gear import Gear, Piece, Shield, Weapon
from arena.rules.knacks import NO_KNACKS, SHAPING_KNACKS, Knacks, Trait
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

_RELIC_NAMES = ("Widow", "Old Grief", "Thorn", "Long Goodbye", "Ferryman", "Last Word", "Gadfly")
# A relic is made from one of this many of the dearest weapons that the city can pay for.
_RELIC_RANGE = 10
# It costs this many of the city's purses, on top of half what a plain one would.
_RELIC_PURSES = 3


def draw_stock(career: Career) -> Rack:
    """Armor and helmets come off the dead, broken, and need a smith."""
    dice, wares, most = career.dice("market"), career.programme.wares, career.venue.wares

    def stall(goods: Iterable[G], dearest: int, range_: int, count: int = 1) -> list[G]:
        fitting = [each for each in goods if each.price <= dearest and is_of_use(career, each)]
        drawn = dice.lots(sorted(fitting, key=_price)[-range_:], count)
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


def relic(career: Career) -> list[Weapon]:
    """A city's one famous weapon, on sale until it is bought: +1, and with a talent's trick."""
    programme, venue, stage = career.programme, career.venue, career.games.venue
    luck = SeededDice(f"career {career.seed} relics")
    names = luck.lots(_RELIC_NAMES, len(_RELIC_NAMES))[stage:][:1]
    if career.as_written or not names or any(each.what == names[0] for each in career.expenses):
        return []
    dice = SeededDice(f"career {career.seed} relic {stage}")
    sold = [each for each in programme.wares.weapon if each.price <= venue.wares and not each.range]
    return [
        replace(
            plain,
            id=f"relic-{stage}",
            name=names[0],
            price=plain.price // 2 + _RELIC_PURSES * venue.purse,
            plus=1,
            knacks=Knacks(*map(add, astuple(plain.knacks), astuple(talent.knacks))),
            about=f"A famous {plain.name} +1. {plain.about} {talent.about}",
        )
        for plain in dice.lots(sorted(sold, key=lambda each: each.price)[-_RELIC_RANGE:])
        for talent in dice.lots([each for each in programme.talents if _is_new_trick(each, plain)])
    ]


def _is_new_trick(talent: Trait, weapon: Weapon) -> bool:
    tricks = [knack for knack in SHAPING_KNACKS if getattr(talent.knacks, knack) > 0]
    known = any(getattr(weapon.knacks, knack) for knack in tricks)
    return bool(tricks) and not (known or always_felt(talent))
