"""Finding an entry by its id in the built-in content and the packs laid over it."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from arena.catalog.toml_file import Table, plain_keys, read_toml, slug
from arena.errors import Refusal, quote, suggest


class Entry(NamedTuple):
    id: str
    table: Table
    # The file, and the table in it, for messages.
    source: str


class Shelves:
    """Each kind is a file of tables, `KIND.toml`, or a folder of files, `KIND/ID.toml`, or both.

    Nothing is read before it is asked for, so a large pack costs only what is used of it.
    """

    def __init__(self, folders: Iterable[Path]) -> None:
        self.folders = tuple(folders)
        self._kinds: dict[str, dict[str, Entry | Path]] = {}

    def ids(self, kind: str) -> list[str]:
        return list(self._shelf(kind))

    def find(self, kind: str, name: str) -> Entry | None:
        shelf = self._shelf(kind)
        id_ = slug(name)
        found = shelf.get(id_)
        if isinstance(found, Path):
            found = shelf[id_] = entry_of(found)
        return found

    def get(self, kind: str, name: str) -> Entry:
        """The entry with this id, name or alias."""
        if found := self.find(kind, name):
            return found
        wanted = _squeeze(name)
        for id_ in self.ids(kind):
            entry = self.get(kind, id_)
            names = [id_, entry.table.get("name", id_), *entry.table.get("aliases", ())]
            if wanted in [_squeeze(str(each)) for each in names]:
                return entry
        what = kind.removesuffix("s")
        raise Refusal(f"unknown {what} {quote(name)}.{suggest(name, self.ids(kind))}")

    def _shelf(self, kind: str) -> dict[str, Entry | Path]:
        if kind not in self._kinds:
            shelf: dict[str, Entry | Path] = {}
            for folder in self.folders:
                if (file := folder / f"{kind}.toml").is_file():
                    for key, table in read_toml(file).items():
                        shelf[slug(key)] = Entry(slug(key), plain_keys(table), f"{file} [{key}]")
                shelf |= {slug(path.stem): path for path in sorted((folder / kind).glob("*.toml"))}
            self._kinds[kind] = shelf
        return self._kinds[kind]


def entry_of(path: Path) -> Entry:
    return Entry(slug(path.stem), plain_keys(read_toml(path)), str(path))


def _squeeze(name: str) -> str:
    return slug(name).replace("-", "").replace("/", "")
