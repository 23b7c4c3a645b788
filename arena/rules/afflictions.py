"""Poison and paralysis: the edition's saving throw, and what poison does to whoever fails it."""

from msgspec.structs import replace

from arena.dice.notation import Pool
from arena.rules.abilities import class_of
from arena.rules.book import row_for
from arena.rules.checks import Check
from arena.rules.fighter import GLADIATOR, MONSTER, Attack, Fighter, terms
from arena.rules.progression import parse_progression
from arena.rules.ruleset import Edition, Ruleset
from arena.rules.specials import Affliction, Resistance, Rider
from arena.rules.swing import Contest, Force, Reasons, Swing

POISON = "poison"
_BASE_DC = 10
_SCORES = {"str": "strength", "dex": "dexterity", "con": "constitution"}

# For a class with no table of its own: B/X's fighter where the d20 must reach a number, and 3.5's
# where it is rolled against a DC.
_USUAL_TARGETS = {
    "poison": parse_progression("14, 1:12, 4:10, 7:8, 10:6"),
    "paralysis": parse_progression("16, 1:14, 4:12, 7:10, 10:8"),
}
_USUAL_BONUS = parse_progression("(L+4)/2")


def saving_throw(kind: Affliction, victim: Fighter, source: Fighter, edition: Edition) -> Check:
    rider: Rider = getattr(source.specials, kind) or Rider()
    own, helps = victim.specials, (rider.save, kind)
    if edition.modifiers == "old-school":
        target = _by_class(kind, victim, edition) if own.save_target is None else own.save_target
        return Check(kind, terms(helps), terms((target, "save")))
    dc = rider.dc or _BASE_DC + source.level // 2 + edition.modifier(source.constitution)
    if own.save_bonus is None:
        con = edition.modifier(victim.constitution)
        bonus = terms((_by_class(kind, victim, edition), "class"), (con, "CON"), helps)
    else:
        bonus = terms((own.save_bonus, "save"), helps)
    return Check(kind, bonus, terms((dc, "DC")))


def _by_class(kind: Affliction, fighter: Fighter, edition: Edition) -> int:
    """Gladiators and monsters save as fighters, and a monster of part of a die as one of 1."""
    row, level = class_of(fighter, edition), fighter.level
    if fighter.class_name in (GLADIATOR, MONSTER):
        if fighter.class_name == MONSTER and not edition.book.monsters_save_by_level:
            return 0
        row, level = row_for("fighter", edition.book.classes) or row, max(1, level)
    table = (row.paralysis_save if kind == "paralysis" else None) or row.poison_save
    usual = _USUAL_TARGETS[kind] if edition.modifiers == "old-school" else _USUAL_BONUS
    return (table or usual).at(level)


def out_to_paralyse(fighter: Fighter, foe: Fighter) -> Fighter:
    """With the attack that paralyses in place of the routine, if they have one for this foe."""
    paralysis = fighter.specials.paralysis
    touch = paralysis.instead if paralysis and "paralysis" not in foe.specials.immune else None
    if touch is None:
        return fighter
    attack = Attack(touch.name, touch.attack, touch.damage)
    return replace(fighter, attacks=(attack,), later_attacks=())


def poison_swing(damage: Pool, rules: Ruleset, *, halved: bool = False) -> Swing:
    """It is under the armor, so no soak, shield or DRZhp meets it."""
    rules = replace(rules, drzhp=False, splinter=False)
    resistance = Resistance("half") if halved else None
    return Swing(
        Contest(0, 20, True, rules),
        Force(damage, 1, 0, 0, rules, resistance=resistance),
        Reasons(POISON, (), (), damage, (), resistance=resistance),
    )


def score_of(fighter: Fighter, score: str) -> int:
    value: int = getattr(fighter, _SCORES[score])
    return value


def with_score(fighter: Fighter, score: str, value: int) -> Fighter:
    return replace(fighter, **{_SCORES[score]: value})


def hp_lost_with_con(fighter: Fighter, con: int, edition: Edition) -> int:
    """What a lower CON costs: a hit point a level for each point of the modifier."""
    drop = edition.modifier(fighter.constitution) - edition.modifier(con)
    return drop * max(1, fighter.level)


def recovered(fighter: Fighter, whole: Fighter, points: int | None = None) -> Fighter:
    """With so many points of each sapped score back, or else all of them."""
    for score in _SCORES:
        back = score_of(whole, score)
        if points is not None:
            back = min(back, score_of(fighter, score) + points)
        fighter = with_score(fighter, score, back)
    return fighter
