"""From the chances of each way that a fighter's duel ends, to what they take on average."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from arena.odds.arrays import Chances
from arena.odds.descent import Descent
from arena.odds.falls import fall_chances
from arena.odds.figures import Beating, Corner, mean_soaked
from arena.odds.memory import remembered
from arena.odds.upkeep import Upkeep, upkeep_after
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.rules.wear import armor_stand

# Soak is followed until the chance that there is still room for it is this small.
SATURATED = 1e-13
# For a fighter whose armor soaks nothing.
NO_SOAK: Chances = np.zeros((0, 0))


class Exposure(NamedTuple):
    """A duel's course for one fighter."""

    falls: Chances
    swings: Chances
    # The chance of winning in each body, if that was asked for.
    won: Chances | None
    # By points soaked, short of the room: the chance of each billed fall, and last of none.
    # None if there were too many states.
    by_soak: Chances | None


def beating_of(corner: Corner, descent: Descent, exposure: Exposure, rules: Ruleset) -> Beating:
    falls, swings = exposure.falls.tolist(), exposure.swings.tolist()
    room, billed = corner.room, descent.billed
    by_bill = [sum(falls[first:after]) for first, after in pairwise((*billed, None))]
    ends = np.array([*by_bill, max(0.0, 1 - sum(falls))])
    by_soak = exposure.by_soak
    if by_soak is None:
        soaked = min(room, mean_soaked(corner, swings))
        by_soak = np.maximum(0, 1 - abs(np.arange(room) - soaked))[:, None] * ends
    absorbed = (*[descent.falls[at].absorbed for at in billed], 0)
    ruined, spared = _ruined_and_spared(armor_stand(corner.fighter), absorbed, room, rules)
    wear, repair = (ruined.dot(ends) - spared.dot(by_soak.ravel())).tolist()
    return Beating(
        fall_chances(descent.falls, falls),
        swings,
        Upkeep(max(0.0, wear), max(0.0, repair)),
        () if exposure.won is None else hp_chances(descent, exposure.won).tolist(),
        upkeep_estimated=exposure.by_soak is None,
    )


def hp_chances(descent: Descent, by_body: Chances) -> Chances:
    """The chance of 0, 1, 2... hit points."""
    hp = descent.hp[:, : by_body.shape[-1]]
    return np.minimum(1.0, np.bincount(hp.ravel(), by_body.ravel(), int(descent.hp.max()) + 1))


@remembered(lambda tables: tables[1].nbytes)
def _ruined_and_spared(
    stand: Fighter, absorbed: tuple[int, ...], room: int, rules: Ruleset
) -> tuple[Chances, Chances]:
    """The upkeep with no room left for soak, and how much less it is for each smaller amount."""
    table = upkeep_table(stand, absorbed, room, rules).reshape(2, room + 1, -1)
    return table[:, room].copy(), (table[:, room:] - table[:, :room]).reshape(2, -1)


@remembered(lambda table: table.nbytes)
def upkeep_table(stand: Fighter, absorbed: tuple[int, ...], room: int, rules: Ruleset) -> Chances:
    """A row of wear and a row of bills: by points soaked, and then by points absorbed."""
    by_absorbed = {
        points: np.array([upkeep_after(stand, points, soaked, rules) for soaked in range(room + 1)])
        for points in set(absorbed)
    }
    return np.array([by_absorbed[points] for points in absorbed]).T.reshape(2, -1)
