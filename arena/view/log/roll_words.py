"""A swing's dice and modifiers in words: the parts of a log line and of a roll card."""

from collections.abc import Sequence
from typing import NamedTuple

from arena.dice.notation import Pool
from arena.dice.reading import ShownDie, kept_total, read_faces
from arena.dice.rollers import faces
from arena.engine.actions import MANNERS
from arena.engine.events import Checked, Reading, Struck, Tried
from arena.rules.fighter import Terms, total
from arena.rules.ruleset import Edition
from arena.rules.strike import critical_damage
from arena.view.wording import capital, soak_words, terms_words

# The parts of AC that are on every sheet, with the armor. The log spells out any other.
_USUAL = ("base", "level", "shield", "DEX", "natural")
_MOST_FACES = 8


class Rolled(NamedTuple):
    """The dice rolled for one purpose: `3d6`, `4+1+6`, and 11."""

    dice: str
    faces: str
    total: int


def rolled(event: Struck | Tried | Checked | Reading, purpose: str) -> Rolled:
    """Faces that are not those of the ruleset's dice are taken as plain dice."""
    rolls, shown, pool = event.rolls, faces(event.rolls, purpose), None
    if isinstance(event, Struck | Tried):
        pool = event.reasons.defense_roll if purpose == "defense" else event.reasons.attack_roll
    dice = read_faces(pool, shown) if pool else None
    if pool is None or dice is None:
        pool = Pool(tuple([sides for why, sides, _ in rolls if why == purpose]), 0)
        dice = [ShownDie((face,)) for face in shown]
    words = _faces_words(dice) + (f" {pool.bonus:+}" if pool.bonus else "")
    return Rolled(pool.brief, words, kept_total(dice) + pool.bonus)


def _faces_words(dice: Sequence[ShownDie]) -> str:
    """`6!+2+5`, where the 6 exploded; or `17 (drop 4)`."""
    if sum([len(die.faces) for die in dice]) > _MOST_FACES:
        return str(kept_total(dice))
    kept = "+".join(["!+".join(map(str, die.faces)) for die in dice if die.kept])
    dropped = ", ".join([str(sum(die.faces)) for die in dice if not die.kept])
    return f"{kept} (drop {dropped})" if dropped else kept


def working(event: Struck | Tried | Checked | Reading, purpose: str, modifiers: Terms) -> str:
    """`d20 14 +3 combat = 17`"""
    dice, shown, natural = rolled(event, purpose)
    return f"{dice} {shown}{terms_words(modifiers)} = {natural + total(modifiers)}"


def unrolled(event: Struck | Tried) -> str:
    """Why a swing needed no roll."""
    outcome = event.outcome if isinstance(event, Struck) else None
    if outcome and outcome.body.state != "standing" and not outcome.fell:
        return "the fallen cannot defend"
    return "the paralysed cannot defend" if event.reasons.helpless else "every swing hits"


def defense_roll(event: Struck | Tried, edition: Edition) -> str:
    modifiers = event.reasons.defense
    if event.reasons.contested:
        return working(event, "defense", modifiers)
    usual = (*_USUAL, event.reasons.armor)
    passing = terms_words(tuple(term for term in modifiers if term.reason not in usual))
    return f"AC {edition.show_ac(total(modifiers))}" + (f" ({passing.strip()})" if passing else "")


def totals(event: Struck | Tried, edition: Edition) -> str:
    """`16 against AC 15`, or a natural roll that settled it."""
    reasons = event.reasons
    natural = rolled(event, "attack").total
    attack, defense = natural + total(reasons.attack), total(reasons.defense)
    if reasons.contested:
        defense += rolled(event, "defense").total
    contested_tie = reasons.contested and attack == defense
    if event.hit != (attack >= defense) and not contested_tie:
        return f"a natural {natural}"
    return f"{attack} against {defense if reasons.contested else 'AC ' + edition.show_ac(defense)}"


def surprise(event: Struck | Tried) -> str:
    """Why the result is not what the two totals suggest, if it is not."""
    hit, reasons = event.hit, event.reasons
    natural = rolled(event, "attack").total
    against = rolled(event, "defense").total
    margin = natural - against + total(reasons.attack) - total(reasons.defense)
    if reasons.contested and margin == 0:
        return "The tie goes to the attacker." if hit else "The defender wins ties."
    if hit == (margin >= 0):
        best = natural == reasons.attack_roll.highest
        return f"A natural {natural} is no sure hit here." if best and not hit else ""
    if reasons.contested:
        return f"A {natural} against a {against} always hits."
    return f"A natural {natural} always {'hits' if hit else 'misses'}."


def is_critical(event: Struck | Tried) -> bool:
    """An attack that is not for harm does not say so, but its damage shows it."""
    if isinstance(event, Struck):
        return event.blow.critical
    reasons = event.reasons
    dice = read_faces(reasons.dice, faces(event.rolls, "damage"))
    if dice is None:
        return bool(event.damage)
    return event.damage > max(1, kept_total(dice) + reasons.dice.bonus + total(reasons.damage))


def confirmation(event: Struck | Tried) -> str:
    if not faces(event.rolls, "confirm"):
        return ""
    verdict = "confirmed" if is_critical(event) else "not confirmed"
    return f"Critical {verdict}: {working(event, 'confirm', event.reasons.attack)}."


def damage_roll(event: Struck | Tried) -> str:
    """`Longsword 1d8: 5 +3 STR = 8.`"""
    reasons, critical = event.reasons, is_critical(event)
    damage = event.blow.damage if isinstance(event, Struck) else event.damage
    shown = faces(event.rolls, "damage")
    pool = reasons.dice
    times, how = 1, ""
    if critical and faces(event.rolls, "confirm"):
        times = reasons.critical.multiplier
        how = f" x{times}" + (f", the {reasons.extra} only once" if reasons.extra else "")
        pool = critical_damage(pool, reasons.extra, times)
    elif critical:
        how = ", dice twice" if shown else " at maximum"
        pool = Pool(pool.dice * 2, pool.bonus) if shown else pool
    if not shown:
        shown = [each.sides for each in pool.handfuls for _ in range(each.keep)]
        pool = Pool(tuple(shown), pool.bonus)
    dice = read_faces(pool, shown) or [ShownDie((face,)) for face in shown]
    flat = pool.bonus
    added = tuple(term._replace(amount=term.amount * times) for term in reasons.damage)
    sum_ = kept_total(dice) + flat + total(added)
    sums = f"{_faces_words(dice)}{f' {flat:+}' if flat else ''}" if shown else str(flat)
    sums += terms_words(added)
    if sums != str(sum_):
        sums += f" = {sum_}"
    least = f", raised to {damage}" if damage != sum_ else ""
    return f"{capital(reasons.weapon)} {reasons.dice}{how}: {sums}{least}."


def tried_damage(event: Tried) -> str:
    return f"{damage_roll(event).removesuffix('.')}: {MANNERS[event.how].damage_is}."


def soak_roll(event: Struck) -> str:
    reasons = event.reasons
    face = sum(faces(event.rolls, "soak"))
    return soak_words(event.blow, reasons.armor, reasons.soak_die, face)


def check_roll(event: Checked | Reading) -> str:
    check = event.check
    mine = working(event, check.purpose, check.bonus)
    if not check.bonus:
        mine = " ".join(rolled(event, check.purpose)[:2])
    theirs = working(event, "resist", check.against) if check.opposed else total(check.against)
    return f"{mine} against {theirs}"


def check_totals(event: Checked) -> str:
    """`23 against 13`"""
    check = event.check
    mine = rolled(event, check.purpose).total + total(check.bonus)
    return f"{mine} against {rolled(event, 'resist').total + total(check.against)}"
