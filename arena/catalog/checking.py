"""Finding every problem in a file or a pack."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from arena.catalog.catalog import Catalog
from arena.catalog.editions import EDITION_KEYS, read_edition
from arena.catalog.entry import Entry, file_entry, read_record
from arena.catalog.fighters import FIGHTER_KEYS, fighter_key
from arena.catalog.fitting import fields_of
from arena.catalog.packs import no_content, strays
from arena.catalog.problems import blaming, problems_in
from arena.catalog.rulesets import read_ruleset, switch_values
from arena.catalog.shelf import Shelf
from arena.catalog.spelling import slug
from arena.errors import Refusal
from arena.rules.fighter import Fighter
from arena.rules.gear import Armor, Helmet, Shield, Weapon
from arena.rules.knacks import Trait
from arena.rules.ruleset import SWITCHES


class ContentKind(NamedTuple):
    """A kind of content: how an entry is read, and the keys that tell a loose file of it."""

    read: Callable[[Entry], Any]
    keys: tuple[str, ...]


class Findings(NamedTuple):
    # How many entries of each kind were read without a problem.
    sound: dict[str, int]
    problems: list[str]


def record_kind(record: type[msgspec.Struct]) -> ContentKind:
    return ContentKind(partial(read_record, record=record), tuple(fields_of(record)))


def rulebook_kinds(
    catalog: Catalog, vet_fighter: Callable[[Fighter], object]
) -> dict[str, ContentKind]:
    """The kinds that the catalog knows. `vet_fighter` may refuse what only a higher layer can."""

    def read_fighter(entry: Entry) -> None:
        fighter = catalog.fighter_in_any_edition(entry.named_table, entry.source)
        with blaming(entry.source):
            vet_fighter(fighter)

    shelves = catalog.shelves
    return {
        "fighters": ContentKind(read_fighter, FIGHTER_KEYS),
        "rulesets": ContentKind(
            lambda entry: read_ruleset(shelves, entry, None, {}),
            (*SWITCHES, "name", "about", "extends", "edition"),
        ),
        "editions": ContentKind(partial(read_edition, shelves), EDITION_KEYS),
        "armor": record_kind(Armor),
        "helmets": record_kind(Helmet),
        "shields": record_kind(Shield),
        "weapons": record_kind(Weapon),
        "talents": record_kind(Trait),
        "injuries": record_kind(Trait),
    }


def check_pack(folder: Path, kinds: Mapping[str, ContentKind]) -> Findings:
    findings = Findings({}, list(strays(folder)))
    for name, kind in kinds.items():
        _check_shelf(Shelf.in_pack(folder, name), name, kind, findings)
    if not (findings.sound or findings.problems):
        raise no_content(folder)
    return findings


def check_file(path: Path, kinds: Mapping[str, ContentKind], catalog: Catalog) -> Findings:
    findings = Findings({}, [])
    entry = file_entry(path)
    if not entry.table:
        raise Refusal(f"{entry.source}: the file is empty")
    tables = list(entry.table.values())
    if all(isinstance(table, dict) for table in tables) and "edition" not in entry.table:
        keys = {key for table in tables for key in table}
        name = slug(path.stem) if slug(path.stem) in kinds else _likeliest(keys, kinds)
        _check_shelf(Shelf(path), name, kinds[name], findings)
    else:
        name = _kind_of(entry, kinds, catalog)
        _check_entry(entry, name, kinds[name], findings)
    return findings


def _kind_of(entry: Entry, kinds: Mapping[str, ContentKind], catalog: Catalog) -> str:
    if entry.table.keys() & {"party", "fights"} and "gauntlets" in kinds:
        return "gauntlets"
    if (folder := entry.path.absolute().parent.name) in kinds:
        return folder
    if catalog.shelves.find("editions", str(entry.table.get("extends"))):
        return "editions"
    # `armor` is both a fighter's key and a switch.
    if slug(str(entry.table.get("armor"))) in switch_values("armor") and "hp" not in entry.table:
        return "rulesets"
    return _likeliest(set(entry.table), kinds)


def _likeliest(keys: set[str], kinds: Mapping[str, ContentKind]) -> str:
    plain = {fighter_key(key) for key in keys}
    return max(kinds, key=lambda name: len(plain.intersection(kinds[name].keys)))


def _check_shelf(shelf: Shelf, name: str, kind: ContentKind, findings: Findings) -> None:
    try:
        ids = shelf.ids()
        findings.problems.extend(shelf.faults())
    except Refusal as refusal:
        findings.problems.append(str(refusal))
        ids = shelf.file_ids()
    for id_ in ids:
        try:
            if entry := shelf.find(id_):
                _check_entry(entry, name, kind, findings)
        except Refusal as refusal:
            findings.problems.append(str(refusal))


def _check_entry(entry: Entry, name: str, kind: ContentKind, findings: Findings) -> None:
    try:
        kind.read(entry)
    except Refusal as refusal:
        findings.problems.extend(problems_in(refusal))
    else:
        findings.sound[name] = findings.sound.get(name, 0) + 1
