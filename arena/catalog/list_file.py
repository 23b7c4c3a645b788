"""A file with a table for each entry. A slip in one table costs only that entry."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from arena.catalog.folders import is_file
from arena.catalog.spelling import Table, refuse_controls, shown, slug
from arena.catalog.toml_file import parse_toml, read_bytes, text_of
from arena.errors import Refusal, quote

# The first word of a heading, even one that has lost its last bracket.
_HEADING = r"""\s*+\[[\[\s]*+("[^"]+"|'[^']+'|[^\].#=]++)\s*+(?!=)"""
# A heading that has lost its first bracket, or both.
_BARE_HEADING = r"\s*+([\w-]++)[\]\s]*$"
# Above the headings, `chain.bonus = 5` and `chain = {...}` are entries too.
_TOP_KEY = r"""\s*+("[^"]+"|[\w-]++)"""
# A file with this many slips is junk, and the rest of it is not worth parsing.
_MOST_SLIPS = 100


class HeadedTable(NamedTuple):
    # As it was typed.
    heading: str
    table: Table


class ListFile:
    """`faults` has a message for each broken entry by its id, and under "" for a slip in none."""

    def __init__(self, path: Path, tables: Table | None = None) -> None:
        """Any `tables` stand in for what the file holds."""
        self._path = path
        self.sound: dict[str, HeadedTable] = {}
        self.faults: dict[str, str] = {}
        if tables is not None:
            self._shelve(tables)
        elif is_file(path):
            self._read(read_bytes(path))

    def _read(self, raw: bytes) -> None:
        try:
            text = text_of(raw, self._path)
        except Refusal as refusal:
            # Its headings still tell which built-in entries it was meant to replace.
            letters = raw.replace(b"\0", b"").decode("ascii", "ignore")
            self.faults = dict.fromkeys(_parts(letters), str(refusal))
            return
        try:
            self._shelve(parse_toml(text, shown(self._path)))
        except Refusal as refusal:
            first_fault = str(refusal)
            for id_, lines in _parts(text).items():
                if len(self.faults) < _MOST_SLIPS:
                    self._read_part(id_, lines)
                else:
                    self.faults[id_] = first_fault

    def _read_part(self, id_: str, lines: dict[int, str]) -> None:
        try:
            self._shelve(parse_toml("\n".join(lines.values()), shown(self._path), list(lines)))
        except Refusal as refusal:
            spoiled = [id_, *_ids_in(lines.values(), _BARE_HEADING if id_ else _TOP_KEY)]
            self.faults |= dict.fromkeys(spoiled, str(refusal))

    def _shelve(self, tables: Table) -> None:
        for heading, table in tables.items():
            try:
                self.sound[slug(heading)] = self._listed(heading, table)
            except Refusal as refusal:
                self.faults[slug(shown(heading))] = str(refusal)

    def _listed(self, heading: str, table: Any) -> HeadedTable:
        file = shown(self._path)
        refuse_controls(heading, f"{file}: the heading {quote(heading)}", one_line=True)
        if twin := self.sound.get(slug(heading)):
            raise Refusal(f"{file}: {quote(twin.heading)} and {quote(heading)} are the same id")
        if not isinstance(table, dict):
            raise Refusal(f"{file}: {quote(heading)} must stand under a heading such as [my-id]")
        return HeadedTable(heading, table)


def _parts(text: str) -> dict[str, dict[int, str]]:
    """The numbered lines of each entry, by its id. Those above every heading are under ""."""
    parts: dict[str, dict[int, str]] = {"": {}}
    lines = parts[""]
    for number, line in enumerate(text.split("\n"), 1):
        if heading := re.match(_HEADING, line):
            lines = parts.setdefault(_id_of(heading[1]), {})
        lines[number] = line
    return parts


def _ids_in(lines: Iterable[str], pattern: str) -> list[str]:
    return [_id_of(found[1]) for line in lines if (found := re.match(pattern, line))]


def _id_of(key: str) -> str:
    return slug(shown(key.strip().strip("\"'“”")))
