"""What the fighter behind a weapon adds to its roll to hit and to its damage."""

from arena.rules.abilities import book_of, class_of, dex_to_hit, str_damage, str_to_hit
from arena.rules.book import MissileDamage
from arena.rules.fighter import Fighter, Term, Terms, terms
from arena.rules.gear import Missile, Weapon
from arena.rules.ruleset import Edition


def weapon_to_hit(
    fighter: Fighter, weapon: Weapon, missile: Missile, dex: int, edition: Edition
) -> Terms:
    """`dex` is the modifier as gear and the situation leave it."""
    book = book_of(fighter, edition)
    by_str, by_dex = Term(str_to_hit(fighter, edition), "STR"), Term(dex, "DEX")
    aimed = missile != "none" and not (missile == "thrown" and book.thrown_to_hit == "str")
    finessed = weapon.finesse and book.finesse != "none" and dex > by_str.amount
    abilities = [by_dex if aimed or finessed else by_str]
    if missile == "thrown" and book.thrown_to_hit == "both":
        abilities.append(by_str)
    return terms(
        (fighter.combat_bonus, "combat"),
        (weapon.proficiency, "proficiency"),
        *abilities,
        (class_of(fighter, edition).weapon_attack.at(fighter.level), "class"),
        (weapon.plus, "magic"),
        (weapon.later, "later attack"),
    )


def weapon_damage(
    fighter: Fighter, weapon: Weapon, missile: Missile, dex: int, edition: Edition
) -> Terms:
    return terms(
        _ability_damage(fighter, weapon, missile, dex, edition),
        (class_of(fighter, edition).weapon_damage.at(fighter.level), "class"),
        (weapon.plus, "magic"),
    )


def ability_in_attack(fighter: Fighter, flat_damage: int, edition: Edition) -> int:
    """The modifier in a monster's printed bonus: STR, unless the damage shows that it is DEX."""
    strength, dex = str_to_hit(fighter, edition), dex_to_hit(fighter, edition)
    return dex if dex > strength and flat_damage != strength else strength


def _ability_damage(
    fighter: Fighter, weapon: Weapon, missile: Missile, dex: int, edition: Edition
) -> Term:
    book, strength = book_of(fighter, edition), str_damage(fighter, edition)
    if weapon.finesse and book.finesse == "to-hit-and-damage" and dex > strength:
        return Term(dex, "DEX")
    if missile != "none":
        adds: MissileDamage = getattr(book, f"{missile}_damage")
        by_str = {"none": 0, "str": strength, "penalty": min(0, strength)}
        return Term(dex, "DEX") if adds == "dex" else Term(by_str[adds], "STR")
    if book.two_hands == "half-again" and weapon.two_handed and not weapon.finesse:
        strength += max(0, strength // 2)
    return Term(strength, "STR")
