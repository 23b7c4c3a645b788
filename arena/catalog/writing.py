"""Fighters and house rules back to the TOML that people write."""

import msgspec
import tomli_w

from arena.catalog.catalog import Catalog
from arena.catalog.editions import find_edition
from arena.catalog.fighters import PLAIN_FIELDS, WrittenAttack, WrittenFighter
from arena.catalog.rulesets import switch_values
from arena.catalog.spelling import Table
from arena.rules.fighter import Fighter
from arena.rules.gear import FISTS
from arena.rules.ruleset import SWITCHES, Edition, Ruleset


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
