"""The entries of one kind in one pack."""

import re
from contextlib import suppress
from functools import cached_property
from io import FileIO
from pathlib import Path
from typing import Self

from arena.catalog.entry import Entry, entry_of, file_entry
from arena.catalog.folders import toml_names
from arena.catalog.list_file import ListFile
from arena.catalog.problems import entry_at_fault
from arena.catalog.spelling import Table, shown, slug
from arena.catalog.toml_file import parse_toml
from arena.errors import Refusal

_PLAIN_ID = re.compile(r"[a-z0-9][a-z0-9.-]*")


class Shelf:
    """One kind in one pack: a file of tables, `KIND.toml`, a folder `KIND/ID.toml`, or both.

    Nothing is read before it is asked for, so a large pack costs only what is used of it.
    """

    def __init__(
        self, list_file: Path, folder: Path | None = None, tables: Table | None = None
    ) -> None:
        """With `tables`, which are in no file, `list_file` only stands for one in messages."""
        self._list_file, self._folder, self._tables = list_file, folder, tables
        self._read: dict[str, Entry] = {}

    @classmethod
    def in_pack(cls, pack: Path, kind: str) -> Self:
        return cls(pack / f"{kind}.toml", pack / kind)

    def ids(self) -> list[str]:
        """Broken entries have ids too."""
        return [id_ for id_ in self._listed.sound | self._listed.faults | self._files if id_]

    def file_ids(self) -> list[str]:
        return list(self._files)

    def faults(self) -> list[str]:
        """What is wrong with the file of tables as TOML."""
        return list(dict.fromkeys(self._listed.faults.values()))

    def find(self, id_: str) -> Entry | None:
        if id_ not in self._read:
            with entry_at_fault():
                if id_ in self._files:
                    self._read[id_] = self._from_file(id_)
                elif id_ and id_ in self._listed.faults:
                    raise Refusal(self._listed.faults[id_])
                elif id_ in self._listed.sound:
                    self._read[id_] = self._from_table(id_, *self._listed.sound[id_])
        return self._read.get(id_)

    def _from_table(self, id_: str, heading: str, table: Table) -> Entry:
        return entry_of(id_, table, f"{shown(self._list_file)} [{heading}]", self._list_file)

    def _from_file(self, id_: str) -> Entry:
        name, *twins = self._files[id_]
        path = Path(self._folder or "", name)
        if twins:
            raise Refusal(f"{shown(path)} and {shown(twins[0])} have the same id")
        return file_entry(path)

    @cached_property
    def _files(self) -> dict[str, list[str]]:
        files: dict[str, list[str]] = {}
        for name in toml_names(self._folder) if self._folder else ():
            files.setdefault(slug(shown(name[: -len(".toml")])), []).append(name)
        return files

    @cached_property
    def _listed(self) -> ListFile:
        return ListFile(self._list_file, self._tables)


class BuiltInShelf(Shelf):
    """Nobody need be told of its faults, so an entry is read with no look at its neighbours.

    Its files spell their keys plainly.
    """

    def find(self, id_: str) -> Entry | None:
        if id_ not in self._read:
            # What is not written in the usual way is left to be found as in any pack.
            with suppress(Refusal):
                self._read_alone(id_)
        return super().find(id_)

    def _read_alone(self, id_: str) -> None:
        if self._folder and _PLAIN_ID.fullmatch(id_):
            if text := _text_of(f"{self._folder}/{id_}.toml"):
                file = self._folder / f"{id_}.toml"
                # Most of an edition's file is its book, which is made only once.
                abridged = self._folder.name == "editions"
                text = text.partition("\n[")[0] if abridged else text
                self._read[id_] = Entry(id_, parse_toml(text, id_), shown(file), file, abridged)
            elif f"\n[{id_}]\n" in self._text and f"[{id_}." not in self._text:
                lines = self._text.partition(f"\n[{id_}]\n")[2].partition("\n[")[0]
                self._read[id_] = self._from_table(id_, id_, parse_toml(lines, id_))

    @cached_property
    def _text(self) -> str:
        return "\n" + _text_of(self._list_file)


def _text_of(path: Path | str) -> str:
    """Empty if it cannot be read."""
    with suppress(OSError, UnicodeDecodeError), FileIO(path) as file:
        return file.readall().decode().replace("\r\n", "\n")
    return ""
