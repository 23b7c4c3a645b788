"""The values that a sweep runs through: `a.armor=leather,chain`, `b.hp=5..40`, `ties=all`."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from arena.catalog.catalog import Catalog
from arena.catalog.rulesets import switch_values
from arena.catalog.spelling import plain_key
from arena.errors import Refusal, quote
from arena.lab.question import FILE_KINDS, FIRSTS, Changes, owner_and_name, setting_key
from arena.rules.abilities import book_of
from arena.rules.book import ARENA_BOOK, Book
from arena.rules.fighter import Fighter
from arena.rules.ruleset import SOAK_DICE, SWITCHES, Edition, setting

MOST_CELLS = 25_000

_WHOLE = r"\s*([+-]?[0-9]{1,18})\s*"
_RANGE = re.compile(rf"{_WHOLE}\.\.{_WHOLE}(?:(?::|\.\.){_WHOLE})?")
_DICE = r"\s*([0-9]{0,2})d([0-9]{1,3})\s*([^.]*?)\s*"
_DICE_RANGE = re.compile(rf"{_DICE}\.\.{_DICE}", re.IGNORECASE)
_REAL_DICE = (*SOAK_DICE, 20, 100)
_GEAR = {"armor": "armor", "helmet": "helmets", "shield": "shields"}
_KINDS = {"weapon": "weapons"} | FILE_KINDS
_SAID = {"str": "STR", "dex": "DEX", "con": "CON", "drzhp": "DRZhp", "first": "first to strike"} | {
    f"soak_{weight}": f"{weight} armor's soak die" for weight in ("light", "medium", "heavy")
}


class Axis(NamedTuple):
    key: str
    values: tuple[str, ...]

    def title(self, names: tuple[str, str]) -> str:
        """As a reader would say it: `Brixa's hp`, where the key is `b.hp`."""
        owner, name = owner_and_name(self.key)
        whose = {"a": f"{names[0]}'s ", "b": f"{names[1]}'s ", "both": "both fighters' ", "": ""}
        return whose[owner] + _SAID.get(name, re.sub(r"[._]", " ", name).replace("drzhp", "DRZhp"))

    @property
    def steps(self) -> tuple[int, ...] | None:
        """The values as numbers, if they all are."""
        whole = all(re.fullmatch(_WHOLE, value) for value in self.values)
        return tuple(map(int, self.values)) if whole else None


def read_axes(
    typed: Sequence[str],
    catalog: Catalog,
    key_of: Callable[[str], str] = setting_key,
    books: Mapping[str, Book] | None = None,
) -> tuple[Axis, ...]:
    """Too many cells are refused before any is laid out.

    `key_of` spells a key, or refuses it. `books` has the book that each owner's armor comes from,
    which holds only while the edition is not varied.
    """
    if any(plain_key(text.partition("=")[0]) == "edition" for text in typed):
        books = None
    runs: dict[str, list[Sequence[object]]] = {}
    for text in typed:
        name, equals, listed = text.partition("=")
        if not equals:
            raise Refusal(f"--vary {quote(text)}: write KEY=VALUES, such as b.hp=5..40")
        key = key_of(name)
        if clash := next((other for other in runs if _overlap(key, other)), None):
            raise Refusal(f"--vary {key}: {clash} is already varied. List its values once.")
        book = (books or {}).get(owner_and_name(key)[0], ARENA_BOOK)
        runs[key] = [_run(key, part.strip(), catalog, book) for part in listed.split(",")]
    sizes = [sum(map(len, parts)) for parts in runs.values()]
    if prod(sizes) > MOST_CELLS:
        shape = f" ({' x '.join(f'{size:,}' for size in sizes)})" if len(sizes) > 1 else ""
        raise Refusal(
            f"this sweep has {prod(sizes):,} cells{shape}, and the limit is {MOST_CELLS:,}. "
            "Narrow a range, or give it a step, such as 5..200:5."
        )
    return tuple(
        Axis(key, tuple(dict.fromkeys(str(value) for run in parts for value in run)))
        for key, parts in runs.items()
    )


def cells_of(axes: Sequence[Axis]) -> list[Changes]:
    """Every mix of their values, with the last axis turning fastest."""
    return list(product(*[[(key, value) for value in values] for key, values in axes]))


def common_book(fighters: Iterable[Fighter], edition: Edition) -> Book:
    """The book that they all go by, or else the arena's."""
    books = {book_of(fighter, edition) for fighter in fighters}
    return books.pop() if len(books) == 1 else ARENA_BOOK


def _overlap(key: str, other: str) -> bool:
    (owner, name), (other_owner, other_name) = owner_and_name(key), owner_and_name(other)
    return name == other_name and (owner == other_owner or "both" in (owner, other_owner))


def _run(key: str, part: str, catalog: Catalog, book: Book) -> Sequence[object]:
    if found := _RANGE.fullmatch(part):
        start, stop, step = int(found[1]), int(found[2]), abs(int(found[3] or 1))
        if step:
            return range(start, stop + 1, step) if start <= stop else range(start, stop - 1, -step)
    if found := _DICE_RANGE.fullmatch(part):
        return _dice_run(key, part, found)
    if not part or re.match(r"[+-]?[0-9]*\s*(\.\.|…|[-–][0-9]+$)(?!/)", part.lstrip("-")):
        raise Refusal(
            f"--vary {key}: cannot read {quote(part)}. "
            "List values with commas, or write a range as 5..40, 5..40:5 or d2..d12."
        )
    return every_value(key, catalog, book) if part.lower() == "all" else [part]


def _dice_run(key: str, part: str, found: re.Match[str]) -> list[str]:
    """`d4..d12` runs through the dice that tables own, and `1d6..4d6` through their number."""
    count, sides, rest = int(found[1] or 1), int(found[2]), found[3]
    last_count, last_sides, last_rest = int(found[4] or 1), int(found[5]), found[6]
    if rest != last_rest or (count != last_count and sides != last_sides):
        raise Refusal(
            f"--vary {key}: cannot read {quote(part)}. "
            "A range of dice changes their size, as in d2..d12, or their number, as in 1d6..4d6."
        )
    if count != last_count:
        step = 1 if count < last_count else -1
        return [f"{each}d{sides}{rest}" for each in range(count, last_count + step, step)]
    least, most = sorted((sides, last_sides))
    sizes = {least, most, *[each for each in _REAL_DICE if least < each < most]}
    return [f"{found[1]}d{each}{rest}" for each in sorted(sizes, reverse=sides > last_sides)]


def every_value(key: str, catalog: Catalog, book: Book = ARENA_BOOK) -> Sequence[str]:
    name = owner_and_name(key)[1]
    if key in SWITCHES:
        return [str(setting(value)).lower() for value in switch_values(key)]
    if key == "first":
        return FIRSTS
    if name == "armor" and book.armor:
        own = [id_ for id_ in catalog.ids("armor") if id_ in catalog.shelves.laid_over("armor")]
        return ["none", *[row.id for row in book.armor], *own]
    if name in _GEAR:
        return ["none", *catalog.ids(_GEAR[name])]
    if name in _KINDS:
        return catalog.ids(_KINDS[name])
    raise Refusal(f"--vary {key}: 'all' is for gear, switches, rules and editions. Give a range.")
