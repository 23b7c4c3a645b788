"""Everything that can be asked for by name: gear, fighters, rulesets and editions."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from arena.catalog.editions import find_edition
from arena.catalog.entry import Entry
from arena.catalog.equipping import equipped
from arena.catalog.fighters import (
    AC_KEYS,
    PARTS_OF_AC,
    fighter_keys,
    without_outranked,
    written_fighter,
)
from arena.catalog.folders import is_file
from arena.catalog.gear_names import Kit, find_stock, gear_ids, stock
from arena.catalog.gear_numbers import with_gear_numbers
from arena.catalog.lookup import HERE, head_count, locate, path_of
from arena.catalog.packs import pack_folder, strays
from arena.catalog.pasted import Input, pasted_fighter
from arena.catalog.problems import blaming, entry_at_fault
from arena.catalog.records import read_record
from arena.catalog.rulesets import DEFAULT_EDITION, DEFAULT_RULES, read_ruleset
from arena.catalog.shelves import Shelves
from arena.catalog.spelling import Table, shown, slug
from arena.errors import Refusal
from arena.paths import own_pack_folder
from arena.rules.book import ARENA_BOOK, Book
from arena.rules.fighter import GLADIATOR, Fighter
from arena.rules.gear import FISTS, Armor, Helmet, Shield, Weapon
from arena.rules.knacks import Trait
from arena.rules.refit import armor_in, shield_in, weapon_in
from arena.rules.remarks import surprises
from arena.rules.ruleset import Edition, Ruleset
from arena.visitors import visiting

T = TypeVar("T", bound=msgspec.Struct)


class Catalog:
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
        self.shelves = Shelves([own_pack_folder(), *self.packs], self._warning)
        self.notes: list[str] = []
        self.warnings: list[str] = []
        self._tell, self._warn, self._stdin = tell, warn, stdin
        self._records: dict[tuple[object, ...], Any] = {}
        for stray in (stray for pack in self.packs for stray in strays(pack)):
            self.note(stray)

    def take_notes(self) -> list[str]:
        notes, self.notes = self.notes, []
        return notes

    def reload(self) -> None:
        """Forget what was read, after files have changed."""
        self.shelves.forget()
        self._records.clear()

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

    def gear_ids(self, kind: str, book: Book = ARENA_BOOK) -> list[str]:
        """The arena's armor, shields or weapons, and then the books'."""
        return gear_ids(self.shelves, kind, book)

    def gear_on_offer(self, kind: str, book: Book) -> list[str]:
        """For a list to choose from: the arena's, and then this book's."""
        listed = [row.id for row in getattr(book, kind) if row.id != FISTS.id]
        return list(dict.fromkeys((*self.ids(kind), *listed)))

    def talent(self, name: str) -> Trait:
        return self.record("talents", name, Trait)

    def injury(self, name: str) -> Trait:
        return self.record("injuries", name, Trait)

    def edition(self, name: str) -> Edition:
        return self._announced(find_edition(self.shelves, str(name)))

    def ruleset(
        self,
        name: str | None = None,
        edition: str | None = None,
        switches: Mapping[str, Any] | None = None,
    ) -> Ruleset:
        """A ruleset by id or file, with its edition and any switches overridden."""
        entry = locate(self.shelves, "rulesets", DEFAULT_RULES if name is None else str(name))
        chosen = None if edition is None else self.edition(edition)
        rules = read_ruleset(self.shelves, entry, chosen, switches or {})
        self._announced(rules.edition)
        return rules

    def fighter(self, name: str, rules: Ruleset) -> Fighter:
        """A fighter by id, file or stat block. The rules say how to read a block's AC."""
        return self._read_fighter(str(name), rules)[0]

    def fighter_or_another(self, id_: str, rules: Ruleset) -> Fighter:
        """For a form to open with. If this one is broken, any other will do."""
        try:
            return self.fighter(id_, rules)
        except Refusal as refusal:
            self.shelves.leave_out([str(refusal)])
            for other in self.ids("fighters"):
                with suppress(Refusal):
                    return self.fighter(other, rules)
            raise

    def fighter_table(self, name: str, rules: Ruleset) -> Table:
        """The fighter as written, to be changed and passed to `fighter_from`."""
        return deepcopy(self._read_fighter(str(name), rules)[1])

    def gladiator(self, id_: str, rules: Ruleset) -> Fighter:
        """A fighter for a career, whose class is `gladiator` unless the file names another."""
        table = {"class": GLADIATOR} | self.fighter_table(id_, rules)
        return self.fighter_from(table, id_, rules.edition)

    def fighter_with(
        self, table: Mapping[str, Any], changes: Mapping[str, Any], source: str, edition: Edition
    ) -> Fighter:
        """A fighter's table with some keys changed. New armor moves even an AC that is stated."""
        numbers = {key: value for key, value in changes.items() if "." in key}
        changed = fighter_keys({key: changes[key] for key in changes if key not in numbers}, source)
        touched = changed.keys() | {key.partition(".")[0] for key in numbers}
        kept = without_outranked(fighter_keys(table, source), changed)
        if kept.keys() & AC_KEYS and touched & PARTS_OF_AC:
            kept = {key: value for key, value in kept.items() if key not in AC_KEYS}
            kept["defense_bonus"] = self.fighter_from(table, source, edition).defense_bonus
        fighter = self.fighter_from(kept | changed, source, edition)
        fighter = with_gear_numbers(fighter, numbers, source, edition)
        for surprise in surprises(fighter, edition):
            self.note(f"{fighter.name}: {surprise}")
        return fighter

    def fighter_from(
        self, table: Mapping[str, Any], source: str, edition: Edition | None = None
    ) -> Fighter:
        """A fighter from the table that a fighter file holds, by default in the default edition."""
        written = written_fighter(table, source)
        edition = edition or find_edition(self.shelves, DEFAULT_EDITION)
        with blaming(source):
            return equipped(written, self, edition)

    def fighter_in_any_edition(self, table: Mapping[str, Any], source: str) -> Fighter:
        """For a file by itself, whose gear or class only some editions may know."""
        try:
            return self.fighter_from(table, source)
        except Refusal:
            written = written_fighter(table, source)
            for id_ in self.shelves.ids("editions"):
                with suppress(Refusal):
                    return equipped(written, self, find_edition(self.shelves, id_))
            raise

    def _read_fighter(self, name: str, rules: Ruleset) -> tuple[Fighter, Table]:
        table, source, notes = self.written(name, rules.edition)
        return self.fighter_noted(table, source, notes, rules.edition), table

    def fighter_noted(
        self, table: Table, source: str, read: list[str], edition: Edition
    ) -> Fighter:
        """The fighter, with the notes on how they were `read` and on how they are played."""
        # What is refused gets its cause alone, with no note above it.
        fighter, notes = self.fighter_from(table, source, edition), list(read)
        if not table.keys() & {"weapon", "attacks"}:
            notes.append(f"{source}: no weapon or attacks named: fists do {fighter.weapon.damage}")
        if fighter.left_out:
            notes.append(f"{fighter.name}: left out of the fight: {', '.join(fighter.left_out)}")
        notes += [f"{fighter.name}: {each}" for each in surprises(fighter, edition)]
        for note in notes:
            self.note(note)
        return fighter

    def written(
        self, name: str, edition: Edition, beside: Path = HERE
    ) -> tuple[Table, str, list[str]]:
        """A fighter's table, where it came from, and notes on how it was read."""
        count, one = head_count(name)
        if count is not None and not self._names_one(name, beside):
            table, source, notes = self.written(one, edition, beside)
            return table | {"count": count}, source, notes
        pasted = pasted_fighter(name, self._stdin, beside)
        if pasted is None or (not pasted.path and self.shelves.by_id("fighters", name)):
            entry = locate(self.shelves, "fighters", name, beside)
            return fighter_keys(entry.named_table, entry.source), entry.source, []
        table, notes = pasted.read(edition, self)
        if pasted.path:
            # So that a report can give the fighter to a reader who lacks the file.
            entry = Entry(slug(shown(pasted.path.stem)), table, pasted.source, pasted.path)
            self.shelves.used["fighters", name, beside] = entry
        return table, pasted.source, notes

    def _names_one(self, name: str, beside: Path) -> bool:
        """An id or a file may look like a head count."""
        files = () if visiting() else (name, f"{name}.toml")
        known = self.shelves.by_id("fighters", name)
        return bool(known) or any(is_file(path_of(each, beside)) for each in files)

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
