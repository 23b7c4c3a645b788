"""What a fighter carries to throw or shoot, from a file's keys and back."""

import re

from msgspec.structs import replace

from arena.catalog.fighters import WrittenFighter, WrittenShot
from arena.catalog.gear_names import stock
from arena.catalog.shelves import Shelves, book_gear
from arena.catalog.spelling import Table
from arena.errors import Refusal, quote
from arena.rules.book import Book
from arena.rules.gear import Weapon

# These have a key of their own, which holds how many.
_KEYS = {"javelin": "javelins", "net": "nets"}
# A stat block's own missile carries across the sand, and lasts a fight.
_PRINTED = "printed"
_PRINTED_RANGE = _PRINTED_AMMUNITION = 20
_COUNTED = r"\s*([0-9]{1,2}|100)\s*[x×]\s+(.+)"


def carried_by(written: WrittenFighter, shelves: Shelves, book: Book) -> tuple[Weapon, ...]:
    counts = {id_: getattr(written, key) for id_, key in _KEYS.items()}
    names = [f"{count} x {id_}" for id_, count in counts.items() if count]
    stocked = [_missile(name, shelves, book) for name in (*names, *written.missiles)]
    return (*stocked, *map(_printed, written.ranged))


def keys_for(carried: tuple[Weapon, ...]) -> Table:
    keys: Table = {"missiles": (), "ranged": ()}
    for each in carried:
        if each.id == _PRINTED:
            fields = {field: getattr(each, field) for field in WrittenShot.__struct_fields__}
            keys["ranged"] += (WrittenShot(**fields),)
        elif each.id in _KEYS and _KEYS[each.id] not in keys and not each.plus:
            keys[_KEYS[each.id]] = each.ammunition
        else:
            plus = f" {each.plus:+}" if each.plus else ""
            keys["missiles"] += (f"{each.ammunition} x {each.id}{plus}",)
    return keys


def _printed(shot: WrittenShot) -> Weapon:
    return Weapon(
        _PRINTED, shot.name, 0, shot.damage, shot.critical, missile="crossbow", shots=shot.shots,
        range=_PRINTED_RANGE, ammunition=_PRINTED_AMMUNITION, house=True, attack=shot.attack,
    )  # fmt: skip


def _missile(typed: str, shelves: Shelves, book: Book) -> Weapon:
    """`sling`, or `3 x dart`."""
    counted = re.fullmatch(_COUNTED, typed)
    name = counted[2] if counted else typed
    missile = stock(shelves, Weapon, name, book)
    if not missile.range and missile.id in _KEYS:
        # A pack's weapon of this name is one for the hand.
        missile = stock(book_gear(), Weapon, name, book)
    if not missile.range:
        raise Refusal(f"missiles: {quote(name)} has no range, so it cannot be thrown or shot")
    return replace(missile, ammunition=int(counted[1])) if counted else missile
