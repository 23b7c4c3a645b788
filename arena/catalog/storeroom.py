"""Gear, rulesets, editions and the other plain entries, by name."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from arena.catalog.editions import find_edition
from arena.catalog.entry import Entry, read_record
from arena.catalog.gear_names import Kit, find_stock, gear_ids, stock
from arena.catalog.lookup import locate
from arena.catalog.packs import pack_folder, strays
from arena.catalog.pasted import Input
from arena.catalog.problems import entry_at_fault
from arena.catalog.rulesets import DEFAULT_RULES, amended_edition, read_ruleset
from arena.catalog.shelves import Shelves
from arena.catalog.spelling import slug
from arena.errors import Refusal
from arena.paths import own_pack_folder
from arena.rules.book import ARENA_BOOK, Book
from arena.rules.gear import FISTS, Armor, Helmet, Shield, Weapon
from arena.rules.refit import armor_in, shield_in, weapon_in
from arena.rules.ruleset import Edition, Ruleset

T = TypeVar("T", bound=msgspec.Struct)


class Storeroom:
    """The built-in content, then the user's own, then each pack: later entries replace earlier.

    `notes` gathers what a user should know about how their input was read. `tell` hears each
    note once, as it arises. `warn` hears only those about a user's entry that is broken, or that
    stands in for a built-in one.
    """

    def __init__(
        self,
        packs: Iterable[str | Path] = (),
        tell: Callable[[str], None] | None = None,
        warn: Callable[[str], None] | None = None,
        stdin: Input | None = None,
    ) -> None:
        self.packs = tuple(map(pack_folder, packs))
        self.notes: list[str] = []
        self.warnings: list[str] = []
        self._tell, self._warn, self._stdin = tell, warn, stdin
        self.reload()
        for stray in (stray for pack in self.packs for stray in strays(pack)):
            self.note(stray)

    def take_notes(self) -> list[str]:
        notes, self.notes = self.notes, []
        return notes

    def reload(self) -> None:
        """Start with nothing read, as after files have changed."""
        self.shelves = Shelves([own_pack_folder(), *self.packs], self._warning)
        self._records: dict[tuple[object, ...], Any] = {}

    def ids(self, kind: str) -> list[str]:
        """What can be offered. Fighters may be thousands, so each is read only when chosen."""
        readers: dict[str, Callable[[str], object]] = {
            "armor": self.armor,
            "helmets": self.helmet,
            "shields": self.shield,
            "weapons": self.weapon,
            "rulesets": self.ruleset,
            "editions": self.edition,
        }
        return self.sound_ids(kind, readers[kind]) if kind in readers else self.shelves.ids(kind)

    def sound_ids(self, kind: str, read: Callable[[str], object]) -> list[str]:
        """A broken entry is left out, with a warning."""
        ids, laid_over = self.shelves.ids(kind), self.shelves.laid_over(kind)
        # A built-in ruleset or edition is broken too if it extends one that a user has broken.
        doubtful = ids if laid_over and kind in ("rulesets", "editions") else laid_over
        faults = {}
        for id_ in doubtful:
            try:
                read(id_)
            except Refusal as refusal:
                faults[id_] = str(refusal)
                self.shelves.used.pop((kind, id_, Path()), None)
        self.shelves.leave_out(list(dict.fromkeys(faults.values())))
        return [id_ for id_ in ids if id_ not in faults]

    def record(self, kind: str, name: str, record: type[T]) -> T:
        """An entry of any kind as a record that has an `id` and a `name`."""
        key = (kind, name, record)
        if key not in self._records:
            entry = self.shelves.get(kind, name)
            with entry_at_fault():
                self._records[key] = read_record(entry, record)
        found: T = self._records[key]
        return found

    def records(self, kind: str, record: type[T]) -> list[T]:
        """Every entry that is sound. If none is, the first is refused."""
        read = partial(self.record, kind, record=record)
        return list(map(read, self.sound_ids(kind, read) or self.shelves.ids(kind)))

    def whole_set(self, kind: str, record: type[T]) -> list[T]:
        """Every entry, where one that was left out would change what the others mean."""
        return [self.record(kind, id_, record) for id_ in self.shelves.ids(kind)]

    def armor(self, name: str) -> Armor:
        return self.record("armor", name, Armor)

    def helmet(self, name: str) -> Helmet:
        return self.record("helmets", name, Helmet)

    def shield(self, name: str) -> Shield:
        return self.record("shields", name, Shield)

    def weapon(self, name: str) -> Weapon:
        return FISTS if slug(name) == FISTS.id else self.record("weapons", name, Weapon)

    def stock(self, record: type[Kit], name: str, book: Book) -> Kit:
        """Armor, a shield or a weapon by any book's name, before an edition has its say."""
        key = (name, record, book)
        if key not in self._records:
            self._records[key] = stock(self.shelves, record, name, book)
        found: Kit = self._records[key]
        return found

    def find_gear(self, kind: str, name: str, edition: Edition) -> Any:
        """From `armor`, `shields` or `weapons`, with the edition's numbers. `None` if unknown."""
        book = edition.book
        if kind == "armor":
            armor = find_stock(self.shelves, Armor, name, book)
            return armor and armor_in(book, armor)
        if kind == "shields":
            shield = find_stock(self.shelves, Shield, name, book)
            return shield and shield_in(book, shield)
        weapon = find_stock(self.shelves, Weapon, name, book)
        return weapon and weapon_in(book, weapon)

    def gear_ids(self, kind: str) -> list[str]:
        """The arena's armor, shields or weapons, and then the books'."""
        return gear_ids(self.shelves, kind, ARENA_BOOK)

    def gear_on_offer(self, kind: str, book: Book) -> list[str]:
        """For a list to choose from: the arena's, and then this book's."""
        listed = [row.id for row in getattr(book, kind) if row.id != FISTS.id]
        return list(dict.fromkeys((*self.ids(kind), *listed)))

    def edition(self, name: str) -> Edition:
        return self._announced(find_edition(self.shelves, str(name)))

    def ruleset(
        self,
        name: str | None = None,
        edition: str | None = None,
        switches: Mapping[str, Any] | None = None,
    ) -> Ruleset:
        """A ruleset by id or file, with its edition and any switches overridden."""
        entry = self._ruleset_entry(name)
        chosen = None if edition is None else self.edition(edition)
        rules = read_ruleset(self.shelves, entry, chosen, switches or {})
        self._announced(rules.edition)
        return rules

    def amended_edition(self, ruleset: str | None) -> Edition | None:
        """What such a house rule changes is part of the rule, so its control is played in this."""
        return amended_edition(self.shelves, self._ruleset_entry(ruleset))

    def _ruleset_entry(self, name: str | None) -> Entry:
        return locate(self.shelves, "rulesets", DEFAULT_RULES if name is None else str(name))

    def _announced(self, edition: Edition) -> Edition:
        if edition.chosen_as in map(slug, edition.aliases):
            self.note(f"{edition.chosen_as} is played as {edition.id}, the nearest edition")
        return edition

    def _warning(self, note: str) -> None:
        self.note(note)
        if note not in self.warnings:
            self.warnings.append(note)
        if self._warn:
            self._warn(note)

    def note(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)
            if self._tell:
                self._tell(note)
