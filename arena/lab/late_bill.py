"""Odds whose repair bill is worked out when it is first read.

Following the soak can take fifteen times as long as all the rest, and few scripts ask for it.
"""

from dataclasses import make_dataclass
from functools import cached_property
from typing import Any

from msgspec.structs import asdict, replace

from arena.odds.duel import solve
from arena.odds.figures import FighterOdds, Odds, StandUpDuel

_BILL = ("wear", "repair", "repair_estimated")
# A struct cannot fill a field late. A dataclass can, and is compared, printed and encoded whole.
_Figures: Any = make_dataclass("_Figures", FighterOdds.__struct_fields__, frozen=True, init=False)


def solve_billing_late(duel: StandUpDuel) -> Odds:
    early = solve(duel._replace(a=duel.a._replace(room=0), b=duel.b._replace(room=0)))
    whole = _Whole(duel)
    return replace(early, a=SideOdds(early, whole, "a"), b=SideOdds(early, whole, "b"))


class _Whole:
    """One solve serves both sides."""

    def __init__(self, duel: StandUpDuel) -> None:
        self._duel = duel

    @cached_property
    def odds(self) -> Odds:
        return solve(self._duel)


class SideOdds(_Figures):  # type: ignore[misc]
    """The figures of a `FighterOdds`."""

    def __init__(self, early: Odds, whole: _Whole, side: str) -> None:
        known = {
            key: each for key, each in asdict(getattr(early, side)).items() if key not in _BILL
        }
        self.__dict__.update(known, _whole=whole, _side=side)

    @property
    def _billed(self) -> FighterOdds:
        billed: FighterOdds = getattr(self._whole.odds, self._side)
        return billed

    wear = property(lambda self: self._billed.wear)
    repair = property(lambda self: self._billed.repair)
    repair_estimated = property(lambda self: self._billed.repair_estimated)
