"""The edition's say on a fighter at or below 0: out, dying or dead, and each round after."""

from functools import lru_cache

from msgspec.structs import replace

from arena.dice.rollers import Dice
from arena.rules.body import Body
from arena.rules.book import row_for
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset, State

SAVES_TO_DECIDE = 3
# What a d20 must reach to count for a dying fighter, and the die of a 10% chance.
DYING_TARGET = 10
STABILISING_DIE = 10
# For an edition whose classes have no saves against death.
USUAL_DEATH_SAVE = 12

# Mortal wounds: what the roll gains while the hp below 0 are within each share of the maximum.
WOUND_DEPTHS = {0.25: 5, 0.5: -2, 1: -5, 2: -10}
DEEPEST_WOUND = -20
SURVIVES_FROM = 16
LINGERS_FROM = 6
ROUNDS_IN_A_TURN = 60


@lru_cache(maxsize=8)
def patient(fighter: Fighter) -> Fighter:
    """Only what this module reads of a fighter, so that many can share their odds of dying."""
    return Fighter(
        "", 1, fighter.level, 0, constitution=fighter.constitution, class_name=fighter.class_name
    )


def death_line(fighter: Fighter, body: Body, rules: Ruleset) -> int | None:
    """The life at or below which this fighter is dead, if there is one."""
    dead_at = rules.edition.dead_at
    if isinstance(dead_at, int):
        return dead_at
    if dead_at == "never":
        return None
    depths = {
        "con": fighter.constitution,
        "level": fighter.level,
        "half-hp": body.max_life // 2,
        "max-hp": body.max_life,
    }
    return -depths[dead_at]


def judge(life: int, fighter: Fighter, body: Body, rules: Ruleset) -> Body:
    """The body at this life, which is 0 or less."""
    state: State = rules.edition.at_zero if life == 0 else "dying"
    if rules.edition.dying == "stable":
        state = "out"
    line = death_line(fighter, body, rules)
    if (line is not None and life <= line) or rules.edition.at_zero == "dead":
        state = "dead"
    return replace(body, life=life if rules.edition.negative_hp else 0, state=state)


def linger(fighter: Fighter, body: Body, rules: Ruleset, dice: Dice) -> Body:
    """One round of dying, with nobody helping."""
    match rules.edition.dying:
        case "ten-percent":
            if dice.roll("dying", STABILISING_DIE) == 1:
                return stable(body)
        case "con-check":
            die = dice.roll("dying", 20)
            check = die + rules.edition.modifier(fighter.constitution) + body.life
            if die == 20 or check >= DYING_TARGET:
                return stable(body)
        case "three-failures":
            die = dice.roll("dying", 20)
            if die == 20 and rules.edition.surge_on_20:
                return replace(body, life=max(1, body.max_life // 4), state="standing")
            return stable(body) if die == 20 else fail_saves(body, int(die < DYING_TARGET))
        case "death-saves":
            return _death_save(body, dice.roll("dying", 20))
        case "harder-saves":
            if dice.roll("dying", 20) - body.successes < save_against_death(fighter, rules):
                return replace(body, state="dead")
            return replace(body, successes=body.successes + 1)
        case "mortal-wounds":
            return _mortal_wounds(fighter, body, rules, dice)
        case "stable":
            return stable(body)
    return judge(body.life - 1, fighter, body, rules)


def save_against_death(fighter: Fighter, rules: Ruleset) -> int:
    """What the d20 must reach. Gladiators and monsters save as fighters."""
    classes = rules.edition.book.classes
    row = row_for(fighter.class_name, classes) or row_for("fighter", classes)
    return row.death_save.at(fighter.level) if row and row.death_save else USUAL_DEATH_SAVE


def fail_saves(body: Body, count: int) -> Body:
    failures = min(SAVES_TO_DECIDE, body.failures + count)
    state = "dead" if failures == SAVES_TO_DECIDE else "dying"
    return replace(body, failures=failures, state=state)


def _death_save(body: Body, die: int) -> Body:
    if die == 20:
        return replace(stable(body), life=1, state="standing")
    if die < DYING_TARGET:
        return fail_saves(body, 2 if die == 1 else 1)
    successes = body.successes + 1
    return stable(body) if successes == SAVES_TO_DECIDE else replace(body, successes=successes)


def _mortal_wounds(fighter: Fighter, body: Body, rules: Ruleset, dice: Dice) -> Body:
    if body.rounds_left:
        left = body.rounds_left - 1
        return replace(body, rounds_left=left, state="dying" if left else "dead")
    within = (gain for share, gain in WOUND_DEPTHS.items() if -body.life <= share * body.max_life)
    roll = dice.roll("dying", 20) + rules.edition.modifier(fighter.constitution)
    roll += next(within, DEEPEST_WOUND)
    if roll <= 0:
        return replace(body, state="dead")
    if roll >= SURVIVES_FROM:
        return replace(stable(body), life=0)
    return replace(body, life=0, rounds_left=ROUNDS_IN_A_TURN if roll >= LINGERS_FROM else 1)


def stable(body: Body) -> Body:
    return replace(body, state="out", successes=0, failures=0, rounds_left=0)
