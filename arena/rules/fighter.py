"""A fighter's sheet: all that does not change from blow to blow."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import cycle, islice
from typing import NamedTuple

from msgspec.structs import astuple, replace

from arena.dice.notation import Pool
from arena.rules.gear import FISTS, PLAIN_CRITICAL, Armor, Critical, Helmet, Piece, Shield, Weapon
from arena.rules.knacks import Knacks, Trait
from arena.rules.progression import HitDice
from arena.rules.specials import NO_SPECIALS, Specials
from arena.value import Value

GLADIATOR = "gladiator"
MONSTER = "monster"


class Term(NamedTuple):
    """A modifier and its reason."""

    amount: int
    reason: str


Terms = tuple[Term, ...]


@lru_cache(maxsize=2048)
def terms(*pairs: tuple[int, str]) -> Terms:
    """The modifiers that are not zero."""
    return tuple([Term(amount, reason) for amount, reason in pairs if amount])


def total(modifiers: Terms) -> int:
    return sum([term.amount for term in modifiers])


class Attack(Value, frozen=True):
    """An attack from a stat block: its numbers are final, and no score adds to them."""

    name: str
    bonus: int
    damage: Pool
    critical: Critical = PLAIN_CRITICAL
    # The part of `damage` that a confirmed critical does not multiply.
    extra: Pool | None = None


class StatedAttack(Value, frozen=True):
    """With no `bonus`, the book gives one. `plus` is added either way."""

    name: str
    damage: Pool
    bonus: int | None = None
    plus: int = 0
    critical: Critical = PLAIN_CRITICAL
    extra: Pool | None = None


class Stated(Value, frozen=True):
    """What a fighter's file says, before any book has a say. `refit` works the rest out from it."""

    class_name: str
    # The class that stands in, where a book does not have that one.
    nearest_class: str
    hit_dice: HitDice | None = None
    combat_bonus: int | None = None
    thac0: int | None = None
    # `ac` is as the edition prints it, and `aac` is ascending in any.
    ac: int | None = None
    aac: int | None = None
    defense_bonus: int = 0
    attacks: tuple[StatedAttack, ...] = ()
    attack_count: int = 0
    weapon: Weapon = FISTS
    two_handed: bool = False
    carried: tuple[Weapon, ...] = ()
    armor: Armor | None = None
    shield: Shield | None = None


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
    # Carried beside the weapon.
    carried: tuple[Weapon, ...] = ()
    beast: bool = False
    # How the computer plays this fighter as an opponent.
    style: str = ""
    about: str = ""
    class_name: str = GLADIATOR
    # What each attack with the weapon, after a turn's first, adds to its roll.
    later_attacks: tuple[int, ...] = ()
    natural_armor: int = 0
    # Exceptional STR: 76 for 18/76, and 100 for 18/00.
    percentile: int = 0
    intelligence: int = 10
    wisdom: int = 10
    charisma: int = 10
    # How many of them there are, and the hit points of the second and on, if not the first's.
    count: int = 1
    others_hp: tuple[int, ...] = ()
    # Abilities that the fighter has and Arena does not play.
    left_out: tuple[str, ...] = ()
    # A gladiator whose numbers are the same in every edition has none.
    stated: Stated | None = None
    # The fingerprint of the book that these numbers were worked out by.
    fitted_to: str = ""
    # Abilities that are already in the numbers above, such as the dice of a poison.
    played: tuple[str, ...] = ()
    specials: Specials = NO_SPECIALS

    @property
    def missiles(self) -> tuple[Weapon, ...]:
        """All that can be thrown or shot."""
        return (self.weapon, *self.carried) if self.weapon.range else self.carried

    @property
    def pieces(self) -> list[Piece]:
        """The armor and the helmet, if they are worn."""
        return [piece for piece in (self.armor, self.helmet) if piece]

    @property
    def has_armor_left(self) -> bool:
        return self.armor is not None and self.armor.durability_left > 0

    @property
    def has_a_rule(self) -> bool:
        """Whether they are a champion or a beast with a rule of their own."""
        return any(trait.innate for trait in self.traits)

    def trait_terms(self, knack: str) -> Terms:
        return terms(*[(getattr(trait.knacks, knack), trait.name) for trait in self.traits])

    def knack_terms(self, knack: str) -> Terms:
        """One knack, from the weapon and from each trait that has it."""
        from_weapon = terms((getattr(self.weapon.knacks, knack), self.weapon.name))
        return from_weapon + self.trait_terms(knack)


def one_by_one(team: Iterable[Fighter]) -> tuple[Fighter, ...]:
    """A team with each head count spelt out: six goblins are six fighters."""
    return tuple(one for each in team for one in islice(cycle(_kinds(each)), each.count))


def _kinds(group: Fighter) -> list[Fighter]:
    return [replace(group, count=1, hp=hp, others_hp=()) for hp in (group.hp, *group.others_hp)]


@lru_cache(maxsize=1024)
def knacks_of(fighter: Fighter) -> Knacks:
    """The knacks of a fighter's weapon and traits, added up."""
    sources = [fighter.weapon.knacks, *[trait.knacks for trait in fighter.traits]]
    return Knacks(*map(sum, zip(*map(astuple, sources), strict=True)))
