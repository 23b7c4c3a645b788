"""One thing in a pack, as its file has it, and as a record with an `id` and a `name`."""

from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from arena.catalog.fitting import LONGEST_NAME, fit
from arena.catalog.spelling import Table, plain_keys, shown, slug
from arena.catalog.toml_file import parse_toml, read_bytes, text_of
from arena.errors import Refusal
from arena.paths import content_folder

T = TypeVar("T", bound=msgspec.Struct)


class Entry(NamedTuple):
    id: str
    table: Table
    # The file, and the table in it, for messages.
    source: str
    path: Path
    # The table stops at the file's first heading.
    abridged: bool = False

    def whole(self) -> "Entry":
        return file_entry(self.path) if self.abridged else self

    @property
    def name(self) -> Any:
        return self.table.get("name", self.id.replace("-", " ")[:LONGEST_NAME])

    @property
    def named_table(self) -> Table:
        return {"name": self.name} | self.table

    @property
    def aliases(self) -> list[str]:
        aliases: list[str] = self.table.get("aliases", [])
        return aliases


def file_entry(path: Path) -> Entry:
    table = parse_toml(text_of(read_bytes(path), path), shown(path))
    return entry_of(slug(shown(path.stem)), table, shown(path), path)


def entry_of(id_: str, table: Table, source: str, path: Path) -> Entry:
    entry = Entry(id_, plain_keys(table, source), source, path)
    if not (isinstance(entry.aliases, list) and all(isinstance(a, str) for a in entry.aliases)):
        raise Refusal(f'{source}: aliases must be a list of names, such as ["one", "two"]')
    return entry


def is_built_in(entry: Entry) -> bool:
    return entry.path.parts[: len(content_folder().parts)] == content_folder().parts


def noun(kind: str) -> str:
    return kind[:-3] + "y" if kind.endswith("ies") else kind.removesuffix("s")


def read_record(entry: Entry, record: type[T]) -> T:
    table = {"id": entry.id} | entry.named_table
    table.pop("aliases", None)
    if table["id"] != entry.id:
        raise Refusal(f"{entry.source}: the id is the heading or the file's name. Remove the key.")
    return fit(table, record, entry.source)
