"""The part of the handout that the edition decides."""

from arena.rules.ruleset import Edition, Ruleset
from arena.view.handout_points import Section, ours, section

CRITICALS = {
    "confirmed": "A hit whose die is in the weapon's threat range is rolled again. If the second "
    "roll also hits, roll the damage, bonus included, as many times as the weapon's multiplier.",
    "maximum": "A natural 20 is a critical, and does maximum damage.",
    "dice-twice": "A natural 20 is a critical: roll the damage dice twice, and add the bonus once.",
    "none": "There are no criticals.",
}
_AT_ZERO = {
    "out": "At exactly 0 a fighter is stable; below 0, dying.",
    "dying": "At 0 or below a fighter is dying.",
    "dead": "At 0 or below a fighter is dead.",
}
_DEPTHS = {
    "con": "minus the CON score",
    "level": "minus the fighter's level",
    "half-hp": "minus half of maximum {life}, rounded down",
    "max-hp": "minus maximum {life}",
}
_EACH_ROUND = {
    "ten-percent": "Each round a dying fighter has a 10% chance to stabilise, or else loses 1.",
    "con-check": "Each round a dying fighter rolls d20 + CON + current {life}. On 10 or more, or "
    "a natural 20, they are stable; otherwise they lose 1.",
    "three-failures": "Each round a dying fighter rolls a d20: 1 to 9 is a failure, and 20 "
    "stabilises. The third failure kills.",
    "death-saves": "Each round a dying fighter rolls a d20: 10 or more is a success, less is a "
    "failure, 1 is two failures, and 20 puts them back up with 1. Three successes stabilise, and "
    "three failures kill.",
    "bleed": "A dying fighter loses 1 each round until someone binds the wound.",
}


def dying_words(rules: Ruleset) -> str:
    return _EACH_ROUND[rules.edition.dying].format(life="wounds" if rules.vigor else "hp")


def falling_section(rules: Ruleset) -> Section:
    edition = rules.edition
    life = "wounds" if rules.vigor else "hp"
    lingers = edition.at_zero != "dead"
    depth = _DEPTHS.get(str(edition.dead_at), str(edition.dead_at)).format(life=life)
    cost = "two failed death saves" if edition.dying == "death-saves" else f"more {life}"
    return section(
        "Falling",
        f"At 0 {life} a fighter is out of the fight, unless healed above 0.",
        _AT_ZERO[edition.at_zero],
        lingers and edition.negative_hp and f"Death comes at {depth}.",
        (lingers and not edition.negative_hp)
        and f"The count stops at 0, but one blow that would reach {depth} kills outright.",
        lingers and dying_words(rules),
        ours(
            f"A blow on the fallen always hits, and {f'costs {cost}' if lingers else 'kills'}. "
            "A finishing blow takes a whole turn, and kills."
        ),
    )


def scores_section(edition: Edition) -> Section:
    by_modifier: dict[int, list[int]] = {}
    for score in range(3, 19):
        by_modifier.setdefault(edition.modifier(score), []).append(score)
    steps = ", ".join(
        f"{scores[0]}{f'-{scores[-1]}' * (len(scores) > 1)}: {modifier:+}"
        for modifier, scores in by_modifier.items()
    )
    return section(
        "Scores and turns",
        "A score's modifier is (score - 10) / 2, rounded down."
        if edition.modifiers == "d20"
        else f"Modifiers by score are {steps}.",
        "Initiative is d20 + DEX, rolled once. Roll ties again.",
        "A two-handed weapon allows no shield.",
    )
