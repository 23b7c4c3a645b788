"""The rules in force, as a handout for the table. Only what applies is told."""

from collections.abc import Sequence

from rich.text import Text

from arena.catalog.catalog import Catalog
from arena.dice.handful import MOST_EXPLOSIONS
from arena.dice.notation import Pool
from arena.rules.hazards import HAZARDS, MORE_DICE
from arena.rules.ruleset import D20, Ruleset
from arena.rules.swing import damage_dice
from arena.view.handout import figures
from arena.view.handout.book import classes_section, scores_section, unarmored_words, weapon_points
from arena.view.handout.edition import CRITICALS, falling_section
from arena.view.handout.gear import gear_sections
from arena.view.handout.harm import (
    drzhp_section,
    pool_section,
    soak_section,
    splinter_section,
    vigor_section,
    wear_section,
)
from arena.view.handout.points import Point, Section, ours, section
from arena.view.handout.sources import POSTS, POSTS_HEADING

RULING_MARK = "Our ruling: "
LEGEND = "A point marked as our ruling is our decision, not that of the rule's author."


def handout(rules: Ruleset, catalog: Catalog | None = None) -> tuple[Section, ...]:
    """With a catalog, it ends with what each armor, helmet and shield does."""
    sections = [
        *fight_sections(rules),
        classes_section(rules.edition),
        scores_section(rules.edition),
        _hazards(rules),
        *(gear_sections(rules, catalog) if catalog else ()),
    ]
    return tuple(each for each in sections if each)


def fight_sections(rules: Ruleset) -> tuple[Section, ...]:
    """From the roll to hit to the repairs."""
    sections = [
        _TO_HIT[rules.attack](rules),
        _damage(rules),
        soak_section(rules) if rules.soaks else None,
        pool_section(rules) if rules.armor == "pool" else None,
        splinter_section(rules) if rules.splinter else None,
        vigor_section() if rules.vigor else None,
        drzhp_section(rules) if rules.drzhp else None,
        falling_section(rules),
        wear_section(rules) if rules.drzhp or rules.soaks else None,
    ]
    return tuple(each for each in sections if each)


def handout_title(rules: Ruleset) -> str:
    edition = rules.edition
    nearest = f", the nearest edition to {edition.chosen_as}" if edition.chosen_as else ""
    return f"{rules.name}, on {edition.name}{nearest}"


def point_text(point: Point) -> Text:
    return Text.assemble((RULING_MARK if point.ruling else "", "italic"), point.text)


def handout_lines(
    rules: Ruleset, catalog: Catalog | None = None, sections: Sequence[Section] = ()
) -> list[Text]:
    """The handout as paragraphs, not yet wrapped. Any `sections` stand in place of its own."""
    lines = [Text(handout_title(rules), "bold")]
    lines += [Text(words) for words in (rules.about, LEGEND) if words]
    for each in sections or handout(rules, catalog):
        lines += [Text(), Text(each.title, "bold")]
        lines += [Text("- ") + point_text(point) for point in each.points]
    lines += [Text(), Text(POSTS_HEADING, "bold")]
    for post in POSTS:
        lines += [Text(f'- {post.rule}: "{post.title}"'), Text(post.url, f"link {post.url}")]
    return lines


def _deflection(rules: Ruleset) -> str:
    return {"deflects": " + armor", "split": " + half of armor, rounded up"}.get(rules.armor, "")


def _level_defense(rules: Ruleset) -> str | bool:
    return rules.level_defense and (
        f"Class defense + level / {figures.levels_for_each_defense(rules)}, rounded down, replaces "
        "what armor deflects when it is higher."
    )


def _shields(rules: Ruleset) -> str:
    if rules.shields == "flat":
        return f"Any shield gives {figures.flat_shield_bonus(rules):+}, with no DEX penalty."
    return "Each kind of shield has its own bonus."


def _armor_class(rules: Ruleset) -> Section:
    edition = rules.edition
    return section(
        "To hit",
        f"Roll {rules.attack_roll.brief} + combat bonus + STR or DEX. "
        "It hits if it meets or beats AC.",
        f"AC is {unarmored_words(edition.book)}{_deflection(rules)} + shield + DEX + any bonus "
        "from hide or magic.",
        edition.caps_dex and "The DEX in AC is held to the armor's max DEX.",
        edition.descending_from is not None
        and f"Descending AC is {edition.descending_from} - AC: 14 shows as {edition.show_ac(14)}.",
        edition.book.ac_from_zero
        and f"The book counts AC from 0: 14 shows as {edition.show_ac(14)}.",
        edition.book.int_defense and "INT stands in for DEX in AC, when it is better.",
        _level_defense(rules),
        _shields(rules),
        "A natural 1 always misses, and a natural 20 always hits."
        if edition.natural_rolls
        else "A natural 1 or 20 counts only for its number.",
        _naturals("attack", rules.attack_roll),
        (rules.attack_roll != D20 and rules.criticals == "confirmed")
        and ours("A threat range of 19-20 is the top two totals. The same dice confirm it."),
    )


def _contest(rules: Ruleset) -> Section:
    best = rules.defense_ability == "best"
    return section(
        "To hit: contested rolls",
        f"The attacker rolls {rules.attack_roll.brief} + combat bonus + STR or DEX.",
        f"The defender rolls {rules.defense_roll.brief} + combat bonus + "
        f"{'CON or DEX' if best else 'DEX'}{_deflection(rules)} + shield + any bonus from hide "
        "or magic.",
        "The attack hits if it is the higher roll.",
        _level_defense(rules),
        _shields(rules),
        "A flanked or distracted defender loses the combat bonus.",
        ours("The defender wins ties.") if rules.ties == "defender" else "The attacker wins ties.",
        best and ours("The defender uses the better of CON and DEX."),
        ours("A natural 20 against a natural 1 always hits. No other roll is automatic."),
        _naturals("attack", rules.attack_roll),
        _naturals("defense", rules.defense_roll),
    )


def _always(rules: Ruleset) -> Section:
    return section(
        "To hit",
        ours("Every swing hits, with no roll. AC, and whatever adds to it, plays no part."),
    )


_TO_HIT = {"armor-class": _armor_class, "contested": _contest, "always": _always}


def _naturals(whose: str, roll: Pool) -> Point | bool:
    kept = [
        f"Of {each}, keep the {'lowest' if each.keeps_lowest else 'highest'} {each.keep}. "
        for each in roll.handfuls
        if each.keep < each.count
    ]
    return roll != D20 and ours(
        f"{''.join(kept)}On the {whose} dice, a total of {roll.lowest} is the natural 1, "
        f"and {roll.highest} the natural 20."
    )


def _damage(rules: Ruleset) -> Section:
    explodes = rules.exploding and ours(
        "A damage die that shows its highest face is rolled again and added, at most "
        f"{MOST_EXPLOSIONS} times."
    )
    dice = "A hit does the weapon's dice + STR.", *weapon_points(rules.edition.book), explodes
    if rules.contested:
        return section("Damage", *dice, ours("There are no criticals, and a hit rolls at least 1."))
    return section(
        "Damage",
        *dice,
        f"A hit rolls at least {rules.edition.least_damage}."
        if rules.edition.least_damage
        else "A penalty can take damage down to 0, and no lower.",
        CRITICALS[rules.criticals],
        (rules.exploding and rules.criticals == "maximum")
        and ours("Maximum damage is not rolled, and so does not explode."),
    )


def _hazards(rules: Ruleset) -> Section:
    points = []
    for hazard in HAZARDS:
        meets = {
            "soak": hazard.soaked and rules.soaks,
            "the pool": rules.armor == "pool",
            "DRZhp": hazard.drzhp and rules.drzhp,
        }
        armor = " and ".join(name for name, does in meets.items() if does)
        help_ = f"met by {armor}" if armor else "and armor is no help"
        damage = damage_dice(hazard.damage, rules)
        points.append(ours(f"{hazard.name.capitalize()}: {damage} damage, {help_}."))
    return section("Hazards of the arena", *points, ours(f"Each rolls {MORE_DICE}."))
