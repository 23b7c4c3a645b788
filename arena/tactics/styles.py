"""How foes fight: habits that a person can learn, read and punish."""

from collections.abc import Callable
from typing import NamedTuple

from arena.dice.rollers import SeededDice
from arena.engine.actions import ACTIONS, HEAVY, SHOVE
from arena.engine.actions.action import standing_on
from arena.engine.commands import Command
from arena.engine.conditions import NETTED, PRONE, SEIZED, VULNERABLE, Condition
from arena.engine.footwork import outmanoeuvre
from arena.engine.grid import behind, distance
from arena.engine.intents import marked_cells
from arena.engine.legality import if_legal, remedy
from arena.engine.systems.crowd import PATIENCE
from arena.engine.world import World
from arena.tactics import first_aid
from arena.tactics.paths import nearest_foe
from arena.tactics.plain import close_in

# Whether a habit suits the moment, given the fighter and their foe.
Cue = Callable[[World, int, int], bool]


def _always(world: World, who: int, foe: int) -> bool:
    return True


def _foe_is(*conditions: Condition) -> Cue:
    return lambda world, who, foe: not world.conditions[foe].isdisjoint(conditions)


def _near(world: World, who: int, foe: int) -> bool:
    return world.apart(who, foe) <= world.reach[foe] + 1


def _far(world: World, who: int, foe: int) -> bool:
    return not _near(world, who, foe)


def _cornered(world: World, who: int, foe: int) -> bool:
    """Whether a step and a shove would put the foe into a hazard, or against something solid."""
    shove = PRONE not in world.conditions[foe] and outmanoeuvre(world, who, SHOVE, foe, False)
    return bool(shove and not world.free(behind(world.cell[foe], shove.cell or world.cell[who])))


def _hemmed_in(world: World, who: int, foe: int) -> bool:
    """Whether the foe has no step clear of a heavy blow from which they could still strike back."""
    blow, here = HEAVY.cells(world, who, foe), world.cell[who]
    ways_out = [it for it in world.steps(foe) if it not in blow]
    within = world.apart(who, foe) <= world.reach[who]
    return within and not any(distance(way, here) <= world.reach[foe] for way in ways_out)


def _toe_to_toe(world: World, who: int, foe: int) -> bool:
    return world.cell[foe] in HEAVY.cells(world, who, foe)


def _unhurt(world: World, who: int, foe: int) -> bool:
    return 4 * world.body[who].hp > 3 * world.fighter[who].hp


def _sees_it_coming(world: World, who: int, foe: int) -> bool:
    return world.cell[who] in marked_cells(world, foe)


def _untried_armor(world: World, who: int, foe: int) -> bool:
    return "sunder" not in world.reputation(who).verbs


def _made_for_sundering(world: World, who: int, foe: int) -> bool:
    return world.knacks[who].sunder > 0 and _untried_armor(world, who, foe)


def _weakest(world: World, who: int) -> int:
    """The foe with the least left, of those who are nearest, or only a step away."""
    nearest = world.apart(who, nearest_foe(world, who))
    furthest = max(nearest, world.reach[who] + 1)
    about = [foe for foe in world.foes(who) if world.apart(who, foe) <= furthest]
    return min(about, key=lambda foe: world.body[foe].hp)


class Habit(NamedTuple):
    verb: str
    percent: int = 100
    cue: Cue = _always


class Style(NamedTuple):
    """The first habit that suits the moment and the fighter's whim; else close in and strike."""

    about: str
    habits: tuple[Habit, ...]
    # Keeps off marked cells and spares friends where they can, and will not fight on in a net.
    dodges: bool
    prey: Callable[[World, int], int] = nearest_foe

    def choose(self, world: World, who: int) -> Command:
        foe = self.prey(world, who)
        if cure := remedy(world.conditions[who], not self.dodges):
            return cure
        if world.knacks[who].healer > 0:
            for verb, ally, _ in first_aid.errands(world, who):
                if aid := outmanoeuvre(world, who, ACTIONS[verb], ally, self.dodges):
                    return aid
        # Whims have a stream of their own, and tell nothing of the fight's dice.
        whims = SeededDice(f"whims {world.seed} {world.round} {who}")
        for verb, percent, cue in self.habits:
            fancied = percent == 100 or whims.roll("whim", 100) <= percent
            if fancied and cue(world, who, foe) and (command := self._act(world, who, foe, verb)):
                return command
        return close_in(world, who, foe)

    def _act(self, world: World, who: int, foe: int, verb: str) -> Command | None:
        action = ACTIONS[verb]
        if action.spectacle == "stalling" and world.stalled(who) >= PATIENCE - 1:
            return None
        # A heavy blow straight after another, or after getting up, could be dodged for ever.
        last = ACTIONS[world.reputation(who).last.verb]
        if action is HEAVY and (last.manners == HEAVY.manners or last.cures):
            return None
        # The same trick twice running fools nobody.
        if last is action and action.trial and action.harms:
            return None
        if action.catches == "none":
            return outmanoeuvre(world, who, action, foe, self.dodges)
        command = if_legal(world, who, verb, foe)
        caught = standing_on(world, action.cells(world, who, foe)) if command else []
        hits_a_friend = any(world.side[each] == world.side[who] for each in caught)
        return None if self.dodges and hits_a_friend else command


_AT_AN_OPENING = Habit("strike", cue=_foe_is(*VULNERABLE))
_STUCK = _foe_is(NETTED, PRONE, SEIZED)

STYLES = {
    "brawler": Style(
        "Goes for the weakest, and swings hard at anyone hemmed in. Dodges.",
        (
            _AT_AN_OPENING,
            Habit("heavy", 55, _hemmed_in),
            Habit("heavy", 15, _toe_to_toe),
            Habit("charge", 60),
        ),
        dodges=True,
        prey=_weakest,
    ),
    "net-fighter": Style(
        "Casts the net, and winds up on the catch. Dodges.",
        (
            Habit("heavy", 60, _foe_is(NETTED)),
            Habit("strike", cue=_STUCK),
            Habit("net", 55),
            Habit("throw", 60),
            Habit("shove", 60, _cornered),
        ),
        dodges=True,
    ),
    "shield-wall": Style(
        "Guards often, and barges a wind-up. Never dodges.",
        (
            Habit("shove", cue=_sees_it_coming),
            _AT_AN_OPENING,
            Habit("throw", 70),
            Habit("shove", 70, _cornered),
            Habit("guard", 35, _near),
            Habit("sunder", 40, _made_for_sundering),
        ),
        dodges=False,
    ),
    "berserker": Style(
        "Charges, hacks, and swings wild, at friend or foe. Never dodges.",
        (Habit("charge"), Habit("heavy", 60, _hemmed_in), Habit("heavy", 30, _toe_to_toe)),
        dodges=False,
    ),
    "beast": Style(
        "Goes for the weakest, at a run if there is room. Shies from a blow.",
        (_AT_AN_OPENING, Habit("charge", 80), Habit("shove", 40, _cornered)),
        dodges=True,
        prey=_weakest,
    ),
    "skirmisher": Style(
        "Throws at the weakest, then works round to the flank. Dodges.",
        (_AT_AN_OPENING, Habit("throw", 80), Habit("charge", 50), Habit("shove", 50, _cornered)),
        dodges=True,
        prey=_weakest,
    ),
    "duelist": Style(
        "Mixes feints, guards and thrusts: read them or pay for it. Dodges.",
        (
            _AT_AN_OPENING,
            Habit("shove", 50, _cornered),
            Habit("feint", 30),
            Habit("guard", 25, _near),
            Habit("sunder", 30, _made_for_sundering),
            Habit("charge", 40),
        ),
        dodges=True,
    ),
    "brute": Style(
        "Breaks armor, knocks down, and winds up at friend or foe. Never dodges.",
        (
            Habit("heavy", cue=_STUCK),
            Habit("shove", 70, _cornered),
            Habit("sunder", 25, _untried_armor),
            Habit("heavy", 70, _hemmed_in),
            Habit("heavy", 30, _toe_to_toe),
            Habit("charge", 50),
        ),
        dodges=False,
    ),
    "showman": Style(
        "Plays to the crowd, even under your nose until hurt. Dodges.",
        (
            _AT_AN_OPENING,
            Habit("crowd", cue=_far),
            Habit("crowd", 20, cue=_unhurt),
            Habit("charge"),
            Habit("feint", 20),
        ),
        dodges=True,
    ),
    "chaser": Style(
        "Runs the weakest down, and shoves them into what is behind. Dodges.",
        (
            _AT_AN_OPENING,
            Habit("shove", 85, _cornered),
            Habit("charge"),
            Habit("heavy", 35, _hemmed_in),
        ),
        dodges=True,
        prey=_weakest,
    ),
    "master": Style(
        "Wastes nothing: takes the weakest, the flank, and any drop behind you. Dodges.",
        (_AT_AN_OPENING, Habit("shove", 60, _cornered), Habit("heavy", 50, _STUCK)),
        dodges=True,
        prey=_weakest,
    ),
}
