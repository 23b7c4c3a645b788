"""Content written on a command line, as in `fighters.hero={hp=20, weapon='mace'}`."""

import json
import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

from arena.catalog.entry import Entry, is_built_in, noun
from arena.catalog.lookup import head_count
from arena.catalog.packs import content_kinds
from arena.catalog.shelf import Shelf
from arena.catalog.shelves import HERE, Shelves
from arena.catalog.spelling import Table, shown
from arena.catalog.toml_file import parse_toml
from arena.errors import Refusal, quote, suggest


def define(shelves: Shelves, definitions: Sequence[str]) -> None:
    """Lay each over the shelves in turn, as a pack would be."""
    for number, text in enumerate(definitions, 1):
        source = f"--define {number}"
        for kind, tables in parse_toml(text, source).items():
            if not (isinstance(tables, dict) and all(isinstance(t, dict) for t in tables.values())):
                raise Refusal(f"{source}: write KIND.ID={{...}}, such as fighters.hero={{hp=20}}")
            if kind not in (kinds := content_kinds()):
                raise Refusal(f"{source}: unknown kind {quote(kind)}.{suggest(kind, kinds)}")
            shelves.lay_over(kind, Shelf(Path(source), tables=tables))


def definition(kind: str, id_: str, table: Table) -> str:
    return f"{kind}.{_key(id_)}={_inline(table)}"


class OwnContent:
    """All that has been read from a user's files and packs, for someone who has none of them."""

    def __init__(self, shelves: Shelves) -> None:
        self._shelves = shelves
        # The id that each file is given, by kind and path.
        self._file_ids: dict[tuple[str, Path], str] = {}
        self._entries: dict[str, dict[str, list[Entry]]] = {}
        for (kind, _, _), entry in list(shelves.used.items()):
            self._take(kind, entry)

    def name(self, kind: str, typed: str, beside: Path = HERE) -> str:
        """What to type in place of `typed`, once the definitions are given."""
        entry = self._shelves.used.get((kind, typed, beside))
        many, one = head_count(typed)
        if entry is None and many and (kind, one, beside) in self._shelves.used:
            return f"{many} x {self.name(kind, one, beside)}"
        return self._file_ids.get((kind, entry.path), typed) if entry else typed

    def definitions(self) -> list[str]:
        """In the order of the shelves, which is the order of `all` and of a career's draws."""
        return [
            definition(kind, id_, self._table(kind, entry))
            for kind, entries in self._entries.items()
            for id_ in dict.fromkeys([*self._shelves.ids(kind), *entries])
            for entry in entries.get(id_, ())
        ]

    def _take(self, kind: str, entry: Entry) -> None:
        entries = self._entries.setdefault(kind, {})
        versions = list(self._shelves.versions(kind, entry.id))
        if entry in versions:
            # An entry that extends its own id needs the one that it replaces.
            needed = versions if "extends" in entry.table else [entry]
            own = [each for each in needed if not is_built_in(each)]
            entries[entry.id] = own[::-1]
        elif (kind, entry.path) not in self._file_ids:
            stem, taken = entry.id or noun(kind), {*self._shelves.ids(kind), *entries}
            ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
            # It must not hide another entry's alias either.
            id_ = next(i for i in ids if i not in taken and not self._shelves.ids_named(kind, i))
            self._file_ids[kind, entry.path] = id_
            entries[id_] = [entry if id_ == entry.id else entry._replace(table=entry.named_table)]

    def _table(self, kind: str, entry: Entry) -> Table:
        """The files that it refers to are named by id. Its description may be private."""
        table = dict(entry.table)
        if kind in ("fighters", "rulesets", "gauntlets"):
            table.pop("about", None)
        if (kind, entry.path) in self._file_ids:
            table.pop("aliases", None)
        for key, its_kind in (("extends", kind), ("edition", "editions")):
            if isinstance(table.get(key), str):
                table[key] = self.name(its_kind, table[key], entry.path.parent)
            elif isinstance(table.get(key), dict):
                table[key] = self._table(its_kind, entry._replace(table=table[key]))
        return self._with_fighters_named(table, entry.path.parent) if kind == "gauntlets" else table

    def _with_fighters_named(self, part: Any, folder: Path) -> Any:
        """Any text in a gauntlet that led to a fighter's file."""
        if isinstance(part, dict):
            return {
                key: each if key == "name" else self._with_fighters_named(each, folder)
                for key, each in part.items()
                if key != "about"
            }
        if isinstance(part, list):
            return [self._with_fighters_named(each, folder) for each in part]
        return self.name("fighters", part, folder) if isinstance(part, str) else part


def without_folders(note: str, shelves: Shelves, packs: Sequence[Path]) -> str:
    """The note, with each file and pack in it called by its last name alone."""
    paths = {entry.path for entry in shelves.used.values()} | set(packs)
    for path in sorted(paths, key=lambda path: -len(str(path))):
        note = note.replace(shown(path), shown(path.name)) if path.name else note
    return note


def _inline(value: Any) -> str:
    """TOML on one line. Single quotes let the whole stand in double ones, as any shell allows."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_key(key)}={_inline(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    if isinstance(value, str) and value.isprintable() and "'" not in value:
        return f"'{value}'"
    return json.dumps(value, ensure_ascii=False, default=str)


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _inline(key)
