"""A fighter given as text: in quotes, in a .txt or .md file, or on standard input."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from arena.catalog.fighters import fighter_keys
from arena.catalog.fitting import LONGEST_NAME
from arena.catalog.folders import is_file
from arena.catalog.lookup import path_of
from arena.catalog.problems import blaming
from arena.catalog.shelves import HERE
from arena.catalog.spelling import Table, refuse_controls, shown
from arena.catalog.toml_file import MOST_BYTES, parse_toml, read_bytes, text_of
from arena.errors import Refusal, quote
from arena.rules.ruleset import Edition
from arena.visitors import visiting

if TYPE_CHECKING:
    from arena.catalog.catalog import Catalog

STANDARD_INPUT = "-"
TEXT_SUFFIXES = (".txt", ".md", ".markdown")

# Gives at most so many bytes.
Input = Callable[[int], bytes]

_BLOCK = re.compile(
    r"\b(?:[ad]?a\.?c|h\.?[dp]|thac[0o]|class|dice|points)(?:[\W_]{0,12}\d|:)|\n.", re.IGNORECASE
)
_TOML = r"(?im)^ *(?:hp|hit.points|name) *= *(?:[\"']|\d+ *(?:#|$))"


class Pasted(NamedTuple):
    text: str
    # For messages.
    source: str
    # None for a block in quotes.
    path: Path | None = None

    def read(self, edition: Edition, catalog: "Catalog") -> tuple[Table, list[str]]:
        """The fighter's table, and notes on how it was read."""
        # What `show --toml` prints may come back through a pipe.
        if self.path and re.search(_TOML, self.text):
            table = fighter_keys(parse_toml(self.text, self.source), self.source)
            return {"name": self.path.stem[:LONGEST_NAME]} | table, []
        from arena.catalog.stat_block.reader import only_block, read_block

        with blaming(self.source):
            table, notes = read_block(only_block(self.text), edition, catalog)
        return table, [f"{table['name']}: {note}" for note in notes]


def pasted_fighter(name: str, stdin: Input | None, beside: Path = HERE) -> Pasted | None:
    """The text that a name holds or leads to, or None if it is an id or a TOML file."""
    plain = name.strip()
    is_path = "\n" not in plain and plain.lower().endswith(TEXT_SUFFIXES) and not visiting()
    if plain == STANDARD_INPUT or (
        is_path and (is_file(path_of(plain, beside)) or not _BLOCK.search(plain))
    ):
        return read_text(plain, stdin, beside=beside)
    if plain.lower().endswith(".toml") or not _BLOCK.search(plain):
        return None
    return Pasted(name, f"the stat block {quote(' '.join(name[:200].split()), 24)}")


def read_text(
    name: str, stdin: Input | None, most_bytes: int = MOST_BYTES, beside: Path = HERE
) -> Pasted:
    refuse_controls(name, quote(name), one_line=True)
    if name != STANDARD_INPUT:
        path = path_of(name, beside)
        return Pasted(text_of(read_bytes(path, most_bytes), path), shown(path), path)
    if stdin is None:
        raise Refusal("- stands for standard input, which only a command can read")
    raw = stdin(most_bytes + 1)
    if len(raw) > most_bytes:
        raise Refusal(f"standard input is over the limit of {most_bytes >> 20} MB")
    path = Path("standard input")
    return Pasted(text_of(raw, path), str(path), path)
