"""A name that may be an id or a file, and the chain of entries that one extends."""

import re
from itertools import pairwise
from pathlib import Path

from arena.catalog.entry import Entry, file_entry
from arena.catalog.fitting import fit_value, kind_of
from arena.catalog.folders import is_file
from arena.catalog.problems import blaming
from arena.catalog.shelves import HERE, Shelves
from arena.catalog.spelling import refuse_controls
from arena.errors import Refusal, quote
from arena.visitors import visiting

LONGEST_CHAIN = 20

_COUNT_FIRST = re.compile(
    r"\s*([0-9]{1,4}) ?[x×] +([^\n]{1,200})|\s*([0-9]{1,4}) +([^\n\d]{1,200})"
)
_COUNT_LAST = re.compile(r"([^\n:]{1,200}?) +(?:[x×] ?([0-9]{1,4})|\(([0-9]{1,4})\))\s*")


def locate(shelves: Shelves, kind: str, name: str, beside: Path = HERE) -> Entry:
    """An id comes first, unless the name ends in .toml. Paths start from `beside`.

    What a visitor types in a browser is never a path.
    """
    shelves.used[kind, name, beside] = entry = _locate(shelves, kind, name, beside)
    return entry


def _locate(shelves: Shelves, kind: str, name: str, beside: Path) -> Entry:
    refuse_controls(name, quote(name), one_line=True)
    name = name.strip()
    if beside == HERE and visiting():
        return shelves.get(kind, name)
    path = path_of(name, beside)
    if name.lower().endswith(".toml"):
        return file_entry(path)
    if found := shelves.by_id(kind, name):
        return found
    for file in (path, beside / f"{name}.toml"):
        if is_file(file):
            return shelves.announced(kind, name, file_entry(file))
    if found := shelves.find(kind, name):
        return found
    if "/" in name or "\\" in name:
        return file_entry(path)
    raise shelves.unknown(kind, name)


def head_count(name: str) -> tuple[int | None, str]:
    """How many `2 x wolf` or `wolf (2)` is, if it says, and the name of one."""
    if found := _COUNT_FIRST.fullmatch(name):
        return int(found[1] or found[3]), (found[2] or found[4]).strip()
    if (found := _COUNT_LAST.fullmatch(name)) and not re.search(r" [0-9]", found[1]):
        return int(found[2] or found[3]), found[1].strip()
    return None, name


def path_of(name: str, beside: Path = HERE) -> Path:
    return Path.home() / name[2:] if name.startswith(("~/", "~\\")) else beside / name


def lineage(shelves: Shelves, kind: str, entry: Entry) -> list[Entry]:
    """The entry, the one that it extends, and so on."""
    chain = [entry]
    while "extends" in entry.table:
        parent = _parent(shelves, kind, entry)
        if any(_same(parent, each) for each in chain):
            circle = " > ".join(each.id for each in (*chain, parent))
            raise Refusal(f"{entry.source}: extends goes round in a circle: {circle}")
        if len(chain) == LONGEST_CHAIN:
            raise Refusal(f"{chain[0].source}: extends goes over {LONGEST_CHAIN} files deep")
        chain.append(entry := parent)
    return chain


def _parent(shelves: Shelves, kind: str, entry: Entry) -> Entry:
    name = fit_value(entry.table["extends"], kind_of(str), f"{entry.source}: extends")
    with blaming(f"{entry.source}: extends"):
        parent = locate(shelves, kind, name, entry.path.parent)
    # A pack's entry that extends its own id means the entry that it replaces.
    versions = list(shelves.versions(kind, parent.id)) if parent.id == entry.id else []
    for newer, older in pairwise(versions):
        if _same(newer, entry):
            return older
    return parent


def _same(one: Entry, other: Entry) -> bool:
    return one.id == other.id and one.path.resolve() == other.path.resolve()
