"""What armor does under each value of the `armor` switch: deflect, soak, slow and absorb."""

from arena.rules.abilities import dex_to_hit
from arena.rules.fighter import Fighter
from arena.rules.gear import Armor
from arena.rules.ruleset import SOAK_DICE, Ruleset

_DEX_PENALTY = {"heavy": 2, "medium": 1, "light": 0}


def armor_bonus(armor: Armor | None) -> int:
    if armor is None:
        return 0
    return armor.bonus // 2 if armor.broken else armor.bonus


def deflection(fighter: Fighter, rules: Ruleset) -> int:
    """What armor adds to AC or to the defense roll."""
    bonus = armor_bonus(fighter.armor)
    return {"deflects": bonus, "split": bonus - bonus // 2}.get(rules.armor, 0)


def fixed_soak(fighter: Fighter, rules: Ruleset) -> int:
    bonus = armor_bonus(fighter.armor)
    soak = {"soak-fixed": bonus, "split": bonus // 2}.get(rules.armor, 0)
    if soak and rules.soak_grows_with_level:
        soak += min(4, fighter.level // 5)
    return soak + natural_soak(fighter, rules)


def natural_soak(fighter: Fighter, rules: Ruleset) -> int:
    """The natural armor that comes off every hit, and so no longer deflects."""
    return fighter.natural_armor if rules.natural_armor_soaks and rules.armor == "soak-fixed" else 0


def soak_die(fighter: Fighter, rules: Ruleset) -> int:
    """The sides of the soak die, or 0 where there is none."""
    armor = fighter.armor
    if armor is None or rules.armor != "soak-dice":
        return 0
    sound = {"light": rules.soak_light, "medium": rules.soak_medium, "heavy": rules.soak_heavy}
    sides = sound[armor.soak].highest
    sizes_down = 2 if armor.broken else int(0 < armor.durability <= 2 * armor.wear)
    for _ in range(sizes_down):
        sides = max([each for each in SOAK_DICE if each < sides], default=sides)
    return sides


def armor_pool(fighter: Fighter, rules: Ruleset) -> int:
    """The points of harm that armor takes before its wearer does, in each fight."""
    return rules.pool_per_bonus * armor_bonus(fighter.armor) if rules.armor == "pool" else 0


def dex_modifier(fighter: Fighter, rules: Ruleset) -> int:
    """DEX after the penalties of armor and shield."""
    return dex_to_hit(fighter, rules.edition) + dex_burden(fighter, rules)


def dex_burden(fighter: Fighter, rules: Ruleset) -> int:
    """What armor and shield take off every use of DEX: 0 or less."""
    burden = 0
    if fighter.armor and rules.armor == "soak-dice":
        burden -= _DEX_PENALTY[fighter.armor.soak]
    if fighter.shield and rules.contested and rules.shields == "graded":
        burden += fighter.shield.dex
    return burden


def drzhp(fighter: Fighter, rules: Ruleset) -> int:
    if not rules.drzhp:
        return 0
    points = sum([piece.drzhp for piece in fighter.pieces])
    if fighter.armor and not fighter.armor.broken:
        points += rules.drzhp_bonus
    return max(0, points)
