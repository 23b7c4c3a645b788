"""What one fighter's attacks would do to another, read from the exact tables."""

from bisect import bisect
from functools import cached_property, lru_cache
from itertools import pairwise
from math import sqrt

from msgspec.structs import replace

from arena.engine import edges
from arena.engine.edges import Facts
from arena.engine.events import Attack
from arena.engine.reach import charge_range, follows
from arena.engine.systems.manoeuvres import flooring_margin
from arena.engine.world import World
from arena.odds.tables import check_chance, swing_table
from arena.rules.body import Body
from arena.rules.falling import land
from arena.rules.fighter import Fighter, knacks_of
from arena.rules.hazards import Hazard, hazard_swing
from arena.rules.knacks import NO_KNACKS, reach_of
from arena.rules.ruleset import Ruleset
from arena.rules.strike import Blow
from arena.rules.swing import Swing, arms_of
from arena.tactics.marks import (
    CHARGING,
    FLANKED,
    FOOLED,
    GUARDING,
    NETTED,
    OPEN,
    PRONE,
    RETREATING,
    ROUSED,
    WINDING,
    Marks,
    facts_of,
)  # fmt: skip

# What hangs on an attack: the chances that it hits and that it fells, and the mean share of what
# the defender has left that it takes, short of a fall.
Stake = tuple[float, float, float]

# The marks that change a roll. Leaving the rest out lets more positions share one table.
_OF_ATTACKER = ROUSED | PRONE | NETTED | FOOLED
_OF_DEFENDER = GUARDING | CHARGING | RETREATING | WINDING | OPEN | PRONE | NETTED | FLANKED
# A foe felled alive pays better than a dead one.
_MERCIFUL = {"out": 1.0, "dying": 0.97, "dead": 0.92}
# Hit points are rounded to these, so that plans are shared between like positions.
_RUNGS = (2, 5, 10, 18, 32, 60, 120, 250, 500, 1000, 2000)
_BETWEEN_RUNGS = [sqrt(low * high) for low, high in pairwise(_RUNGS)]
# Past this many faces in a turn's damage dice, the tables take too long to make in play.
_MOST_FACES = 120
# Keeps a race between two who cannot harm each other from dividing by zero.
_SLIVER = 1e-3


class Threat:
    """One fighter against another. `lasting` are the attacker's facts that outlast a few turns."""

    def __init__(
        self,
        attacker: Fighter,
        defender: Fighter,
        body: Body,
        rules: Ruleset,
        lasting: Facts,
        weary: int,
        worn_down: int,
        merciful: bool = False,
        feinted: bool = False,
    ) -> None:
        self.attacker, self.defender, self.body, self.rules = attacker, defender, body, rules
        self.lasting, self.weary, self.worn_down = lasting, weary, worn_down
        self._merciful, self._feinted = merciful, feinted
        self._knacks = knacks = NO_KNACKS if "as-written" in lasting else knacks_of(attacker)
        self.reach = reach_of(knacks)
        self.charges = charge_range(self.reach, knacks.stride)
        self.pushes = knacks.push > 0
        # The last blow of a fight wastes about half of itself.
        self._overkill = max(0.0, arms_of(attacker)[0].damage.mean / 2)
        self._blows: dict[tuple[Attack, bool, Marks, Marks], Stake] = {}
        self._hazards: dict[Hazard, Stake] = {}
        self._shoves: dict[Marks, tuple[float, float]] = {}
        self._feints: dict[Marks, float] = {}

    def swings(
        self, how: Attack, gap: int = 1, mine: Marks = 0, theirs: Marks = 0
    ) -> tuple[Swing, ...]:
        facts = facts_of(mine) | self.lasting
        return edges.swings_given(
            self.attacker, self.defender, self.rules, how,
            facts | {"cramped"} if gap < self.reach else facts, facts_of(theirs),
            self.weary, self.worn_down,
        )  # fmt: skip

    def blow(self, how: Attack, gap: int = 1, mine: Marks = 0, theirs: Marks = 0) -> Stake:
        key = how, gap < self.reach, mine & _OF_ATTACKER, theirs & _OF_DEFENDER
        stake = self._blows.get(key)
        if stake is None:
            stake = self._blows[key] = self._weigh(self.swings(how, gap, *key[2:]))
        return stake

    def pace(self, gap: int = 1) -> float:
        """The share of the whole fight that a plain strike takes, on average."""
        _, fells, wears = self.blow("strike", gap)
        return fells + wears + _SLIVER

    def follows(self, theirs: Marks) -> bool:
        return follows(self._knacks, facts_of(theirs & _OF_DEFENDER))

    def hazard(self, hazard: Hazard) -> Stake:
        if hazard not in self._hazards:
            self._hazards[hazard] = self._weigh((hazard_swing(hazard, self.defender, self.rules),))
        return self._hazards[hazard]

    def shove(self, theirs: Marks) -> tuple[float, float]:
        """The chances of moving the defender, and of flooring them as well."""
        theirs &= _OF_DEFENDER
        if theirs not in self._shoves:
            check = edges.shove_given(
                self.attacker, self.defender, self.rules, facts_of(theirs),
                self.weary, self.worn_down,
            )  # fmt: skip
            floors = check_chance(check, flooring_margin(self._knacks))
            self._shoves[theirs] = check_chance(check), floors
        return self._shoves[theirs]

    def feint(self, theirs: Marks) -> float:
        theirs &= GUARDING
        if theirs not in self._feints:
            facts = facts_of(theirs)
            sees = edges.feint_given(
                self.attacker, self.defender, facts, self.worn_down, self._feinted
            )
            self._feints[theirs] = 1 - check_chance(sees)
        return self._feints[theirs]

    @cached_property
    def untangle(self) -> float:
        return check_chance(edges.untangle_given(self.attacker, self.rules, self.weary))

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
                elif self._merciful:
                    fells += chance * _worth(points, vital, self.defender, self.body, self.rules)
                else:
                    fells += chance
            misses *= 1 - table.hit
            stands *= 1 - fells
        return 1 - misses, 1 - stands, wears


@lru_cache(maxsize=4096)
def _worth(points: int, vital: bool, fighter: Fighter, body: Body, rules: Ruleset) -> float:
    return _MERCIFUL[land(Blow(True, points, vital=vital), fighter, body, rules).body.state]


_threat = lru_cache(maxsize=256)(Threat)


def threat(world: World, attacker: int, defender: int, *, merciful: bool = False) -> Threat:
    """The threat as things stand, give or take some hit points and wear."""
    return _threat(
        _roughly_worn(world.fighter[attacker]),
        _roughly_worn(world.fighter[defender]),
        _roughly_hurt(world.body[defender]),
        world.rules,
        _lasting(world.as_written, edges.bloodied(world, attacker)),
        world.exhaustion[attacker],
        world.exhaustion[defender],
        merciful,
        attacker in world.feinted,
    )


@lru_cache(maxsize=4)
def _lasting(as_written: bool, bloodied: bool) -> Facts:
    return frozenset(("as-written",) * as_written + ("bloodied",) * bloodied)


@lru_cache(maxsize=1024)
def _roughly_worn(fighter: Fighter) -> Fighter:
    """Armor as sound, half worn or broken."""
    armor = fighter.armor
    if not (armor and armor.wear):
        return fighter
    half = armor.durability // 2 or 1
    return replace(fighter, armor=replace(armor, wear=armor.wear // half * half))


@lru_cache(maxsize=1024)
def _roughly_hurt(body: Body) -> Body:
    life, vigor = (
        points and _RUNGS[bisect(_BETWEEN_RUNGS, points)] for points in (body.life, body.vigor)
    )
    return Body(life, body.max_life, vigor, body.max_vigor)


@lru_cache(maxsize=256)
def quick_to_weigh(fighter: Fighter) -> bool:
    return sum(sum(arm.damage.dice) for arm in arms_of(fighter)) <= _MOST_FACES
