"""Sizing up an attack: every modifier on both sides, each with its reason, before any die."""

from functools import lru_cache

from msgspec.structs import replace

from arena.dice.notation import Pool
from arena.rules.abilities import book_of, con_defense, dex_defense
from arena.rules.armor import (
    deflection,
    dex_burden,
    dex_modifier,
    fixed_soak,
    natural_soak,
    soak_die,
)
from arena.rules.fighter import MONSTER, Attack, Fighter, Term, Terms, terms, total
from arena.rules.gear import PLAIN_CRITICAL, Critical, Missile, Shield, Weapon
from arena.rules.ruleset import D20, Ruleset
from arena.rules.specials import Resistance
from arena.rules.wielding import weapon_damage, weapon_to_hit
from arena.value import Value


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

    def use_of(self, weapon: Weapon) -> Missile:
        return "thrown" if self.thrown and weapon.missile == "none" else weapon.missile


TOE_TO_TOE = Situation()


class Contest(Value, frozen=True):
    """All that the roll to hit depends on. `edge` is the attack bonus less AC or defense bonus."""

    edge: int
    threat: int
    helpless: bool
    rules: Ruleset
    # A blow whose damage is already multiplied is never a critical as well.
    multiplied: bool = False


class Force(Value, frozen=True):
    """All that the damage and soak rolls depend on."""

    damage: Pool
    multiplier: int
    soak_die: int
    soak_fixed: int
    rules: Ruleset
    # The part of `damage` that a confirmed critical does not multiply.
    extra: Pool | None = None
    resistance: Resistance | None = None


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
    extra: Pool | None = None
    attack_roll: Pool = D20
    defense_roll: Pool = D20
    resistance: Resistance | None = None
    helpless: bool = False


class Swing(Value, frozen=True):
    contest: Contest
    force: Force
    reasons: Reasons
    # Where a shield can splinter in the middle of a turn: the same swing once it has.
    unshielded: "Swing | None" = None

    def against(self, defender: Fighter) -> "Swing":
        """At the defender as they are by now."""
        return self.unshielded if self.unshielded and not defender.shield else self


@lru_cache(maxsize=4096)
def size_up(
    attacker: Fighter, defender: Fighter, rules: Ruleset, situation: Situation = TOE_TO_TOE
) -> tuple[Swing, ...]:
    """One swing for each attack that the attacker makes in a turn."""
    # Most situations differ only in what they add, and so share each fighter's own terms.
    own = _without_terms(situation)
    defense = defense_terms(defender, rules, own) + situation.defense
    armored = not situation.past_armor
    die = soak_die(defender, rules) if armored else 0
    fixed = fixed_soak(defender, rules) if armored else 0
    armor = defender.armor.name if defender.armor else "hide" if fixed else ""
    swings = []
    for arm in arms_of(attacker, situation):
        attack = attack_terms(attacker, arm, rules, own) + situation.attack
        dice, damage = damage_terms(attacker, arm, rules, own)
        damage += situation.damage
        threat, multiplier = arm.critical.threat, arm.critical.multiplier
        edge = total(attack) - total(defense)
        contest = Contest(edge, threat, situation.helpless, rules, situation.damage_times > 1)
        extra = arm.extra if isinstance(arm, Attack) else None
        extra = extra and damage_dice(extra, rules).times(situation.damage_times)
        magical = attacker.specials.magical or (isinstance(arm, Weapon) and arm.plus > 0)
        resists = None if magical else defender.specials.resists
        force = Force(dice.plus(total(damage)), multiplier, die, fixed, rules, extra, resists)
        reasons = Reasons(
            arm.name, attack, defense, dice, damage,
            rules.contested, arm.critical, armor, die, fixed, extra,
            rules.attack_roll, rules.defense_roll,
            resists, situation.helpless,
        )  # fmt: skip
        swings.append(Swing(contest, force, reasons))
    if rules.splinter and defender.shield:
        later = size_up(attacker, replace(defender, shield=None), rules, situation)
        swings = [replace(now, unshielded=then) for now, then in zip(swings, later, strict=True)]
    return tuple(swings)


@lru_cache(maxsize=256)
def _without_terms(situation: Situation) -> Situation:
    return replace(situation, attack=(), defense=(), damage=())


def arms_of(fighter: Fighter, situation: Situation = TOE_TO_TOE) -> tuple[Weapon | Attack, ...]:
    if situation.thrown:
        return _volley(fighter, situation.thrown)
    if fighter.later_attacks:
        later = [replace(fighter.weapon, later=amount) for amount in fighter.later_attacks]
        return (fighter.weapon, *later)
    return fighter.attacks or (fighter.weapon,)


def _volley(fighter: Fighter, missile: Weapon) -> tuple[Weapon, ...]:
    """A bow shoots at its own rate or else as often as the class attacks. All else, once."""
    if missile.shots:
        return (missile,) * missile.shots
    if missile.missile != "bow" or fighter.weapon.shots:
        return (missile,)
    return (missile, *[replace(missile, later=amount) for amount in fighter.later_attacks])


@lru_cache(maxsize=256)
def attack_terms(
    fighter: Fighter, arm: Weapon | Attack, rules: Ruleset, situation: Situation = TOE_TO_TOE
) -> Terms:
    """The fighter's own. Here and below, `size_up` adds the terms of the situation."""
    if isinstance(arm, Attack):
        own = terms((arm.bonus, "attack"))
    elif arm.attack is not None:
        own = terms((arm.attack, "attack"))
    else:
        dex = dex_modifier(fighter, rules) + situation.attacker_dex
        own = weapon_to_hit(fighter, arm, situation.use_of(arm), dex, rules.edition)
    return own + fighter.trait_terms("attack")


@lru_cache(maxsize=256)
def damage_terms(
    fighter: Fighter, arm: Weapon | Attack, rules: Ruleset, situation: Situation = TOE_TO_TOE
) -> tuple[Pool, Terms]:
    times = situation.damage_times
    own: Terms = ()
    if isinstance(arm, Weapon) and arm.attack is None:
        dex = dex_modifier(fighter, rules) + situation.attacker_dex
        once = weapon_damage(fighter, arm, situation.use_of(arm), dex, rules.edition)
        own = tuple([Term(amount * times, reason) for amount, reason in once])
    dice = damage_dice(arm.damage, rules).times(times)
    return dice, own + fighter.trait_terms("damage")


def damage_dice(pool: Pool, rules: Ruleset) -> Pool:
    return pool.exploding() if rules.exploding else pool


@lru_cache(maxsize=256)
def defense_terms(fighter: Fighter, rules: Ruleset, situation: Situation = TOE_TO_TOE) -> Terms:
    """What makes up AC, or what is added to the defense roll."""
    book = book_of(fighter, rules.edition)
    if rules.contested:
        base = terms((0 if situation.distracted else fighter.combat_bonus, "combat"))
    else:
        by_level = 0 if fighter.class_name == MONSTER else book.ac_by_level.at(fighter.level)
        base = terms((book.unarmored_ac, "base"), (by_level, "half level"))
    armor = None if situation.past_armor else fighter.armor
    shield = None if situation.past_shield else fighter.shield
    natural = fighter.natural_armor - natural_soak(fighter, rules)
    own = base + terms(
        _deflects(fighter, rules, situation),
        (_shield(shield, rules) if shield else 0, "shield"),
        _defense_ability(fighter, rules, situation),
        (natural + fighter.defense_bonus, "natural"),
        (sum([piece.plus for piece in (armor, shield) if piece]), "magic"),
    )
    return own + fighter.trait_terms("defense")


def armor_class(fighter: Fighter, rules: Ruleset) -> int:
    """Ascending AC. Under contested rolls it is the AC that the same gear would give."""
    return total(defense_terms(fighter, replace(rules, attack="armor-class")))


def _defense_ability(fighter: Fighter, rules: Ruleset, situation: Situation) -> Term:
    edition, armor = rules.edition, fighter.armor
    dex = dex_defense(fighter, edition) + dex_burden(fighter, rules) + situation.defender_dex
    if rules.contested:
        con = con_defense(fighter, edition)
        by_con = rules.defense_ability == "best" and con >= dex
        return Term(con, "CON") if by_con else Term(dex, "DEX")
    if armor and armor.ignores_dex:
        # The score is left out, but being netted still tells.
        return Term(min(0, situation.defender_dex), "DEX")
    ability = Term(dex, "DEX")
    if book_of(fighter, edition).int_defense:
        wits = edition.modifier(fighter.intelligence) + situation.defender_dex
        ability = Term(wits, "INT") if wits > dex else ability
    if armor and edition.caps_dex:
        return Term(min(ability.amount, armor.max_dex), ability.reason)
    return ability


def _deflects(fighter: Fighter, rules: Ruleset, situation: Situation) -> Term:
    by_armor = 0 if situation.past_armor else deflection(fighter, rules)
    by_level = fighter.class_defense + fighter.level // 3
    if rules.level_defense and by_level > by_armor:
        return Term(by_level, "level")
    return Term(by_armor, fighter.armor.name if fighter.armor else "armor")


def _shield(shield: Shield, rules: Ruleset) -> int:
    if rules.shields == "flat":
        return 1
    return shield.defense if rules.contested else shield.ac
