"""A fall, as the figures count it."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from arena.odds.dying import death_chance
from arena.rules.falling import Outcome
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset, State


class Fall(NamedTuple):
    state: State
    dies_unaided: float
    caught: bool
    absorbed: int


class FallChances(NamedTuple):
    """The chance of each end, and the mean that DRZhp absorbs. `caught` is part of `out`."""

    out: float
    dying: float
    dead: float
    dies_unaided: float
    caught: float
    absorbed: float

    @property
    def any(self) -> float:
        return self.out + self.dying + self.dead


def fall_of(outcome: Outcome, fighter: Fighter, rules: Ruleset) -> Fall:
    body = outcome.body
    if body.vigor or body.pool:
        # They are no help to the dying, who can then share their odds.
        body = replace(body, vigor=0, pool=0)
    return Fall(body.state, death_chance(fighter, body, rules), outcome.caught, outcome.absorbed)


def billed(falls: Iterable[Fall]) -> tuple[int, ...]:
    """The first of each run of falls that cost the same, since armor absorbs as much."""
    absorbed = [fall.absorbed for fall in falls]
    return tuple([at for at, now in enumerate(absorbed) if not at or now != absorbed[at - 1]])


def fall_chances(falls: Iterable[Fall], chances: Iterable[float]) -> FallChances:
    states = {"out": 0.0, "dying": 0.0, "dead": 0.0}
    dies = caught = absorbed = 0.0
    for (state, dies_unaided, is_caught, points), chance in zip(falls, chances, strict=True):
        states[state] += chance
        dies += chance * dies_unaided
        absorbed += chance * points
        if is_caught:
            caught += chance
    return FallChances(states["out"], states["dying"], states["dead"], dies, caught, absorbed)
