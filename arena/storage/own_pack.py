"""Saving a fighter, a house rule or a gauntlet into the user's own pack, as ordinary TOML."""

from pathlib import Path
from typing import Literal

import tomli_w

from arena.catalog.catalog import Catalog
from arena.catalog.entry import Entry, noun
from arena.catalog.folders import file_stem, toml_names
from arena.catalog.rulesets import read_ruleset
from arena.catalog.spelling import Table, plain_keys, slug
from arena.errors import Refusal, quote
from arena.gauntlet.course import check_plan
from arena.gauntlet.plan import read_plan
from arena.paths import own_pack_folder
from arena.storage.files import write_whole

Kind = Literal["fighters", "rulesets", "gauntlets"]


class NameTaken(Refusal):
    """Saving would replace, or hide, an entry that exists."""


def save(catalog: Catalog, kind: Kind, table: Table, *, overwrite: bool = False) -> Path:
    """Check a table, then write it. Its id, the file's stem, is made from its name."""
    source = f"the {noun(kind)}"
    folder = own_pack_folder() / kind
    entry = Entry("unnamed", plain_keys(table, source), source, folder / "unsaved")
    id_ = file_stem(_checked_name(catalog, kind, entry), "unnamed", "1")
    same_id = [name for name in toml_names(folder) if slug(Path(name).stem) == id_]
    if (same_id or id_ in catalog.shelves.ids(kind)) and not overwrite:
        raise NameTaken(f"there is already a {noun(kind)} called {quote(id_)}")
    path = folder / (same_id[0] if same_id else f"{id_}.toml")
    write_whole(path, tomli_w.dumps(entry.table).encode())
    catalog.reload()
    return path


def _checked_name(catalog: Catalog, kind: Kind, entry: Entry) -> str:
    if kind == "rulesets":
        return read_ruleset(catalog.shelves, entry, None, {}).name
    if kind == "gauntlets":
        check_plan(entry, catalog)
        return read_plan(entry).name
    return catalog.fighter_in_any_edition(entry.table, entry.source).name
