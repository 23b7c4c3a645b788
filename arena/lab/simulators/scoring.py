"""Counting what happens in bouts on the grid. Counts add up the same in any order."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from math import prod
from typing import Any, Self

from arena.engine.events import Acted, Checked, Moved, Struck, Tried, Turn
from arena.engine.setup import RIVAL_SIDE, SIDES, Side
from arena.engine.tally import FighterTally, tally_fighters
from arena.engine.world import World
from arena.lab.simulators.lineup import Lineup
from arena.odds.dying import death_chance
from arena.odds.upkeep import damage_to_kit
from arena.tactics.match import Match
from arena.value import first_copy

# Amounts that add up over a side.
SUMMED = ("deaths", "falls", "saves", "soaked", "absorbed", "wear", "repair")
# Chances and prices are counted to this many places, which bounds how many values are seen.
_PLACES = 5

_ATTACKS = Struck, Tried
_CLOCKED = {Acted, Moved, Checked, *_ATTACKS}

# How often each figure took each value, by whose figure it is and its name.
# A figure belongs to a fighter's number, to a side, or to the whole "bout".
Seen = defaultdict[tuple[int | str, str], Counter[Any]]


class BoutCounts:
    """Figures are noted bout by bout and counted a batch at a time, which is much the quicker."""

    def __init__(self) -> None:
        self._seen: Seen = defaultdict(Counter)
        self.noted: defaultdict[tuple[int | str, str], list[object]] = defaultdict(list)
        # The first bout in which something was seen, such as ("rounds", 4).
        self.first: dict[tuple[str, int], int] = {}

    def note(self, whose: int | str, figures: Mapping[str, object]) -> None:
        noted = self.noted
        for figure, value in figures.items():
            noted[whose, figure].append(value)

    def seen(self) -> Seen:
        for what, values in self.noted.items():
            self._seen[what].update(values)
        self.noted.clear()
        return self._seen

    def add(self, later: Self) -> None:
        """A batch, whose notes have yet to be counted."""
        for what, values in later.noted.items():
            self._seen[what].update(values)
        self.first = later.first | self.first


class TableClock:
    """The dice rolled, and rounds as a table would count them, with none spent on walking.

    A round begins with a roll against a foe, or with standing one's ground in reach of one. It
    lasts until someone acts for a second time.
    """

    def __init__(self) -> None:
        self.rounds = self.dice = 0
        self._acted: set[int] = set()

    def watch(self, turn: Turn, world: World) -> None:
        """`world` is as the turn left it."""
        who, moved, attacked = None, False, False
        for event in turn:
            if type(event) not in _CLOCKED:
                continue
            if isinstance(event, Acted):
                who = event.who
            elif isinstance(event, _ATTACKS):
                self.dice += len(event.rolls)
                attacked |= event.attacker is not None
            elif isinstance(event, Checked):
                self.dice += len(event.rolls)
                attacked |= event.other is not None
            else:
                moved = True
        if who is None:
            return
        if who in self._acted:
            self._acted.clear()
        if self._acted:
            self._acted.add(who)
        elif attacked or (not moved and _has_foe_in_reach(world, who)):
            self._acted.add(who)
            self.rounds += 1


def _has_foe_in_reach(world: World, who: int) -> bool:
    return any(world.apart(who, foe) <= world.reach[who] for foe in world.foes(who))


def score_bouts(lineup: Lineup, batch: range) -> BoutCounts:
    lineup = first_copy(lineup)
    counts = BoutCounts()
    for index in batch:
        score_bout(lineup.match(index + 1), index + 1, counts)
    return counts


def score_bout(match: Match, number: int, counts: BoutCounts) -> None:
    world, clock, turns = match.world, TableClock(), []
    for turn in match.run():
        turns.append(turn)
        clock.watch(turn, world)
    tallies = tally_fighters(turns)
    for side in SIDES:
        members = world.setup.members(side)
        each = [_score_fighter(world, who, tallies[who], counts) for who in members]
        totals = {figure: round(sum([own[figure] for own in each]), _PLACES) for figure in SUMMED}
        all_live = prod([1 - own["deaths"] for own in each])
        counts.note(side, totals | {"any_death": round(1 - all_live, _PLACES)})

    assert world.ending
    winner, rounds = world.ending.winner, world.ending.rounds
    figures = {
        "winner": winner,
        "rounds": rounds,
        "fighting_rounds": clock.rounds,
        "turns": sum([len(tally.commands) for tally in tallies.values()]),
        "dice": (clock.dice, clock.rounds),
    }
    counts.note("bout", figures)
    counts.first.setdefault(("rounds", rounds), number)
    if winner:
        counts.note("bout", {"lengths": rounds, "fighting_lengths": clock.rounds})
        counts.first.setdefault((winner, _health(world, winner)), number)
    if any(tally.saves for tally in tallies.values()):
        counts.first.setdefault(("save", 0), number)


def _score_fighter(
    world: World, who: int, tally: FighterTally, counts: BoutCounts
) -> dict[str, float]:
    """Count one fighter's figures, and give back those that add up over a side."""
    assert world.ending
    fighter, body, side = world.setup.entrants[who].fighter, world.body[who], world.side[who]
    wear, repair = damage_to_kit(fighter, world.fighter[who])
    dies = death_chance(fighter, body, world.rules)
    amounts = {
        "deaths": dies,
        "falls": tally.falls,
        "saves": tally.saves,
        "soaked": tally.soaked,
        "absorbed": tally.absorbed,
        "wear": wear,
        "repair": repair,
    }
    yielded = world.withdrew(who)
    counts.note(who, {**amounts, "state": body.state, "yielded": yielded})
    if world.ending.winner == side:
        counts.note(who, {"hp_left": body.hp if body.state == "standing" else 0})
    elif world.ending.winner == RIVAL_SIDE[side]:
        caught = tally.saves > 0 and body.state == "out"
        counts.note(who, {"left": body.state, "dies_unaided": dies, "caught": caught})

    noted = counts.noted
    noted[side, "verbs"] += [command.verb for command in tally.commands]
    noted[who, "harmful"] += [struck.blow.harm > 0 for struck in tally.dealt]
    # An opener is noted as its harm, or as None for a miss.
    noted[who, "openers"] += [each.blow.harm if each.hit else None for each in tally.openers]
    return amounts


def _health(world: World, side: Side) -> int:
    """What those still fighting for a side have left."""
    return sum([world.body[who].health for who in world.team[side]])
