"""The tables of an edition file: classes, abilities and gear, each laid over what it extends."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import msgspec

from arena.catalog.entry import Entry
from arena.catalog.fitting import fields_of, fit, fit_keys
from arena.catalog.spelling import Table, plain_keys, refuse_controls, slug
from arena.errors import Refusal, quote
from arena.rules.book import ArmorRow, Book, BookRow, ClassRow, ShieldRow, WeaponRow

BOOK_KEYS = tuple(fields_of(Book))

_MOST_ROWS = 500
_ABILITY_TABLES = (
    "str_to_hit", "str_damage", "dex_to_hit", "dex_defense", "con_defense",
    "percentile_to_hit", "percentile_damage",
)  # fmt: skip


class Heading(NamedTuple):
    row: type[BookRow]
    # The key that a row with a single value gives.
    main_key: str


HEADINGS = {
    "classes": Heading(ClassRow, "attack"),
    "armor": Heading(ArmorRow, "bonus"),
    "shields": Heading(ShieldRow, "ac"),
    "weapons": Heading(WeaponRow, "damage"),
}


def read_book(links: Iterable[Entry], id_of: Callable[[str, str], str]) -> Book:
    """From the oldest file to the newest. `id_of` gives the id for a heading and a row's name."""
    keys: Table = {}
    rows: dict[str, dict[str, Table]] = {heading: {} for heading in HEADINGS}
    source = ""
    for link in map(Entry.whole, links):
        source = link.source
        if "modifiers" in link.table:
            keys = {key: value for key, value in keys.items() if key not in _ABILITY_TABLES}
        own = {key: value for key, value in link.table.items() if key in BOOK_KEYS}
        for heading in HEADINGS.keys() & own.keys():
            _lay_over(rows[heading], own.pop(heading), heading, f"{source}: {heading}", id_of)
        keys |= fit_keys(Book, own, source)
    for heading, listed in rows.items():
        where = f"{source}: {heading}"
        keys[heading] = tuple(_row(each, HEADINGS[heading], where) for each in listed.values())
    return msgspec.convert(keys, Book)


def _row(keys: Table, heading: Heading, where: str) -> BookRow:
    """Each key was fitted as it was read, so only a missing one is left to find."""
    if heading.main_key not in keys:
        return fit(keys, heading.row, f"{where}.{keys['id']}")
    return msgspec.convert(keys, heading.row)


def _lay_over(
    rows: dict[str, Table], table: Any, heading: str, where: str, id_of: Callable[[str, str], str]
) -> None:
    if not isinstance(table, dict):
        raise Refusal(f"{where} must be a table, under the heading [{heading}]")
    if len(table) > _MOST_ROWS:
        raise Refusal(f"{where} lists {len(table):,}, over the limit of {_MOST_ROWS}")
    record, main_key = HEADINGS[heading]
    named: dict[str, str] = {}
    for name, value in table.items():
        refuse_controls(name, f"{where}: {quote(name)}", one_line=True)
        id_ = id_of(heading, name)
        if id_ in named:
            raise Refusal(f"{where}: {quote(named[id_])} and {quote(name)} are the same thing")
        named[id_] = name
        if isinstance(value, str) and slug(value) == "none":
            rows.pop(id_, None)
            continue
        written = value if isinstance(value, dict) else {main_key: value}
        own = fit_keys(record, plain_keys(written, where), f"{where}.{name}")
        rows[id_] = rows.get(id_, {}) | own | {"id": id_}
