"""Turns spent on an advantage and not on harm."""

from arena.engine.actions.action import Action, not_adjacent, out_of_reach
from arena.engine.actions.melee import exchange
from arena.engine.conditions import (
    FEINTED,
    FOOLED,
    GUARDS,
    NETTED,
    OPEN,
    PRONE,
    STEADY,
    SUNK,
    in_order,
)
from arena.engine.events import Moved
from arena.engine.grid import Cell
from arena.engine.modifiers import Manner, Posture, Trial
from arena.engine.stage import Stage
from arena.engine.systems.movement import knock_down, nearest_free, push, pushed_to, stands_firm
from arena.engine.world import World
from arena.rules.armor import dex_modifier
from arena.rules.checks import Check, perception_check
from arena.rules.fighter import Fighter, knacks_of, terms
from arena.rules.ruleset import Ruleset
from arena.rules.wear import after_battering

FLOORING_MARGIN = 10
SUNDER_WEAR = 5
NET_HOLDS = 12
BASH = Manner("bash", "bash", to_hit=-2)
FEINTED_BLOW = Manner("feint", "feint", every_attack=True, daring=True)


def _strength_or_dex(fighter: Fighter, rules: Ruleset) -> tuple[int, str]:
    strength = rules.edition.modifier(fighter.strength)
    return max((strength, "STR"), (dex_modifier(fighter, rules), "DEX"))


def _shove_check(shover: Posture, target: Posture, rules: Ruleset) -> Check:
    mine, theirs = shover.fighter, target.fighter
    bonus = terms(
        (4, "shove"),
        (rules.edition.modifier(mine.strength), "STR"),
        (mine.shield.ac if mine.shield else 0, "shield"),
    )
    footing = [each.term(each.footing) for each in in_order(target.held)]
    against = terms(_strength_or_dex(theirs, rules), *footing)
    return Check(
        "shove",
        bonus + shover.weariness + mine.knack_terms("shove"),
        against + target.weariness + theirs.knack_terms("footing"),
        opposed=True,
    )


class Shove(Action):
    verb, name, key = "shove", "shove", "s"
    about = "Push a foe back and spoil their aim; a wall floors them."
    at, needs_feet, pushes, spectacle = "foe", True, True, "fighting"
    manners = (BASH,)
    trial: Trial = Trial(
        verb, _shove_check, "{who} fails to shove {other}", "{who} shoves {other}", FLOORING_MARGIN
    )

    def target_objection(self, world: World, who: int, target: int) -> str | None:
        reason = not_adjacent(world, who, target)
        return reason or stands_firm(world, target, pushed_to(world, who, target))

    def cells(self, world: World, who: int, target: int) -> tuple[Cell, ...]:
        return (pushed_to(world, who, target),)

    def perform(self, stage: Stage, who: int, target: int) -> None:
        margin = stage.check(who, target, self.trial)
        if margin >= 0 and stage.world.knacks[who].bash > 0:
            stage.attack(who, target, BASH)
        if margin >= 0 and stage.world.in_fight(target):
            had_room = push(stage, who, target)
            if not had_room or margin >= FLOORING_MARGIN or stage.world.knacks[who].trip > 0:
                knock_down(stage, target)


def _feint_check(target: Posture, feinter: Posture, rules: Ruleset) -> Check:
    """The target's roll to see through it."""
    check = perception_check(target.fighter, feinter.fighter, "feint", 10)
    hindrance = terms(
        (4 if FEINTED in feinter.held else 0, "seen it before"),
        (-4 if GUARDS & target.held else 0, "watching the blade"),
    )
    against = check.against + feinter.fighter.knack_terms("feint")
    return Check("feint", check.bonus + hindrance + target.weariness, against)


class Feint(Action):
    verb, name, key = "feint", "feint", "f"
    about = "If it fools them, strike at the opening. Beats a guard."
    at, needs_hands, spectacle = "foe", True, "fighting"
    manners = (FEINTED_BLOW,)
    trial: Trial = Trial(
        verb,
        _feint_check,
        "{who} is fooled by {other}'s feint",
        "{who} sees through {other}'s feint",
    )

    def perform(self, stage: Stage, who: int, target: int) -> None:
        if stage.check(target, who, self.trial) < 0:
            stage.lose(target, *GUARDS)
            stage.gain(target, OPEN, FOOLED)
            exchange(stage, who, target, FEINTED_BLOW)
        stage.gain(who, FEINTED)


class Sunder(Action):
    verb, name, key = "sunder", "sunder", "d"
    about = f"Harms their armor, not them: {SUNDER_WEAR} wear a point rolled."
    at, needs_hands, spectacle, hint = "foe", True, "fighting", "name"
    manners = (
        Manner(
            verb,
            name,
            to_hit=4,
            past_armor=True,
            for_harm=False,
            damage_is=f"each point is {SUNDER_WEAR} wear or more",
        ),
    )

    def objection(self, world: World, who: int) -> str | None:
        return None if world.rules.wear else "Armor does not wear under these rules."

    def target_objection(self, world: World, who: int, target: int) -> str | None:
        if not world.fighter[target].has_armor_left:
            return "That foe has no armor left to sunder."
        return out_of_reach(world, who, target)

    def perform(self, stage: Stage, who: int, target: int) -> None:
        world = stage.world
        damage = stage.attempt(who, target, self.manners[0]).damage
        after = self.leaves(world.fighter[who], world.fighter[target], damage, world.rules)
        stage.wear(target, after, "sundered")

    def leaves(self, attacker: Fighter, target: Fighter, damage: int, rules: Ruleset) -> Fighter:
        """The target once this much damage has landed on their armor."""
        wear_per_point = max(1, SUNDER_WEAR + knacks_of(attacker).sunder)
        return after_battering(target, damage * wear_per_point, rules)


class Rise(Action):
    verb, name, key = "rise", "get up", "r"
    about = "Stand up, with a step if you like. It leaves you open."
    told = "{who} gets up."
    manoeuvre, spectacle, hint = False, "excused", "none"
    cures, urgent = PRONE, True
    needs = PRONE, "You are on your feet."

    def perform(self, stage: Stage, who: int, target: int) -> None:
        stage.lose(who, PRONE)
        stage.gain(who, OPEN, STEADY)


class Climb(Action):
    verb, name = "climb", "climb out"
    told = "{who} climbs out of the pit."
    manoeuvre, spectacle = False, "excused"
    needs = SUNK, "You are not in a pit."

    def perform(self, stage: Stage, who: int, target: int) -> None:
        stage.emit(Moved(who, nearest_free(stage.world, stage.world.cell[who])))
        stage.lose(who, SUNK)


def _untangle_check(caught: Posture, _: Posture, rules: Ruleset) -> Check:
    bonus = terms(_strength_or_dex(caught.fighter, rules)) + caught.weariness
    return Check("untangle", bonus, terms((NET_HOLDS, "net")))


class Untangle(Action):
    verb, name, key = "untangle", "untangle", "r"
    about = "Roll STR or DEX to get free of the net."
    manoeuvre, spectacle, hint = False, "excused", "none"
    cures = NETTED
    trial: Trial = Trial(
        verb, _untangle_check, "{who} struggles in the net", "{who} gets free of the net"
    )
    needs = NETTED, "You are not in a net."

    def perform(self, stage: Stage, who: int, target: int) -> None:
        if stage.check(who, None, self.trial) >= 0:
            stage.lose(who, NETTED)
