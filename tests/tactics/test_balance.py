"""A quick guard on the balance. `python -m tests.benchmark.balance` has the full figures."""

from collections import Counter

import pytest

from arena.engine.events import Acted
from tests.bouts import TYPES, match_of, random_fighter
from tests.sand import MANOEUVRES, catalog, events, fighter

pytestmark = pytest.mark.parametrize("rules", ["drzhp", "contested"])


def winners(team, rules, rival, n):
    ruleset, seen = catalog().ruleset(rules), Counter()
    for seed in range(n):
        match = match_of(team, team, ruleset, seed, ("expert", rival))
        *_, last = match.run()
        seen[last[-1].winner] += 1 / n
    return seen


def test_expert_beats_plain(rules):
    assert winners([fighter()], rules, "plain", 200)["a"] >= 0.65
    assert winners([fighter()] * 3, rules, "plain", 120)["a"] >= 0.75
    assert sum(winners([random_fighter(n)], rules, "plain", 10)["a"] for n in range(10)) >= 6.5


@pytest.mark.parametrize("verb", MANOEUVRES)
def test_no_trick_wins_alone(rules, verb):
    assert winners([fighter(nets=1, javelins=1)], rules, f"only-{verb}", 300)["b"] <= 0.42


def test_experts_fight_it_out(rules):
    assert winners([fighter()], rules, "expert", 100)[None] == 0


def test_expert_finds_a_use_for_every_manoeuvre(rules):
    types, used = [fighter(name) for name in TYPES], set()
    for seed in range(14):
        a, b = ([types[(seed + n) % 7] for n in picks] for picks in ((0, 1, 2), (3, 4, 5)))
        for turn in match_of(a, b, catalog().ruleset(rules), seed, ("expert", "expert")).run():
            used.update(each.command.verb for each in events(turn, Acted))
    assert used >= {*MANOEUVRES, "bind"}
