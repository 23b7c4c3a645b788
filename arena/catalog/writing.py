"""Fighters and house rules back to the TOML that people write, and into the user's own pack."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import msgspec
import tomli_w

from arena.catalog.catalog import Catalog
from arena.catalog.editions import find_edition
from arena.catalog.fighters import PLAIN_FIELDS, WrittenAttack, WrittenFighter
from arena.catalog.rulesets import read_ruleset, switch_values
from arena.catalog.shelves import Entry, noun, toml_names
from arena.catalog.spelling import Table, plain_keys, shown, slug
from arena.errors import Refusal, quote
from arena.paths import own_pack_folder
from arena.rules.fighter import Fighter
from arena.rules.gear import FISTS
from arena.rules.ruleset import SWITCHES, Edition, Ruleset

Kind = Literal["fighters", "rulesets"]

# Windows keeps these for devices, whatever follows the dot.
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_LONGEST_ID_BYTES = 120


class NameTaken(Refusal):
    """Saving would replace, or hide, an entry that exists."""


def fighter_to_table(fighter: Fighter, catalog: Catalog) -> Table:
    """The table that reads back as this fighter. Defaults are left out."""
    injuries = {t.id for t in fighter.traits} - set(catalog.ids("talents"))
    armor, helmet, shield = fighter.armor, fighter.helmet, fighter.shield
    written = WrittenFighter(
        **{field: getattr(fighter, field) for field in PLAIN_FIELDS},
        combat_bonus=None if fighter.combat_bonus == fighter.level else fighter.combat_bonus,
        weapon="none" if fighter.attacks and fighter.weapon == FISTS else fighter.weapon.id,
        attacks=tuple(
            WrittenAttack(a.bonus, a.damage, a.name, a.critical) for a in fighter.attacks
        ),
        armor=armor.id if armor else "none",
        helmet=helmet.id if helmet else "none",
        shield=shield.id if shield else "none",
        armor_wear=armor.wear if armor else 0,
        helmet_wear=helmet.wear if helmet else 0,
        talents=tuple(trait.id for trait in fighter.traits if trait.id not in injuries),
        injuries=tuple(trait.id for trait in fighter.traits if trait.id in injuries),
    )
    table = {"name": fighter.name} | _without_defaults(written)
    if written.attacks:
        table["attacks"] = [_without_defaults(attack) for attack in written.attacks]
    return table


def ruleset_to_table(rules: Ruleset, catalog: Catalog) -> Table:
    """The table that reads back as these rules, with no need of any other file."""
    table: Table = {"name": rules.name} | ({"about": rules.about} if rules.about else {})
    table |= {s: getattr(rules, s) for s in SWITCHES if getattr(rules, s) != switch_values(s)[0]}
    return table | {"edition": _edition_value(rules.edition, catalog)}


def toml_text(table: Table) -> str:
    return tomli_w.dumps(table)


def id_for(name: str) -> str:
    """A name as an id and a file's stem: letters and digits only, so it is never a path."""
    stem = slug(re.sub(r"[\W_]+", " ", name)).encode()[:_LONGEST_ID_BYTES].decode(errors="ignore")
    return f"{stem}-1" if _DEVICES.fullmatch(stem) else stem or "unnamed"


def save(catalog: Catalog, kind: Kind, table: Table, *, overwrite: bool = False) -> Path:
    """Check a table, then write it to the user's own pack. Its id is `id_for` of its name."""
    source = f"the {noun(kind)}"
    table = plain_keys(table, source)
    folder = own_pack_folder() / kind
    id_ = id_for(_checked_name(catalog, kind, Entry("unnamed", table, source, folder / "new")))
    same_id = [name for name in toml_names(folder) if slug(Path(name).stem) == id_]
    if (same_id or id_ in catalog.ids(kind)) and not overwrite:
        raise NameTaken(f"there is already a {noun(kind)} called {quote(id_)}")
    path = folder / (same_id[0] if same_id else f"{id_}.toml")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Written aside and moved in, so a full disk cannot leave half of a file.
        with TemporaryDirectory(dir=folder, prefix=".") as aside:
            draft = Path(aside, "draft")
            draft.write_text(toml_text(table), encoding="utf-8")
            draft.replace(path)
    except OSError as error:
        raise Refusal(f"{shown(path)}: cannot save: {error.strerror}") from None
    catalog.reload()
    return path


def _checked_name(catalog: Catalog, kind: Kind, entry: Entry) -> str:
    if kind == "rulesets":
        return read_ruleset(catalog.shelves, entry, None, {}).name
    return catalog.fighter_from(entry.table, entry.source).name


def _edition_value(edition: Edition, catalog: Catalog) -> str | Table:
    name = edition.chosen_as or edition.id
    if catalog.shelves.find("editions", name) and find_edition(catalog.shelves, name) == edition:
        return name
    return _without_defaults(edition)


def _without_defaults(record: msgspec.Struct) -> Table:
    table: Table = {}
    for field in msgspec.structs.fields(record):
        value = getattr(record, field.name)
        if isinstance(value, msgspec.Struct) and value != field.default:
            table[field.encode_name] = str(value)
        elif value != field.default:
            table[field.encode_name] = list(value) if isinstance(value, tuple) else value
    return table
