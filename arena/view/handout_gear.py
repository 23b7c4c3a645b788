"""What each armor and helmet does under a ruleset, as the rules themselves work it out."""

from arena.catalog.catalog import Catalog
from arena.rules.armor import deflection, dex_modifier, drzhp, fixed_soak, soak_die
from arena.rules.fighter import Fighter
from arena.rules.gear import Armor, Helmet
from arena.rules.ruleset import Ruleset
from arena.view.handout_points import Section, ours, section


def gear_section(rules: Ruleset, catalog: Catalog) -> Section:
    armors = [_armor(armor, rules) for armor in catalog.records("armor", Armor)]
    helmets = [
        f"{helmet.name}: DRZhp {helmet.drzhp:+}, perception {helmet.perception:+}"
        for helmet in catalog.records("helmets", Helmet)
        if rules.drzhp
    ]
    return section(
        "Armor", *armors, *helmets, ours("The numbers for ring mail and the chain shirt.")
    )


def _armor(armor: Armor, rules: Ruleset) -> str:
    wearer = Fighter("", hp=1, level=1, combat_bonus=0, armor=armor)
    effects = {
        "defense {:+}" if rules.contested else "AC {:+}": deflection(wearer, rules),
        "soak 1d{}": soak_die(wearer, rules),
        "soak {}": fixed_soak(wearer, rules),
        "DRZhp {}": drzhp(wearer, rules),
        "DEX {:+}": dex_modifier(wearer, rules),
    }
    words = [form.format(amount) for form, amount in effects.items() if amount]
    if rules.edition.caps_dex and not rules.contested:
        words.append(f"max DEX {armor.max_dex:+}")
    return f"{armor.name}: {', '.join(words) or 'no effect'}"
