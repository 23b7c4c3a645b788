"""Everything that can be asked for by name: the storeroom, and fighters equipped from it."""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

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
from arena.catalog.gear_numbers import with_gear_numbers
from arena.catalog.lookup import head_count, locate, path_of
from arena.catalog.pasted import pasted_fighter
from arena.catalog.problems import blaming
from arena.catalog.rulesets import DEFAULT_EDITION
from arena.catalog.shelves import HERE
from arena.catalog.spelling import Table, shown, slug
from arena.catalog.storeroom import Storeroom
from arena.errors import Refusal
from arena.rules.fighter import GLADIATOR, Fighter
from arena.rules.remarks import overstated_defense, surprises
from arena.rules.ruleset import Edition, Ruleset
from arena.visitors import visiting


class Catalog(Storeroom):
    """A fighter may be an id, a file, a stat block or, with `stdin`, standard input."""

    def fighter(self, name: str, rules: Ruleset) -> Fighter:
        """A fighter by id, file or stat block. The rules say how to read a block's AC."""
        return self.fighter_noted(*self.written(str(name), rules.edition), rules)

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
        table, source, notes = self.written(str(name), rules.edition)
        self.fighter_noted(table, source, notes, rules)
        return deepcopy(table)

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

    def fighter_noted(self, table: Table, source: str, read: list[str], rules: Ruleset) -> Fighter:
        """The fighter, with the notes on how they were `read` and on how they are played."""
        # What is refused gets its cause alone, with no note above it.
        fighter, notes = self.fighter_from(table, source, rules.edition), list(read)
        if not table.keys() & {"weapon", "attacks"}:
            notes.append(f"{source}: no weapon or attacks named: fists do {fighter.weapon.damage}")
        if fighter.left_out:
            notes.append(f"{fighter.name}: left out of the fight: {', '.join(fighter.left_out)}")
        said = surprises(fighter, rules.edition) + overstated_defense(fighter, rules)
        notes += [f"{fighter.name}: {each}" for each in said]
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
