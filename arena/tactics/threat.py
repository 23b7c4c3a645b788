"""What one fighter's attacks would do to another, read from the exact tables."""

from bisect import bisect
from functools import lru_cache
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from msgspec.structs import replace

from arena.engine.edges import (
    Facts,
    bloodied,
    feint_given,
    shove_given,
    swings_given,
    untangle_given,
)
from arena.engine.events import Attack
from arena.engine.reach import charge_range
from arena.engine.systems.manoeuvres import FLOORING_MARGIN
from arena.engine.world import World
from arena.odds.tables import check_chance, swing_table
from arena.rules.body import Body
from arena.rules.falling import land
from arena.rules.fighter import Fighter, knacks_of
from arena.rules.hazards import Hazard, hazard_swing
from arena.rules.knacks import NO_KNACKS
from arena.rules.ruleset import Ruleset
from arena.rules.strike import Blow
from arena.rules.swing import Swing, arms_of

NOTHING: Facts = frozenset()

# The conditions that change a swing. Leaving the rest out lets more positions share one table.
_OF_ATTACKER = frozenset(("roused", "prone", "netted", "fooled"))
_OF_DEFENDER = frozenset(
    ("guarding", "charging", "retreating", "winding", "open", "prone", "netted", "flanked")
)
# A foe felled alive pays better than a dead one.
_MERCIFUL = {"out": 1.0, "dying": 0.97, "dead": 0.92}
# Hit points are rounded to these, so that plans are shared between like positions.
_RUNGS = (2, 4, 7, 11, 17, 26, 40, 64, 100, 160, 250, 400, 640, 1000, 1600)
_BETWEEN_RUNGS = [sqrt(low * high) for low, high in pairwise(_RUNGS)]
# Past this many faces in a turn's damage dice, the tables take too long to make in play.
_MOST_FACES = 120
# Keeps a race between two who cannot harm each other from dividing by zero.
_SLIVER = 1e-3


class Stake(NamedTuple):
    """What hangs on an attack. `wears` is the mean share of what is left that it takes, short of
    a fall."""

    hit: float = 0.0
    fells: float = 0.0
    wears: float = 0.0


class Threat:
    """One fighter against another, with all that holds for the next few turns."""

    def __init__(
        self,
        attacker: Fighter,
        defender: Fighter,
        body: Body,
        rules: Ruleset,
        lasting: Facts = NOTHING,
        weary: int = 0,
        worn_down: int = 0,
    ) -> None:
        self.attacker, self.defender, self.body, self.rules = attacker, defender, body, rules
        self.lasting, self.weary, self.worn_down = lasting, weary, worn_down
        self.knacks = NO_KNACKS if "as-written" in lasting else knacks_of(attacker)
        self.reach = 2 if self.knacks.reach > 0 else 1
        self.charges = charge_range(self.reach, self.knacks.stride)
        self._blows: dict[tuple[Attack, bool, Facts, Facts], Stake] = {}
        # The last blow of a fight wastes about half of itself.
        self._overkill = max(0.0, arms_of(attacker)[0].damage.mean / 2)

    def swings(
        self, how: Attack, gap: int = 1, mine: Facts = NOTHING, theirs: Facts = NOTHING
    ) -> tuple[Swing, ...]:
        mine = mine & _OF_ATTACKER | self.lasting
        if gap < self.reach:
            mine |= {"cramped"}
        return swings_given(
            self.attacker, self.defender, self.rules, how, mine, theirs & _OF_DEFENDER,
            self.weary, self.worn_down,
        )  # fmt: skip

    def blow(
        self, how: Attack, gap: int = 1, mine: Facts = NOTHING, theirs: Facts = NOTHING
    ) -> Stake:
        key = how, gap < self.reach, mine & _OF_ATTACKER, theirs & _OF_DEFENDER
        if key not in self._blows:
            self._blows[key] = self._weigh(self.swings(how, gap, mine, theirs))
        return self._blows[key]

    def hazard(self, hazard: Hazard) -> Stake:
        return self._weigh((hazard_swing(hazard, self.defender, self.rules),))

    def shove(self, theirs: Facts) -> tuple[float, float]:
        """The chances of moving the defender, and of flooring them as well."""
        check = shove_given(
            self.attacker, self.defender, self.rules, theirs & _OF_DEFENDER,
            self.weary, self.worn_down,
        )  # fmt: skip
        return check_chance(check), check_chance(check, FLOORING_MARGIN * (self.knacks.trip <= 0))

    def feint(self, theirs: Facts) -> float:
        guard = theirs & {"guarding"}
        return 1 - check_chance(feint_given(self.attacker, self.defender, guard, self.worn_down))

    def untangle(self) -> float:
        return check_chance(untangle_given(self.attacker, self.rules, self.weary))

    def pace(self, gap: int = 1) -> float:
        """The share of the whole fight that a plain strike takes, on average."""
        _, fells, wears = self.blow("strike", gap)
        return fells + wears + _SLIVER

    def _weigh(self, swings: tuple[Swing, ...]) -> Stake:
        life, vigor = self.body.life, self.body.vigor
        misses = stands = 1.0
        wears = 0.0
        for swing in swings:
            table = swing_table(swing)
            fells = 0.0
            for (points, vital), chance in table.harms:
                left = life if vital else life + vigor
                if points < left:
                    wears += stands * chance * points / (left + self._overkill)
                else:
                    fells += chance * self._fall_worth(points, vital)
            misses *= 1 - table.hit
            stands *= 1 - fells
        return Stake(1 - misses, 1 - stands, wears)

    def _fall_worth(self, points: int, vital: bool) -> float:
        if "merciful" not in self.lasting:
            return 1.0
        return _fall_worth(points, vital, self.defender, self.body, self.rules)


@lru_cache(maxsize=8192)
def _fall_worth(points: int, vital: bool, fighter: Fighter, body: Body, rules: Ruleset) -> float:
    return _MERCIFUL[land(Blow(True, points, vital=vital), fighter, body, rules).body.state]


_threat = lru_cache(maxsize=512)(Threat)


def threat(world: World, attacker: int, defender: int, *, merciful: bool = False) -> Threat:
    defending, body = _roughly(world.fighter[defender], world.body[defender])
    attacking, _ = _roughly(world.fighter[attacker], world.body[attacker])
    lasting = _lasting(world.as_written, bloodied(world, attacker), merciful)
    exhaustion = world.exhaustion
    return _threat(
        attacking, defending, body, world.rules, lasting, exhaustion[attacker], exhaustion[defender]
    )


@lru_cache(maxsize=8)
def _lasting(as_written: bool, furious: bool, merciful: bool) -> Facts:
    facts = {"as-written": as_written, "bloodied": furious, "merciful": merciful}
    return frozenset(fact for fact, holds in facts.items() if holds)


@lru_cache(maxsize=2048)
def _roughly(fighter: Fighter, body: Body) -> tuple[Fighter, Body]:
    """Hit points to the nearest rung, and armor as sound, half worn or broken."""
    if armor := fighter.armor:
        half = armor.durability // 2 or 1
        fighter = replace(fighter, armor=replace(armor, wear=armor.wear // half * half))
    life, vigor = (
        points and _RUNGS[bisect(_BETWEEN_RUNGS, points)] for points in (body.life, body.vigor)
    )
    return fighter, Body(life, body.max_life, vigor, body.max_vigor)


@lru_cache(maxsize=256)
def quick_to_weigh(fighter: Fighter) -> bool:
    return sum(sum(arm.damage.dice) for arm in arms_of(fighter)) <= _MOST_FACES
