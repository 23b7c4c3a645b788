"""All that is settled before a bout starts. With its events, it is the whole bout."""

from collections.abc import Sequence
from typing import Literal

from arena.engine.grid import Cell
from arena.engine.layout import BARE, Layout, generate_layout, starting_cells
from arena.engine.ranks import cells_in_ranks
from arena.errors import Refusal
from arena.rules.body import Body, fresh_body
from arena.rules.fighter import Fighter
from arena.rules.refit import refit
from arena.rules.ruleset import Ruleset
from arena.value import Value

Side = Literal["a", "b"]
SIDES: tuple[Side, Side] = ("a", "b")
RIVAL_SIDE: dict[Side, Side] = {"a": "b", "b": "a"}

MOST_FIGHTERS = 40
STARTING_FAVOUR = 4
# The round in which a career's fighters tire, so that a bout against good armor does not drag.
TIRING = 6


class Entrant(Value, frozen=True):
    fighter: Fighter
    side: Side
    cell: Cell
    body: Body


class Wish(Value, frozen=True):
    """What the crowd would like to see: one of `systems.wishes.DEEDS`, and who is in it."""

    deed: str
    who: int
    target: int
    # Names a `Manner`, if the deed has need of one.
    how: str = ""


class Largesse(Value, frozen=True):
    """What the crowd has to throw: see `systems.gifts`."""

    # Its coins are a share of this.
    purse: int
    wreath: bool


class Setup(Value, frozen=True):
    """An entrant's place in `entrants` is the entity that stands for them."""

    entrants: tuple[Entrant, ...]
    rules: Ruleset
    seed: int
    layout: Layout
    favour: tuple[int, int]
    # No manoeuvres, weapon specials, hazards or crowd: only the authors' rules.
    as_written: bool = False
    title: str = ""
    # As written, and drawn up as at the table: see `systems.lines`.
    in_ranks: bool = False
    # Nobody may yield.
    no_quarter: bool = False
    # Side B does not fight to the last: see `systems.nerve`.
    foes_give_up: bool = False
    wish: Wish | None = None
    largesse: Largesse | None = None
    # From this round on, a fighter is tired once they have had their turn. 0 is never.
    tiring: int = 0
    # When one of side A falls, the others fight harder for a while.
    avenges: bool = False

    def members(self, side: str) -> list[int]:
        """All of a side, whether or not they are still in the fight."""
        return [who for who, each in enumerate(self.entrants) if each.side == side]


def set_up(
    side_a: Sequence[Fighter],
    side_b: Sequence[Fighter],
    rules: Ruleset,
    seed: int,
    *,
    as_written: bool = False,
    title: str = "Exhibition",
    layout: Layout | None = None,
    favour: tuple[int, int] = (STARTING_FAVOUR, STARTING_FAVOUR),
) -> Setup:
    """Two teams of fresh fighters drawn up."""
    check_numbers(len(side_a), len(side_b))
    floor = BARE if as_written else layout or generate_layout(seed)
    entrants = []
    for side, team in zip(SIDES, (side_a, side_b), strict=True):
        cells = starting_cells(floor, side, len(team), as_written)
        entrants += _entering(side, fresh(team, rules), cells)
    return Setup(tuple(entrants), rules, seed, floor, favour, as_written, title)


def check_numbers(side_a: int, side_b: int) -> None:
    if not (side_a and side_b):
        raise Refusal("a bout needs a fighter on each side")
    if (count := side_a + side_b) > MOST_FIGHTERS:
        raise Refusal(f"a bout holds at most {MOST_FIGHTERS} fighters, and this one has {count:,}")


class Contender(Value, frozen=True):
    """A fighter who has been fitted to the edition, and how hurt they are."""

    fighter: Fighter
    body: Body


def set_up_ranks(
    side_a: Sequence[Contender], side_b: Sequence[Contender], rules: Ruleset, seed: int, title: str
) -> Setup:
    """Two sides with their front ranks in reach of each other."""
    check_numbers(len(side_a), len(side_b))
    entrants = []
    for side, team in zip(SIDES, (side_a, side_b), strict=True):
        cells = cells_in_ranks(side, [each.fighter.specials.rank == "back" for each in team], seed)
        entrants += _entering(side, team, cells)
    favour = STARTING_FAVOUR, STARTING_FAVOUR
    return Setup(tuple(entrants), rules, seed, BARE, favour, True, title, in_ranks=True)


def _entering(side: Side, team: Sequence[Contender], cells: list[Cell]) -> list[Entrant]:
    return [Entrant(it.fighter, side, cell, it.body) for it, cell in zip(team, cells, strict=True)]


def fresh(team: Sequence[Fighter], rules: Ruleset) -> tuple[Contender, ...]:
    fitted = [refit(each, rules.edition) for each in team]
    return tuple([Contender(each, fresh_body(each, rules)) for each in fitted])
