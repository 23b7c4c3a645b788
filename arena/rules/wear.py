"""Wear on armor, and the price of mending it."""

from fractions import Fraction
from typing import TypeVar

from msgspec.structs import replace

from arena.rules.fighter import Fighter
from arena.rules.gear import WEAR_PER_POINT, Piece
from arena.rules.ruleset import Ruleset

P = TypeVar("P", bound=Piece)


def worn(piece: P, wear: int) -> P:
    """The piece with more wear, which stops at its durability."""
    return replace(piece, wear=max(0, min(piece.durability, piece.wear + wear)))


def after_absorbing(fighter: Fighter, absorbed: int, rules: Ruleset) -> Fighter:
    """DRZhp wears the body armor first, then the helmet, at once."""
    if not (absorbed and rules.wear):
        return fighter
    armor, helmet = fighter.armor, fighter.helmet
    by_armor = min(absorbed, armor.drzhp) if armor else 0
    return replace(
        fighter,
        armor=armor and worn(armor, by_armor * WEAR_PER_POINT),
        helmet=helmet and worn(helmet, (absorbed - by_armor) * WEAR_PER_POINT),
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
    cost = piece.price * Fraction(piece.wear, piece.durability) * fraction * hurry
    return max(1, int(cost + Fraction(1, 2)))
