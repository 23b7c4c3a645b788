"""Gear by any book's name for it, as it is before an edition gives it that book's numbers."""

import re
from typing import TypeVar

from msgspec.structs import replace

from arena.catalog.entry import Entry, is_built_in, noun, read_record
from arena.catalog.problems import entry_at_fault
from arena.catalog.shelves import Shelves, book_gear
from arena.catalog.spelling import slug, squeeze
from arena.dice.notation import SIGNS
from arena.errors import Refusal, quote, suggest
from arena.rules.book import Book, row_for
from arena.rules.gear import ANY_DEX, FISTS, Armor, Shield, Weapon

Kit = TypeVar("Kit", Armor, Shield, Weapon)

_BARE_HANDS = (FISTS.id, "fist", "unarmed-strike")
_KINDS = {Armor: "armor", Shield: "shields", Weapon: "weapons"}
_PLUS = re.compile(r"\(?(?:\+ ?|(?<!\w)-)[0-9](?![0-9])\)?")


def gear_ids(shelves: Shelves, kind: str, book: Book) -> list[str]:
    listed = [row.id for row in getattr(book, kind)]
    return list(dict.fromkeys((*shelves.ids(kind), *book_gear().ids(kind), *listed)))


def gear_id(shelves: Shelves, kind: str, name: str) -> str:
    """The one id for all the names of a thing. What nobody knows keeps its name."""
    entry = _entry(shelves, kind, name)
    return entry.id if entry else slug(name)


def find_stock(shelves: Shelves, record: type[Kit], name: str, book: Book) -> Kit | None:
    """`book` is asked only for gear that it alone has."""
    plus = _PLUS.search(name.translate(SIGNS))
    if plus and shelves.by_id(_KINDS[record], name) is None:
        bare = name[: plus.start()] + " " + name[plus.end() :]
        found = _plain_stock(shelves, record, bare.strip(" ,"), book)
        return found and replace(found, plus=int(re.sub(r"[() ]", "", plus[0])))
    return _plain_stock(shelves, record, name, book)


def stock(shelves: Shelves, record: type[Kit], name: str, book: Book) -> Kit:
    if found := find_stock(shelves, record, name, book):
        return found
    kind = _KINDS[record]
    advice = suggest(slug(name), gear_ids(shelves, kind, book))
    if advice:
        raise Refusal(f"unknown {noun(kind)} {quote(name)}.{advice}")
    raise shelves.unknown(kind, name)


def _plain_stock(shelves: Shelves, record: type[Kit], name: str, book: Book) -> Kit | None:
    if record is Weapon and slug(name) in _BARE_HANDS:
        return FISTS  # type: ignore[return-value]
    entry = _entry(shelves, _KINDS[record], name)
    if entry is None:
        return _only_in_book(record, name, book)
    with entry_at_fault():
        return replace(read_record(entry, record), house=not is_built_in(entry))


def _word_orders(name: str) -> list[str]:
    """The books' tables write `Sword, long` and `Mace (heavy)`."""
    parts = re.split(r"[,()]", name)
    return [name, " ".join(reversed(parts)), " ".join(parts)] if len(parts) > 1 else [name]


def _entry(shelves: Shelves, kind: str, name: str) -> Entry | None:
    for each in _word_orders(name):
        if found := shelves.find(kind, each):
            return found
        if found := book_gear().find(kind, each):
            return shelves.by_id(kind, found.id) or found
    return None


def _only_in_book(record: type[Kit], name: str, book: Book) -> Kit | None:
    ids = [row.id for row in getattr(book, _KINDS[record])]
    typed = set(map(squeeze, _word_orders(name)))
    id_ = next((each for each in ids if squeeze(each) in typed), "")
    said = id_.replace("-", " ")
    made: Armor | Shield | Weapon | None = None
    if record is Weapon and (weapon := row_for(id_, book.weapons)):
        made = Weapon(id_, said, 0, weapon.damage)
    elif record is Armor and (armor := row_for(id_, book.armor)):
        arenas = [read_record(each, Armor) for each in Shelves(()).readable("armor")]
        like = min(arenas, key=lambda each: abs(each.bonus - armor.bonus))
        made = Armor(id_, said, like.price, armor.bonus, soak=like.soak, max_dex=ANY_DEX)
    elif record is Shield and (shield := row_for(id_, book.shields)):
        made = Shield(id_, said, 0, shield.ac, defense=min(3, shield.ac + 1))
    return made if isinstance(made, record) else None
