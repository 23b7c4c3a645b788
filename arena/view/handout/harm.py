"""The parts of the handout on what stands between a hit and a fall, and what that costs."""

from arena.rules.gear import WEAR_PER_POINT
from arena.rules.ruleset import Ruleset
from arena.rules.strike import VITAL_MARGIN
from arena.rules.wear import after_absorbing, after_battering
from arena.view.handout import figures
from arena.view.handout.points import Section, ours, section


def soak_section(rules: Ruleset) -> Section:
    dice = rules.armor == "soak-dice"
    amount = {
        "soak-dice": f"Roll the armor's soak die and take it off the damage: {_soak_dice(rules)}.",
        "soak-fixed": "The armor's bonus comes off the damage of every hit.",
        "split": "Half of the armor's bonus, rounded down, comes off the damage of every hit.",
    }[rules.armor]
    return section(
        "Soak",
        amount,
        rules.armor == "soak-fixed"
        and ours("The soak values are the armor bonuses of the DRZhp table."),
        (rules.soak_grows_with_level and not dice) and _soak_growth(rules),
        (rules.natural_armor_soaks and rules.armor == "soak-fixed")
        and "Natural armor comes off every hit too, and adds nothing to defense.",
        f"A hit that rolls any damage always gets {rules.min_through} through."
        if rules.min_through
        else "Soak can take the damage to 0, and no lower.",
        rules.natural_20_ignores_armor and "A natural 20 on the attack die is not soaked.",
        dice and _dex_costs(rules),
        dice
        and ours("DEX penalties come off the modifier, add up, and count for every use of it."),
        dice
        and ours("Armor that the author does not name goes by its book's weight, or by its bonus."),
        (dice and not rules.min_through)
        and ours("Damage dice that all show their maximum get 1 past a soak die that shows 1."),
    )


def _soak_dice(rules: Ruleset) -> str:
    return ", ".join(f"1d{figures.soak_sides(w, rules)} for {w} armor" for w in figures.WEIGHTS)


def _dex_costs(rules: Ruleset) -> str:
    costs = {weight: figures.dex_cost(weight, rules) for weight in figures.WEIGHTS}
    told = [f"{cost:+} DEX in {weight} armor" for weight, cost in costs.items() if cost]
    return f"Weight costs {', and '.join(told)}."


def _soak_growth(rules: Ruleset) -> str:
    growth = figures.soak_growth(rules)
    return (
        f"Armor that soaks at all soaks 1 more for each {growth.levels_for_each} levels, "
        f"up to {growth.most} more."
    )


def _worn_dice(rules: Ruleset, worn_share: float) -> str:
    sides = [figures.soak_sides(weight, rules, worn_share=worn_share) for weight in figures.WEIGHTS]
    return ", ".join(f"1d{n} if {weight}" for weight, n in zip(figures.WEIGHTS, sides, strict=True))


def pool_section(rules: Ruleset) -> Section:
    return section(
        "Armor as a pool",
        ours(f"Armor adds nothing to defense. It holds {rules.pool_per_bonus} x its bonus."),
        ours("Harm comes off those points first. They are back for the next fight, with no wear."),
        rules.vigor and ours("A hit that goes straight to wounds passes the pool by."),
    )


def splinter_section(rules: Ruleset) -> Section:
    return section(
        "Splintering shields",
        ours(
            "The first blow that would fell a fighter who has a shield destroys the shield "
            "instead, and does nothing else. They fight on without it."
        ),
        rules.soaks and ours("Soak comes off first, and wears the armor as usual."),
    )


def vigor_section() -> Section:
    return section(
        "Wounds and vigor",
        ours("Hit points are vigor. Beneath them are wounds: CON score + STR modifier."),
        ours("What is left of a hit after soak costs vigor, then wounds once vigor is gone."),
        ours(f"A hit by {VITAL_MARGIN} or more, or a natural 20, goes straight to wounds."),
        ours("Spend a turn to regain half of your vigor, for -1 to all rolls from then on."),
    )


def drzhp_section(rules: Ruleset) -> Section:
    life = "wounds" if rules.vigor else "hp"
    return section(
        f"DRZhp: damage reduction at zero {'wounds' if rules.vigor else 'hit points'}",
        "DRZhp is the armor's bonus plus the helmet's. Shields, hide and magic add none.",
        bool(rules.drzhp_bonus)
        and ours(
            f"Anyone in unbroken body armor has {rules.drzhp_bonus:+} DRZhp, to no less than 0. "
            "It is used last, and takes no wear."
        ),
        f"When a blow would take a standing fighter below 0 {life}, armor absorbs the excess, "
        f"up to their DRZhp{', after any soak' if rules.soaks else ''}.",
        "It never leaves anyone above 0, and does nothing for a fighter who is already down.",
        "If it absorbs the whole excess, the fighter is out of the fight, alive and stable.",
        ours("A fighter with any DRZhp who lands on exactly 0 is stable too."),
        ours("If it absorbs only part, the rules for falling judge what is left."),
    )


def wear_section(rules: Ruleset) -> Section:
    if not rules.wear:
        return section(
            "Wear and repair",
            "Armor does not wear.",
            rules.drzhp and "The author's option, that armor which absorbs is damaged, is off.",
        )
    dice = rules.armor == "soak-dice"
    absorbed = figures.wear_for_a_point(after_absorbing, rules)
    soaked = figures.wear_for_a_point(after_battering, rules)
    return section(
        "Wear and repair",
        rules.drzhp
        and "The author's option, in force here: armor that absorbs is damaged. A repair costs a "
        "fraction of its price, which depends on who does the work and how quickly.",
        ours(f"A piece's durability is {WEAR_PER_POINT} x its bonus."),
        rules.drzhp
        and ours(
            f"Each point absorbed adds {absorbed} wear at once, to body armor first and then the "
            f"helmet. Each full {WEAR_PER_POINT} of wear takes 1 off that piece's DRZhp."
        ),
        rules.soaks and ours(f"Each point soaked adds {soaked} wear when the fight ends."),
        dice and ours(f"From half durability the soak die is smaller: {_worn_dice(rules, 0.5)}."),
        ours(
            "At its durability a piece is broken until repaired. Its bonus is halved, rounded down"
            f"{', and it has no DRZhp' if rules.drzhp else ''}."
        ),
        dice and ours(f"Broken armor soaks {_worn_dice(rules, 1)}."),
        ours(
            "A repair costs price x wear / durability, x the smith's fraction, x the hurry, and at "
            "least one coin."
        ),
    )
