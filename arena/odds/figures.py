"""The figures of a stand-up duel, whether its course was solved or rolled."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from arena.odds.falls import falls_of, upkeep
from arena.odds.tables import SwingTable, first_chance, swing_table
from arena.rules.body import Body, fresh_body
from arena.rules.checks import initiative_bonus
from arena.rules.fighter import Fighter
from arena.rules.ruleset import Ruleset
from arena.rules.swing import size_up
from arena.value import Value

MOST_ROUNDS = 10_000

First = Literal["a", "b", "initiative"]


class Side(Value, frozen=True):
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


class Odds(Value, frozen=True):
    # The mean, counting the last; a draw counts in full. None if the fight cannot end.
    rounds: float | None
    draw: float
    a: Side
    b: Side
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

    fighter: Fighter
    body: Body
    incoming: tuple[SwingTable, ...]


class Duel(NamedTuple):
    a: Corner
    b: Corner
    rules: Ruleset
    # The chance that `a` strikes first.
    a_first: float

    @property
    def can_end(self) -> bool:
        return any(table.harm for table in self.a.incoming + self.b.incoming)


class Ordeal(NamedTuple):
    """What befalls one fighter over the duel."""

    # The chance of falling to a blow with each excess.
    excess: Sequence[float]
    # How often each incoming swing is made, on average.
    swings: Sequence[float]
    hp_left: Sequence[float] = ()


def square_off(a: Fighter, b: Fighter, rules: Ruleset, first: First = "initiative") -> Duel:
    a_first = float(first == "a")
    if first == "initiative":
        a_first = first_chance(initiative_bonus(a, rules), initiative_bonus(b, rules))
    return Duel(_corner(a, b, rules), _corner(b, a, rules), rules, a_first)


def _corner(fighter: Fighter, foe: Fighter, rules: Ruleset) -> Corner:
    incoming = tuple([swing_table(swing) for swing in size_up(foe, fighter, rules)])
    return Corner(fighter, fresh_body(fighter, rules), incoming)


def figures(
    duel: Duel, a: Ordeal, b: Ordeal, rounds: float, draw: float, lengths: Sequence[float] = ()
) -> Odds:
    swings, tables = [*a.swings, *b.swings], duel.a.incoming + duel.b.incoming
    return Odds(
        rounds=rounds if duel.can_end else None,
        draw=_chance(draw),
        a=_side(duel.a, a, duel.b, b, duel.rules),
        b=_side(duel.b, b, duel.a, a, duel.rules),
        empty_swings=_empty_share(swings, tables),
        dice_per_round=_weighed(swings, [table.mean_dice for table in tables]) / rounds,
        lengths=tuple(lengths),
    )


def _side(own: Corner, suffers: Ordeal, foe: Corner, deals: Ordeal, rules: Ruleset) -> Side:
    falls = falls_of(suffers.excess, own.fighter, own.body, rules)
    soaked = _weighed(suffers.swings, [table.mean_soaked for table in own.incoming])
    wear, repair = upkeep(own.fighter, falls.absorbed, soaked, rules)
    opener = foe.incoming[0]
    return Side(
        name=own.fighter.name,
        hit=opener.hit,
        harm=opener.harm,
        mean_damage=opener.mean_damage,
        wins=_chance(sum(deals.excess)),
        out=_chance(falls.out),
        dying=_chance(falls.dying),
        dead=_chance(falls.dead),
        dies_unaided=_chance(falls.dies_unaided),
        caught=_chance(falls.caught),
        empty_swings=_empty_share(deals.swings, foe.incoming),
        soaked=soaked,
        absorbed=sum([points * chance for points, chance in falls.absorbed.items()], 0.0),
        wear=wear,
        repair=repair,
        hp_left=tuple(suffers.hp_left),
    )


def _empty_share(swings: Sequence[float], tables: Sequence[SwingTable]) -> float:
    made = sum(swings)
    harmful = _weighed(swings, [table.harm for table in tables])
    return 1 - _chance(harmful / made if made else tables[0].harm)


def _weighed(swings: Sequence[float], amounts: Sequence[float]) -> float:
    return sum([made * amount for made, amount in zip(swings, amounts, strict=True)], 0.0)


def _chance(total: float) -> float:
    """A sum of chances is never negative, but rounding can carry it past 1."""
    return min(1.0, total)
