"""The stage of a real bout: each roll is made in the open, and goes into an event."""

from msgspec.structs import replace

from arena.dice.notation import Pool
from arena.engine.events import Checked, Struck, Tried
from arena.engine.modifiers import Manner, Trial, check_of, swings
from arena.engine.stage import Stage
from arena.engine.systems.afflictions import afflict
from arena.engine.systems.crowd import applaud
from arena.rules.afflictions import poison_swing
from arena.rules.checks import roll_check
from arena.rules.falling import land
from arena.rules.hazards import Hazard, hazard_swing
from arena.rules.strike import Blow, roll_to_hit, strike
from arena.rules.swing import Swing
from arena.rules.wear import after_absorbing

BY_HAZARD = "hazard"


class LiveStage(Stage):
    def check(self, who: int, other: int | None, trial: Trial) -> int:
        check = check_of(self.world, trial, who, other)
        margin = roll_check(check, self.dice)
        self.emit(Checked(who, other, check, self.dice.take_rolls(), margin >= 0))
        return margin

    def suffer(self, who: int, hazard: Hazard) -> None:
        swing = hazard_swing(hazard, self.world.fighter[who], self.world.rules)
        self._land(None, who, BY_HAZARD, swing)

    def take_poison(self, who: int, damage: Pool, *, halved: bool = False) -> None:
        """It is under the armor, and so under any pool."""
        world = self.world
        swing, body = poison_swing(damage, world.rules, halved=halved), world.body[who]
        blow = strike(swing, self.dice)
        outcome = land(blow, world.fighter[who], replace(body, pool=0), swing.force.rules)
        outcome = replace(outcome, body=replace(outcome.body, pool=body.pool))
        rolls = self.dice.take_rolls()
        self.emit(Struck(None, who, BY_HAZARD, swing.reasons, rolls, blow, outcome))
        if outcome.fell:
            self.end(who, "fall")

    def _swing(self, who: int, target: int, manner: Manner) -> bool:
        world, hit = self.world, False
        for swing in swings(world, who, target, manner):
            struck = self._land(who, target, manner.id, swing.against(world.fighter[target]))
            if struck.blow.hit:
                hit = True
                if not world.as_written:
                    applaud(self, who, struck, manner)
                if struck.outcome.fell or struck.outcome.body.state == "dead":
                    break
                own = self.world.fighter[who].specials
                if (own.poison or own.paralysis) and _wounds(struck):
                    afflict(self, who, target, struck.reasons.weapon)
                    if not self.world.in_fight(target):
                        break
        return hit

    def _try(self, who: int, target: int, manner: Manner) -> Blow:
        (swing,) = swings(self.world, who, target, manner)
        if manner.damage_is:
            blow = strike(swing, self.dice)
        else:
            blow = Blow(roll_to_hit(swing.contest, self.dice).hit)
        rolls = self.dice.take_rolls()
        self.emit(Tried(who, target, manner.id, swing.reasons, rolls, blow.hit, blow.damage))
        return blow

    def _land(self, attacker: int | None, defender: int, how: str, swing: Swing) -> Struck:
        """One swing from dice to fall, whether a fighter or the arena makes it."""
        world, rules = self.world, swing.force.rules
        fighter = world.fighter[defender]
        blow = strike(swing, self.dice)
        outcome = land(blow, fighter, world.body[defender], rules)
        rolls = self.dice.take_rolls()
        event = Struck(attacker, defender, how, swing.reasons, rolls, blow, outcome)
        self.emit(event)
        if blow.hit and world.side[defender] == "b":
            self.foe_hurt = True
        if outcome.fell:
            if outcome.absorbed:
                self.wear(defender, after_absorbing(fighter, outcome.absorbed, rules), "absorbed")
            self.end(defender, "fall")
        return event


def _wounds(struck: Struck) -> bool:
    outcome = struck.outcome
    return struck.blow.harm > 0 and outcome.body.state == "standing" and not outcome.splintered
