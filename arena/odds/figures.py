"""The figures of a stand-up duel, whether its course was solved or rolled."""

from collections.abc import Callable, Sequence
from operator import mul
from typing import Literal, NamedTuple

from arena.odds.falls import FallChances
from arena.odds.tables import SwingTable, first_chance, swing_table
from arena.odds.upkeep import Upkeep, room_for_soak
from arena.rules.body import Body, fresh_body
from arena.rules.checks import initiative_bonus
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.rules.swing import Swing, size_up
from arena.rules.wear import kits_of
from arena.value import Value

MOST_ROUNDS = 10_000

First = Literal["a", "b", "initiative"]
# The swings that an attacker makes at a defender in one turn.
Sizing = Callable[[Fighter, Fighter, Ruleset], Sequence[Swing]]
Volley = tuple[SwingTable, ...]


class FighterOdds(Value, frozen=True):
    name: str
    # For each swing of this fighter's first attack.
    hit: float
    harm: float
    mean_damage: float
    wins: float
    # This fighter loses, and is left so.
    out: float
    dying: float
    dead: float
    dies_unaided: float
    # The part of `out` that is DRZhp's doing.
    caught: float
    # The share of all this fighter's swings that do no harm.
    empty_swings: float
    # Means for one fight, of this fighter's armor.
    soaked: float
    absorbed: float
    wear: float
    repair: float
    # The chance of winning with 0, 1, 2... hit points left.
    hp_left: tuple[float, ...]
    # Wear and repair are those of a fight with the mean soak: the exact ones were out of reach.
    repair_estimated: bool = False


class Odds(Value, frozen=True):
    # The mean, counting the last; a draw counts in full. None if the fight cannot end.
    rounds: float | None
    draw: float
    a: FighterOdds
    b: FighterOdds
    # The share of all swings that do no harm.
    empty_swings: float
    # On both sides, leaving out initiative and the rolls of the dying.
    dice_per_round: float
    # The chance that someone wins in round 1, 2, 3...
    lengths: tuple[float, ...]

    def loser(self, fate: str) -> float:
        """The chance of a fate, such as `dies_unaided`, for whoever loses."""
        decided = self.a.wins + self.b.wins
        either: float = getattr(self.a, fate) + getattr(self.b, fate)
        return _chance(either / decided) if decided else 0.0


class Corner(NamedTuple):
    """A fighter as the duel begins, and the swings that come at them each round."""

    # The fighter with all their gear, and then as a blow could leave them standing.
    kits: tuple[Fighter, ...]
    body: Body
    # For each of the foe's kits, the volley at each of these.
    volleys: tuple[tuple[Volley, ...], ...]
    # Those of every volley, in order.
    tables: tuple[SwingTable, ...]
    # Up to how many points soaked make a difference to the bill.
    room: int

    @property
    def fighter(self) -> Fighter:
        return self.kits[0]

    @property
    def incoming(self) -> Volley:
        """As the duel begins."""
        return self.volleys[0][0]

    def place(self, foe_kit: int, kit: int, attack: int) -> int:
        """Where a swing is among the tables."""
        volley = min(foe_kit, len(self.volleys) - 1) * len(self.kits) + kit
        return volley * len(self.incoming) + attack


class StandUpDuel(NamedTuple):
    a: Corner
    b: Corner
    rules: Ruleset
    # The chance that `a` strikes first.
    a_first: float


class Beating(NamedTuple):
    """What one fighter takes over the duel."""

    falls: FallChances
    # How often each of the corner's tables is rolled, on average.
    swings: Sequence[float]
    upkeep: Upkeep
    hp_left: Sequence[float] = ()
    upkeep_estimated: bool = False


def square_off(
    a: Fighter, b: Fighter, rules: Ruleset, first: First = "initiative", sizing: Sizing = size_up
) -> StandUpDuel:
    a_first = 1.0 if first == "a" else 0.0
    if first == "initiative":
        a_first = first_chance(initiative_bonus(a, rules), initiative_bonus(b, rules))
    return StandUpDuel(_corner(a, b, rules, sizing), _corner(b, a, rules, sizing), rules, a_first)


def _corner(fighter: Fighter, foe: Fighter, rules: Ruleset, sizing: Sizing) -> Corner:
    kits = kits_of(fighter, rules)
    volleys = [
        tuple([tuple(map(swing_table, sizing(attacker, kit, rules))) for kit in kits])
        for attacker in kits_of(foe, rules)
    ]
    # A foe who swings the same whatever they have lost needs only one set.
    if all(each == volleys[0] for each in volleys[1:]):
        del volleys[1:]
    tables = tuple([table for at_kits in volleys for volley in at_kits for table in volley])
    room = room_for_soak(fighter, rules) if any(table.mean_soaked for table in tables) else 0
    return Corner(kits, fresh_body(fighter, rules), tuple(volleys), tables, room)


def figures(
    duel: StandUpDuel,
    a: Beating,
    b: Beating,
    rounds: float | None,
    draw: float,
    lengths: Sequence[float] = (),
) -> Odds:
    """`rounds` is None if the duel cannot end."""
    swings, tables = [*a.swings, *b.swings], duel.a.tables + duel.b.tables
    dice = _weighed(swings, [table.mean_dice for table in tables])
    return Odds(
        rounds=rounds,
        draw=_chance(draw),
        a=_side(duel.a, a, duel.b, b),
        b=_side(duel.b, b, duel.a, a),
        empty_swings=_empty_share(swings, tables),
        dice_per_round=dice / (rounds or MOST_ROUNDS),
        lengths=tuple(lengths),
    )


def _side(own: Corner, takes: Beating, foe: Corner, deals: Beating) -> FighterOdds:
    opener, falls = foe.incoming[0], takes.falls
    return FighterOdds(
        name=own.fighter.name,
        hit=opener.hit,
        harm=opener.harm,
        mean_damage=opener.mean_damage,
        wins=_chance(deals.falls.any),
        out=_chance(falls.out),
        dying=_chance(falls.dying),
        dead=_chance(falls.dead),
        dies_unaided=_chance(falls.dies_unaided),
        caught=_chance(falls.caught),
        empty_swings=_empty_share(deals.swings, foe.tables),
        soaked=mean_soaked(own, takes.swings),
        absorbed=falls.absorbed,
        wear=takes.upkeep.wear,
        repair=takes.upkeep.repair,
        hp_left=tuple(takes.hp_left),
        repair_estimated=takes.upkeep_estimated,
    )


def mean_soaked(corner: Corner, swings: Sequence[float]) -> float:
    return _weighed(swings, [table.mean_soaked for table in corner.tables])


def _empty_share(swings: Sequence[float], tables: Sequence[SwingTable]) -> float:
    made = sum(swings)
    harmful = _weighed(swings, [table.harm for table in tables])
    return 1 - _chance(harmful / made if made else tables[0].harm)


def _weighed(swings: Sequence[float], amounts: Sequence[float]) -> float:
    return sum(map(mul, swings, amounts), 0.0)


def _chance(total: float) -> float:
    """A sum of chances is never negative, but rounding can carry it past 1."""
    return total if total < 1 else 1.0
