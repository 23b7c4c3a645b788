"""Careers for tests, and bouts in them whose dice are loaded."""

from itertools import repeat

from msgspec.structs import replace

from arena.career import aftermath
from arena.career.calendar import open_games
from arena.career.days import on_the_day
from arena.career.offers import sign, squads
from arena.career.programme import gather
from arena.career.record import Offer
from arena.career.schools import schooled, schools
from arena.career.settlement import settle
from arena.career.start import new_career
from arena.dice.rollers import ScriptedDice, SeededDice
from arena.engine.commands import Command
from arena.engine.layout import BARE
from arena.engine.world import World
from arena.tactics.match import PERSON, Match
from tests.strategies import BUILT_IN


def career_of(rules="drzhp", edition=None, *, seed=1, name="Rodrick", as_written=False, **changes):
    """Rodrick, with 21 hp and chain, alone on his first day."""
    ruleset = BUILT_IN.ruleset(rules, edition)
    fighter, programme = BUILT_IN.fighter("rodrick", ruleset), gather(BUILT_IN, ruleset)
    career = new_career(
        name, fighter, replace(programme, comrades=()), ruleset, seed, as_written=as_written
    )
    return replace(career, **changes)


def troupe_of(rules="drzhp", edition=None, *, seed=1, as_written=False, **changes):
    """Verus the murmillo and two comrades, on their first day."""
    ruleset = BUILT_IN.ruleset(rules, edition)
    fighter = schooled(BUILT_IN, *schools(BUILT_IN, "murmillo"), ruleset)
    programme = gather(BUILT_IN, ruleset)
    career = new_career("Verus", fighter, programme, ruleset, seed, as_written=as_written)
    return replace(career, **changes)


def changed(career, number=0, **changes):
    return career.with_fighter(number, replace(career.member(number).fighter, **changes))


def hurt(career, number, points):
    return career.with_member(replace(career.member(number), hurt=points))


def at_school(career, days=None, **changes):
    """After the last bout's aftermath, with the next games so many days off."""
    career = aftermath.spare(career) if career.aftermath.call else career
    delay = days - career.days_to_games if days else 0
    past, coming = career.calendar[: career.fought], career.calendar[career.fought :]
    later = [replace(games, day=games.day + delay) for games in coming]
    return replace(aftermath.move_on(replace(career, calendar=(*past, *later))), **changes)


def after_bouts(career, count):
    """As if the last bout had been fought until there were so many."""
    return open_games(replace(career, results=career.results[-1:] * count, aftermath=None))


def at_the_sword(**changes):
    won = replace(beating(troupe_of()), **changes)
    return after_bouts(won, len(won.calendar) - 2)


def foe(damage=1, attack=50, **keys):
    """One whose every swing does this much. By default only a natural 1 misses."""
    attacks = [{"attack": attack, "damage": str(damage), "critical": "20 x1"}]
    table = {"name": "Brutus", "hp": 2000, "attacks": attacks, "style": "plain"}
    return BUILT_IN.fighter_from(table | keys, "a test")


def offering(career, *foes, kind="duel", allies=(), clause=None):
    return replace(career, offers=(Offer("A test", kind, foes, allies, 90, 2, 3, clause),))


def turns_of(career, *foes, squad=None, yields=False, favour=None, **terms):
    """The career as its bout begins, and the turns: as written, with every d20 15 and d8 4."""
    career = offering(career, *foes, **terms)
    career = sign(career, career.offers[0], squad or squads(career, career.offers[0])[0])
    setup = replace(career.engagement.setup, as_written=True, layout=BARE, largesse=None)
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


def felled_by(career, excess, number=0):
    """Lost, by one member, to one blow of this much more than they had."""
    life = on_the_day(career, career.member(number)).body(career.rules).life
    return fought(career, foe(life + excess), squad=(number,))


def beating(career, hp=7, favour=None, squad=None, **keys):
    """Won. Rodrick's one blow does 7."""
    return fought(career, foe(attack=-50, hp=hp, **keys), favour=favour, squad=squad)
