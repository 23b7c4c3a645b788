"""Every state that blows can bring a fighter to, as `land` has it, in the form of arrays.

A standing fighter has a kit, which is the gear that they have left, and a body. The bodies are
laid out in a grid. States are numbered kit by kit and row by row, and the falls come after them.
"""

from typing import NamedTuple, Protocol

from arena.odds.arrays import Chances, Indexes
from arena.odds.falls import Fall
from arena.odds.tables import SwingTable


class Effects(NamedTuple):
    """A swing's results, for one body map. Code 0 changes no state."""

    codes: Indexes
    soaked: Indexes
    chances: Chances


class Landing(Protocol):
    """One swing at one kit. It is given chances by case, points soaked so far, row and column.

    Cases never mix. Empty columns may be left off the right, and soak past the last is dropped.
    """

    def standing(self, before: Chances) -> Chances:
        """The same, for each kit that the swing may leave."""

    def falls(self, before: Chances) -> Chances:
        """By case, points soaked so far, and fall."""


class BodyMap(Protocol):
    @property
    def kits(self) -> int: ...

    @property
    def rows(self) -> int: ...

    @property
    def columns(self) -> int: ...

    def shortened(self, columns: int) -> "BodyMap | None":
        """Only the last columns, if there is one line of states that a blow moves all alike.

        A code that is not negative is then how far it moves them.
        """

    def with_fewer_falls(self, firsts: tuple[int, ...]) -> "BodyMap":
        """Each of these falls then stands for those after it as well, up to the next."""

    def is_moved_by(self, table: SwingTable) -> bool:
        """Whether the swing can change any state."""

    def effects(self, table: SwingTable, *, by_soak: bool) -> Effects:
        """Without `by_soak`, nothing counts as soaked."""

    def landing(self, kit: int, effects: Effects, room: int) -> Landing:
        """For chances with so much room for points soaked."""

    def after(self, states: Indexes, codes: Indexes) -> Indexes:
        """The state that each effect leaves of each standing state."""


class Descent(NamedTuple):
    """The fighter begins in state 0."""

    bodies: BodyMap
    # The hit points of each body, by row and column.
    hp: Indexes
    falls: tuple[Fall, ...]
    # See `falls.billed`.
    billed: tuple[int, ...]

    @property
    def standing_states(self) -> int:
        return self.bodies.kits * self.hp.size


def add_soaked(total: Chances, chances: Chances, points: int) -> None:
    """Add chances by case and points soaked so far, when so many more are soaked."""
    if points < total.shape[1]:
        total[:, points:, ..., : chances.shape[-1]] += chances[:, : total.shape[1] - points]
