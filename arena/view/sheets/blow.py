"""One blow that has already hit, followed from the soak to the fall."""

from arena.odds.dying import death_chance
from arena.odds.tables import swing_table
from arena.rules.armor import drzhp, soak_die
from arena.rules.body import Body
from arena.rules.falling import Outcome
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.rules.strike import Blow
from arena.rules.swing import size_up
from arena.rules.wear import after_absorbing
from arena.view.wording import (
    life_words,
    outcome_words,
    percent,
    resistance_words,
    soak_words,
    wear_figure,
)


def blow_story(
    fighter: Fighter, before: Body, blow: Blow, face: int, outcome: Outcome, rules: Ruleset
) -> list[str]:
    """The lines that explain a blow. `face` is what the soak die showed."""
    armor = fighter.armor.name if fighter.armor else ""
    down = "" if before.state == "standing" else f" and already {before.state}"
    lines = [
        f"{fighter.name}, at {life_words(before)}{down}, is hit for {blow.damage} "
        f"under {rules.title}.",
        soak_words(blow, armor, soak_die(fighter, rules), face),
        resistance_words(blow, fighter.specials.resists),
        "It goes straight to wounds." if blow.vital and blow.harm else "",
        _arithmetic(fighter, before, outcome, rules),
        *outcome_words(fighter.name, fighter, outcome),
        _prospects(fighter, outcome, rules),
        _wear(fighter, after_absorbing(fighter, outcome.absorbed, rules), rules),
    ]
    return [line for line in lines if line]


def _wear(before: Fighter, after: Fighter, rules: Ruleset) -> str:
    """What absorbing did to the armor."""
    damaged = [
        f"{now.name} {wear_figure(now)}" + (", broken" if now.broken else "")
        for was, now in ((before.armor, after.armor), (before.helmet, after.helmet))
        if now and now != was
    ]
    left = f"DRZhp is {drzhp(after, rules)} until a repair"
    return f"Damaged: {' and '.join(damaged)}. {left}." if damaged else ""


def _arithmetic(fighter: Fighter, before: Body, outcome: Outcome, rules: Ruleset) -> str:
    protection = drzhp(fighter, rules)
    if not rules.drzhp or outcome.body == before:
        return ""
    if before.state != "standing":
        return "A fighter who is already down gets no DRZhp."
    if not outcome.fell:
        return ""
    if not protection:
        return "There is no DRZhp to meet it."
    if not outcome.absorbed:
        return f"That is exactly 0. With any DRZhp (here {protection}), it is stable: our ruling."
    return f"That would go below 0, so DRZhp {protection} meets the excess."


def _prospects(fighter: Fighter, outcome: Outcome, rules: Ruleset) -> str:
    body, bare = outcome.body, outcome.without_drzhp
    if body.state == "standing" or "dying" not in (body.state, bare and bare.state):
        return ""
    chance = f"Chance of dying with no help: {percent(death_chance(fighter, body, rules))}"
    if bare is None:
        return f"{chance}."
    return f"{chance}, against {percent(death_chance(fighter, bare, rules))} without DRZhp."


def first_swing_words(attacker: Fighter, defender: Fighter, rules: Ruleset) -> str:
    """One swing between fresh fighters, toe to toe."""
    swing = swing_table(size_up(attacker, defender, rules)[0])
    return (
        f"A swing hits {percent(swing.hit)} and harms {percent(swing.harm)} of the time,"
        f" for a mean of {swing.mean_damage:.2f}."
    )
