"""What one fighter's attacks would do to another, read from the exact tables."""

from bisect import bisect
from functools import cached_property, lru_cache
from itertools import pairwise
from math import sqrt

from msgspec.structs import replace

from arena.engine.actions.attacks import STROKE
from arena.engine.components import Exhaustion
from arena.engine.conditions import Held
from arena.engine.modifiers import Manner, Posture, Trial, swings_between, temper
from arena.engine.rehearsal import margin_chances
from arena.engine.world import World
from arena.odds.tables import harms_of_hit, hit_chance, hits
from arena.rules.body import Body
from arena.rules.falling import Outcome, land
from arena.rules.fighter import Fighter, knacks_of
from arena.rules.hazards import Hazard, hazard_swing
from arena.rules.knacks import NO_KNACKS, reach_of
from arena.rules.ruleset import Ruleset
from arena.rules.strike import Aim, Blow
from arena.rules.swing import Force, Swing, arms_of
from arena.rules.wear import kits_of
from arena.tactics import marks
from arena.tactics.marks import Marks
from arena.tactics.sketch import MISS, Gamble, build_of
from arena.value import Value, first_copy

# A foe felled alive pays better than a dead one.
_WASTE = {"out": 0.0, "dying": 0.03, "dead": 0.08}
# Hit points are rounded to these, so that plans are shared between like positions.
_RUNGS = (2, 5, 10, 18, 32, 60, 120, 250, 500, 1000, 2000)
_BETWEEN_RUNGS = [sqrt(low * high) for low, high in pairwise(_RUNGS)]
# Past this many faces in a turn's damage dice, the tables take too long to make in play.
_MOST_FACES = 120
# Keeps a race between two who cannot harm each other from dividing by zero.
_SLIVER = 1e-3


class Stake(Value, frozen=True):
    """What hangs on an attack."""

    hit: float
    fells: float
    # The mean share of what the defender has left that it takes, short of a fall.
    wears: float
    # The two together.
    share: float

    def then(self, later: "Stake") -> "Stake":
        hit = self.hit + (1 - self.hit) * later.hit
        return _stake(hit, self.fells + (1 - self.fells) * later.fells, self.wears + later.wears)


def _stake(hit: float, fells: float, wears: float) -> Stake:
    return Stake(hit, fells, wears, fells + wears)


NO_BLOW = _stake(0.0, 0.0, 0.0)


class Pairing(Value, frozen=True):
    """Two fighters, with only those of their conditions that outlast a few turns."""

    attacker: Posture
    defender: Posture
    # The defender's.
    body: Body
    rules: Ruleset
    as_written: bool
    merciful: bool = False


class _Toll(Value, frozen=True):
    """What one kind of hit does, on average."""

    wears: float
    fells: float
    # How much less those falls pay than if all were alive and stable.
    waste: float
    splinters: float


class Threat:
    """One fighter against another."""

    def __init__(self, matchup: Pairing) -> None:
        self.matchup = matchup
        attacker = matchup.attacker.fighter
        knacks = NO_KNACKS if matchup.as_written else knacks_of(attacker)
        self.reach = reach_of(knacks)
        # The next cell is too close for a long weapon.
        self.up_close = marks.CRAMP if self.reach > 1 else 0
        self.build = build_of(knacks, attacker.missiles)
        # The last blow of a fight wastes about half of itself.
        self._overkill = max(0.0, arms_of(attacker)[0].damage.mean / 2)
        self._blows: dict[tuple[Manner, Marks, Marks], Stake] = {}
        self._likely: dict[tuple[Marks, Marks], float] = {}
        self._hazards: dict[Hazard, Stake] = {}
        # Threats that differ only in their trials weigh each blow once between them.
        simpler = _as_blows_see_it(matchup)
        self.twin: Threat | None = None if simpler == matchup else _threat(simpler)
        if twin := self.twin:
            self._blows, self._likely, self._hazards = twin._blows, twin._likely, twin._hazards

    def swings(self, manner: Manner, mine: Marks = 0, theirs: Marks = 0) -> tuple[Swing, ...]:
        matchup = self.matchup
        attacker, defender = _marked(matchup.attacker, mine), _marked(matchup.defender, theirs)
        return swings_between(attacker, defender, manner, matchup.rules, matchup.as_written)

    def blow(self, manner: Manner, mine: Marks = 0, theirs: Marks = 0) -> Stake:
        key = manner, mine & marks.OF_ATTACKER, theirs & marks.OF_DEFENDER
        stake = self._blows.get(key)
        if stake is None:
            stake = self._blows[key] = self._weigh(self.swings(*key))
        return stake

    def likely(self, mine: Marks, theirs: Marks) -> float:
        """About what share a plain strike takes: each mark counts as it would alone."""
        key = mine & marks.OF_ATTACKER, theirs & marks.OF_DEFENDER
        share = self._likely.get(key)
        if share is None:
            share = plain = self.pace
            for mark in marks.singly(key[0]):
                share *= (self.blow(STROKE, mark, 0).share + _SLIVER) / plain
            for mark in marks.singly(key[1]):
                share *= (self.blow(STROKE, 0, mark).share + _SLIVER) / plain
            share = self._likely[key] = min(1.0, share)
        return share

    @cached_property
    def pace(self) -> float:
        """The share of the whole fight that a plain strike takes, on average."""
        return self.blow(STROKE).share + _SLIVER

    @cached_property
    def close_pace(self) -> float:
        """The same from the next cell."""
        return self.blow(STROKE, self.up_close).share + _SLIVER

    def gamble(self, gamble: Gamble, mine: Marks, theirs: Marks) -> tuple[float, Stake | None]:
        """The chance that a roll goes this way, and the blow that the defender then takes."""
        what, rules = gamble.what, self.matchup.rules
        if isinstance(what, Manner):
            stake = self.blow(what, mine, theirs)
            hit = stake.hit
            if gamble.way == MISS:
                return 1 - hit, None
            if not (hit and what.for_harm):
                return hit, None
            return hit, _stake(1.0, stake.fells / hit, stake.wears / hit)
        if isinstance(what, Trial):
            me, foe = _marked(self.matchup.attacker, mine), _marked(self.matchup.defender, theirs)
            pair = (foe, me) if gamble.resisted else (me, foe)
            return _trial_chances(what, *pair, rules)[gamble.way], None
        return 1.0, self.hazard(what)

    def hazard(self, hazard: Hazard) -> Stake:
        if hazard not in self._hazards:
            swing = hazard_swing(hazard, self.matchup.defender.fighter, self.matchup.rules)
            self._hazards[hazard] = self._weigh((swing,))
        return self._hazards[hazard]

    def _weigh(self, swings: tuple[Swing, ...]) -> Stake:
        body, rules, merciful = self.matchup.body, self.matchup.rules, self.matchup.merciful
        kits = kits_of(self.matchup.defender.fighter, rules)
        misses = stands = 1.0
        # The chance that an earlier swing of the turn has splintered the shield.
        wears = bared = 0.0
        for swing in swings:
            fells = splinters = 0.0
            for kit, share in ((kits[0], 1 - bared), (kits[-1], bared)):
                if not share:
                    continue
                faced = swing.against(kit)
                for aim, chance in hits(faced.contest).items():
                    toll = _toll(faced.force, aim, kit, body, self._overkill)
                    wears += stands * share * chance * toll.wears
                    fells += share * chance * (toll.fells - toll.waste if merciful else toll.fells)
                    splinters += share * chance * toll.splinters
            misses *= max(0.0, 1 - hit_chance(swing.contest))
            stands *= 1 - fells
            bared += splinters
        return _stake(1 - misses, 1 - stands, wears)


@lru_cache(maxsize=1024)
def _toll(force: Force, aim: Aim, fighter: Fighter, body: Body, overkill: float) -> _Toll:
    # A shield that will splinter stands for one more blow.
    spare = 2 * overkill * (len(kits_of(fighter, force.rules)) - 1)
    wears = fells = waste = splinters = 0.0
    for (points, vital), chance in harms_of_hit(force, aim):
        outcome = _landed(points, vital, fighter, body, force.rules)
        left = (body.life if vital else body.health + body.pool) + spare + overkill
        if outcome.splintered:
            splinters += chance
            wears += chance * spare / left
        elif outcome.body.state == "standing":
            wears += chance * points / left
        else:
            fells += chance
            waste += chance * _WASTE[outcome.body.state]
    return _Toll(wears, fells, waste, splinters)


def _as_blows_see_it(matchup: Pairing) -> Pairing:
    """Without the conditions that tell only on a trial, such as having feinted before."""
    attacker, defender = matchup.attacker, matchup.defender
    mine = frozenset([each for each in attacker.held if each.changes_attack])
    theirs = frozenset([each for each in defender.held if each.changes_defense])
    return replace(
        matchup, attacker=replace(attacker, held=mine), defender=replace(defender, held=theirs)
    )


@lru_cache(maxsize=2048)
def _marked(posture: Posture, held: Marks) -> Posture:
    return first_copy(replace(posture, held=posture.held | marks.conditions_of(held)))


@lru_cache(maxsize=8192)
def _landed(points: int, vital: bool, fighter: Fighter, body: Body, rules: Ruleset) -> Outcome:
    return land(Blow(True, points, vital=vital), fighter, body, rules)


@lru_cache(maxsize=1024)
def _trial_chances(trial: Trial, roller: Posture, other: Posture, rules: Ruleset) -> list[float]:
    return margin_chances(trial, trial.size_up(roller, other, rules))


_threat = lru_cache(maxsize=1024)(Threat)


class Roughly(Value, frozen=True):
    """A fighter, give or take some hit points and wear, with only the conditions that last."""

    attacking: Posture
    defending: Posture
    body: Body


def threat(world: World, attacker: int, defender: int, merciful: bool = False) -> Threat:
    mine, theirs = roughly(world, attacker, defender), roughly(world, defender, attacker)
    return threat_between(mine, theirs, world.rules, world.as_written, merciful)


def threat_between(
    attacker: Roughly, defender: Roughly, rules: Ruleset, as_written: bool, merciful: bool = False
) -> Threat:
    postures = attacker.attacking, defender.defending
    return _threat(Pairing(*postures, defender.body, rules, as_written, merciful))


def roughly(world: World, who: int, foe: int) -> Roughly:
    exhaustion, mood = world[Exhaustion].get(who, 0), temper(world, who, foe)
    return _roughly(world.fighter[who], world.body[who], world.conditions[who], exhaustion, mood)


@lru_cache(maxsize=4096)
def _roughly(fighter: Fighter, body: Body, held: Held, exhaustion: int, mood: Held) -> Roughly:
    lasting = held - marks.conditions_of(marks.CONDITION)
    # One that only keeps them out of hazards shows on the sand, and would double the tables.
    telling = frozenset([each for each in lasting if not each.shuns])
    calm = first_copy(Posture(_roughly_worn(fighter), telling, exhaustion))
    roused = first_copy(replace(calm, held=telling | mood)) if mood else calm
    return first_copy(Roughly(roused, calm, _roughly_hurt(body)))


@lru_cache(maxsize=1024)
def _roughly_worn(fighter: Fighter) -> Fighter:
    """Armor as sound, half worn or broken."""
    armor = fighter.armor
    if not (armor and armor.wear):
        return fighter
    half = armor.durability // 2 or 1
    return first_copy(replace(fighter, armor=replace(armor, wear=armor.wear // half * half)))


@lru_cache(maxsize=1024)
def _roughly_hurt(body: Body) -> Body:
    life, vigor, pool = (
        points and _RUNGS[bisect(_BETWEEN_RUNGS, points)]
        for points in (body.life, body.vigor, body.pool)
    )
    return first_copy(replace(body, life=life, vigor=vigor, pool=pool))


@lru_cache(maxsize=256)
def quick_to_weigh(fighter: Fighter) -> bool:
    return sum(arm.damage.maximum - arm.damage.bonus for arm in arms_of(fighter)) <= _MOST_FACES
