"""Careers for tests, and bouts in them whose dice are loaded."""

from itertools import repeat

from msgspec.structs import replace

from arena.career.aftermath import settle
from arena.career.offers import sign
from arena.career.programme import gather
from arena.career.record import Offer
from arena.career.start import new_career
from arena.dice.rollers import ScriptedDice, SeededDice
from arena.engine.commands import Command
from arena.engine.world import World
from arena.tactics.match import PERSON, Match
from tests.strategies import BUILT_IN


def career_of(rules="drzhp", edition=None, *, seed=1, name="Rodrick", as_written=False, **changes):
    """Rodrick, with 21 hp and chain, on his first day."""
    ruleset = BUILT_IN.ruleset(rules, edition)
    fighter, programme = BUILT_IN.fighter("rodrick", ruleset), gather(BUILT_IN, ruleset)
    career = new_career(name, fighter, programme, ruleset, seed, as_written=as_written)
    return replace(career, **changes)


def changed(career, **changes):
    return replace(career, fighter=replace(career.fighter, **changes))


def foe(damage=1, attack=50, **keys):
    """One whose every swing does this much. By default only a natural 1 misses."""
    attacks = [{"attack": attack, "damage": str(damage), "critical": "20 x1"}]
    table = {"name": "Brutus", "hp": 2000, "attacks": attacks, "style": "plain"}
    return BUILT_IN.fighter_from(table | keys, "a test")


def offering(career, *foes, kind="duel", allies=()):
    return replace(career, offers=(Offer("A test", kind, foes, allies, 90, 2),))


def turns_of(career, *foes, yields=False, favour=None, **terms):
    """The career as its bout begins, and the turns. Every d20 shows 15 and every d8 shows 4."""
    career = offering(career, *foes, **terms)
    career = sign(career, career.offers[0])
    setup = career.engagement.setup
    if favour is not None:
        setup = replace(setup, favour=(favour, favour))
        career = replace(career, engagement=replace(career.engagement, setup=setup))
    dice = ScriptedDice(SeededDice(1), attack=repeat(15), damage=repeat(4), mercy=repeat(20))
    seats = (PERSON if yields else "plain", *["plain"] * (len(setup.entrants) - 1))
    match = Match(World(setup), seats, dice)
    turns = list(match.run())
    if yields:
        turns.append(match.play(Command("yield")))
    return career, turns


def fought(career, *foes, **terms):
    return settle(*turns_of(career, *foes, **terms))


def felled_by(career, excess):
    """Lost to one blow of this much more than the player had."""
    return fought(career, foe(career.fighter.hp + excess))


def beating(career, hp=7, favour=None, **keys):
    """Won. Rodrick's one blow does 7."""
    return fought(career, foe(attack=-50, hp=hp, **keys), favour=favour)
