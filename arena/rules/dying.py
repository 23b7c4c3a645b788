"""The edition's say on a fighter at or below 0: out, dying or dead, and each round after."""

from msgspec.structs import replace

from arena.dice.rollers import Dice
from arena.rules.body import Body
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset, State

SAVES_TO_DECIDE = 3


def patient(fighter: Fighter) -> Fighter:
    """Only what this module reads of a fighter, so that many can share their odds of dying."""
    return Fighter("", 1, fighter.level, 0, constitution=fighter.constitution)


def death_line(fighter: Fighter, body: Body, rules: Ruleset) -> int:
    """The life at or below which this fighter is dead."""
    dead_at = rules.edition.dead_at
    if isinstance(dead_at, int):
        return dead_at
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
    if life <= death_line(fighter, body, rules) or rules.edition.at_zero == "dead":
        state = "dead"
    return replace(body, life=life if rules.edition.negative_hp else 0, state=state)


def linger(fighter: Fighter, body: Body, rules: Ruleset, dice: Dice) -> Body:
    """One round of dying, with nobody helping."""
    match rules.edition.dying:
        case "ten-percent":
            if dice.roll("dying", 10) == 1:
                return _stable(body)
        case "con-check":
            die = dice.roll("dying", 20)
            if die == 20 or die + rules.edition.modifier(fighter.constitution) + body.life >= 10:
                return _stable(body)
        case "three-failures":
            die = dice.roll("dying", 20)
            return _stable(body) if die == 20 else fail_saves(body, int(die < 10))
        case "death-saves":
            return _death_save(body, dice.roll("dying", 20))
    return judge(body.life - 1, fighter, body, rules)


def fail_saves(body: Body, count: int) -> Body:
    failures = min(SAVES_TO_DECIDE, body.failures + count)
    return replace(
        body, failures=failures, state="dead" if failures == SAVES_TO_DECIDE else "dying"
    )


def _death_save(body: Body, die: int) -> Body:
    if die == 20:
        return replace(_stable(body), life=1, state="standing")
    if die < 10:
        return fail_saves(body, 2 if die == 1 else 1)
    successes = body.successes + 1
    return _stable(body) if successes == SAVES_TO_DECIDE else replace(body, successes=successes)


def _stable(body: Body) -> Body:
    return replace(body, state="out", successes=0, failures=0)
