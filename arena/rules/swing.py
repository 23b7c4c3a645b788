"""Sizing up an attack: every modifier on both sides, each with its reason, before any die."""

from functools import lru_cache

from msgspec.structs import replace

from arena.dice.notation import Pool
from arena.rules.armor import deflection, dex_modifier, fixed_soak, soak_die
from arena.rules.fighter import Attack, Fighter, Term, Terms, terms, total
from arena.rules.gear import PLAIN_CRITICAL, Critical, Weapon
from arena.rules.ruleset import Ruleset
from arena.value import Value

BASE_AC = 10


class Situation(Value, frozen=True):
    """What position and manoeuvre add to one attack. The stand-up duel has none of it."""

    attack: Terms = ()
    defense: Terms = ()
    damage: Terms = ()
    damage_times: int = 1
    attacker_dex: int = 0
    defender_dex: int = 0
    # The defender loses the combat bonus from a defense roll.
    distracted: bool = False
    # The defender is down, and is hit with no roll.
    helpless: bool = False
    past_armor: bool = False
    past_shield: bool = False
    thrown: Weapon | None = None


TOE_TO_TOE = Situation()


class Contest(Value, frozen=True):
    """All that the roll to hit depends on. `edge` is the attack bonus less AC or defense bonus."""

    edge: int
    threat: int
    helpless: bool
    rules: Ruleset


class Force(Value, frozen=True):
    """All that the damage and soak rolls depend on."""

    damage: Pool
    multiplier: int
    soak_die: int
    soak_fixed: int
    rules: Ruleset


class Reasons(Value, frozen=True):
    """The same numbers as a player is told them."""

    weapon: str
    attack: Terms
    defense: Terms
    dice: Pool
    damage: Terms
    contested: bool = False
    critical: Critical = PLAIN_CRITICAL
    armor: str = ""
    soak_die: int = 0
    soak_fixed: int = 0


class Swing(Value, frozen=True):
    contest: Contest
    force: Force
    reasons: Reasons


@lru_cache(maxsize=4096)
def size_up(
    attacker: Fighter, defender: Fighter, rules: Ruleset, situation: Situation = TOE_TO_TOE
) -> tuple[Swing, ...]:
    """One swing for each attack that the attacker makes in a turn."""
    defense = defense_terms(defender, rules, situation)
    armored = not situation.past_armor
    die = soak_die(defender, rules) if armored else 0
    fixed = fixed_soak(defender, rules) if armored else 0
    armor = defender.armor.name if defender.armor else ""
    swings = []
    for arm in arms_of(attacker, situation):
        attack = attack_terms(attacker, arm, rules, situation)
        dice, damage = damage_terms(attacker, arm, rules, situation)
        threat, multiplier = arm.critical.threat, arm.critical.multiplier
        contest = Contest(total(attack) - total(defense), threat, situation.helpless, rules)
        force = Force(dice.plus(total(damage)), multiplier, die, fixed, rules)
        reasons = Reasons(
            arm.name, attack, defense, dice, damage,
            rules.contested, arm.critical, armor, die, fixed,
        )  # fmt: skip
        swings.append(Swing(contest, force, reasons))
    return tuple(swings)


def arms_of(fighter: Fighter, situation: Situation = TOE_TO_TOE) -> tuple[Weapon | Attack, ...]:
    if situation.thrown:
        return (situation.thrown,)
    return fighter.attacks or (fighter.weapon,)


def attack_terms(
    fighter: Fighter, arm: Weapon | Attack, rules: Ruleset, situation: Situation = TOE_TO_TOE
) -> Terms:
    if isinstance(arm, Attack):
        own = terms((arm.bonus, "attack"))
    else:
        strength = (rules.edition.modifier(fighter.strength), "STR")
        dex = (dex_modifier(fighter, rules) + situation.attacker_dex, "DEX")
        ability = dex if situation.thrown or (arm.finesse and dex[0] > strength[0]) else strength
        own = terms((fighter.combat_bonus, "combat"), ability)
    return own + fighter.trait_terms("attack") + situation.attack


def damage_terms(
    fighter: Fighter, arm: Weapon | Attack, rules: Ruleset, situation: Situation = TOE_TO_TOE
) -> tuple[Pool, Terms]:
    times = situation.damage_times
    strength = 0 if isinstance(arm, Attack) else rules.edition.modifier(fighter.strength)
    added = terms((strength * times, "STR")) + fighter.trait_terms("damage") + situation.damage
    return arm.damage.times(times), added


def defense_terms(fighter: Fighter, rules: Ruleset, situation: Situation = TOE_TO_TOE) -> Terms:
    """What makes up AC, or what is added to the defense roll."""
    dex = dex_modifier(fighter, rules) + situation.defender_dex
    if rules.contested:
        con = rules.edition.modifier(fighter.constitution)
        ability = (con, "CON") if rules.defense_ability == "best" and con >= dex else (dex, "DEX")
        base = (0 if situation.distracted else fighter.combat_bonus, "combat")
    else:
        if fighter.armor and rules.edition.caps_dex:
            dex = min(dex, fighter.armor.max_dex)
        base, ability = (BASE_AC, "base"), (dex, "DEX")
    own = terms(
        base,
        _deflects(fighter, rules, situation),
        (0 if situation.past_shield else _shield(fighter, rules), "shield"),
        ability,
        (fighter.defense_bonus, "natural"),
    )
    return own + fighter.trait_terms("defense") + situation.defense


def armor_class(fighter: Fighter, rules: Ruleset) -> int:
    """Ascending AC. Under contested rolls it is the AC that the same gear would give."""
    return total(defense_terms(fighter, replace(rules, attack="armor-class")))


def _deflects(fighter: Fighter, rules: Ruleset, situation: Situation) -> Term:
    by_armor = 0 if situation.past_armor else deflection(fighter, rules)
    by_level = fighter.class_defense + fighter.level // 3
    if rules.level_defense and by_level > by_armor:
        return Term(by_level, "level")
    return Term(by_armor, fighter.armor.name if fighter.armor else "armor")


def _shield(fighter: Fighter, rules: Ruleset) -> int:
    if fighter.shield is None:
        return 0
    if rules.shields == "flat":
        return 1
    return fighter.shield.defense if rules.contested else fighter.shield.ac
