"""Asking `land` what blows do to a fighter, and whether a ladder would say the same."""

from collections.abc import Iterator, Sequence
from itertools import chain, cycle, islice, zip_longest
from typing import NamedTuple

import numpy as np

from arena.odds.descent import Descent
from arena.odds.falls import Fall, billed, fall_of
from arena.odds.ladder import Ladder
from arena.odds.landing_table import tabled_descent
from arena.odds.memory import latest_remembered, remembered
from arena.odds.tables import SwingTable
from arena.rules.body import Body
from arena.rules.dying import patient
from arena.rules.falling import Outcome, land
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.rules.strike import Blow
from arena.rules.wear import after_blow

_ONE_POINT = Blow(hit=True, damage=1)
_ONE_VITAL_POINT = Blow(hit=True, damage=1, vital=True)
# More than any fighter within the limits has.
_MOST_RUNGS = 10_000


@remembered(lambda descent: 1_000 + descent.hp.nbytes)
def descent_of(
    kits: tuple[Fighter, ...], body: Body, tables: tuple[SwingTable, ...], rules: Ruleset
) -> Descent:
    """What these swings can do to a fighter who begins with this body, in the first kit."""
    return ladder_descent(kits, body, tables, rules) or tabled_descent(kits, body, tables, rules)


def ladder_descent(
    kits: Sequence[Fighter], body: Body, tables: Sequence[SwingTable], rules: Ruleset
) -> Descent | None:
    """None if any probe finds that `land` does something else."""
    starts = [body]
    if any(len(table.vital) > 1 for table in tables):
        starts = _rungs(_ONE_VITAL_POINT, kits[-1], body, rules)
    grid = [_rungs(_ONE_POINT, kits[-1], start, rules) for start in starts]
    columns = len(grid[0]) if grid else 0
    if not columns or any(len(rungs) != columns - row for row, rungs in enumerate(grid)):
        return None
    hardest = max(1, *[table.hardest for table in tables])
    fellings = _fellings(hardest, kits[-1], grid[0][-1], rules)
    if any(outcome.body.state == "standing" for outcome in fellings):
        return None
    falls = _falls_by_least_excess(tuple(fellings), patient(kits[-1]), rules)
    ladder = Ladder(len(kits), len(grid), columns, tuple(falls))
    probes = _probes(len(grid), columns, tuple([table.sample for table in tables]))
    if not _land_agrees(probes, grid, fellings, kits, rules):
        return None
    hp = np.zeros((ladder.rows, columns), np.intp)
    for row, rungs in enumerate(grid):
        hp[row, : len(rungs)] = [rung.hp for rung in rungs]
    return Descent(ladder, hp, tuple(falls.values()), billed(falls.values()))


def _rungs(blow: Blow, fighter: Fighter, body: Body, rules: Ruleset) -> list[Body]:
    """The bodies that one blow after another leaves standing. Empty if they never end."""
    rungs = []
    for _ in range(_MOST_RUNGS):
        rungs.append(body)
        body = land(blow, fighter, body, rules).body
        if body.state != "standing":
            return rungs
    return []


def _fellings(hardest: int, fighter: Fighter, last: Body, rules: Ruleset) -> list[Outcome]:
    """What each excess does to the last rung, up to the first that kills."""
    outcomes = []
    for excess in range(hardest):
        outcomes.append(land(Blow(hit=True, damage=1 + excess), fighter, last, rules))
        if outcomes[-1].body.state == "dead":
            break
    return outcomes


@latest_remembered(16)
def _falls_by_least_excess(
    fellings: tuple[Outcome, ...], fighter: Fighter, rules: Ruleset
) -> dict[int, Fall]:
    falls = [fall_of(outcome, fighter, rules) for outcome in fellings]
    return {at: fall for at, fall in enumerate(falls) if not at or fall != falls[at - 1]}


# A real blow, with its soak and any critical, and the row and column of the body that it meets.
_Meeting = tuple[Blow, int, int]


class _Probes(NamedTuple):
    # With the row and column that a ladder would leave the fighter standing at.
    borne: list[tuple[_Meeting, int, int]]
    # With the excess.
    felling: list[tuple[_Meeting, int]]


@latest_remembered(2)
def _probes(rows: int, columns: int, samples: tuple[tuple[Blow, ...], ...]) -> _Probes:
    probes = _Probes([], [])
    for meeting in dict.fromkeys(_meetings(rows, columns, list(dict.fromkeys(chain(*samples))))):
        blow, row, column = meeting
        harm = blow.harm
        excess, then = harm + row + column - columns, (row, column + harm)
        if blow.vital:
            excess, then = max(excess, harm + row - rows), (row + harm, column)
        if excess < 0:
            probes.borne.append((meeting, *then))
        else:
            probes.felling.append((meeting, excess))
    return probes


def _meetings(rows: int, columns: int, blows: list[Blow]) -> Iterator[_Meeting]:
    """Every body meets a blow, and every blow a body. Every amount of harm also meets the
    fresh body, and those that it just fells and just spares.
    """
    cells = [(row, column) for row in range(rows) for column in range(columns - row)]
    for blow, (row, column) in islice(zip(cycle(blows), cycle(cells)), max(len(cells), len(blows))):
        yield blow, row, column
    for (harm, vital), blow in {(blow.harm, blow.vital): blow for blow in blows}.items():
        yield blow, 0, 0
        size = rows if vital else columns
        for taken in (size - harm - 1, size - harm):
            if 0 < taken < size:
                yield (blow, taken, 0) if vital else (blow, 0, taken)


def _land_agrees(
    probes: _Probes,
    grid: list[list[Body]],
    fellings: list[Outcome],
    kits: Sequence[Fighter],
    rules: Ruleset,
) -> bool:
    for fighter, next_kit in zip_longest(kits, kits[1:]):
        for (blow, row, column), then_row, then_column in probes.borne:
            outcome = land(blow, fighter, grid[row][column], rules)
            if outcome != Outcome(grid[then_row][then_column]):
                return False
        for (blow, row, column), excess in probes.felling:
            body = grid[row][column]
            outcome = land(blow, fighter, body, rules)
            if next_kit:
                agrees = outcome.body == body and after_blow(fighter, outcome, rules) == next_kit
            else:
                felling = fellings[excess if excess < len(fellings) else -1]
                agrees = outcome == felling or (
                    fall_of(outcome, fighter, rules) == fall_of(felling, fighter, rules)
                )
            if not agrees:
                return False
    return True
