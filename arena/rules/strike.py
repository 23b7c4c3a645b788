"""Rolling an attack. Random, and blind to how hurt the defender is.

A strike is two stages. Each returns only its outcome, never a face, so the odds can walk every
branch of each stage by itself and still be exact.
"""

from functools import lru_cache
from typing import Literal

from arena.dice.notation import Pool
from arena.dice.rollers import Dice
from arena.rules.ruleset import D20, Ruleset
from arena.rules.swing import Contest, Force, Swing
from arena.value import Value

VITAL_MARGIN = 10

# Why more got through than the soak alone would let.
Ruling = Literal["", "natural-20", "min-through", "best-against-worst"]


class Aim(Value, frozen=True):
    hit: bool = False
    critical: bool = False
    # Under `vigor`: it goes straight to wounds.
    vital: bool = False
    unsoaked: bool = False


class Blow(Value, frozen=True):
    hit: bool = False
    damage: int = 0
    soaked: int = 0
    critical: bool = False
    vital: bool = False
    ruling: Ruling = ""
    # Taken off by the body itself, after any soak.
    resisted: int = 0

    @property
    def harm(self) -> int:
        return self.damage - self.soaked - self.resisted


class SideRoll(Value, frozen=True):
    """One side's dice in a contested roll. `extreme` is the attacker's best or defender's worst."""

    total: int
    extreme: bool


class Clash(Value, frozen=True):
    """How the dice of a contested roll fell, before any bonus."""

    lead: int
    natural_20: bool
    best_against_worst: bool


WIDE = Aim()
SURE = Aim(hit=True)
MISS = Blow()


def strike(swing: Swing, dice: Dice) -> Blow:
    return roll_damage(swing.force, roll_to_hit(swing.contest, dice), dice)


def roll_to_hit(contest: Contest, dice: Dice) -> Aim:
    """The lowest and highest totals of the dice stand for the natural 1 and 20."""
    rules = contest.rules
    if contest.helpless or rules.attack == "always":
        return SURE
    if rules.attack == "contested":
        return judge_clash(contest, clash_of(roll_attack(rules, dice), roll_defense(rules, dice)))
    roll = dice.total("attack", rules.attack_roll)
    if not _beats_ac(roll, contest):
        return WIDE
    natural_20 = roll == rules.attack_roll.highest
    if contest.multiplied:
        critical = False
    elif rules.edition.critical == "confirmed":
        threatens = roll >= least_threat(contest.threat, rules.attack_roll)
        critical = threatens and _beats_ac(dice.total("confirm", rules.attack_roll), contest)
    else:
        critical = natural_20 and rules.edition.critical != "none"
    return _hit(rules, roll + contest.edge, natural_20, critical)


def roll_attack(rules: Ruleset, dice: Dice) -> SideRoll:
    total = dice.total("attack", rules.attack_roll)
    return SideRoll(total, total == rules.attack_roll.highest)


def roll_defense(rules: Ruleset, dice: Dice) -> SideRoll:
    total = dice.total("defense", rules.defense_roll)
    return SideRoll(total, total == rules.defense_roll.lowest)


def clash_of(attack: SideRoll, defense: SideRoll) -> Clash:
    return Clash(attack.total - defense.total, attack.extreme, attack.extreme and defense.extreme)


def judge_clash(contest: Contest, clash: Clash) -> Aim:
    rules, margin = contest.rules, clash.lead + contest.edge
    if margin > 0 or (margin == 0 and rules.ties == "attacker") or clash.best_against_worst:
        return _hit(rules, margin, clash.natural_20)
    return WIDE


def _hit(rules: Ruleset, margin: int, natural_20: bool, critical: bool = False) -> Aim:
    vital = rules.vigor and (natural_20 or margin >= VITAL_MARGIN)
    return Aim(True, critical, vital, natural_20 and rules.natural_20_ignores_armor)


def least_threat(threat: int, attack_roll: Pool) -> int:
    """A threat range of 19-20 is the top two totals."""
    return attack_roll.highest - (D20.highest - threat)


def _beats_ac(roll: int, contest: Contest) -> bool:
    rules = contest.rules
    if roll + contest.edge >= 0:
        return not (rules.edition.natural_rolls and roll == rules.attack_roll.lowest)
    return rules.edition.natural_rolls and roll == rules.attack_roll.highest


def roll_damage(force: Force, aim: Aim, dice: Dice) -> Blow:
    if not aim.hit:
        return MISS
    edition = force.rules.edition
    pool = force.damage
    critical = edition.critical if aim.critical else "none"
    if critical == "confirmed":
        pool = critical_damage(pool, force.extra, force.multiplier)
    elif critical == "dice-twice":
        pool = Pool(pool.dice * 2, pool.bonus)
    rolled = pool.maximum if critical == "maximum" else dice.total("damage", pool)
    all_maximum = critical == "maximum" or rolled == pool.highest
    least = 1 if force.rules.attack == "contested" else edition.least_damage
    return soak(force, aim, max(least, rolled), dice, all_maximum=all_maximum)


@lru_cache(maxsize=256)
def critical_damage(damage: Pool, extra: Pool | None, multiplier: int) -> Pool:
    """The damage of a confirmed critical. Extra dice, which come last, are rolled only once."""
    if extra is None:
        return damage.times(multiplier)
    own = without_extra(damage, extra)
    return Pool(own.dice * multiplier + extra.dice, own.bonus * multiplier + extra.bonus)


def without_extra(damage: Pool, extra: Pool | None) -> Pool:
    if extra is None:
        return damage
    return Pool(damage.dice[: len(damage.dice) - len(extra.dice)], damage.bonus - extra.bonus)


def soak(force: Force, aim: Aim, damage: int, dice: Dice, *, all_maximum: bool = False) -> Blow:
    """Take armor's soak off a hit's damage."""
    ruling: Ruling = ""
    soaked = 0
    if aim.unsoaked:
        ruling = "natural-20" if force.soak_die or force.soak_fixed else ""
    else:
        stops = dice.roll("soak", force.soak_die) if force.soak_die else force.soak_fixed
        soaked = min(damage, stops)
        if soaked == damage > 0:
            if force.rules.min_through:
                soaked, ruling = damage - force.rules.min_through, "min-through"
            elif all_maximum and force.soak_die and stops == 1:
                soaked, ruling = damage - 1, "best-against-worst"
    resisted = force.resistance.stops(damage - soaked) if force.resistance else 0
    return Blow(True, damage, soaked, aim.critical, aim.vital, ruling, resisted)
