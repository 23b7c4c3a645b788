"""The plain body map: every blow landed on every body. It is slow, and right for any rule."""

from collections.abc import Sequence

import numpy as np

from arena.errors import Refusal
from arena.odds.arrays import Chances, Indexes, summed_by
from arena.odds.descent import Descent, Effects, Landing, add_soaked
from arena.odds.falls import Fall, billed, fall_of
from arena.odds.tables import SwingTable
from arena.rules.body import Body
from arena.rules.falling import land
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.rules.strike import Blow
from arena.rules.wear import after_blow

_MOST_LANDINGS = 2_000_000


class LandingTable:
    """One row of bodies. `leads_to[state, code]` is the state that a blow leaves."""

    rows = 1

    def __init__(self, kits: int, leads_to: Indexes, codes: dict[Blow, int], falls: int) -> None:
        self.kits, self.columns = kits, len(leads_to) // kits
        self._leads_to, self._codes, self._falls = leads_to, codes, falls

    def shortened(self, columns: int) -> None:
        return None

    def with_fewer_falls(self, firsts: tuple[int, ...]) -> "LandingTable":
        standing = len(self._leads_to)
        falls = standing + np.searchsorted(firsts, range(self._falls), "right") - 1
        states = np.append(np.arange(standing), falls)
        return LandingTable(self.kits, states[self._leads_to], self._codes, len(firsts))

    def is_moved_by(self, table: SwingTable) -> bool:
        return any(self._codes[blow] for blow in table.blows)

    def effects(self, table: SwingTable, *, by_soak: bool) -> Effects:
        blows = table.blows
        codes = [self._codes[blow] for blow in blows]
        soaked = [blow.soaked if by_soak else 0 for blow in blows]
        return Effects(np.array(codes), np.array(soaked), np.array(list(blows.values())))

    def after(self, states: Indexes, codes: Indexes) -> Indexes:
        return self._leads_to[states, codes]

    def landing(self, kit: int, effects: Effects, room: int) -> Landing:
        leads_to = self._leads_to[kit * self.columns :][: self.columns, effects.codes]
        return _TabledLanding(leads_to, effects, self.kits, self._falls)


class _TabledLanding:
    def __init__(self, leads_to: Indexes, effects: Effects, kits: int, falls: int) -> None:
        self._leads_to, self._effects, self._kits = leads_to, effects, kits
        self._standing = kits * len(leads_to)
        self._states = self._standing + falls

    def standing(self, before: Chances) -> Chances:
        by_kit = self._ends(before)[..., : self._standing]
        return np.moveaxis(by_kit.reshape(*before.shape[:2], self._kits, 1, -1), 2, 0)

    def falls(self, before: Chances) -> Chances:
        return self._ends(before)[..., self._standing :]

    def _ends(self, before: Chances) -> Chances:
        ends = np.zeros((*before.shape[:2], self._states))
        for points in set(self._effects.soaked.tolist()):
            chosen = self._effects.soaked == points
            places = self._leads_to[: before.shape[-1], chosen]
            chances = before[:, :, 0, :, None] * self._effects.chances[chosen]
            add_soaked(ends, summed_by(places, chances, self._states), points)
        return ends


def tabled_descent(
    kits: Sequence[Fighter], fresh: Body, tables: Sequence[SwingTable], rules: Ruleset
) -> Descent:
    blows = list(dict.fromkeys(blow for table in tables for blow in table.blows))
    bodies, places = [fresh], {fresh: 0}
    falls: dict[Fall, int] = {}

    def lead(blow: Blow, kit: Fighter, body: Body) -> tuple[int, int]:
        """The kit and body that are left or, as if in one more kit, the fall."""
        outcome = land(blow, kit, body, rules)
        if outcome.body.state != "standing":
            return len(kits), falls.setdefault(fall_of(outcome, kit, rules), len(falls))
        if places.setdefault(outcome.body, len(bodies)) == len(bodies):
            bodies.append(outcome.body)
        return kits.index(after_blow(kit, outcome, rules)), places[outcome.body]

    leads = []
    # The list grows as the blows find new bodies.
    for body in bodies:
        if len(bodies) * len(kits) * len(blows) > _MOST_LANDINGS:
            raise Refusal(f"under these rules, {kits[0].name} can be hurt in too many ways to list")
        leads.append(np.array([[lead(blow, kit, body) for blow in blows] for kit in kits]))
    leads_to = (np.stack(leads, axis=1) @ (len(bodies), 1)).reshape(-1, len(blows))
    unchanged = np.arange(len(leads_to))[:, None]
    idle = (leads_to == unchanged).all(axis=0)
    codes = {blow: 0 if idle[at] else at + 1 for at, blow in enumerate(blows)}
    table = LandingTable(len(kits), np.hstack([unchanged, leads_to]), codes, len(falls))
    return Descent(table, np.array([[body.hp for body in bodies]]), tuple(falls), billed(falls))
