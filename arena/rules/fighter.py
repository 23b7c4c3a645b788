"""A fighter's sheet: all that does not change from blow to blow."""

from functools import lru_cache
from typing import NamedTuple

from arena.dice.notation import Pool
from arena.rules.gear import FISTS, PLAIN_CRITICAL, Armor, Critical, Helmet, Shield, Weapon
from arena.rules.knacks import Knacks, Trait
from arena.value import Value


class Term(NamedTuple):
    """A modifier and its reason."""

    amount: int
    reason: str


Terms = tuple[Term, ...]


def terms(*pairs: tuple[int, str]) -> Terms:
    """The modifiers that are not zero."""
    return tuple([Term(amount, reason) for amount, reason in pairs if amount])


def total(modifiers: Terms) -> int:
    return sum([term.amount for term in modifiers])


class Attack(Value, frozen=True):
    """An attack from a stat line: its numbers are final, and no score adds to them."""

    name: str
    bonus: int
    damage: Pool
    critical: Critical = PLAIN_CRITICAL


class Fighter(Value, frozen=True):
    name: str
    hp: int
    level: int
    combat_bonus: int
    strength: int = 10
    dexterity: int = 10
    constitution: int = 10
    perception: int = 0
    defense_bonus: int = 0
    class_defense: int = 6
    weapon: Weapon = FISTS
    # When there are any, they replace the weapon and are all made every round.
    attacks: tuple[Attack, ...] = ()
    armor: Armor | None = None
    helmet: Helmet | None = None
    shield: Shield | None = None
    traits: tuple[Trait, ...] = ()
    javelins: int = 0
    nets: int = 0
    beast: bool = False
    # How the computer plays this fighter as an opponent.
    style: str = ""
    about: str = ""

    def trait_terms(self, knack: str) -> Terms:
        return terms(*[(getattr(trait.knacks, knack), trait.name) for trait in self.traits])

    def knack_terms(self, knack: str) -> Terms:
        """One knack, from the weapon and from each trait that has it."""
        from_weapon = terms((getattr(self.weapon.knacks, knack), self.weapon.name))
        return from_weapon + self.trait_terms(knack)


@lru_cache(maxsize=1024)
def knacks_of(fighter: Fighter) -> Knacks:
    """The knacks of a fighter's weapon and traits, added up."""
    return Knacks(*[total(fighter.knack_terms(knack)) for knack in Knacks.__struct_fields__])
