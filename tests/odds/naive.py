"""Slow, obvious versions of the odds, which land every blow on every body."""

from collections import Counter

from arena.odds.dying import death_chance
from arena.odds.tables import swing_table
from arena.rules.body import fresh_body
from arena.rules.falling import land
from arena.rules.strike import Blow
from arena.rules.swing import size_up


def naive_duel(a, b, rules):
    """Both bodies at once, with A first. Each figure is keyed as the odds name it."""
    fighters, figures = {"a": a, "b": b}, Counter()
    going = {(fresh_body(a, rules), fresh_body(b, rules)): 1.0}
    while sum(going.values()) > 1e-13:
        figures["rounds"] += sum(going.values())
        for side, foe in ("ab", "ba"):
            for swing in size_up(fighters[side], fighters[foe], rules):
                going = _swing(going, swing_table(swing), side, foe, fighters[foe], rules, figures)
            going = {(target, own): chance for (own, target), chance in going.items()}
    return figures


def _swing(going, table, side, foe, fighter, rules, figures):
    after = Counter()
    for (own, target), reached in going.items():
        figures[f"{foe}.soaked"] += reached * table.mean_soaked
        for (harm, vital), chance in table.harms:
            outcome = land(Blow(True, harm, vital=vital), fighter, target, rules)
            share = reached * chance
            if not outcome.fell:
                after[own, outcome.body] += share
                continue
            figures[f"{side}.wins"] += share
            figures[f"{side}.hp_left", own.hp] += share
            figures[f"{foe}.{outcome.body.state}"] += share
            figures[f"{foe}.caught"] += share * outcome.caught
            figures[f"{foe}.absorbed"] += share * outcome.absorbed
            figures[f"{foe}.dies_unaided"] += share * death_chance(fighter, outcome.body, rules)
    return after
