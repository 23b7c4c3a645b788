"""A dying fighter's chances."""

from functools import lru_cache, partial

from arena.odds.walk import chances
from arena.rules.body import Body
from arena.rules.dying import linger, patient
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset

# A save that changes nothing can repeat for ever; below this, what is left cannot be seen.
_NEGLIGIBLE = 1e-16


@lru_cache(maxsize=4096)
def _next_round(fighter: Fighter, body: Body, rules: Ruleset) -> dict[Body, float]:
    return chances(partial(linger, fighter, body, rules))


def death_chance(fighter: Fighter, body: Body, rules: Ruleset, rounds: int = 10_000) -> float:
    """The chance of being dead within so many rounds with no help."""
    if body.state != "dying":
        return float(body.state == "dead")
    return _death_chance(patient(fighter), body, rules, rounds)


@lru_cache(maxsize=4096)
def _death_chance(fighter: Fighter, body: Body, rules: Ruleset, rounds: int) -> float:
    dying = {body: 1.0}
    dead = 0.0
    for _ in range(rounds):
        before, dying = dying, {}
        for was, reached in before.items():
            for now, chance in _next_round(fighter, was, rules).items():
                if now.state == "dead":
                    dead += reached * chance
                elif now.state == "dying" and reached * chance > _NEGLIGIBLE:
                    dying[now] = dying.get(now, 0.0) + reached * chance
        if not dying:
            break
    return dead
