"""Everything that can be asked for by name: gear, fighters, rulesets and editions."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from arena.catalog.shelves import Entry, Shelves, entry_of
from arena.catalog.toml_file import Table, fit, plain_keys, slug
from arena.dice.notation import parse_dice
from arena.errors import Refusal, quote
from arena.paths import content_folder, own_pack_folder
from arena.rules.fighter import Attack, Fighter
from arena.rules.gear import Armor, Critical, Helmet, Shield, Weapon
from arena.rules.knacks import Trait
from arena.rules.ruleset import Edition, Ruleset

T = TypeVar("T", bound=msgspec.Struct)

DEFAULT_RULES = "drzhp"
DEFAULT_EDITION = "3.5"


class Catalog:
    """The built-in content, then the user's own, then each pack: later entries replace earlier."""

    def __init__(self, packs: Iterable[str | Path] = ()) -> None:
        self.packs = tuple(Path(pack) for pack in packs)
        self.shelves = Shelves([content_folder(), own_pack_folder(), *self.packs])

    def ids(self, kind: str) -> list[str]:
        return self.shelves.ids(kind)

    def record(self, kind: str, name: str, record: type[T]) -> T:
        """An entry of any kind as a record that has an `id` and a `name`."""
        entry = self.shelves.get(kind, name)
        return fit(_named(entry), record, entry.source)

    def records(self, kind: str, record: type[T]) -> list[T]:
        return [self.record(kind, id_, record) for id_ in self.ids(kind)]

    def armor(self, name: str) -> Armor:
        return self.record("armor", name, Armor)

    def helmet(self, name: str) -> Helmet:
        return self.record("helmets", name, Helmet)

    def shield(self, name: str) -> Shield:
        return self.record("shields", name, Shield)

    def talent(self, name: str) -> Trait:
        return self.record("talents", name, Trait)

    def injury(self, name: str) -> Trait:
        return self.record("injuries", name, Trait)

    def weapon(self, name: str) -> Weapon:
        entry = self.shelves.get("weapons", name)
        return fit(_with_dice(_named(entry)), Weapon, entry.source)

    def edition(self, name: str) -> Edition:
        entry = self._entry("editions", name)
        edition = fit({"id": entry.id, "name": entry.id} | entry.table, Edition, entry.source)
        return replace(edition, chosen_as=slug(name)) if slug(name) in edition.aliases else edition

    def ruleset(
        self,
        name: str | None = None,
        edition: str | None = None,
        switches: Mapping[str, Any] | None = None,
    ) -> Ruleset:
        """A ruleset by id or file, with its edition and any switches overridden."""
        entry = self._entry("rulesets", name or DEFAULT_RULES)
        table = _named(entry)
        while "extends" in table:
            table = self._entry("rulesets", table.pop("extends")).table | table
        table["edition"] = msgspec.to_builtins(
            self.edition(edition or str(table.get("edition", DEFAULT_EDITION)))
        )
        return fit(table | plain_keys(dict(switches or {})), Ruleset, entry.source)

    def fighter(self, name: str, rules: Ruleset) -> Fighter:
        """A fighter by id, file or stat line. The rules say how to read a stat line's AC."""
        entry = self._entry("fighters", name)
        return self.fighter_from(entry.table, entry.source)

    def fighter_from(self, table: Table, source: str) -> Fighter:
        """A fighter from the table that a fighter file holds."""
        table = plain_keys(table)
        scores = {"str": "strength", "dex": "dexterity", "con": "constitution"}
        sheet: Table = {"level": 1, "combat_bonus": table.get("level", 1)}
        sheet |= {scores.get(key, key): value for key, value in table.items()}
        gear: dict[str, Any] = {
            slot: getattr(self, slot)(sheet.pop(slot))
            for slot in ("weapon", "armor", "helmet", "shield")
            if slot in sheet
        }
        gear["traits"] = (
            *map(self.talent, sheet.pop("talents", ())),
            *map(self.injury, sheet.pop("injuries", ())),
        )
        gear["attacks"] = tuple(
            fit(
                _with_dice(
                    {"name": "attack", "bonus": each["attack"]}
                    | {k: v for k, v in each.items() if k != "attack"}
                ),
                Attack,
                source,
            )
            for each in sheet.pop("attacks", ())
        )
        return replace(fit(sheet, Fighter, source), **gear)

    def _entry(self, kind: str, name: str) -> Entry:
        return entry_of(Path(name)) if name.endswith(".toml") else self.shelves.get(kind, name)


def _named(entry: Entry) -> Table:
    table = {"id": entry.id, "name": entry.id.replace("-", " ")} | entry.table
    table.pop("aliases", None)
    return table


def _with_dice(table: Table) -> Table:
    read: Table = {"damage": parse_dice(str(table["damage"]))}
    if "critical" in table:
        found = re.fullmatch(r"(\d+)(?:-20)? x(\d)", table["critical"])
        if found is None:
            raise Refusal(f"cannot read the critical {quote(table['critical'])}")
        read["critical"] = Critical(int(found[1]), int(found[2]))
    return table | dict(msgspec.to_builtins(read))
