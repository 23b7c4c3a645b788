"""Working out a fighter's numbers from what their file states, by one edition's book."""

from functools import lru_cache
from typing import TypeVar
from zlib import crc32

import msgspec
from msgspec.structs import replace

from arena.rules.abilities import book_of, class_of, str_to_hit
from arena.rules.book import ArmorRow, Book, row_for
from arena.rules.fighter import GLADIATOR, MONSTER, Attack, Fighter, Stated
from arena.rules.gear import ANY_DEX, Armor, Shield, Weapon
from arena.rules.progression import HitDice
from arena.rules.ruleset import Edition, Ruleset
from arena.rules.swing import armor_class
from arena.rules.wear import worn
from arena.rules.wielding import ability_in_attack

T = TypeVar("T")

_MOST_FURTHER_ATTACKS = 3
_MOST_CLASS_ATTACKS = 12


def refit(fighter: Fighter, edition: Edition) -> Fighter:
    """The same fighter in this edition. Wear, and all that no book decides, is kept."""
    stated = fighter.stated
    if stated is None or fighter.fitted_to == _fingerprint(edition):
        return fighter
    has_class = row_for(stated.class_name, edition.book.classes) is not None
    class_name = stated.class_name if has_class else stated.nearest_class
    fitted = replace(fighter, class_name=class_name, fitted_to=_fingerprint(edition))
    fitted = _equipped(fitted, stated, edition)
    fitted = _trained(fitted, stated, edition)
    fitted = _at_stated_ac(fitted, stated, edition)
    if fitted.armor and fighter.armor and fighter.armor.wear > fitted.armor.wear:
        return replace(fitted, armor=worn(fitted.armor, fighter.armor.wear - fitted.armor.wear))
    return fitted


def weapon_in(book: Book, weapon: Weapon, *, in_two_hands: bool = False) -> Weapon:
    row = None if weapon.house else row_for(weapon.id, book.weapons)
    weapon = replace(weapon, proficiency=book.proficiency)
    if row:
        weapon = replace(
            weapon,
            damage=row.versatile if in_two_hands and row.versatile else row.damage,
            critical=row.critical or weapon.critical,
            two_handed=_given(row.two_handed, weapon.two_handed and not row.versatile),
            finesse=_given(row.finesse, weapon.finesse),
            missile=row.missile or weapon.missile,
            shots=row.shots,
            proficiency=_given(row.proficiency, book.proficiency),
        )
    return replace(weapon, two_handed=weapon.two_handed or in_two_hands)


def armor_row(book: Book, armor: Armor) -> ArmorRow | None:
    """The older games' plate mail is what the d20 books call half plate."""
    if armor.house:
        return None
    row = row_for(armor.id, book.armor)
    return row_for("half-plate", book.armor) if row is None and armor.id == "plate" else row


def armor_in(book: Book, armor: Armor) -> Armor:
    if row := armor_row(book, armor):
        armor = replace(
            armor,
            bonus=row.bonus,
            price=_given(row.price, armor.price),
            max_dex=_given(row.max_dex, ANY_DEX),
            ignores_dex=row.ignores_dex,
            soak=row.soak or armor.soak,
        )
    return worn(armor, 0)


def shield_in(book: Book, shield: Shield) -> Shield:
    row = None if shield.house else row_for(shield.id, book.shields)
    return replace(shield, ac=row.ac, price=_given(row.price, shield.price)) if row else shield


def stated_ac(stated: Stated, edition: Edition) -> int | None:
    """The AC that the file states, if any, as ascending."""
    if stated.aac is not None or stated.ac is None:
        return stated.aac
    return edition.read_ac(stated.ac, beside_thac0=stated.thac0 is not None)


@lru_cache(maxsize=64)
def _fingerprint(edition: Edition) -> str:
    """Two editions may share an id, so it is taken from all that a sheet depends on."""
    tables = msgspec.json.encode((edition.book, edition.modifiers, edition.descending_from))
    return f"{crc32(tables):08x}"


def _equipped(fighter: Fighter, stated: Stated, edition: Edition) -> Fighter:
    book = book_of(fighter, edition)
    weapon = weapon_in(book, stated.weapon, in_two_hands=stated.two_handed)
    armor = stated.armor and armor_in(book, stated.armor)
    if armor:
        eased = class_of(fighter, edition).max_dex.at(fighter.level)
        armor = replace(armor, max_dex=max(0, min(ANY_DEX, armor.max_dex + eased)))
    shield = None if weapon.two_handed else stated.shield and shield_in(book, stated.shield)
    carried = tuple([weapon_in(book, each) for each in stated.carried])
    return replace(fighter, weapon=weapon, carried=carried, armor=armor, shield=shield)


def _trained(fighter: Fighter, stated: Stated, edition: Edition) -> Fighter:
    combat = _combat_bonus(fighter, stated, edition)
    unprinted = combat + str_to_hit(fighter, edition)
    attacks = [
        Attack(it.name, _given(it.bonus, unprinted) + it.plus, it.damage, it.critical, it.extra)
        for it in stated.attacks
    ]
    trained = replace(fighter, combat_bonus=combat, attacks=tuple(attacks))
    later = () if attacks else _later_attacks(trained, stated, edition)
    return replace(trained, later_attacks=later)


def _combat_bonus(fighter: Fighter, stated: Stated, edition: Edition) -> int:
    if stated.combat_bonus is not None:
        return stated.combat_bonus
    if stated.thac0 is not None:
        return edition.read_thac0(stated.thac0)
    if fighter.class_name == GLADIATOR:
        return fighter.level
    if fighter.class_name == MONSTER:
        return _monster_bonus(fighter, stated, edition)
    table = class_of(fighter, edition).attack
    if fighter.level == 0 and edition.book.classes:
        return _given(edition.book.level_zero, table.at(1))
    return table.at(fighter.level)


def _monster_bonus(fighter: Fighter, stated: Stated, edition: Edition) -> int:
    printed = [each for each in stated.attacks if each.bonus is not None]
    if not printed:
        return edition.book.monster_bonus(stated.hit_dice or HitDice(fighter.level))
    best = max(printed, key=lambda each: each.bonus or 0)
    return (best.bonus or 0) - ability_in_attack(fighter, best.damage.bonus, edition)


def _later_attacks(fighter: Fighter, stated: Stated, edition: Edition) -> tuple[int, ...]:
    """What each attack after the first adds to the roll."""
    count = stated.attack_count or fighter.weapon.shots
    drop = book_of(fighter, edition).further_attack_at
    if drop and not fighter.weapon.shots:
        earned = min(_MOST_FURTHER_ATTACKS, (fighter.combat_bonus - 1) // drop)
        lower = tuple(-drop * (further + 1) for further in range(earned))
        # Attacks stated beyond those that the bonus earns, as from haste, are at the full bonus.
        return ((0,) * (count - 1 - len(lower)) + lower)[: count - 1] if count else lower
    by_class = class_of(fighter, edition).attacks.at(fighter.level)
    return (0,) * ((count or min(_MOST_CLASS_ATTACKS, by_class)) - 1)


def _at_stated_ac(fighter: Fighter, stated: Stated, edition: Edition) -> Fighter:
    """A stated AC is final, so whatever gear and DEX do not explain is hide or magic."""
    plain = replace(fighter, defense_bonus=stated.defense_bonus)
    ac = stated_ac(stated, edition)
    if ac is None:
        return plain
    rest = ac - armor_class(plain, Ruleset("classic", "Classic", edition))
    return replace(plain, defense_bonus=plain.defense_bonus + rest)


def _given(value: T | None, otherwise: T) -> T:
    return otherwise if value is None else value
