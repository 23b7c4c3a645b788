"""Fighters and house rules back to the TOML that people write."""

from typing import Any

import msgspec
from msgspec.structs import replace

from arena.catalog.books import HEADINGS
from arena.catalog.catalog import Catalog
from arena.catalog.editions import find_edition
from arena.catalog.fighters import (
    PLAIN_FIELDS,
    STATED_FIELDS,
    WrittenAttack,
    WrittenFighter,
    WrittenShot,
)
from arena.catalog.missiles import keys_for
from arena.catalog.rulesets import switch_values
from arena.catalog.spelling import Table
from arena.rules.book import ARENA_BOOK, Book, BookRow
from arena.rules.fighter import GLADIATOR, MONSTER, Fighter, Stated, StatedAttack
from arena.rules.gear import FISTS, Armor, Shield, Weapon
from arena.rules.ruleset import SWITCHES, Edition, Ruleset, setting
from arena.rules.specials import Rider, Touch
from arena.rules.strike import without_extra


def fighter_to_table(fighter: Fighter, catalog: Catalog) -> Table:
    """The table that reads back as this fighter, in any edition. Defaults are left out."""
    stated = fighter.stated or _as_stated(fighter)
    injuries = {t.id for t in fighter.traits} - set(catalog.ids("talents"))
    armor, helmet = stated.armor, fighter.helmet
    usual_class = MONSTER if stated.hit_dice else "fighter"
    usual_level = stated.hit_dice.dice if stated.hit_dice else 1
    written = WrittenFighter(
        **{field: getattr(fighter, field) for field in PLAIN_FIELDS},
        **{field: getattr(stated, field) for field in STATED_FIELDS},
        **msgspec.structs.asdict(fighter.specials),
        **keys_for(stated.carried),
        class_name="" if stated.class_name == usual_class else stated.class_name,
        level=None if fighter.level == usual_level else fighter.level,
        weapon="none" if stated.attacks and stated.weapon == FISTS else _gear_name(stated.weapon),
        attacks=tuple(map(_written_attack, stated.attacks)),
        armor=_gear_name(armor),
        helmet=helmet.id if helmet else "none",
        shield=_gear_name(stated.shield),
        armor_wear=max([piece.wear for piece in (armor, fighter.armor) if piece], default=0),
        helmet_wear=helmet.wear if helmet else 0,
        talents=tuple(trait.id for trait in fighter.traits if trait.id not in injuries),
        injuries=tuple(trait.id for trait in fighter.traits if trait.id in injuries),
    )
    return {"name": fighter.name} | _without_defaults(written)


def ruleset_to_table(rules: Ruleset, catalog: Catalog) -> Table:
    """The table that reads back as these rules, with no need of any other file."""
    table: Table = {"name": rules.name} | ({"about": rules.about} if rules.about else {})
    for switch in SWITCHES:
        if getattr(rules, switch) != switch_values(switch)[0]:
            table[switch] = setting(getattr(rules, switch))
    return table | {"edition": _edition_value(rules.edition, catalog)}


def book_to_table(book: Book) -> Table:
    table = _without_defaults(book)
    for heading in HEADINGS.keys() & table.keys():
        table[heading] = {row.pop("id"): row for row in table[heading]}
    return table


def _as_stated(gladiator: Fighter) -> Stated:
    return Stated(
        GLADIATOR,
        GLADIATOR,
        combat_bonus=None if gladiator.combat_bonus == gladiator.level else gladiator.combat_bonus,
        defense_bonus=gladiator.defense_bonus,
        attacks=tuple(
            StatedAttack(each.name, each.damage, each.bonus, 0, each.critical, each.extra)
            for each in gladiator.attacks
        ),
        weapon=gladiator.weapon,
        carried=gladiator.carried,
        armor=gladiator.armor,
        shield=gladiator.shield,
    )


def _written_attack(attack: StatedAttack) -> WrittenAttack:
    return WrittenAttack(
        name=attack.name,
        attack=attack.bonus,
        plus=attack.plus,
        damage=without_extra(attack.damage, attack.extra),
        extra=attack.extra,
        critical=attack.critical,
    )


def _gear_name(gear: Armor | Shield | Weapon | None) -> str:
    if gear is None:
        return "none"
    return f"{gear.id} {gear.plus:+}" if gear.plus else gear.id


def _edition_value(edition: Edition, catalog: Catalog) -> str | Table:
    name = edition.chosen_as or edition.id
    if catalog.shelves.find("editions", name) and find_edition(catalog.shelves, name) == edition:
        return name
    return _without_defaults(replace(edition, book=ARENA_BOOK)) | book_to_table(edition.book)


def _without_defaults(record: msgspec.Struct) -> Table:
    return {
        field.encode_name: _as_typed(getattr(record, field.name))
        for field in msgspec.structs.fields(record)
        if getattr(record, field.name) != field.default
    }


def _as_typed(value: Any) -> Any:
    if isinstance(value, tuple):
        return list(map(_as_typed, value))
    if isinstance(value, BookRow | WrittenAttack | WrittenShot | Rider | Touch):
        return _without_defaults(value)
    return str(value) if isinstance(value, msgspec.Struct) else value
