"""A file of many stat blocks as the fighter files of a pack."""

import re
from collections.abc import Callable
from typing import NamedTuple

import tomli_w

from arena.catalog.catalog import Catalog
from arena.catalog.folders import file_stem
from arena.catalog.pasted import Pasted
from arena.catalog.spelling import shown
from arena.catalog.stat_block.bestiary import blocks_in
from arena.catalog.stat_block.names import named
from arena.catalog.stat_block.pasting import plain_lines
from arena.catalog.stat_block.reader import read_block
from arena.errors import Refusal
from arena.rules.ruleset import Edition

MOST_BYTES = 16 * 1024 * 1024
MOST_BLOCKS = 10_000


class Imported(NamedTuple):
    id: str
    name: str
    toml: str
    notes: list[str]
    left_out: list[str]


class Unread(NamedTuple):
    # Blocks are numbered from 1.
    block: int
    name: str
    cause: str


class Bestiary(NamedTuple):
    fighters: list[Imported]
    unread: list[Unread]


def read_bestiary(
    pasted: Pasted,
    edition: Edition,
    catalog: Catalog,
    progress: Callable[[int, int], None] | None = None,
) -> Bestiary:
    """`progress` hears how many of the file's lines have been read."""
    fighters: dict[str, Imported] = {}
    unread: list[Unread] = []
    last_of: dict[str, int] = {}
    for number, block in enumerate(blocks_in(plain_lines(pasted.text, progress)), 1):
        if number > MOST_BLOCKS:
            raise Refusal(f"{pasted.source} holds over {MOST_BLOCKS:,} blocks. Import it in parts.")
        try:
            table, notes = read_block(block, edition, catalog)
            catalog.fighter_from(table, "as a fighter", edition)
        except Refusal as refusal:
            unread.append(Unread(number, shown(named(block).name), str(refusal)))
            continue
        id_ = stem = file_stem(re.sub("['’]", "", table["name"]), "monster", "monster")
        while id_ in fighters:
            last_of[stem] = last_of.get(stem, 1) + 1
            id_ = f"{stem}-{last_of[stem]}"
        toml = "".join(f"# {shown(note)}\n" for note in notes) + tomli_w.dumps(table)
        fighters[id_] = Imported(id_, table["name"], toml, notes, table.get("left_out", []))
    if not (fighters or unread):
        raise Refusal(f"{pasted.source} holds no stat block: no line gives an AC or hit points")
    return Bestiary(list(fighters.values()), unread)
