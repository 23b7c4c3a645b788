"""A rehearsal that notes all that is done to one fighter, the victim.

The actor's own turn is followed each way that it can go, and so is whatever may move or hinder the
victim. An attack by anyone else on anyone else is taken to miss.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from arena.dice.rollers import Dice
from arena.engine.actions.melee import follows_through
from arena.engine.commands import Command
from arena.engine.events import Fared
from arena.engine.modifiers import Manner, Trial, check_of, is_bloodied, swings
from arena.engine.rehearsal import margin_chances, telling_margins
from arena.engine.systems.morale import is_half_spent
from arena.engine.world import World
from arena.odds.forecast import LeftAs, forecast, ways_left
from arena.odds.harm_so_far import HarmSoFar, hit_chance_of
from arena.odds.tables import check_chance, swing_table
from arena.odds.walk import chances
from arena.rules.body import Body
from arena.rules.hazards import Hazard, hazard_swing
from arena.rules.morale import MoraleRoll
from arena.rules.strike import Blow
from arena.rules.swing import Swing
from arena.tactics.round_ahead import MOST_TOTALS, RoundAhead, Source, is_stuck

T = TypeVar("T")

# Each doubles the work. In a bigger pack than this, the later ones are taken to move nobody.
_MOST_FORKS = 3


class _Noted:
    """What one source does to the victim in one run, as if nothing else had touched them."""

    def __init__(self) -> None:
        self.swings = 0
        self.chance = 0.0
        self.harm: HarmSoFar | None = None
        self.hazard = ""


class Noting(RoundAhead):
    """The victim stays on their feet throughout: their falls are counted in `together`."""

    def __init__(self, world: World, victim: int, dice: Dice) -> None:
        super().__init__(world, victim, dice)
        # What the victim's last harm in the action under way came from.
        self._cause: Source | None = None
        self._tried = False
        self._forks = 0
        # How those whom the victim's own turn has hurt may now be.
        self._others: dict[int, dict[LeftAs, float]] = {}
        # How much likelier this run is than if every fork were even.
        self.weight = 1.0
        self.noted: defaultdict[Source, _Noted] = defaultdict(_Noted)
        self.together: HarmSoFar | None = None

    def play(self, who: int, command: Command, *, known: bool = True) -> None:
        self._cause, self._tried = None, False
        super().play(who, command, known=known)

    @property
    def _victims_turn(self) -> bool:
        return self._action.who == self._victim

    def check(self, who: int, other: int | None, trial: Trial) -> int:
        if not self._victims_turn and self._victim not in (who, other):
            return super().check(who, other, trial)
        check = check_of(self.world, trial, who, other)
        if not self._victims_turn:
            passes = check_chance(check)
            self.noted[self._action].chance = passes if who == self._action.who else 1 - passes
            self._cause, self._tried = self._action, True
            if not self._may_fork():
                return super().check(who, other, trial)
        margins = zip(telling_margins(trial), margin_chances(trial, check), strict=True)
        return self._one_of(list(margins))

    def holds(self, roll: MoraleRoll) -> bool:
        return self._one_of(list(chances(roll.holds).items()))

    def suffer(self, who: int, hazard: Hazard) -> None:
        made = (hazard_swing(hazard, self.world.fighter[who], self.world.rules),)
        if who == self._victim:
            # Someone has put them in it, or else they were there anyway.
            cause = None if self._victims_turn else self._cause
            noted = self.noted[cause or Source(None, hazard.name, later=self._later)]
            noted.chance, noted.hazard = (noted.chance, hazard.name) if cause else (1.0, "")
            for harm in self._harms(noted):
                harm.add(made)
        elif self._victims_turn:
            self._hurt(who, made, more_to_come=True)

    def _swing(self, who: int, target: int, manner: Manner) -> bool:
        world = self.world
        if target != self._victim:
            if not (self._victims_turn and who == self._victim):
                return False
            more_to_come = follows_through(world.knacks[who], manner)
            return self._hurt(target, swings(world, who, target, manner), more_to_come)
        made = swings(world, who, target, manner)
        noted = self._note(who, manner, made)
        noted.swings += len(made)
        # A blow that the hit winds up is no danger to someone who can step out from under it.
        traps = world.knacks[who].relentless > 0 and not self._later and is_stuck(world, target)
        forks = (traps or follows_through(world.knacks[who], manner)) and self._may_fork()
        hit = self._hits(made) if forks else None
        alone, together = self._harms(noted)
        alone.add(made, hit)
        made_at = partial(self._swings_at, who, manner)
        if made_at(replace(world.body[target], life=1, vigor=0)) == made:
            together.add(made, hit)
        else:
            together.add_by_body(made_at, hit)
        return bool(hit)

    def _try(self, who: int, target: int, manner: Manner) -> Blow:
        made = swings(self.world, who, target, manner)[:1]
        if target == self._victim:
            self._note(who, manner, made)
        matters = self._victims_turn or (target == self._victim and self._may_fork())
        if matters and manner.damage_is and target == self._victim:
            harms = swing_table(made[0]).harms
            if len(harms) <= MOST_TOTALS:
                return self._one_of([(Blow(harm > 0, harm), chance) for (harm, _), chance in harms])
        return Blow(matters and self._hits(made))

    def _swings_at(self, who: int, manner: Manner, body: Body) -> tuple[Swing, ...]:
        bodies, victim = self.world.body, self._victim
        was, bodies[victim] = bodies[victim], body
        made = swings(self.world, who, victim, manner)
        bodies[victim] = was
        return made

    def _note(self, who: int, manner: Manner, made: tuple[Swing, ...]) -> _Noted:
        """An attack that follows from a manoeuvre is a part of it."""
        own_turn = who == self._action.who
        if own_turn and self._tried:
            return self.noted[self._action]
        self._cause = Source(who, manner.name, self._action.known or not own_turn, self._later)
        noted = self.noted[self._cause]
        noted.chance += (1 - noted.chance) * hit_chance_of(made)
        return noted

    def _harms(self, noted: _Noted) -> tuple[HarmSoFar, HarmSoFar]:
        world, victim = self.world, self._victim
        unhurt = partial(HarmSoFar, world.fighter[victim], world.body[victim], world.rules)
        noted.harm, self.together = noted.harm or unhurt(), self.together or unhurt()
        return noted.harm, self.together

    def _hurt(self, who: int, made: tuple[Swing, ...], more_to_come: bool) -> bool:
        """Take one way in which the victim's own turn leaves another. True if it hit."""
        world = self.world
        fighter, body, knacks = world.fighter[who], world.body[who], world.knacks[who]
        wavers = fighter.specials.morale is not None
        if not (more_to_come or knacks.fury or wavers or who in self._others):
            odds = forecast(made, fighter, body, world.rules)
            felled = replace(body, life=0, state="out")
            ends = (False, body), (True, body), (True, felled)
            shares = 1 - odds.hit, odds.hit - odds.fells, odds.fells
            hit, after = self._one_of(list(zip(ends, shares, strict=True)))
        else:
            hit, after = self._hurt_blow_by_blow(who, made)
        self.foe_hurt |= hit and world.side[who] == "b"
        if after != body:
            self.emit(Fared(who, "foreseen", after))
        return hit

    def _hurt_blow_by_blow(self, who: int, made: tuple[Swing, ...]) -> tuple[bool, Body]:
        fighter, knacks = self.world.fighter[who], self.world.knacks[who]
        wavers = fighter.specials.morale is not None
        kinds: defaultdict[object, defaultdict[LeftAs, float]]
        kinds = defaultdict(lambda: defaultdict(float))
        before = self._others.get(who) or {LeftAs(fighter, self.world.body[who]): 1.0}
        for was, reached in before.items():
            landed = made if was.body.state == "standing" else ()
            for now, chance in ways_left(landed, was.fighter, was.body).chances.items():
                stands = now.body.state == "standing"
                shaken = wavers and is_half_spent(now.body)
                kind = now.hit, stands, stands and (is_bloodied(fighter, knacks, now.body), shaken)
                kinds[kind][now] += reached * chance
        ways = self._one_of([(each, sum(each.values())) for each in kinds.values()])
        whole = sum(ways.values())
        self._others[who] = {now: chance / whole for now, chance in ways.items()}
        typical = next(iter(ways))
        return typical.hit, typical.body

    def _may_fork(self) -> bool:
        self._forks += 1
        return self._forks <= _MOST_FORKS

    def _hits(self, made: tuple[Swing, ...]) -> bool:
        chance = hit_chance_of(made)
        return self._one_of([(False, 1 - chance), (True, chance)])

    def _one_of(self, ways: Sequence[tuple[T, float]]) -> T:
        possible = [way for way in ways if way[1] > 1e-12]
        way, chance = possible[self.fork(len(possible))]
        self.weight *= chance * len(possible)
        return way
