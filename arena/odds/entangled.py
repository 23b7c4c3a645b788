"""A duel in which a fighter's swings change with their kit, as when a heavy shield splinters.

The two plights then depend on each other. For each pair of kits, their joint chances are held as
a few cases, in each of which they are independent. Cases are merged whenever a turn adds some.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce

import numpy as np

from arena.errors import Refusal
from arena.odds.arrays import Chances, added
from arena.odds.beating import NO_SOAK, SATURATED, Exposure
from arena.odds.descent import Descent, Landing
from arena.odds.figures import MOST_ROUNDS, StandUpDuel

# One array for each fighter, by case, points soaked so far, row and column.
_Cases = list[Chances]
_Kits = tuple[int, ...]

_LARGEST = 750_000
# What is left of a duel that is as good as over.
_UNSEEN = 1e-15
# A case is dropped at this part of what is unseen, or where it is only the rounding of others.
_DROPPED = 0.01
_ROUNDING = 4e-15


class _TooManyStates(Exception):
    """Following these states would take more memory or time than the lab allows itself."""


class _Befallen:
    """What has befallen one fighter so far. `falls` and `stood` are by points soaked."""

    def __init__(self, descent: Descent, tables: int, room: int) -> None:
        self.swings = np.zeros(tables)
        self.falls = np.zeros((max(1, room), len(descent.falls)))
        self.stood = np.zeros(max(1, room))
        self.won = np.zeros(descent.hp.shape)


def entangled(
    duel: StandUpDuel, descents: Sequence[Descent], *, spreads: bool
) -> tuple[list[Exposure], Chances]:
    """Each fighter's exposure, and the chance that both stand after each round."""
    try:
        fought = _JointFight(duel, descents, (0, 0))
    except _TooManyStates:
        raise Refusal(
            "this duel has too many states to solve: losing a shield changes its owner's attacks, "
            "and the fighters are very large. `arena sim` can roll it."
        ) from None
    exposures = []
    for side, tally in enumerate(fought.tallies):
        falls, swings = np.maximum(0, tally.falls[0]), np.maximum(0, tally.swings)
        won = np.maximum(0, tally.won) if spreads else None
        exposures.append(Exposure(falls, swings, won, _by_soak(duel, descents, side)))
    return exposures, np.clip(fought.lasts, 0, 1)


def _by_soak(duel: StandUpDuel, descents: Sequence[Descent], side: int) -> Chances | None:
    room = (duel.a, duel.b)[side].room
    if not room:
        return NO_SOAK
    if room * descents[side].hp.size > _LARGEST:
        return None
    try:
        tally = _JointFight(duel, descents, (0, room) if side else (room, 0)).tallies[side]
    except _TooManyStates:
        return None
    ends = np.column_stack([tally.falls, tally.stood])
    firsts = [*descents[side].billed, len(descents[side].falls)]
    return np.maximum(0, np.add.reduceat(ends, firsts, axis=1))


class _JointFight:
    def __init__(
        self, duel: StandUpDuel, descents: Sequence[Descent], rooms: tuple[int, int]
    ) -> None:
        self._corners, self._descents, self._rooms = (duel.a, duel.b), descents, rooms
        self._unseen = SATURATED if any(rooms) else _UNSEEN
        self.tallies: list[_Befallen] = []
        # For each fighter, one for each of the corner's tables.
        self._landings: list[list[Landing]] = []
        for corner, descent, room in zip(self._corners, descents, rooms, strict=True):
            bodies = descent.bodies
            self.tallies.append(_Befallen(descent, len(corner.tables), room))
            self._landings.append([
                bodies.landing(kit, bodies.effects(table, by_soak=room > 0), max(1, room))
                for at_kits in corner.volleys
                for kit, volley in enumerate(at_kits)
                for table in volley
            ])  # fmt: skip
        orders = ((1, 0), duel.a_first), ((0, 1), 1 - duel.a_first)
        # The chance that both stand after 0, 1, 2... rounds.
        self.lasts = reduce(added, [self._run(*order) for order in orders if order[1]])

    def _run(self, struck: tuple[int, int], chance: float) -> Chances:
        """Fight it with the sides struck in this order. It gives the chances of lasting."""
        fresh: _Cases = [
            np.zeros((1, max(1, room), descent.bodies.rows, 1))
            for room, descent in zip(self._rooms, self._descents, strict=True)
        ]
        fresh[0].flat[0], fresh[1].flat[0] = chance, 1
        going: dict[_Kits, _Cases] = {(0, 0): fresh}
        lasts = [chance]
        while len(lasts) <= MOST_ROUNDS and lasts[-1] > self._unseen:
            for side in struck:
                going = self._turn(going, side)
            lasts.append(sum([float(_mass(a) @ _mass(b)) for a, b in going.values()]))
        for cases in going.values():
            for side, tally in enumerate(self.tallies):
                tally.stood += _mass(cases[1 - side]) @ cases[side].sum(axis=(2, 3))
        return np.array(lasts)

    def _turn(self, going: dict[_Kits, _Cases], side: int) -> dict[_Kits, _Cases]:
        """After `side` has met the foe's attacks."""
        parts = defaultdict(list)
        for kits, cases in going.items():
            for kit, chances in self._volley(kits, cases, side).items():
                now = (kits[0], kit) if side else (kit, kits[1])
                parts[now].append([cases[0], chances] if side else [chances, cases[1]])
        merged = {kits: _merged(each, self._unseen * _DROPPED) for kits, each in parts.items()}
        return {kits: cases for kits, cases in merged.items() if len(cases[0])}

    def _volley(self, kits: _Kits, cases: _Cases, side: int) -> dict[int, Chances]:
        """The cases of `side` in each kit that is left. The foe's do not change."""
        corner, tally, foes_tally = self._corners[side], self.tallies[side], self.tallies[1 - side]
        foe_kit, foe, foe_stands = kits[1 - side], cases[1 - side], _mass(cases[1 - side])
        by_kit, falls = {kits[side]: cases[side]}, np.zeros((len(foe), *tally.falls.shape))
        for attack in range(len(corner.incoming)):
            before, by_kit = by_kit, {}
            for kit, chances in before.items():
                at = corner.place(foe_kit, kit, attack)
                landing = self._landings[side][at]
                tally.swings[at] += foe_stands @ _mass(chances)
                falls += landing.falls(chances)
                for left, standing in enumerate(landing.standing(chances)):
                    if standing.any():
                        by_kit[left] = added(by_kit[left], standing) if left in by_kit else standing
        tally.falls += _mixed(foe_stands, falls)
        winner = _mixed(falls.sum(axis=(1, 2)), foe)
        foes_tally.stood += winner.sum(axis=(1, 2))
        foes_tally.won[:, : winner.shape[-1]] += winner.sum(axis=0)
        return by_kit


def _mass(cases: Chances) -> Chances:
    mass: Chances = cases.sum(axis=(1, 2, 3))
    return mass


def _mixed(weights: Chances, cases: Chances) -> Chances:
    """The cases added up with these weights, or once for each row of them."""
    mixed: Chances = weights @ cases.reshape(len(cases), -1)
    return mixed.reshape(*weights.shape[:-1], *cases.shape[1:])


def _merged(parts: list[_Cases], least: float) -> _Cases:
    """The fewest cases that give the same joint chances, by a singular value decomposition."""
    a, b = (_stacked([part[side] for part in parts]) for side in (0, 1))
    if max(a.size, b.size) > _LARGEST:
        raise _TooManyStates
    if len(a) == 1:
        return [a, b] if np.linalg.norm(a) * np.linalg.norm(b) > least else [a[:0], b[:0]]
    a_mix, b_mix = _in_own_basis(a), _in_own_basis(b)
    a_turn, sizes, b_turn = np.linalg.svd(a_mix @ b_mix.T, full_matrices=False)
    kept = sizes > max(least, _ROUNDING * sizes[0])
    return [_mixed(b_turn[kept] @ b_mix, a), _mixed((a_turn[:, kept] / sizes[kept]).T @ a_mix, b)]


def _in_own_basis(cases: Chances) -> Chances:
    """A column for each case, with the same lengths and angles in as few rows as there can be."""
    return np.asarray(np.linalg.qr(cases.reshape(len(cases), -1).T, "r"))


def _stacked(parts: list[Chances]) -> Chances:
    width = max(part.shape[-1] for part in parts)
    stacked = np.zeros((sum(map(len, parts)), *parts[0].shape[1:-1], width))
    at = 0
    for part in parts:
        stacked[at : at + len(part), ..., : part.shape[-1]] = part
        at += len(part)
    return stacked
