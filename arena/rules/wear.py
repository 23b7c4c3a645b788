"""Wear on armor, and the price of mending it."""

from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from msgspec.structs import replace

from arena.rules.falling import Outcome
from arena.rules.fighter import Fighter
from arena.rules.gear import Piece
from arena.rules.ruleset import Ruleset

P = TypeVar("P", bound=Piece)


def worn(piece: P, wear: int) -> P:
    """The piece with more wear, which stops at its durability."""
    return replace(piece, wear=max(0, min(piece.durability, piece.wear + wear)))


@lru_cache(maxsize=8)
def armor_stand(fighter: Fighter) -> Fighter:
    """Only what wear reads of a fighter, so that many can share their bills."""
    return Fighter("", 1, 0, 0, armor=fighter.armor, helmet=fighter.helmet)


def kits_of(fighter: Fighter, rules: Ruleset) -> tuple[Fighter, ...]:
    """The fighter with all their gear, and then as `after_blow` can leave them standing."""
    if rules.splinter and fighter.shield:
        return fighter, replace(fighter, shield=None)
    return (fighter,)


def after_blow(fighter: Fighter, outcome: Outcome, rules: Ruleset) -> Fighter:
    """With the gear as a blow has left it."""
    if outcome.splintered:
        return replace(fighter, shield=None)
    return after_absorbing(fighter, outcome.absorbed, rules)


def after_absorbing(fighter: Fighter, absorbed: int, rules: Ruleset) -> Fighter:
    """DRZhp wears the body armor first, then the helmet, at once."""
    if not (absorbed and rules.wear):
        return fighter
    armor, helmet = fighter.armor, fighter.helmet
    by_armor = min(absorbed, armor.drzhp) if armor else 0
    # Whatever is left was the `drzhp_bonus`, which takes no wear.
    by_helmet = min(absorbed - by_armor, helmet.drzhp) if helmet else 0
    return replace(
        fighter,
        armor=armor and worn(armor, by_armor * rules.wear_per_point),
        helmet=helmet and worn(helmet, by_helmet * rules.wear_per_point),
    )


def after_battering(fighter: Fighter, points: int, rules: Ruleset) -> Fighter:
    """One wear on the body armor for each point: soaked over a whole bout, or sundered."""
    if not (points and rules.wear and fighter.armor):
        return fighter
    return replace(fighter, armor=worn(fighter.armor, points))


def repair_cost(piece: Piece, fraction: Fraction, hurry: Fraction) -> int:
    """The smith's bill, to the nearest coin and at least one. Nothing for a sound piece."""
    if not (piece.wear and piece.durability):
        return 0
    cost = piece.price * piece.wear * fraction.numerator * hurry.numerator
    shares = piece.durability * fraction.denominator * hurry.denominator
    return max(1, (2 * cost + shares) // (2 * shares))
