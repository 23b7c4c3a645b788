"""A fighter's sheet under a ruleset, with the reason for every number."""

from typing import NamedTuple

from rich.text import Text

from arena.dice.notation import Pool
from arena.rules.abilities import con_defense, dex_defense, str_damage, str_to_hit
from arena.rules.armor import armor_pool, dex_burden, dex_modifier, drzhp, fixed_soak, soak_die
from arena.rules.body import fresh_body
from arena.rules.checks import initiative_bonus, perception_check
from arena.rules.fighter import GLADIATOR, MONSTER, Fighter, Terms, total
from arena.rules.gear import Critical, Weapon
from arena.rules.refit import refit
from arena.rules.remarks import not_played, remarks
from arena.rules.ruleset import Ruleset
from arena.rules.swing import armor_class, arms_of, attack_terms, damage_terms, defense_terms
from arena.view.sheets.specials import special_rows
from arena.view.wording import count, life_words, others_hp, terms_words, wear_figure

LABEL_WIDTH = 12


class AttackLine(NamedTuple):
    name: str
    to_hit: Terms
    damage: Pool
    critical: Critical


def attack_lines(fighter: Fighter, rules: Ruleset) -> list[AttackLine]:
    """Each attack of a turn, with all that is added to it."""
    lines = []
    for arm in arms_of(fighter):
        dice, added = damage_terms(fighter, arm, rules)
        to_hit = attack_terms(fighter, arm, rules)
        lines.append(AttackLine(arm.name, to_hit, dice.plus(total(added)), arm.critical))
    return lines


def sheet_lines(fighter: Fighter, rules: Ruleset) -> list[Text]:
    heading = Text.assemble((fighter.name, "bold"), f", level {fighter.level}, under {rules.title}")
    about = [Text(" ".join(fighter.about.split()), "italic")] if fighter.about else []
    rows = [
        Text.assemble((label.ljust(LABEL_WIDTH), "bold"), words)
        for label, words in sheet_rows(fighter, rules)
    ]
    return [heading, *about, *rows]


def sheet_rows(fighter: Fighter, rules: Ruleset) -> list[tuple[str, str]]:
    """Labels and their words. A row that continues the one above has no label."""
    fighter = refit(fighter, rules.edition)
    perception = total(perception_check(fighter, fighter).bonus)
    others = ", ".join(map(str, others_hp(fighter)))
    sections = {
        "Class": [_class(fighter, rules)],
        "Health": [life_words(fresh_body(fighter, rules)) + (others and f"; the others {others}")],
        "Defense": [_defense(fighter, rules)],
        "Soak": [_soak(fighter, rules)] if rules.soaks else [],
        "Pool": [f"{armor_pool(fighter, rules)}, before hp"] if rules.armor == "pool" else [],
        "DRZhp": [_drzhp(fighter, rules)] if rules.drzhp else [],
        "Attacks": [_attack(line, rules) for line in attack_lines(fighter, rules)],
        "Missiles": [_missile(each) for each in fighter.missiles],
        "Special": special_rows(fighter, rules),
        "Wears": [_gear(fighter)],
        "Scores": [_scores(fighter, rules)],
        "Rolls": [f"initiative {initiative_bonus(fighter, rules):+}, perception {perception:+}"],
        "Traits": [f"{t.name}: {t.about}" if t.about else t.name for t in fighter.traits],
        "Style": [fighter.style],
        "Not played": [", ".join(not_played(fighter, rules.edition))],
        "Notes": remarks(fighter, rules.edition),
    }
    return [
        ("" if index else label, words)
        for label, listed in sections.items()
        for index, words in enumerate(listed)
        if words
    ]


def sheet_notes(fighter: Fighter, rules: Ruleset) -> list[str]:
    """What the sheet says beside its numbers, in the form of the catalog's notes."""
    said = remarks(fighter, rules.edition)
    by_the_book = [it for it in not_played(fighter, rules.edition) if it not in fighter.left_out]
    if by_the_book:
        said.append(f"not played: {', '.join(by_the_book)}")
    return [f"{fighter.name}: {each}" for each in said]


def _missile(missile: Weapon) -> str:
    does = "entangles" if missile.knacks.entangle else str(missile.damage)
    does = does if missile.attack is None else f"{missile.attack:+} to hit, {does}"
    return f"{missile.name} x{missile.ammunition}: {does}, up to {count(missile.range, 'cell')}"


def _class(fighter: Fighter, rules: Ruleset) -> str:
    if fighter.class_name == GLADIATOR:
        return "gladiator: the same numbers in every edition"
    if fighter.class_name == MONSTER:
        hit_dice = fighter.stated and fighter.stated.hit_dice
        return f"monster, {hit_dice} HD" if hit_dice else "monster"
    return f"{fighter.class_name}, by the book of {rules.edition.name}"


def _defense(fighter: Fighter, rules: Ruleset) -> str:
    modifiers = defense_terms(fighter, rules)
    reasons = terms_words(modifiers).strip()
    if rules.attack == "always":
        return "none: every swing hits"
    if rules.contested:
        roll = f"{rules.defense_roll.brief}{total(modifiers):+}"
        return f"{roll} ({reasons})" if reasons else roll
    return f"AC {rules.edition.show_ac(armor_class(fighter, rules))} ({reasons.removeprefix('+')})"


def _soak(fighter: Fighter, rules: Ruleset) -> str:
    die, fixed = soak_die(fighter, rules), fixed_soak(fighter, rules)
    return f"{f'1d{die}' if die else fixed} off every hit" if die or fixed else "none"


def _drzhp(fighter: Fighter, rules: Ruleset) -> str:
    pieces = [f"{p.name} {p.drzhp}" for p in fighter.pieces]
    if rules.drzhp_bonus and fighter.armor and not fighter.armor.broken:
        pieces.append(f"house rule {rules.drzhp_bonus:+}")
    return f"{drzhp(fighter, rules)} ({', '.join(pieces) or 'no armor'})"


def _attack(line: AttackLine, rules: Ruleset) -> str:
    if rules.attack == "always":
        return f"{line.name} {line.damage}"
    reasons = f" ({terms_words(line.to_hit).strip()})" if len(line.to_hit) > 1 else ""
    confirms = rules.criticals == "confirmed"
    critical = f", critical {line.critical}" if confirms else ""
    return f"{line.name} {total(line.to_hit):+}{reasons}, {line.damage}{critical}"


def _gear(fighter: Fighter) -> str:
    worn = [f"{it.name} {'(broken)' if it.broken else wear_figure(it)}" for it in fighter.pieces]
    return ", ".join(worn + ([fighter.shield.name] if fighter.shield else [])) or "no armor"


def _scores(fighter: Fighter, rules: Ruleset) -> str:
    edition, burden = rules.edition, dex_burden(fighter, rules)
    percentile = f"/{fighter.percentile % 100:02}" if fighter.percentile else ""
    strength = _uses(str_to_hit(fighter, edition), str_damage(fighter, edition), "damage")
    dex = _uses(dex_modifier(fighter, rules), dex_defense(fighter, edition) + burden, "defense")
    return (
        f"STR {fighter.strength}{percentile} ({strength}), "
        f"DEX {fighter.dexterity} ({dex}{' in this gear' if burden else ''}), "
        f"CON {fighter.constitution} ({con_defense(fighter, edition):+})"
    )


def _uses(to_hit: int, other: int, use: str) -> str:
    return f"{to_hit:+}" if to_hit == other else f"{to_hit:+} to hit, {other:+} {use}"
